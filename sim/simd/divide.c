/* Quotients and remainders, where there is a quicker way than the row of opcodes.def:
 * processors have no SIMD division of integers. Each way divides magnitudes, and is exact. */
#include "sim/simd/simd.h"

enum { IS_SIGNED = 1, IS_REMAINDER = 2 };

/* What depends on the divisor alone, which is not 0. */
struct inverse_32 {
    uint32_t factor, addend, shift;
};

/* n / d is (n * factor + addend) >> shift, for a factor of 2^shift / d rounded the nearer way. See
 * Robison, "N-Bit Unsigned Division Via N-Bit Multiply-Add", 2005. */
LW_INLINE struct inverse_32 invert_32(uint32_t d)
{
    uint32_t log2 = 31 - __builtin_clz(d), shift = 32 + log2;
    uint64_t below = ((uint64_t)1 << shift) - 1;
    uint32_t factor = below / d, excess = d - 1 - below % d;
    return excess != 0 && excess <= 1U << log2 ? (struct inverse_32){factor + 1, 0, shift}
                                               : (struct inverse_32){factor, factor, shift};
}

LW_INLINE uint32_t quotient_32(uint32_t n, __attribute__((unused)) uint32_t d,
                               struct inverse_32 inverse)
{
    return ((uint64_t)n * inverse.factor + inverse.addend) >> inverse.shift;
}

struct inverse_64 {
    double factor;
};

/* Low by more than all the roundings of a quotient can add. */
LW_INLINE struct inverse_64 invert_64(uint64_t d)
{
    return (struct inverse_64){(1 - 0x1p-50) / (double)d};
}

/* The first estimate is short by under 2^16, and the second by at most 1. Only AVX-512 converts
 * such integers quickly. */
LW_INLINE uint64_t quotient_64(uint64_t n, uint64_t d,
                               __attribute__((unused)) struct inverse_64 inverse)
{
#ifdef __AVX512DQ__
    uint64_t rough = (uint64_t)((double)n * inverse.factor), rest = n - rough * d;
    uint64_t more = (uint64_t)((double)rest * inverse.factor);
    return rough + more + (rest - more * d >= d);
#else
    return n / d;
#endif
}

/* Sets each lane of the result, given its quotient in terms of the magnitudes n and d. */
#define DIVIDE_LANES(bits, dividend, divisor, quotient)                                   \
    LW_EACH_CHUNK (chunk, wave)                                                           \
        LW_ACROSS_CHUNK (i) {                                                             \
            lw_bits_##bits x = (dividend), y = (divisor);                                 \
            lw_bits_##bits n = size_##bits(x, kind), d = divisor_size_##bits(y, kind);    \
            lw_bits_##bits size = (quotient), signs = x ^ y;                              \
            if (kind & IS_REMAINDER) {                                                    \
                size = n - size * (y == 0 ? 0 : d);                                       \
                signs = x;                                                                \
            }                                                                             \
            result[chunk + i] = kind & IS_SIGNED && signs >> ((bits) - 1) ? -size : size; \
        }

#define DEFINE_DIVISION(bits)                                                                   \
    LW_INLINE lw_bits_##bits size_##bits(lw_bits_##bits x, unsigned kind)                       \
    {                                                                                           \
        return kind & IS_SIGNED && x >> ((bits) - 1) ? -x : x;                                  \
    }                                                                                           \
    LW_INLINE lw_bits_##bits divisor_size_##bits(lw_bits_##bits y, unsigned kind)               \
    {                                                                                           \
        return size_##bits(y, kind) + (y == 0);                                                 \
    }                                                                                           \
    LW_INLINE void by_uniform_##bits(const struct lw_step *step, struct lw_wave *wave,          \
                                     unsigned kind)                                             \
    {                                                                                           \
        const lw_bits_##bits *a = lw_operand(step, wave, 0),                                    \
                             b = *(const lw_bits_##bits *)lw_operand(step, wave, 1);            \
        lw_bits_##bits *result = lw_result(step, wave), divisor = divisor_size_##bits(b, kind); \
        if ((divisor & (divisor - 1)) == 0) {                                                   \
            unsigned shift = __builtin_ctzll(divisor);                                          \
            DIVIDE_LANES(bits, a[chunk + i], b, n >> shift)                                     \
        } else {                                                                                \
            struct inverse_##bits inverse = invert_##bits(divisor);                             \
            DIVIDE_LANES(bits, a[chunk + i], b, quotient_##bits(n, d, inverse))                 \
        }                                                                                       \
    }
DEFINE_DIVISION(32)
DEFINE_DIVISION(64)

LW_INLINE void by_varying_64(const struct lw_step *step, struct lw_wave *wave, unsigned kind)
{
    const uint64_t *a = lw_operand(step, wave, 0), *b = lw_operand(step, wave, 1), first = *a;
    uint64_t *result = lw_result(step, wave);
    if (lw_is_varying(step, 0))
        DIVIDE_LANES(64, a[chunk + i], b[chunk + i], quotient_64(n, d, invert_64(d)))
    else
        DIVIDE_LANES(64, first, b[chunk + i], quotient_64(n, d, invert_64(d)))
}

/* Loops halve their counters, and wait for the result. */
LW_INLINE void once_32(const struct lw_step *step, struct lw_wave *wave, enum lw_opcode opcode)
{
    uint32_t a = lw_read(step, wave, 0, LW_32, 0), b = lw_read(step, wave, 1, LW_32, 0);
    uint32_t *result = lw_result(step, wave);
    if ((a | b) > INT32_MAX || b == 0 || (b & (b - 1)) != 0)
        *result = lw_evaluate(opcode, LW_32, a, b, 0);
    else
        *result =
            opcode == LW_OP_udiv || opcode == LW_OP_sdiv ? a >> __builtin_ctz(b) : a & (b - 1);
}

#define DIVISIONS(EACH) \
    EACH(udiv, 0)       \
    EACH(sdiv, IS_SIGNED) EACH(urem, IS_REMAINDER) EACH(srem, IS_SIGNED | IS_REMAINDER)

#define DEFINE_HANDLERS(name, kind)                       \
    LW_HANDLER(name##_once_32, once_32, LW_OP_##name)     \
    LW_HANDLER(name##_by_uniform_32, by_uniform_32, kind) \
    LW_HANDLER(name##_by_uniform_64, by_uniform_64, kind) \
    LW_HANDLER(name##_by_varying_64, by_varying_64, kind)
DIVISIONS(DEFINE_HANDLERS)

lw_handler *LW_FOR_ISA(lw_bind_division)(const struct lw_instruction *instruction)
{
#define LIST_HANDLERS(name, kind)                             \
    [LW_OP_##name] = {{name##_once_32, name##_by_uniform_32}, \
                      {NULL, name##_by_uniform_64, name##_by_varying_64, name##_by_varying_64}},
    static lw_handler *const handlers[LW_OPCODE_COUNT][2][4] = {DIVISIONS(LIST_HANDLERS)};
    return handlers[instruction->opcode][instruction->type == LW_64][instruction->varying & 3];
}
