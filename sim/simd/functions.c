/* Handlers for the rows of functions.def. A lane takes the first answer of three: the formula's,
 * SLEEF's and the C library's.
 *
 * SLEEF's "finz" functions give the same bits at every vector width, scalars included, so a result
 * depends neither on the instruction set nor on whether the operands are uniform. NaNs are the
 * exception, and are made one NaN here. Only an x86 processor without FMA, which cannot run them,
 * has the "cinz" functions and so may differ in the last digits. */
#include "sim/simd/simd.h"

typedef float real_32;
typedef double real_64;

#define BITS 32
#include "sim/simd/formulas.h"
#define BITS 64
#include "sim/simd/formulas.h"

#define SLEEF(kind, name, shape, variant, isa) Sleef_##kind##_##name##shape##_##variant##isa

#if defined __x86_64__ && !defined __FMA__
#define FP_FAST_FMA /* for sleef.h to declare both kinds */
#define FP_FAST_FMAF
#define SCALAR(name, shape, variant)                                 \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") \
         ? SLEEF(finz, name, shape, variant, purecfma)               \
         : SLEEF(cinz, name, shape, variant, purec))
#else
#define SCALAR(name, shape, variant) SLEEF(finz, name, shape, variant, purecfma)
#endif

#include <sleef.h>

#define SCALAR_32(name, variant) SCALAR(name, f1, variant)
#define SCALAR_64(name, variant) SCALAR(name, d1, variant)

#if defined __AVX512F__
typedef __m512 vector_32;
typedef __m512d vector_64;
#define VECTOR_32(name, variant) SLEEF(finz, name, f16, variant, avx512f)
#define VECTOR_64(name, variant) SLEEF(finz, name, d8, variant, avx512f)
#elif defined __AVX2__ && defined __FMA__
typedef __m256 vector_32;
typedef __m256d vector_64;
#define VECTOR_32(name, variant) SLEEF(finz, name, f8, variant, avx2)
#define VECTOR_64(name, variant) SLEEF(finz, name, d4, variant, avx2)
#else
typedef float vector_32;
typedef double vector_64;
#define VECTOR_32 SCALAR_32
#define VECTOR_64 SCALAR_64
#endif

#define ARGUMENTS_1(a, b) a
#define ARGUMENTS_2(a, b) a, b
#define MAGNITUDE(a) _Generic(a, float: fabsf, double: fabs)(a)
#define LW_BY_TYPE(narrow, wide) _Generic(x, float: (narrow), double: (wide))

#define ONE_NAN(bits, x) choose_##bits((x) == (x), x, NAN)
#define FORMULA_own(name, bits) formula_##name##_##bits
#define FORMULA_none(name, bits) formula_none_##bits

#define DEFINE_FALLBACK(name, bits, doubtful, fallback)                                         \
    LW_INLINE bool is_doubtful_##name##_##bits(real_##bits a, real_##bits b, real_##bits value) \
    {                                                                                           \
        __attribute__((unused)) real_##bits x = MAGNITUDE(a), y = MAGNITUDE(b),                 \
                                            r = MAGNITUDE(value);                               \
        return doubtful;                                                                        \
    }                                                                                           \
    static real_##bits fall_back_##name##_##bits(__attribute__((unused)) double a,              \
                                                 __attribute__((unused)) double b)              \
    {                                                                                           \
        return fallback;                                                                        \
    }

