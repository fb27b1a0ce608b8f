/* Each LW_COMPUTE row as two scalar functions on bits, lw_NAME_32 and lw_NAME_64. Handlers
 * vectorise them, and the compiler folds constants with them, so the two cannot disagree. */
#ifndef LW_ARITHMETIC_H
#define LW_ARITHMETIC_H

#include "sim/bytecode/opcodes.h"

#include <math.h>

#define LW_INLINE static inline __attribute__((always_inline))

typedef uint32_t lw_bits_32;
typedef uint64_t lw_bits_64;

#define LW_REINTERPRET(to, from, x) \
    (((union {                      \
         from source;               \
         to target;                 \
     }){.source = (x)})             \
         .target)

LW_INLINE uint32_t lw_float_bits(float x)
{
    return LW_REINTERPRET(uint32_t, float, x);
}

LW_INLINE uint64_t lw_double_bits(double x)
{
    return LW_REINTERPRET(uint64_t, double, x);
}

LW_INLINE uint64_t lw_integer_bits(uint64_t x)
{
    return x;
}

#define LW_BITS(x) \
    _Generic((x), float: lw_float_bits, double: lw_double_bits, default: lw_integer_bits)(x)

/* Sums bits in pairs, nibbles and then bytes. Unlike the built-in, this vectorises everywhere;
 * with a multiplication for the last steps, the C compiler would make it the built-in. */
#define LW_DEFINE_COUNT_ONES(bits)                                  \
    LW_INLINE lw_bits_##bits lw_count_ones_##bits(lw_bits_##bits x) \
    {                                                               \
        const lw_bits_##bits ones = ~(lw_bits_##bits)0;             \
        x -= x >> 1 & ones / 3;                                     \
        x = (x & ones / 5) + (x >> 2 & ones / 5);                   \
        x = (x + (x >> 4)) & ones / 17;                             \
        x += x >> 8;                                                \
        x += x >> 16;                                               \
        return (x + (x >> 16 >> 16)) & 0xff;                        \
    }
LW_DEFINE_COUNT_ONES(32)
LW_DEFINE_COUNT_ONES(64)

/* The vocabulary of the expressions. SIMD units divide doubles but not integers, and a double holds
 * the quotient of 32-bit integers closely enough to truncate. */
#define LW_LIBM(name) _Generic(fa, float: name##f, double: name)
#define LW_APPLY(name, x, y) \
    (__typeof__(a))(BITS == 32 ? lw_##name##_32(x, y, 0) : lw_##name##_64(x, y, 0))
#define LW_COUNT_ONES(x) _Generic(a, uint32_t: lw_count_ones_32, uint64_t: lw_count_ones_64)(x)
#define LW_BIT_SCAN(name, x) (BITS == 32 ? __builtin_##name(x) : __builtin_##name##ll(x))
#define LW_QUOTIENT(x, y) \
    (__typeof__(a))(BITS == 32 ? (__typeof__(x))((double)(x) / (double)(y)) : (x) / (y))
#define LW_WHERE(type, condition, value) ((type)(value) & -(type)(condition))
#define LW_SATURATE(type, x, low, past_high, high)                                   \
    ((type)LW_REINTERPRET(                                                           \
         __typeof__(x), __typeof__(a),                                               \
         LW_WHERE(__typeof__(a), ((x) > (low)) & ((x) < (past_high)), LW_BITS(x))) | \
     LW_WHERE(type, (x) <= (low), low) | LW_WHERE(type, (x) >= (past_high), high))

/* The C type of a row's result, for operands of `bits` bits. A BOOL is 0 or 1. */
#define LW_RESULT_SAME(bits) lw_bits_##bits
#define LW_RESULT_BOOL(bits) lw_bits_##bits
#define LW_RESULT_32(bits) lw_bits_32
#define LW_RESULT_64(bits) lw_bits_64

#define LW_SCALAR_FUNCTION(name, bits, real, wider, result, expression)                     \
    LW_INLINE result(bits) name##bits(lw_bits_##bits a, lw_bits_##bits b, lw_bits_##bits c) \
    {                                                                                       \
        enum { BITS = bits };                                                               \
        typedef signed wider signed_double __attribute__((unused));                         \
        typedef unsigned wider unsigned_double __attribute__((unused));                     \
        __attribute__((unused)) int##bits##_t sa = (int##bits##_t)a, sb = (int##bits##_t)b; \
        __attribute__((unused)) real fa = LW_REINTERPRET(real, lw_bits_##bits, a),          \
                                     fb = LW_REINTERPRET(real, lw_bits_##bits, b),          \
                                     fc = LW_REINTERPRET(real, lw_bits_##bits, c);          \
        return (result(bits))LW_BITS(expression);                                           \
    }

#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression)                             \
    LW_SCALAR_FUNCTION(lw_##name##_, 32, float, long long, LW_RESULT_##result, expression) \
    LW_SCALAR_FUNCTION(lw_##name##_, 64, double, __int128, LW_RESULT_##result, expression)
#include "sim/bytecode/opcodes.def"

/* Evaluates any LW_COMPUTE opcode on one lane. */
LW_INLINE uint64_t lw_evaluate(enum lw_opcode opcode, enum lw_type type, uint64_t a, uint64_t b,
                               uint64_t c)
{
    switch (opcode) {
#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) \
    case LW_OP_##name:                                         \
        return type == LW_64 ? lw_##name##_64(a, b, c) : lw_##name##_32(a, b, c);
#include "sim/bytecode/opcodes.def"
    default:
        return 0;
    }
}

#endif
