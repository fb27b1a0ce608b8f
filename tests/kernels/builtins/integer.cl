// Narrow types are compared with plain arithmetic in long, on all pairs of 24 edge values.
//@ arg failed = int[1]
//@ expect failed = 0
#include "check.h"

long edge(uint i, uint bits)
{
    ulong around[] = {0, 1UL << (bits - 1), 1UL << bits / 2, 1UL << (bits - 2), 0x5a3c96e1, -11};
    return around[i / 4 % 6] + i % 4 - 2;
}

long limit(long x, long lowest, long highest)
{
    return x < lowest ? lowest : x > highest ? highest : x;
}

#define NARROW(T, U, lowest, highest)                                                     \
    {                                                                                     \
        uint bits = 8 * sizeof(T);                                                        \
        T a = edge(get_global_id(0), bits), b = edge(get_global_id(1), bits);             \
        T c = edge(get_global_id(2), bits);                                               \
        long x = a, y = b;                                                                \
        ulong own = (U)a;                                                                 \
        CHECK(abs(a) == (x < 0 ? -x : x) && abs_diff(a, b) == (x < y ? y - x : x - y));   \
        CHECK(add_sat(a, b) == limit(x + y, lowest, highest));                            \
        CHECK(sub_sat(a, b) == limit(x - y, lowest, highest));                            \
        CHECK(hadd(a, b) == (x + y) >> 1 && rhadd(a, b) == (x + y + 1) >> 1);             \
        CHECK(mul_hi(a, b) == (T)(x * y >> bits));                                        \
        CHECK(mad_hi(a, b, c) == (T)((x * y >> bits) + c));                               \
        CHECK(mad_sat(a, b, c) ==                                                         \
              (!lowest && x * y >> bits ? highest : limit(x * y + c, lowest, highest)));  \
        CHECK(clamp(a, min(b, c), max(b, c)) == limit(x, b < c ? b : c, b < c ? c : b));  \
        CHECK(rotate(a, b) == (T)((own << bits | own) << (U)b % bits >> bits));           \
        CHECK(popcount(a) == popcount(own) && clz(a) == clz(own) - (64 - bits));          \
        CHECK(ctz(a) == (a ? ctz(own) : bits));                                           \
        CHECK(upsample(a, (U)b) == (x << bits | (U)b));                                   \
        CHECK(all(add_sat((T##3)(a, b, c), (T##3)b) ==                                    \
                  (T##3)(add_sat(a, b), add_sat(b, b), add_sat(c, b))));                  \
        T wrapped;                                                                        \
        CHECK(__builtin_add_overflow(a, b, &wrapped) == (x + y != (T)(x + y)));           \
        CHECK(__builtin_sub_overflow(a, b, &wrapped) == (x - y != (T)(x - y)));           \
        CHECK(__builtin_mul_overflow(a, b, &wrapped) == (x * y != (T)(x * y)));           \
        CHECK(wrapped == (T)(x * y));                                                     \
    }

//@ launch narrow --global 24,24,24
kernel void narrow(global int *failed)
{
    NARROW(char, uchar, CHAR_MIN, CHAR_MAX)
    NARROW(uchar, uchar, 0, UCHAR_MAX)
    NARROW(short, ushort, SHRT_MIN, SHRT_MAX)
    NARROW(ushort, ushort, 0, USHRT_MAX)
    NARROW(int, uint, INT_MIN, INT_MAX)
    NARROW(uint, uint, 0, UINT_MAX)
}

//@ launch wide --global 1
kernel void wide(global int *failed)
{
    long lowest = OPAQUE(long, LONG_MIN), highest = OPAQUE(long, LONG_MAX), one = OPAQUE(long, 1);
    ulong ones = OPAQUE(ulong, ULONG_MAX);
    CHECK(abs(lowest) == 1UL << 63 && abs_diff(lowest, highest) == ULONG_MAX);
    CHECK(add_sat(highest, one) == LONG_MAX && add_sat(lowest, highest) == -1);
    CHECK(sub_sat(one, lowest) == LONG_MAX && sub_sat(lowest, one) == LONG_MIN);
    CHECK(add_sat(ones, ones) == ULONG_MAX && sub_sat(1UL, ones) == 0);
    CHECK(hadd(ones, ones - 1) == ULONG_MAX - 1 && rhadd(lowest, highest) == 0);
    CHECK(mul_hi(ones, ones) == ULONG_MAX - 1 && mul_hi(lowest, highest) == -(1L << 62));
    CHECK(mad_sat(lowest, -one, -one) == LONG_MAX && mad_sat(lowest, -one, -2L) == LONG_MAX - 1);
    CHECK(mad_sat(lowest, highest, highest) == LONG_MIN && mad_sat(ones, 1UL, 1UL) == ULONG_MAX);
    CHECK(popcount(highest) == 63 && clz(one) == 63 && ctz(lowest) == 63 && ctz(one - 1) == 64);
    CHECK(rotate(lowest + 1, 65L) == 3);
    CHECK(mul24((int)-one, 0x7fffff) == -0x7fffff && mad24((uint)one, 0xffffffU, 2U) == 0x1000001);
    CHECK(all(clamp(OPAQUE(float2, -3, NAN), -1.0f, 1.0f) == -1.0f));
}

//@ launch intrinsics --global 1
kernel void intrinsics(global int *failed)
{
    uint word = OPAQUE(uint, 0x12345678);
    char4 bytes = OPAQUE(char4, -128, 5, 127, -1);
    CHECK(__builtin_bswap32(word) == 0x78563412 && __builtin_bswap16(word) == 0x7856);
    CHECK(__builtin_bswap64(word) == 0x7856341200000000 && __builtin_bitreverse8(word) == 0x1e);
    CHECK(__builtin_rotateleft32(word, 36) == 0x23456781 && __builtin_rotateright8(word, 3) == 15);
    CHECK(__builtin_rotateright32(word, word & 0) == word);
    CHECK(__builtin_clz(word) == 3 && __builtin_ctz(word) == 3 && __builtin_popcount(word) == 13);
    CHECK(__builtin_abs(bytes.x) == 128 && __builtin_ffs(word) == 4);
    CHECK(__builtin_reduce_min(bytes) == -128 && __builtin_reduce_max(as_uchar4(bytes)) == 255);
    CHECK(all(__builtin_elementwise_add_sat(bytes, bytes) == (char4)(-128, 10, 127, -2)));
    CHECK(!__builtin_constant_p(word));
}

//@ launch bit_fields --global 1
kernel void bit_fields(global int *failed)
{
    uint word = OPAQUE(uint, 0x92345678), zero = OPAQUE(uint, 0);
    CHECK(bit_reverse(word) == 0x1e6a2c49 && bit_reverse((char)word) == 0x1e);
    CHECK(bit_reverse((long)word) == 0x1e6a2c4900000000 && bit_reverse((short)-2) == 0x7fff);
    CHECK(bitfield_extract_unsigned(word, 28, 4) == 9 && bitfield_extract_signed(word, 28, 4) == -7);
    CHECK(bitfield_extract_unsigned(word, zero, 32) == word);
    CHECK(bitfield_extract_signed(word, 32, zero) == 0);
    CHECK(all(bitfield_extract_signed((uchar2)(word, 7), 2, 3) == (char2)(-2, 1)));
    CHECK(bitfield_insert(word, ~zero, 4, 8) == 0x92345ff8);
    CHECK(bitfield_insert(word, 1U, zero, 32) == 1 && bitfield_insert(word, 1U, 32, zero) == word);
    CHECK(bitfield_insert(-1L, (long)zero, 30, 33) == LONG_MIN + 0x3fffffff);
}

//@ launch dot_products --global 1
kernel void dot_products(global int *failed)
{
    uchar4 u = OPAQUE(uchar4, 255, 128, 1, 2);
    char4 s = as_char4(u);
    uint packed = as_uint(u);
    CHECK(dot(u, u) == 81414 && dot(s, s) == 16390 && dot(u, s) == -16634 && dot(s, u) == -16634);
    CHECK(dot_4x8packed_uu_uint(packed, packed) == 81414 && dot_4x8packed_ss_int(packed, 1) == -1);
    CHECK(dot_4x8packed_us_int(packed, 255) == -255 && dot_4x8packed_su_int(packed, 255) == -255);
    CHECK(dot_acc_sat(u, u, UINT_MAX - 9) == UINT_MAX && dot_acc_sat(u, s, INT_MIN + 9) == INT_MIN);
    CHECK(dot_acc_sat_4x8packed_ss_int(packed, packed, -390) == 16000);
}
