/* Loads whose lanes are close together read all that is there, and pick from it in registers. A
 * table serves the whole wave, and is read no further than its last element. A window serves one
 * chunk, and is read whole, so all that it could cover must be in the region. */
#include "sim/simd/memory/gather.h"

#ifdef __AVX512BW__

enum {
    VECTOR = sizeof(__m512i),
    PAIR = 2 * VECTOR, /* what one instruction picks from */
    WINDOW = 2 * PAIR,
    CHUNKS = LW_WAVE_LANES / LW_CHUNK,
};

struct picking {
    const uint32_t *index;
    const unsigned char *lowest;
    uint32_t scale, size;
    bool has_words; /* the size and the scale are 4; always constant */
};

/* How far a chunk's lanes are from an index: in words if that is what it counts, or in bytes. */
LW_INLINE __m512i distances(struct picking how, size_t chunk, int64_t origin)
{
    __m512i steps =
        _mm512_sub_epi32(_mm512_loadu_si512(how.index + chunk), _mm512_set1_epi32((int)origin));
    return how.has_words ? steps : _mm512_mullo_epi32(steps, _mm512_set1_epi32((int)how.scale));
}

LW_INLINE __m512i in_words(struct picking how, __m512i distances)
{
    return how.has_words ? distances : _mm512_srli_epi32(distances, 2);
}

LW_INLINE __m512i cut_out(struct picking how, __m512i words, __m512i distances)
{
    return how.has_words
               ? words
               : _mm512_and_si512(_mm512_rorv_epi32(words, _mm512_slli_epi32(distances, 3)),
                                  _mm512_set1_epi32((int)(UINT32_MAX >> (32 - 8 * how.size))));
}

/* Each lane's number is replaced by its word when the pair that has it comes by. */
LW_INLINE void pick_from_table(uint32_t *values, struct picking how, int64_t least, uint64_t bytes,
                               size_t first, size_t chunks)
{
    __m512i words[CHUNKS], pairs[CHUNKS], pair = _mm512_setzero_si512();
#pragma GCC unroll 8
    for (size_t c = 0; c < chunks; c++) {
        words[c] = in_words(how, distances(how, first + c * LW_CHUNK, least));
        pairs[c] = _mm512_srli_epi32(words[c], __builtin_ctz(PAIR / 4));
    }
    for (const unsigned char *at = how.lowest, *end = at + bytes; at < end; at += PAIR) {
        __m512i low, high;
        if (end - at >= PAIR) {
            low = _mm512_loadu_si512(at);
            high = _mm512_loadu_si512(at + VECTOR);
        } else {
            lw_mask left = lw_low_lanes(end - at);
            low = _mm512_maskz_loadu_epi8(left, at);
            high = _mm512_maskz_loadu_epi8(left >> VECTOR, at + VECTOR);
        }
#pragma GCC unroll 8
        for (size_t c = 0; c < chunks; c++)
            words[c] = _mm512_mask2_permutex2var_epi32(
                low, words[c], _mm512_cmpeq_epi32_mask(pairs[c], pair), high);
        pair = _mm512_add_epi32(pair, _mm512_set1_epi32(1));
    }
#pragma GCC unroll 8
    for (size_t c = 0; c < chunks; c++)
        _mm512_storeu_si512(values + first + c * LW_CHUNK,
                            cut_out(how, words[c], distances(how, first + c * LW_CHUNK, least)));
}

LW_INLINE __m512i pick_from(const __m512i *window, unsigned vectors, __m512i words)
{
    if (vectors == 1)
        return _mm512_permutexvar_epi32(words, _mm512_loadu_si512(window));
    __m512i low = _mm512_permutex2var_epi32(_mm512_loadu_si512(window), words,
                                            _mm512_loadu_si512(window + 1));
    if (vectors == 2)
        return low;
    return _mm512_mask_mov_epi32(low, _mm512_test_epi32_mask(words, _mm512_set1_epi32(PAIR / 4)),
                                 _mm512_permutex2var_epi32(_mm512_loadu_si512(window + 2), words,
                                                           _mm512_loadu_si512(window + 3)));
}

LW_INLINE void pick_from_windows(const struct lw_wave *wave, uint32_t *values, struct picking how,
                                 const struct lw_survey *survey, unsigned vectors)
{
    uintptr_t zero = (uintptr_t)how.lowest - survey->lowest * (uint64_t)how.scale;
    const int64_t *origin = survey->origins + wave->first / LW_CHUNK;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        __m512i far = distances(how, chunk, *origin);
        const __m512i *window = (const __m512i *)(zero + *origin++ * (uint64_t)how.scale);
        _mm512_storeu_si512(values + chunk,
                            cut_out(how, pick_from(window, vectors, in_words(how, far)), far));
    }
}

/* A pair of a table costs each chunk about a twelfth of a gather, or half of a window. */
LW_INLINE bool pick(const struct lw_wave *wave, uint32_t *values, const struct lw_places *places,
                    struct picking how)
{
    enum { SMALL_TABLE = 2 * PAIR, LARGE_TABLE = 8 * PAIR, HALF = LW_WAVE_LANES / 2 };
    const struct lw_survey *survey = places->survey;
    uint64_t table = survey->range * how.scale + how.size, reach = survey->reach * how.scale;
    bool has_windows =
        table > SMALL_TABLE && reach + how.size <= WINDOW &&
        lw_contains(places->span.region, places->span.start - reach, reach + table + 2 * WINDOW);
    if (has_windows && reach + how.size <= VECTOR)
        pick_from_windows(wave, values, how, survey, 1);
    else if (has_windows && reach + how.size <= PAIR)
        pick_from_windows(wave, values, how, survey, 2);
    else if (has_windows)
        pick_from_windows(wave, values, how, survey, 4);
    else if (table > (wave->end - wave->first) * LARGE_TABLE / LW_WAVE_LANES * 2 ||
             table > LARGE_TABLE)
        return false;
    else if (lw_is_wide(wave))
        pick_from_table(values, how, survey->lowest, table, 0, CHUNKS);
    else
        pick_from_table(values, how, survey->lowest, table, wave->first < HALF ? wave->first : HALF,
                        CHUNKS / 2);
    return true;
}

bool LW_FOR_ISA(lw_pick)(const struct lw_wave *wave, uint32_t *values,
                         const struct lw_places *places, unsigned skip, unsigned size)
{
    const uint32_t *index = places->index;
    const unsigned char *lowest = places->span.region->host + places->span.start + skip;
    alignas(VECTOR) uint32_t halves[LW_WAVE_LANES];
    if (places->is_wide) {
        LW_EACH_CHUNK_OF_ALL (chunk)
            LW_ACROSS_CHUNK (i)
                halves[chunk + i] = lw_index_at(index, true, chunk + i);
        index = halves;
    }
    if (size == 4 && places->scale == 4)
        return pick(wave, values, places, (struct picking){index, lowest, 4, 4, true});
    return (places->scale & (size - 1)) == 0 &&
           pick(wave, values, places, (struct picking){index, lowest, places->scale, size, false});
}

#else /* narrower vectors hold too little to pick from */

bool LW_FOR_ISA(lw_pick)(const struct lw_wave *wave, uint32_t *values,
                         const struct lw_places *places, unsigned skip, unsigned size)
{
    (void)wave, (void)values, (void)places, (void)skip, (void)size;
    return false;
}

#endif
