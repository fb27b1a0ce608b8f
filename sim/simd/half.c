/* Conversions to and from half, and its fma. A half lives in the low bits of a 32-bit element, and
 * the compiler does the rest of its arithmetic in float.
 *
 * What a float cannot hold is first rounded to odd: towards zero, with the last bit set if anything
 * was lost. Rounding that to half, in any mode, gives what rounding the exact value would. */
#include "sim/simd/simd.h"

#include <CL/cl_half.h>

LW_INLINE float round_to_odd(float nearest, bool is_inexact, bool is_too_large)
{
    return LW_REINTERPRET(float, uint32_t, (lw_float_bits(nearest) - is_too_large) | is_inexact);
}

LW_INLINE float narrow_to_odd(double x)
{
    float nearest = (float)x;
    return round_to_odd(nearest, nearest != x, fabsf(nearest) > fabs(x));
}

/* The product of two halves is exact, and `lost` is the error of the sum (Knuth's two-sum). */
LW_INLINE float fma_to_odd(float a, float b, float c)
{
    float product = a * b, sum = product + c, part = sum - product;
    float lost = (product - (sum - part)) + (c - part);
    return round_to_odd(sum, fabsf(lost) > 0, lost * sum < 0);
}

LW_INLINE cl_half narrow_lane(float x, enum lw_rounding rounding)
{
    static const cl_half_rounding_mode modes[] = {[LW_TO_NEAREST] = CL_HALF_RTE,
                                                  [LW_TO_ZERO] = CL_HALF_RTZ,
                                                  [LW_UPWARD] = CL_HALF_RTP,
                                                  [LW_DOWNWARD] = CL_HALF_RTN};
    return cl_half_from_float(x, modes[rounding]);
}

/* The mode is an immediate of the instruction. */
#define CONVERT(intrinsic, floats, rounding)                                    \
    ((rounding) == LW_TO_NEAREST ? intrinsic(floats, _MM_FROUND_TO_NEAREST_INT) \
     : (rounding) == LW_TO_ZERO  ? intrinsic(floats, _MM_FROUND_TO_ZERO)        \
     : (rounding) == LW_UPWARD   ? intrinsic(floats, _MM_FROUND_TO_POS_INF)     \
                                 : intrinsic(floats, _MM_FROUND_TO_NEG_INF))

LW_INLINE void widen_chunk(float *to, const uint32_t *from)
{
#if defined __AVX512F__
    _mm512_storeu_ps(to, _mm512_cvtph_ps(_mm512_cvtepi32_epi16(_mm512_loadu_si512(from))));
#elif defined __F16C__
    for (size_t i = 0; i < LW_CHUNK; i += 8) {
        const __m128i *words = (const __m128i *)&from[i];
        _mm256_storeu_ps(&to[i], _mm256_cvtph_ps(_mm_packus_epi32(words[0], words[1])));
    }
#else
    for (size_t i = 0; i < LW_CHUNK; i++)
        to[i] = cl_half_to_float(from[i]);
#endif
}

LW_INLINE void narrow_chunk(uint32_t *to, const float *from, enum lw_rounding rounding)
{
#if defined __AVX512F__
    __m256i halves = CONVERT(_mm512_cvtps_ph, _mm512_loadu_ps(from), rounding);
    _mm512_storeu_si512(to, _mm512_cvtepu16_epi32(halves));
#elif defined __F16C__
    for (size_t i = 0; i < LW_CHUNK; i += 8) {
        __m128i halves = CONVERT(_mm256_cvtps_ph, _mm256_loadu_ps(&from[i]), rounding);
        _mm256_storeu_si256((__m256i *)&to[i], _mm256_cvtepu16_epi32(halves));
    }
#else
    for (size_t i = 0; i < LW_CHUNK; i++)
        to[i] = narrow_lane(from[i], rounding);
#endif
}

static const struct lw_step *from_half(const struct lw_step *step, struct lw_wave *wave)
{
    const uint32_t *halves = lw_operand(step, wave, 0);
    float *result = lw_result(step, wave);
    if (!step->instruction.varying)
        *result = cl_half_to_float(*halves);
    else
        LW_EACH_CHUNK (chunk, wave)
            widen_chunk(result + chunk, halves + chunk);
    return step + 1;
}

LW_INLINE void to_half(const struct lw_step *step, struct lw_wave *wave, enum lw_type type)
{
    enum lw_rounding rounding = step->instruction.detail.immediate;
    const float *floats = lw_operand(step, wave, 0);
    const double *doubles = lw_operand(step, wave, 0);
    uint32_t *result = lw_result(step, wave);
    if (!step->instruction.varying) {
        *result = narrow_lane(type == LW_64 ? narrow_to_odd(*doubles) : *floats, rounding);
        return;
    }
    LW_EACH_CHUNK (chunk, wave) {
        float odd[LW_CHUNK];
        if (type == LW_64)
            LW_ACROSS_CHUNK (i)
                odd[i] = narrow_to_odd(doubles[chunk + i]);
        narrow_chunk(result + chunk, type == LW_64 ? odd : floats + chunk, rounding);
    }
}

LW_HANDLER(float_to_half, to_half, LW_32)
LW_HANDLER(double_to_half, to_half, LW_64)

static const struct lw_step *half_fma(const struct lw_step *step, struct lw_wave *wave)
{
    uint32_t *result = lw_result(step, wave);
    alignas(64) float x[3][LW_CHUNK], odd[LW_CHUNK];
    for (unsigned n = 0; n < 3; n++) {
        if (lw_is_varying(step, n))
            continue;
        float value = cl_half_to_float(lw_read(step, wave, n, LW_32, 0));
        LW_ACROSS_CHUNK (i)
            x[n][i] = value;
    }
    if (!step->instruction.varying) {
        *result = narrow_lane(fma_to_odd(*x[0], *x[1], *x[2]), LW_TO_NEAREST);
        return step + 1;
    }
    LW_EACH_CHUNK (chunk, wave) {
        for (unsigned n = 0; n < 3; n++)
            if (lw_is_varying(step, n))
                widen_chunk(x[n], (const uint32_t *)lw_operand(step, wave, n) + chunk);
        LW_ACROSS_CHUNK (i)
            odd[i] = fma_to_odd(x[0][i], x[1][i], x[2][i]);
        narrow_chunk(result + chunk, odd, LW_TO_NEAREST);
    }
    return step + 1;
}

lw_handler *LW_FOR_ISA(lw_bind_half)(const struct lw_instruction *instruction)
{
    switch (instruction->opcode) {
    case LW_OP_from_half:
        return from_half;
    case LW_OP_to_half:
        return instruction->type == LW_64 ? double_to_half : float_to_half;
    case LW_OP_half_fma:
        return half_fma;
    default:
        return NULL;
    }
}
