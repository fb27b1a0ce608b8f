//@ arg failed = int[1]
//@ expect failed = 0
#include "check.h"
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define CLASSES(T, I, smallest)                                                             \
    {                                                                                       \
        T##8 x = OPAQUE(T##8, 0, -(T)0, smallest / 2, -smallest, 3, -INFINITY, INFINITY, NAN); \
        CHECK(all(isfinite(x) == -(I##8)(1, 1, 1, 1, 1, 0, 0, 0)));                         \
        CHECK(all(isnormal(x) == -(I##8)(0, 0, 0, 1, 1, 0, 0, 0)));                         \
        CHECK(all(isinf(x) == -(I##8)(0, 0, 0, 0, 0, 1, 1, 0)));                            \
        CHECK(all(isnan(x) == -(I##8)(0, 0, 0, 0, 0, 0, 0, 1)));                            \
        CHECK(all(signbit(x) == -(I##8)(0, 1, 0, 1, 0, 1, 0, 0)));                          \
        CHECK(all(isgreaterequal(x, (T##8)0) == -(I##8)(1, 1, 1, 0, 1, 0, 1, 0)));          \
        CHECK(all(islessgreater(x, (T##8)0) == -(I##8)(0, 0, 1, 1, 1, 1, 1, 0)));           \
        CHECK(all(isnotequal(x, x) == isnan(x)) && all(isunordered((T##8)0, x) == isnan(x))); \
        CHECK(isordered(x.s5, x.s6) == 1 && isless(x.s5, x.s6) == 1 && isnan(x.s7) == 1);   \
        CHECK(__builtin_isnormal(x.s3) && !__builtin_isnormal(x.s2) && __builtin_isnan(x.s7)); \
        CHECK(__builtin_isfpclass(x.s5, 4) && !__builtin_isfpclass(x.s6, 4));               \
    }

//@ launch classes --global 1
kernel void classes(global int *failed)
{
    CLASSES(half, short, HALF_MIN)
    CLASSES(float, int, FLT_MIN)
    CLASSES(double, long, DBL_MIN)
}

//@ launch choices --global 1
kernel void choices(global int *failed)
{
    char2 mask = OPAQUE(char2, 1, -128);
    CHECK(any(mask) == 1 && all(mask) == 0 && any(mask.x) == 0 && all(mask.y) == 1);
    CHECK(select((char)5, (char)6, mask.x) == 6); // a scalar tests for zero, a vector its top bit
    CHECK(all(select((char2)5, (char2)6, mask) == (char2)(5, 6)));
    CHECK(bitselect(OPAQUE(half, 2), (half)-1, (half)-0.0f) == -2);

    float4 a = OPAQUE(float4, 10, 11, 12, 13);
    uint8 from = OPAQUE(uint8, 3, 0, 6, 9, 7, 2, UINT_MAX, 4);
    CHECK(all(shuffle(a, from) == (float8)(13, 10, 12, 11, 13, 12, 13, 10)));
    CHECK(all(shuffle2(a, -a, from) == (float8)(13, 10, -12, 11, -13, 12, -13, -10)));
}
