#pragma OPENCL EXTENSION cl_khr_fp16 : enable
//@ options --global 1

// Each operation rounds to its own type.
//@ launch rounding --arg h=half[2]=2048,1 --arg f=float[2]=16777216,1 --arg d=double[2]=0x1p53,1
//@   expect h = 2048, 0.3333
//@   expect f = 16777216, 0.33333334
//@   expect d = 0x1p53, 0.3333333333333333
kernel void rounding(global half *h, global float *f, global double *d)
{
    h[0] = h[0] + h[1] + h[1];
    f[0] = f[0] + f[1] + f[1];
    d[0] = d[0] + d[1] + d[1];
    h[1] /= 3;
    f[1] /= 3;
    d[1] /= 3;
}

//@ launch special --arg zero=0 --arg out=float[6]
//@   expect out = inf, -inf, nan, -0, 0, 0x1p-149
kernel void special(global float *out, float zero)
{
    out[0] = 1 / zero;
    out[1] = -1 / zero;
    out[2] = zero / zero;
    out[3] = -zero;
    out[4] = -zero + 0.0f;
    out[5] = (zero + 0x1p-148f) / 2;
}

//@ launch casts --arg x=-2.75 --arg big=0xffffffffffffffff --arg whole=long[2] --arg real=float[2]
//@   expect whole = -2, 2750000000
//@   expect real = 0x1p64, -1
kernel void casts(global long *whole, global float *real, double x, ulong big)
{
    whole[0] = (char)x;
    whole[1] = (uint)(x * -1e9);
    real[0] = big;
    real[1] = (long)big;
}
