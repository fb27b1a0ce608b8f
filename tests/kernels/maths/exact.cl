// OpenCL allows these some error, but programs count on the results that a type can hold exactly.
//@ arg failed = int[1]
//@ expect failed = 0
#include "../builtins/check.h"

#define EXACT(T, digits)                                                          \
    {                                                                             \
        T zero = OPAQUE(T, 0), x = base, power = 1;                               \
        for (int n = 0; power < (1L << digits); n++, power *= x)                  \
            CHECK(pow(x, (T)n) == power && pown(x, n) == power &&                 \
                  pow(x * x, (T)n / 2) == power);                                 \
        CHECK(cbrt(x * x * x) == x);                                              \
        T octave = ldexp((T)1, base - 120);                                       \
        CHECK(exp2(x - 120) == octave && pow(zero + 2, x - 120) == octave);       \
        CHECK(log2(octave) == x - 120);                                           \
        CHECK(sin((T)M_PI_2 + zero) == 1 && cos((T)M_PI + zero) == -1);           \
        CHECK(sinpi(x + 0.5f) == (base % 2 ? -1 : 1));                            \
        CHECK(cos(zero) == 1 && cosh(zero) == 1 && exp(zero) == 1);               \
        CHECK(erfc(zero) == 1 && tanh(20 * x) == 1 && erf(4 * x) == 1);           \
        CHECK(sin((T)M_PI_2 + x / (1L << digits / 2 + 6)) <= 1);                  \
    }

//@ launch exact --global 240
kernel void exact(global int *failed)
{
    int base = get_global_id(0) + 2;
    EXACT(float, 24)
    EXACT(double, 53)
}
