/* Handlers for the rows of functions.def.
 *
 * SLEEF's "finz" functions give the same bits at every vector width, scalars included, so a result
 * depends neither on the instruction set nor on whether the operands are uniform. NaNs are the
 * exception, and are made one NaN here. Only an x86 processor without FMA, which cannot run them,
 * has the "cinz" functions and so may differ in the last digits. */
#include "sim/simd/simd.h"

typedef float real_32;
typedef double real_64;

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

/* Copies a chunk of an operand, which the result may overwrite. Inactive lanes get a value that is
 * quick in every function, since their stale one could send the whole vector down a slow path. */
#define FETCH(bits, copy, n)                                                \
    do {                                                                    \
        const real_##bits *from = lw_operand(step, wave, n), first = *from; \
        if (lw_is_varying(step, n))                                         \
            LW_ACROSS_CHUNK (i) {                                           \
                real_##bits value = from[chunk + i];                        \
                (copy)[i] = lw_is_on(active, i) ? value : 0.75F;            \
            }                                                               \
        else                                                                \
            LW_ACROSS_CHUNK (i)                                             \
                (copy)[i] = first;                                          \
    } while (0)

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

#define DEFINE_UNIFORM(name, bits, operands, variant)                                 \
    static const struct lw_step *uniform_##name##_##bits(const struct lw_step *step,  \
                                                         struct lw_wave *wave)        \
    {                                                                                 \
        real_##bits a = *(const real_##bits *)lw_operand(step, wave, 0),              \
                    b = *(const real_##bits *)lw_operand(step, wave, (operands) - 1), \
                    value = SCALAR_##bits(name, variant)(ARGUMENTS_##operands(a, b)); \
        if (is_doubtful_##name##_##bits(a, b, value))                                 \
            value = fall_back_##name##_##bits(a, b);                                  \
        *(real_##bits *)lw_result(step, wave) = value == value ? value : NAN;         \
        return step + 1;                                                              \
    }

#define DEFINE_VARYING(name, bits, operands, variant)                                           \
    static const struct lw_step *varying_##name##_##bits(const struct lw_step *step,            \
                                                         struct lw_wave *wave)                  \
    {                                                                                           \
        LW_EACH_CHUNK (chunk, wave) {                                                           \
            unsigned active = lw_chunk_mask(&wave->active, chunk);                              \
            if (active == 0)                                                                    \
                continue;                                                                       \
            alignas(vector_##bits) real_##bits a[LW_CHUNK], b[LW_CHUNK], values[LW_CHUNK];      \
            FETCH(bits, a, 0);                                                                  \
            FETCH(bits, b, (operands) - 1);                                                     \
            for (size_t i = 0; i < sizeof a / (sizeof(vector_##bits)); i++)                     \
                ((vector_##bits *)values)[i] = VECTOR_##bits(name, variant)(                    \
                    ARGUMENTS_##operands(((vector_##bits *)a)[i], ((vector_##bits *)b)[i]));    \
            lw_bits_##bits flags[LW_CHUNK];                                                     \
            LW_ACROSS_CHUNK (i)                                                                 \
                flags[i] = -(lw_bits_##bits)is_doubtful_##name##_##bits(a[i], b[i], values[i]); \
            for (unsigned rest = lw_pack_##bits(flags) & active; rest; rest &= rest - 1) {      \
                unsigned i = __builtin_ctz(rest);                                               \
                values[i] = fall_back_##name##_##bits(a[i], b[i]);                              \
            }                                                                                   \
            real_##bits *result = lw_result(step, wave);                                        \
            LW_ACROSS_CHUNK (i)                                                                 \
                result[chunk + i] = values[i] == values[i] ? values[i] : NAN;                   \
        }                                                                                       \
        return step + 1;                                                                        \
    }

#define DEFINE(name, bits, operands, variant, doubtful, fallback) \
    DEFINE_FALLBACK(name, bits, doubtful, fallback)               \
    DEFINE_UNIFORM(name, bits, operands, variant)                 \
    DEFINE_VARYING(name, bits, operands, variant)

#define LW_FUNCTION(name, operands, variant_32, variant_64, doubtful, fallback) \
    DEFINE(name, 32, operands, variant_32, doubtful, fallback)                  \
    DEFINE(name, 64, operands, variant_64, doubtful, fallback)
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
