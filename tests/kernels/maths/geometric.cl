// The geometric and common functions, and scalars that stand for vectors.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

//@ launch products --global 1
//@   arg v = float4[] = 1, 2, 3, 4, 5, 6, 7, 8
//@   arg out = float4[3]
//@   expect out = 5, 17, 38, 70, -4, 8, -4, 0, 0, 0, 0, 0
kernel void products(global const float4 *v, global float4 *out)
{
    out[0] = (float4)(dot(v[0].x, v[1].x), dot(v[0].xy, v[1].xy), dot(v[0].xyz, v[1].xyz),
                      dot(v[0], v[1]));
    out[1] = cross(v[0], v[1]);
    out[2].xyz = cross(v[1].xyz / 7, v[1].xyz / 7);
}

//@ launch lengths --global 6
//@   arg v = float2[] = 3, -4, 0x3p125, 0x4p125, 0x3p-149, 0x4p-149, 0, -0.0, -inf, 7, nan, 1
//@   arg sizes = float[6]
//@   arg units = float2[6]
//@   expect sizes = 5, 0x5p125, 0x5p-149, 0, inf, nan
//@   expect units = 0.6, -0.8, 0.6, 0.8, 0.6, 0.8, 0, -0.0, -1, 0, nan, nan
kernel void lengths(global const float2 *v, global float *sizes, global float2 *units)
{
    size_t i = get_global_id(0);
    sizes[i] = length(v[i]);
    units[i] = normalize(v[i]);
}

//@ launch fast --global 2
//@   arg v = float4[] = 1, 1, -1, 1, 0, 0, 0, 0
//@   arg sizes = float2[2]
//@   expect sizes = 2, 2, 0, 2
//@   expect v = 0.5, 0.5, -0.5, 0.5, 0, 0, 0, 0
kernel void fast(global float4 *v, global float2 *sizes)
{
    size_t i = get_global_id(0);
    sizes[i] = (float2)(fast_length(v[i]), fast_distance(v[i], (float4)1));
    v[i] = fast_normalize(v[i]);
}

// The squares and the sum are past the largest half.
//@ launch halves --global 1
//@   arg v = half2[] = 30000, 40000
//@   expect v = 49984, 0 within 1 ulp
kernel void halves(global half2 *v)
{
    *v = (half2)(length(*v), dot(*v, (half2)(v->y, -v->x)));
}

//@ launch blends --global 1
//@   arg v = double4[] = (-1, 0.5, 1, 4) * 5
//@   expect v = 1.25, 2.375, 2.75, 5, 0, 0, 1, 1, 0, 0.15625, 0.5, 1, 0.75, 0.75, 1, 4,
//@              -4, 2, 4, 16
kernel void blends(global double4 *v)
{
    v[0] = mix(v[0], (double4)8, 0.25);
    v[1] = step(1.0, v[1]);
    v[2] = smoothstep(0.0, 2.0, v[2]);
    v[3] = fmax(v[3], 0.75);
    v[4] = ldexp(v[4], 2);
}
