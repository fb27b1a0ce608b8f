// Quotients and remainders against long division, with each operand varying, uniform and constant.
//@ arg failed = int[1]
//@ expect failed = 0
#include "check.h"

// Numbers of each length: near a power of two, or with scattered bits.
ulong number(uint i)
{
    ulong scattered = (i + 1) * 0x9e3779b97f4a7c15UL, power = 1UL << i / 5 % 64;
    ulong size = i % 5 < 3 ? power + i % 5 - 1 : scattered >> i / 5 % 64;
    return i % 3 ? size : -size;
}

ulong long_division(ulong n, ulong d)
{
    ulong quotient = 0;
    for (int bit = d ? clz(d) : -1; bit >= 0; bit--)
        if (n >> bit >= d) {
            n -= d << bit;
            quotient |= 1UL << bit;
        }
    return d ? quotient : n;
}

#define TRY(T, dividend, divisor)                                  \
    {                                                              \
        T a = dividend, b = divisor;                               \
        ulong size = long_division(abs(a), abs(b));                \
        T quotient = (a < 0) != (b < 0) ? -size : size;            \
        CHECK(a / b == quotient && a % b == (T)(a - quotient * b)); \
    }

#define EACH_TYPE(dividend, divisor) \
    TRY(int, dividend, divisor)      \
    TRY(uint, dividend, divisor)     \
    TRY(long, dividend, divisor)     \
    TRY(ulong, dividend, divisor)

//@ launch forms --global 320,320 --local 320,1
kernel void forms(global int *failed)
{
    ulong varying = number(get_local_id(0)), uniform = number(get_group_id(1));
    EACH_TYPE(varying, uniform)
    EACH_TYPE(varying * uniform - 1, uniform)
    EACH_TYPE(uniform, varying)
    EACH_TYPE(varying, number(get_local_id(0) + get_group_id(1)))
}

//@ launch constants --global 960
kernel void constants(global int *failed)
{
    ulong x = number(get_global_id(0));
    EACH_TYPE(x, 7)
    EACH_TYPE(x, 16)
    EACH_TYPE(x, -16)
    EACH_TYPE(x, -1)
    EACH_TYPE(x, 1L << 31)
    EACH_TYPE(x & 0xffff, 32)
    EACH_TYPE(get_local_id(0), 24)
}