#define DEFINE_UNIFORM(name, bits, operands, formula, variant)                        \
    static const struct lw_step *uniform_##name##_##bits(const struct lw_step *step,  \
                                                         struct lw_wave *wave)        \
    {                                                                                 \
        real_##bits a = *(const real_##bits *)lw_operand(step, wave, 0),              \
                    b = *(const real_##bits *)lw_operand(step, wave, (operands) - 1), \
                    value = formula(a, b);                                            \
        if (value != value) {                                                         \
            value = SCALAR_##bits(name, variant)(ARGUMENTS_##operands(a, b));         \
            if (is_doubtful_##name##_##bits(a, b, value))                             \
                value = fall_back_##name##_##bits(a, b);                              \
        }                                                                             \
        *(real_##bits *)lw_result(step, wave) = ONE_NAN(bits, value);                 \
        return step + 1;                                                              \
    }

/* Sets some lanes of `values`. The others get operands that are quick in every function, since
 * their own could send the whole vector down a slow path. */
#define DEFINE_LIBRARY(name, bits, operands, variant)                                            \
    __attribute__((noinline)) static void library_##name##_##bits(                               \
        const struct lw_wave *wave, real_##bits *values, const real_##bits *x,                   \
        const real_##bits *y, const uint16_t *masks)                                             \
    {                                                                                            \
        alignas(vector_##bits) real_##bits a[LW_WAVE_LANES], b[LW_WAVE_LANES],                   \
            answers[LW_WAVE_LANES];                                                              \
        LW_EACH_CHUNK (chunk, wave) {                                                            \
            unsigned lanes = masks[chunk / LW_CHUNK];                                            \
            LW_ACROSS_CHUNK (i) {                                                                \
                a[chunk + i] = choose_##bits(lw_is_on(lanes, i), x[chunk + i], 0.75F);           \
                b[chunk + i] = choose_##bits(lw_is_on(lanes, i), y[chunk + i], 0.75F);           \
            }                                                                                    \
        }                                                                                        \
        for (size_t i = wave->first; i < wave->end; i += sizeof(vector_##bits) / ((bits) / 8))   \
            if (masks[i / LW_CHUNK])                                                             \
                *(vector_##bits *)&answers[i] = VECTOR_##bits(name, variant)(                    \
                    ARGUMENTS_##operands(*(vector_##bits *)&a[i], *(vector_##bits *)&b[i]));     \
        LW_EACH_CHUNK (chunk, wave) {                                                            \
            unsigned lanes = masks[chunk / LW_CHUNK];                                            \
            if (lanes == 0)                                                                      \
                continue;                                                                        \
            lw_bits_##bits flags[LW_CHUNK];                                                      \
            LW_ACROSS_CHUNK (i) {                                                                \
                real_##bits answer = answers[chunk + i];                                         \
                flags[i] = -(lw_bits_##bits)is_doubtful_##name##_##bits(a[chunk + i],            \
                                                                        b[chunk + i], answer);   \
                values[chunk + i] =                                                              \
                    choose_##bits(lw_is_on(lanes, i), ONE_NAN(bits, answer), values[chunk + i]); \
            }                                                                                    \
            for (unsigned rest = lw_pack_##bits(flags) & lanes; rest; rest &= rest - 1) {        \
                size_t lane = chunk + __builtin_ctz(rest);                                       \
                real_##bits answer = fall_back_##name##_##bits(a[lane], b[lane]);                \
                values[lane] = ONE_NAN(bits, answer);                                            \
            }                                                                                    \
        }                                                                                        \
    }

/* Points to the lanes of an operand, which for a uniform one are made in `spare`. */
#define DEFINE_LANES(bits)                                                                      \
    LW_INLINE const real_##bits *lanes_##bits(                                                  \
        const struct lw_step *step, const struct lw_wave *wave, unsigned n, real_##bits *spare) \
    {                                                                                           \
        const real_##bits *operand = lw_operand(step, wave, n);                                 \
        if (lw_is_varying(step, n))                                                             \
            return operand;                                                                     \
        LW_EACH_CHUNK (chunk, wave)                                                             \
            LW_ACROSS_CHUNK (i)                                                                 \
                spare[chunk + i] = *operand;                                                    \
        return spare;                                                                           \
    }
DEFINE_LANES(32)
DEFINE_LANES(64)

/* The result may overwrite an operand, so it is stored last. */
#define DEFINE_VARYING(name, bits, operands, formula)                                        \
    static const struct lw_step *varying_##name##_##bits(const struct lw_step *step,         \
                                                         struct lw_wave *wave)               \
    {                                                                                        \
        alignas(vector_##bits) real_##bits spare[LW_WAVE_LANES], values[LW_WAVE_LANES];      \
        const real_##bits *a = lanes_##bits(step, wave, 0, spare),                           \
                          *b = (operands) > 1 ? lanes_##bits(step, wave, 1, spare) : a;      \
        uint16_t left[LW_WAVE_LANES / LW_CHUNK], any_left = 0;                               \
        LW_EACH_CHUNK (chunk, wave) {                                                        \
            lw_bits_##bits flags[LW_CHUNK];                                                  \
            LW_ACROSS_CHUNK (i) {                                                            \
                real_##bits value = values[chunk + i] = formula(a[chunk + i], b[chunk + i]); \
                flags[i] = -(lw_bits_##bits)(value != value);                                \
            }                                                                                \
            any_left |= left[chunk / LW_CHUNK] =                                             \
                lw_pack_##bits(flags) & lw_chunk_mask(&wave->active, chunk);                 \
        }                                                                                    \
        if (any_left)                                                                        \
            library_##name##_##bits(wave, values, a, b, left);                               \
        real_##bits *result = lw_result(step, wave);                                         \
        LW_EACH_CHUNK (chunk, wave)                                                          \
            LW_ACROSS_CHUNK (i)                                                              \
                result[chunk + i] = values[chunk + i];                                       \
        return step + 1;                                                                     \
    }

#define DEFINE(name, bits, operands, formula, variant, doubtful, fallback) \
    DEFINE_FALLBACK(name, bits, doubtful, fallback)                        \
    DEFINE_LIBRARY(name, bits, operands, variant)                          \
    DEFINE_UNIFORM(name, bits, operands, formula(name, bits), variant)     \
    DEFINE_VARYING(name, bits, operands, formula(name, bits))

#define LW_FUNCTION(name, operands, formula, variant_32, variant_64, doubtful, fallback) \
    DEFINE(name, 32, operands, FORMULA_##formula, variant_32, doubtful, fallback)        \
    DEFINE(name, 64, operands, FORMULA_##formula, variant_64, doubtful, fallback)
#include "sim/bytecode/functions.def"

lw_handler *LW_FOR_ISA(lw_bind_function)(const struct lw_instruction *instruction)
{
    static lw_handler *const handlers[LW_OPCODE_COUNT][2][2] = {
#define LW_FUNCTION(name, ...)                                    \
    [LW_OP_##name] = {{uniform_##name##_32, varying_##name##_32}, \
                      {uniform_##name##_64, varying_##name##_64}},
#include "sim/bytecode/functions.def"
    };
    return handlers[instruction->opcode][instruction->type == LW_64][instruction->varying != 0];
}
