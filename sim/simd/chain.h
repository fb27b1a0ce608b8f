/* Chains: instructions that each read the result of the one before, and get it in the processor's
 * registers. Writing a result to the frame is most of what a cheap instruction costs, and one that
 * nothing else reads is then not written at all.
 *
 * A link runs an instruction on a strip of lanes, as many as fill the eight vector registers that a
 * call passes, and ends by calling the next link. A step's `lead` handler runs the chain that
 * starts there, a strip at a time. Chains change no value that can be seen, so whatever wants one
 * instruction at a time calls `run` as ever. */
#ifndef LW_CHAIN_H
#define LW_CHAIN_H

#include "sim/simd/simd.h"

#ifdef __AVX2__ /* narrower vectors make strips too short to pay for their dispatch */
#define LW_HAS_CHAINS

#ifdef __AVX512F__
typedef __m512i lw_vector;
#else
typedef __m256i lw_vector;
#endif

union lw_strip {
    lw_vector vectors[8];
    lw_bits_32 of_32[8 * sizeof(lw_vector) / 4];
    lw_bits_64 of_64[8 * sizeof(lw_vector) / 8];
};

#define LW_STRIP_LANES(bits) (sizeof(union lw_strip) * 8 / (bits))

/* `first` is the strip's first lane. The last strip's call returns as a handler does. */
#define LW_LINK_PARAMETERS                                                                      \
    const struct lw_step *step, struct lw_wave *wave, size_t first, lw_vector v0, lw_vector v1, \
        lw_vector v2, lw_vector v3, lw_vector v4, lw_vector v5, lw_vector v6, lw_vector v7
typedef const struct lw_step *lw_link(LW_LINK_PARAMETERS);

LW_INLINE const struct lw_step *lw_call_link(const struct lw_step *step, struct lw_wave *wave,
                                             size_t first, const union lw_strip *strip)
{
    const lw_vector *v = strip->vectors;
    return ((lw_link *)step->link)(step, wave, first, v[0], v[1], v[2], v[3], v[4], v[5], v[6],
                                   v[7]);
}

LW_INLINE bool lw_is_last_strip(const struct lw_wave *wave, size_t first, size_t lanes)
{
    return lanes == LW_WAVE_LANES || first + lanes >= wave->end;
}

/* Ends a chain at `step`, for one strip. */
LW_INLINE const struct lw_step *lw_end_strip(const struct lw_step *step, struct lw_wave *wave,
                                             size_t first, size_t lanes)
{
    return lw_is_last_strip(wave, first, lanes) ? lw_go_on(step + 1, wave) : NULL;
}

/* Hands on the result of `step`, whose lanes have `bytes` bytes. */
LW_INLINE const struct lw_step *lw_hand_on(const struct lw_step *step, struct lw_wave *wave,
                                           size_t first, const union lw_strip *strip, size_t bytes)
{
    if (step->handover != LW_HANDS_ON) {
        lw_vector *result = (lw_vector *)((char *)lw_result(step, wave) + first * bytes);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            result[i] = strip->vectors[i];
        if (step->handover == LW_WRITES)
            return lw_end_strip(step, wave, first, sizeof *strip / bytes);
    }
    return lw_call_link(step + 1, wave, first, strip);
}

/* How an operand comes to a link. */
enum lw_source { LW_IS_ABSENT, LW_IS_UNIFORM, LW_IS_VARYING, LW_IS_HANDED };

/* NULL if there is none. */
lw_link *LW_FOR_ISA(lw_find_link)(unsigned opcode, enum lw_type type,
                                  const enum lw_source sources[3]);

#endif
#endif
