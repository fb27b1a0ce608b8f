// Clang's __builtin_ functions, which reach the compiler as LLVM's intrinsics and `frem`.

//@ launch reals --global 1
//@   arg x = float[] = 2.5, -4, 0, nan
//@   arg out = float[24]
//@   expect out = 4, -2.5, 2, 2, 3, 2, 3, 2, 2, -1.5, -7.5, -4, 2.5, nan, -0.0, 0, 1, 1, 0.0625, 2,
//@                6.25, -0.015625, 0.3125, -4
kernel void reals(global const float *x, global float *out)
{
    float a = x[0], b = x[1], zero = x[2], none = x[3];
    *out++ = __builtin_fabsf(b);
    *out++ = __builtin_copysignf(a, b);
    *out++ = __builtin_sqrtf(-b);
    *out++ = __builtin_floorf(a);
    *out++ = __builtin_ceilf(a);
    *out++ = __builtin_truncf(a);
    *out++ = __builtin_roundf(a);
    *out++ = __builtin_rintf(a);
    *out++ = __builtin_nearbyintf(a);
    *out++ = __builtin_fmodf(b, a);
    *out++ = __builtin_fmaf(a, b, a);
    *out++ = __builtin_fminf(a, b);
    *out++ = __builtin_fmaxf(none, a);
    *out++ = __builtin_canonicalizef(none);
    *out++ = __builtin_sinf(-zero);
    *out++ = __builtin_logf(zero + 1);
    *out++ = __builtin_cosf(zero);
    *out++ = __builtin_expf(zero);
    *out++ = __builtin_exp2f(b);
    *out++ = __builtin_log2f(-b);
    *out++ = __builtin_powf(a, zero + 2);
    *out++ = __builtin_powif(b, -3);
    *out++ = __builtin_ldexpf(a, -3);
    *out++ = __builtin_elementwise_min((float2)a, (float2)b).y;
}

//@ launch integers --global 1
//@   arg x = double[] = -2.5
//@   arg out = long[3]
//@   expect out = -3, -2, 2
//@   expect x = -0.625
kernel void integers(global double *x, global long *out)
{
    int exponent;
    out[0] = __builtin_lround(*x);
    out[1] = __builtin_lrint(*x);
    *x = __builtin_frexp(*x, &exponent);
    out[2] = exponent;
}

// IEEE 754's minimum and maximum, which OpenCL C has no name for.
float minimum(float, float) __asm__("llvm.minimum.f32");
float maximum(float, float) __asm__("llvm.maximum.f32");

//@ launch extremes --global 3
//@   arg v = float2[] = 0, -0.0, 1, nan, 2, -3
//@   expect v = -0.0, 0, nan, nan, -3, 2
kernel void extremes(global float2 *v)
{
    float2 pair = v[get_global_id(0)];
    v[get_global_id(0)] = (float2)(minimum(pair.x, pair.y), maximum(pair.x, pair.y));
}
