/* What the SIMD handlers share. They are plain C loops over a chunk of lanes, which the C compiler
 * vectorises for the instruction set that LW_ISA names. Only what C cannot say is an intrinsic. */
#ifndef LW_SIMD_H
#define LW_SIMD_H

#include "sim/simd/bind.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define LW_PASTE(a, b) LW_PASTE_TOKENS(a, b)
#define LW_PASTE_TOKENS(a, b) a##b
#define LW_FOR_ISA(name) LW_PASTE(name##_, LW_ISA)

lw_binder LW_FOR_ISA(lw_bind_compute), LW_FOR_ISA(lw_bind_move), LW_FOR_ISA(lw_bind_half),
    LW_FOR_ISA(lw_bind_function), LW_FOR_ISA(lw_bind_survey), LW_FOR_ISA(lw_bind_exchange),
    LW_FOR_ISA(lw_bind_access), LW_FOR_ISA(lw_bind_division), LW_FOR_ISA(lw_bind_image),
    LW_FOR_ISA(lw_bind_shortcut), LW_FOR_ISA(lw_bind_walk);

/* The `lead` of a survey, which leaves the index of a thin wave as an unknown one. */
lw_handler LW_FOR_ISA(lw_survey_if_worthwhile);

/* The `lead` of a load that has an LW_WALK operand. */
lw_handler LW_FOR_ISA(lw_walk);

/* A `lead` for this step and some after it, if they are parts of one long vector; or NULL. */
lw_handler *LW_FOR_ISA(lw_bind_vector)(const struct lw_step *step);

/* Joins steps that have their `lead` handlers into chains; see chain.h. */
void LW_FOR_ISA(lw_bind_chains)(struct lw_step *steps, uint32_t count);

struct lw_survey;
void LW_FOR_ISA(lw_survey)(const struct lw_wave *wave, const void *index, enum lw_type type,
                           struct lw_survey *survey);

/* Defines a handler as a call of an inline function, which constant arguments specialise. */
#define LW_HANDLER(name, function, ...)                                                 \
    static const struct lw_step *name(const struct lw_step *step, struct lw_wave *wave) \
    {                                                                                   \
        function(step, wave, __VA_ARGS__);                                              \
        return lw_go_on(step + 1, wave);                                                \
    }

/* Visits the first lane of each chunk from the first active lane's to the last's. */
#define LW_EACH_CHUNK(chunk, wave) LW_EACH_CHUNK_BETWEEN(chunk, (wave)->first, (wave)->end)
#define LW_EACH_CHUNK_BETWEEN(chunk, first, end) \
    for (size_t chunk = (first), end_ = (end); chunk != end_; chunk += LW_CHUNK)

/* The same, unrolled, for a short statement. A loop of so few turns is nearly twice as slow. */
#define LW_EACH_CHUNK_UNROLLED(chunk, wave) LW_UNROLL_BETWEEN(chunk, (wave)->first, (wave)->end)
#ifdef __AVX2__
// clang-format off
#define LW_UNROLL_BETWEEN(chunk, first, end)                                \
    _Pragma("GCC unroll 8")                                                 \
    for (size_t done_ = 0, chunk = (first), lanes_ = (end) - chunk;         \
         done_ < LW_WAVE_LANES; done_ += LW_CHUNK, chunk += LW_CHUNK)       \
        if (done_ > 0 && done_ == lanes_)                                   \
            break;                                                          \
        else
// clang-format on
#else
#define LW_UNROLL_BETWEEN LW_EACH_CHUNK_BETWEEN
#endif

/* Visits the lanes of a chunk all at once: no lane may read what another writes. Under
 * `omp simd`, clang would unroll the loop before its vectoriser saw it, and leave it scalar. */
#ifdef __clang__
#define LW_AS_VECTOR \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(LW_CHUNK) unroll(disable)")
#else
#define LW_AS_VECTOR _Pragma("omp simd")
#endif
#define LW_ACROSS_CHUNK(i) LW_AS_VECTOR for (size_t i = 0; i < LW_CHUNK; i++)

/* Visits every chunk that a wave can have, with each `chunk` a constant. */
#define LW_EACH_CHUNK_OF_ALL(chunk) \
    _Pragma("GCC unroll 8") for (size_t chunk = 0; chunk < LW_WAVE_LANES; chunk += LW_CHUNK)

/* Whether to work on every chunk is about as quick as to find the active ones. */
LW_INLINE bool lw_is_wide(const struct lw_wave *wave)
{
    return wave->end - wave->first > LW_WAVE_LANES / 2;
}

