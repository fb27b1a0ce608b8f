//@ arg failed = int[1]
//@ expect failed = 0
#include "check.h"
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// The results to nearest, towards zero, upwards and downwards.
#define ROUNDS(to, from, x, rte, rtz, rtp, rtn)                                                   \
    CHECK(convert_##to##_rte(OPAQUE(from, x)) == rte && convert_##to##_rtz(OPAQUE(from, x)) == rtz && \
          convert_##to##_rtp(OPAQUE(from, x)) == rtp && convert_##to##_rtn(OPAQUE(from, x)) == rtn)

//@ launch rounding --global 1
kernel void rounding(global int *failed)
{
    ROUNDS(int, float, 2.5f, 2, 2, 3, 2);
    ROUNDS(char, half, -1.5f, -2, -1, -1, -2);
    ROUNDS(ulong, double, 0x1p-1074, 0, 0, 1, 0);
    ROUNDS(float, int, 0x1000003, 0x1000004, 0x1000002, 0x1000004, 0x1000002);
    ROUNDS(float, int, -0x1000001, -0x1p24f, -0x1p24f, -0x1p24f, -0x1000002);
    ROUNDS(float, int, INT_MIN, -0x1p31f, -0x1p31f, -0x1p31f, -0x1p31f);
    ROUNDS(float, long, 0, 0, 0, 0, 0);
    ROUNDS(float, ulong, ULONG_MAX, 0x1p64f, 0x1.fffffep63f, 0x1p64f, 0x1.fffffep63f);
    ROUNDS(double, long, -LONG_MAX, -0x1p63, 1024 - 0x1p63, 1024 - 0x1p63, -0x1p63);
    ROUNDS(float, double, 1e300, INFINITY, FLT_MAX, INFINITY, FLT_MAX);
    ROUNDS(float, double, -1e-300, 0, 0, 0, -0x1p-149f);
    ROUNDS(float, double, -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY);
    ROUNDS(half, short, -2049, -2048, -2048, -2048, -2050);
    ROUNDS(half, uint, 70000, INFINITY, 65504, INFINITY, 65504);
    ROUNDS(half, double, 1 + 0x1p-11 + 0x1p-50, 0x1.004p0f, 1, 0x1.004p0f, 1);
}

//@ launch saturation --global 1
kernel void saturation(global int *failed)
{
    float4 reals = OPAQUE(float4, -1e30f, -129, 255.5f, NAN);
    CHECK(all(convert_char4_sat(reals) == (char4)(-128, -128, 127, 0)));
    CHECK(all(convert_uchar4_sat_rtp(reals) == (uchar4)(0, 0, 255, 0)));
    CHECK(all(convert_long4_sat(-reals) == (long4)(LONG_MAX, 129, -255, 0)));

    long4 longs = OPAQUE(long4, LONG_MIN, -1, 1L << 31, LONG_MAX);
    CHECK(all(convert_int4_sat(longs) == (int4)(INT_MIN, -1, INT_MAX, INT_MAX)));
    CHECK(all(convert_uint4_sat(longs) == (uint4)(0, 0, 1U << 31, UINT_MAX)));
    CHECK(all(convert_ulong4_sat(longs) == (ulong4)(0, 0, 1U << 31, LONG_MAX)));
    CHECK(all(convert_short4(longs) == (short4)(0, -1, 0, -1)));
    CHECK(convert_long_sat((ulong)longs.y) == LONG_MAX && convert_char_sat((uchar)longs.y) == 127);
    CHECK(convert_long_sat((char)longs.y) == -1 && convert_ulong_sat((char)longs.y) == 0);
}
