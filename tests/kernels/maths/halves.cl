// Rounding to half happens once, though the machine works in float.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// The product lies halfway between two halves, and the addend is too small for a float to keep.
//@ launch fused --global 3
//@   arg x = half[] = 0x1p-24, 0, -0x1p-24
//@   expect x = 1541, 1540, 1540
kernel void fused(global half *x)
{
    size_t i = get_global_id(0);
    x[i] = fma((half)1027, (half)1.5f, x[i]);
}

//@ launch from_double --global 4
//@   arg x = double[] = 0x1.0020000000001p0, -0x1.0000000000001p0, 1e300, 1e-300
//@   arg out = half4[4]
//@   expect out = 0x1.004p0, 1, 0x1.004p0, 1, -1, -1, -1, -0x1.004p0,
//@                inf, 65504, inf, 65504, 0, 0, 0x1p-24, 0
kernel void from_double(global const double *x, global half4 *out)
{
    size_t i = get_global_id(0);
    out[i] = (half4)(convert_half_rte(x[i]), convert_half_rtz(x[i]), convert_half_rtp(x[i]),
                     convert_half_rtn(x[i]));
}

//@ launch codes --global 1
//@   arg h = half[1]
//@   arg f = float[1]
//@   arg d = double[1]
//@   expect h as ushort = 0x7e05
//@   expect f as uint = 0x7fc00005
//@   expect d as ulong = 0x7ff8000000000005
kernel void codes(global half *h, global float *f, global double *d)
{
    *h = nan((ushort)5);
    *f = nan(5u);
    *d = nan(5ul);
}