/* Whether the active lanes are so few that an access is quickest a lane at a time. */
LW_INLINE bool lw_is_thin(const struct lw_wave *wave)
{
    enum { FEW_LANES = 10 };
    return !wave->is_dense && lw_count_lanes(wave->active) <= FEW_LANES;
}

enum { LW_WHOLE_CHUNK = (1 << LW_CHUNK) - 1 };

static const uint32_t lw_iota[LW_CHUNK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

LW_INLINE unsigned lw_chunk_mask(const void *lanes, size_t chunk)
{
    return ((const uint16_t *)lanes)[chunk / LW_CHUNK];
}

/* Whether lane i of a chunk is in its mask, in a form that vectorises. */
LW_INLINE bool lw_is_on(uint32_t mask, size_t i)
{
    static const uint32_t bits[LW_CHUNK] = {
        1 << 0, 1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
        1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15,
    };
    return (mask & bits[i]) != 0;
}

/* Gives a chunk `a` in the lanes of the mask and `b` in the others. Each of those is a chunk if it
 * varies, or else one element. */
#ifdef __AVX512F__
#define LW_DEFINE_BLEND(bits)                                                                    \
    LW_INLINE void lw_blend_##bits(lw_bits_##bits *to, unsigned mask, const lw_bits_##bits *a,   \
                                   bool a_varies, const lw_bits_##bits *b, bool b_varies)        \
    {                                                                                            \
        for (size_t i = 0; i < LW_CHUNK; i += 512 / (bits))                                      \
            _mm512_storeu_si512(                                                                 \
                to + i,                                                                          \
                _mm512_mask_blend_epi##bits(                                                     \
                    mask >> i, b_varies ? _mm512_loadu_si512(b + i) : _mm512_set1_epi##bits(*b), \
                    a_varies ? _mm512_loadu_si512(a + i) : _mm512_set1_epi##bits(*a)));          \
    }
#else
#define LW_DEFINE_BLEND(bits)                                                                  \
    LW_INLINE void lw_blend_##bits(lw_bits_##bits *to, unsigned mask, const lw_bits_##bits *a, \
                                   bool a_varies, const lw_bits_##bits *b, bool b_varies)      \
    {                                                                                          \
        lw_bits_##bits a0 = *a, b0 = *b;                                                       \
        LW_ACROSS_CHUNK (i) {                                                                  \
            lw_bits_##bits x = a_varies ? a[i] : a0, y = b_varies ? b[i] : b0;                 \
            to[i] = y ^ ((x ^ y) & -(lw_bits_##bits)lw_is_on(mask, i));                        \
        }                                                                                      \
    }
#endif
LW_DEFINE_BLEND(32)
LW_DEFINE_BLEND(64)

/* A mask in the making. Built of two words, it costs half as much as one of 128 bits. */
struct lw_halves {
    uint64_t low, high;
};

LW_INLINE void lw_add_chunk(struct lw_halves *halves, size_t chunk, uint64_t mask)
{
    halves->low |= chunk < 64 ? mask << chunk % 64 : 0;
    halves->high |= chunk < 64 ? 0 : mask << chunk % 64;
}

LW_INLINE lw_mask lw_join_halves(struct lw_halves halves)
{
    return (lw_mask)halves.high << 64 | halves.low;
}

/* Gathers a chunk of flags, each all zeros or all ones, into a mask. */
LW_INLINE unsigned lw_pack_32(const uint32_t *flags)
{
    unsigned mask = 0;
#if defined __AVX512DQ__
    mask = _mm512_movepi32_mask(_mm512_loadu_si512(flags));
#elif defined __AVX2__
    for (unsigned i = 0; i < LW_CHUNK; i += 8)
        mask |= _mm256_movemask_ps(_mm256_loadu_ps((const float *)&flags[i])) << i;
#else
    for (unsigned i = 0; i < LW_CHUNK; i++)
        mask |= flags[i] & 1U << i;
#endif
    return mask;
}

LW_INLINE unsigned lw_pack_64(const uint64_t *flags)
{
    unsigned mask = 0;
#if defined __AVX512DQ__
    for (unsigned i = 0; i < LW_CHUNK; i += 8)
        mask |= _mm512_movepi64_mask(_mm512_loadu_si512(&flags[i])) << i;
#elif defined __AVX2__
    for (unsigned i = 0; i < LW_CHUNK; i += 4)
        mask |= _mm256_movemask_pd(_mm256_loadu_pd((const double *)&flags[i])) << i;
#else
    for (unsigned i = 0; i < LW_CHUNK; i++)
        mask |= flags[i] & 1U << i;
#endif
    return mask;
}

#endif
