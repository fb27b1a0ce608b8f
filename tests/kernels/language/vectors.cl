//@ options --global 1

//@ launch swizzles --arg v=0..15 --arg out=int4[6]
//@   expect out = 3, 2, 1, 0,  9, 11, 13, 15,  10, 10, 15, 0,  5, 0, 4, 0,  1, 8, 9, 7,  0, 1, 6, 7
kernel void swizzles(global int4 *out, int16 v)
{
    out[0] = v.lo.lo.wzyx;
    out[1] = v.hi.odd;
    out[2] = v.sAAF0;
    out[3].zx = v.s45;
    out[4] = (int4)(1, v.s89, 7);
    out[5] = v.lo.lo;
    out[5].hi = v.s67;
}

// A comparison of vectors gives -1, and ?: selects by the top bit.
//@ launch compare --arg a=1,5,nan,-0 --arg b=2,5,1,0 --arg out=int4[4]
//@   expect out = -1, 0, 0, 0,  0, -1, 0, -1,  7, 8, 7, 8,  0, 0, 0, -1
kernel void compare(global int4 *out, float4 a, float4 b)
{
    out[0] = a < b;
    out[1] = a == b;
    out[2] = a != b ? (int4)7 : (int4)8;
    out[3] = !b;
}

//@ launch threes --global 2 --arg data=float3[2]=1..6 --arg by=10,20,30
//@   expect data = 13, 22, 31, 16, 25, 34
kernel void threes(global float3 *data, float3 by)
{
    data[get_global_id(0)] = data[get_global_id(0)].zyx + by;
}

//@ launch subscripts --global 4 --arg out=short4[4]
//@   expect out = 2, 2, 3, 4,  1, 3, 3, 4,  1, 2, 4, 4,  1, 2, 3, 1
kernel void subscripts(global short4 *out)
{
    int i = get_global_id(0);
    short4 v = (short4)(1, 2, 3, 4);
    v[i] = v[(i + 1) % 4];
    out[i] = v;
}

//@ launch reinterpret --arg v=1..8 --arg out=ulong[1] --arg back=ushort4[1]
//@   expect out = 0x0807060504030201
//@   expect back = 0x0201, 0x0403, 0x0605, 0x0807
kernel void reinterpret(global ulong *out, global ushort4 *back, uchar8 v)
{
    *out = as_ulong(v);
    *back = as_ushort4(*out);
}

// Elements are not promoted to int, and a shift's count wraps at their width.
//@ launch narrow --arg v=200,100,1,255 --arg out=uchar4[3] --arg count=9
//@   expect out = 144, 200, 2, 254,  100, 50, 0, 127,  56, 156, 255, 1
kernel void narrow(global uchar4 *out, uchar4 v, uchar count)
{
    out[0] = v + v;
    out[1] = v >> count;
    out[2] = -v;
}

// Each lane writes one component, and must leave the others alone.
//@ launch components --global 4 --arg out=int4[1]
//@   expect out = 1..4
kernel void components(global int4 *out)
{
    (*out)[get_global_id(0)] = get_global_id(0) + 1;
}
