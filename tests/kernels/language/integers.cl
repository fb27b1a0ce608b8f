//@ options --global 1

//@ launch narrow --arg c=-128 --arg u=255 --arg s=-32768 --arg out=long[7]
//@   expect out = -128, 0, 32767, -16, 65408, -1, 1
kernel void narrow(global long *out, char c, uchar u, short s)
{
    out[0] = (char)-c;
    out[1] = (uchar)(u + 1);
    out[2] = (short)(s - 1);
    out[3] = c >> 3;
    out[4] = (ushort)c;
    out[5] = (char)u;
    out[6] = (bool)s;
}

//@ launch odd_widths --arg x=100 --arg out=long[8]
//@   expect out = -28, 4, -14, -9, 1, 122160968108, -1, 16
kernel void odd_widths(global long *out, int x)
{
    _BitInt(7) seven = x;
    unsigned _BitInt(5) five = x;
    unsigned _BitInt(40) forty = x;
    _BitInt(33) stored[2] = {-1, 1};
    out[0] = seven;
    out[1] = five;
    out[2] = seven >> 1;
    out[3] = seven / (_BitInt(7))3;
    out[4] = seven < (_BitInt(7))0;
    out[5] = forty * (unsigned _BitInt(40))0xabcdef0123;
    out[6] = stored[x % 2];
    out[7] = (unsigned _BitInt(5))(five * five * (unsigned _BitInt(5))3);
}

//@ launch division --arg a=-7 --arg b=2 --arg out=long[6]
//@   expect out = -3, -1, 2147483644, 1, -1, -3
kernel void division(global long *out, int a, int b)
{
    out[0] = a / b;
    out[1] = a % b;
    out[2] = (uint)a / b;
    out[3] = (ulong)a % b;
    out[4] = a / 4;
    out[5] = a % 4;
}

// OpenCL leaves these quotients unspecified, but they must raise no signal and spare other lanes.
//@ launch by_zero --global 4 --no-check data-race --arg a=int[4]=8,8,-2147483648,9 --arg b=int[4]=2,0,-1,3
//@   arg wide = long[4] = 8, 8, -0x8000000000000000, 9
//@   expect a = 4, _, _, 3
//@   expect wide = 4, _, _, 3
//@ launch by_zero --arg a=int[1]=8 --arg b=int[1]=0 --arg wide=long[1]=8
//@   expect no findings
kernel void by_zero(global int *a, global long *wide, global int *b)
{
    size_t i = get_global_id(0);
    a[i] = a[i] / b[i] + a[i] % b[i] + (uint)a[0] / b[i] * 0 + a[i] / (b[0] & 1) * 0;
    wide[i] = wide[i] / b[i] + wide[i] % b[i] + (ulong)wide[i] % b[i];
}

// A shift's count wraps at the width of the type.
//@ launch shifts --arg n=65 --arg out=long[3]
//@   expect out = 6, -4, 0x7ffffffffffffffc
kernel void shifts(global long *out, int n)
{
    out[0] = 3 << n;
    out[1] = -8L >> n;
    out[2] = -8UL >> n;
}
