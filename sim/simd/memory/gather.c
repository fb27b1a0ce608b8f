/* Gathers are scalar loads: on the processors measured, the instruction for them is no faster. */
#include "sim/simd/memory/gather.h"

LW_INLINE void find_offsets(const struct lw_wave *wave, const struct lw_places *places,
                            uint32_t *offsets, bool is_wide)
{
    const void *index = places->index;
    uint32_t lowest = places->survey->lowest, scale = places->scale;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        LW_ACROSS_CHUNK (i)
            offsets[chunk + i] =
                ((uint32_t)lw_index_at(index, is_wide, chunk + i) - lowest) * scale &
                -(uint32_t)lw_is_on(mask, i);
    }
}

void LW_FOR_ISA(lw_find_offsets)(const struct lw_wave *wave, const struct lw_places *places,
                                 uint32_t *offsets)
{
    if (places->is_wide)
        find_offsets(wave, places, offsets, true);
    else
        find_offsets(wave, places, offsets, false);
}

LW_INLINE void move(unsigned char *slot, unsigned slot_bytes, unsigned char *memory, unsigned bytes,
                    bool is_store)
{
    uint32_t word = 0;
    if (is_store)
        memcpy(memory, slot, bytes);
    else if (slot_bytes == bytes)
        memcpy(slot, memory, bytes);
    else
        memcpy(slot, memcpy(&word, memory, bytes), sizeof word);
}

/* Four words make one store. */
LW_INLINE void load_four(unsigned char *slots, const unsigned char *base, const uint32_t *offsets,
                         unsigned bytes)
{
    uint32_t words[4] = {0};
    for (unsigned i = 0; i < 4; i++)
        memcpy(&words[i], base + offsets[i], bytes);
    typedef uint32_t four_words __attribute__((vector_size(16)));
    *(four_words *)slots = (four_words){words[0], words[1], words[2], words[3]};
}

/* Finding the next active lane costs about as much as loading for two that are not. */
LW_INLINE void move_all(const struct lw_wave *wave, unsigned char *slots, unsigned slot,
                        unsigned char *base, const uint32_t *offsets, unsigned bytes, bool is_store)
{
    if (!wave->is_dense &&
        (is_store || 3 * lw_count_lanes(wave->active) <= wave->end - wave->first)) {
        LW_EACH_LANE (lane, wave->active)
            move(slots + (size_t)lane * slot, slot, base + offsets[lane], bytes, is_store);
        return;
    }
    bool by_fours = slot == 4 && !is_store;
    LW_EACH_CHUNK (chunk, wave) {
#pragma GCC unroll 16
        for (size_t i = 0; i < LW_CHUNK; i += by_fours ? 4 : 1) {
            if (by_fours)
                load_four(slots + (chunk + i) * slot, base, offsets + chunk + i, bytes);
            else
                move(slots + (chunk + i) * slot, slot, base + offsets[chunk + i], bytes, is_store);
        }
    }
}

LW_INLINE void move_any(const struct lw_wave *wave, unsigned char *slots, unsigned slot,
                        unsigned char *base, const uint32_t *offsets, unsigned bytes, bool is_store)
{
#define SIZES(of_slot, in_memory)                  \
    if (slot == (of_slot) && bytes == (in_memory)) \
    move_all(wave, slots, of_slot, base, offsets, in_memory, is_store)
    SIZES(4, 4);
    else SIZES(4, 1);
    else SIZES(8, 8);
    else SIZES(16, 16);
    else SIZES(4, 2);
    else SIZES(2, 2);
    else SIZES(32, 32);
}

void LW_FOR_ISA(lw_gather)(const struct lw_wave *wave, void *slots, unsigned slot,
                           const unsigned char *base, const uint32_t *offsets, unsigned bytes)
{
    move_any(wave, slots, slot, (unsigned char *)base, offsets, bytes, false);
}

void LW_FOR_ISA(lw_scatter)(const struct lw_wave *wave, const void *slots, unsigned slot,
                            unsigned char *base, const uint32_t *offsets, unsigned bytes)
{
    move_any(wave, (void *)slots, slot, base, offsets, bytes, true);
}

#ifdef __AVX512BW__

enum { VECTOR = sizeof(__m512i), MOST_VECTORS = 4 };

/* What a loop is specialised for. Always constant. */
struct picking {
    unsigned vectors;
    bool is_table;  /* one window serves all chunks */
    bool has_words; /* the size and the scale are 4 */
};

LW_INLINE __mmask64 first_bytes(int64_t count)
{
    return count >= VECTOR ? UINT64_MAX : count > 0 ? ((uint64_t)1 << count) - 1 : 0;
}

LW_INLINE __m512i pick(const __m512i *window, unsigned vectors, __m512i words)
{
    if (vectors == 1)
        return _mm512_permutexvar_epi32(words, _mm512_loadu_si512(window));
    __m512i low = _mm512_permutex2var_epi32(_mm512_loadu_si512(window), words,
                                            _mm512_loadu_si512(window + 1));
    if (vectors == 2)
        return low;
    return _mm512_mask_mov_epi32(low,
                                 _mm512_test_epi32_mask(words, _mm512_set1_epi32(2 * LW_CHUNK)),
                                 _mm512_permutex2var_epi32(_mm512_loadu_si512(window + 2), words,
                                                           _mm512_loadu_si512(window + 3)));
}

LW_INLINE void pick_all(const struct lw_wave *wave, uint32_t *values,
                        const struct lw_places *places, const unsigned char *lowest, unsigned size,
                        struct picking how)
{
    const struct lw_survey *survey = places->survey;
    const uint32_t *index = places->index;
    int64_t least = survey->lowest, scale = how.has_words ? 4 : places->scale;
    __m512i table[MOST_VECTORS];
    for (size_t i = 0, bytes = survey->range * scale + size; how.is_table && i < how.vectors; i++)
        table[i] = _mm512_maskz_loadu_epi8(first_bytes((int64_t)(bytes - i * VECTOR)),
                                           lowest + i * VECTOR);
    const unsigned char *zero = lowest - least * scale;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        int64_t origin = how.is_table ? least : survey->origins[chunk / LW_CHUNK];
        __m512i steps =
            _mm512_sub_epi32(_mm512_loadu_si512(index + chunk), _mm512_set1_epi32((int)origin));
        __m512i bytes = _mm512_mullo_epi32(steps, _mm512_set1_epi32((int)scale));
        __m512i picked = pick(how.is_table ? table : (const __m512i *)(zero + origin * scale),
                              how.vectors, how.has_words ? steps : _mm512_srli_epi32(bytes, 2));
        if (!how.has_words)
            picked = _mm512_and_si512(_mm512_rorv_epi32(picked, _mm512_slli_epi32(bytes, 3)),
                                      _mm512_set1_epi32((int)(UINT32_MAX >> (32 - 8 * size))));
        _mm512_storeu_si512(values + chunk, picked);
    }
}

LW_INLINE void pick_within(const struct lw_wave *wave, uint32_t *values,
                           const struct lw_places *places, const unsigned char *lowest,
                           unsigned size, uint64_t bytes, struct picking how)
{
    if (bytes <= VECTOR && !how.is_table)
        pick_all(wave, values, places, lowest, size, (struct picking){1, false, how.has_words});
    else if (bytes <= 2 * VECTOR)
        pick_all(wave, values, places, lowest, size,
                 (struct picking){2, how.is_table, how.has_words});
    else
        pick_all(wave, values, places, lowest, size,
                 (struct picking){4, how.is_table, how.has_words});
}

/* A table is read no further than its last element. A chunk's window is read whole, so all that it
 * could cover must be in the region. */
bool LW_FOR_ISA(lw_gather_near)(const struct lw_wave *wave, uint32_t *values,
                                const struct lw_places *places, unsigned skip, unsigned size)
{
    enum { WINDOW = MOST_VECTORS * VECTOR };
    uint64_t range = places->survey->range * places->scale,
             reach = places->survey->reach * places->scale;
    struct lw_span span = places->span;
    bool is_table = range + size <= WINDOW, has_words = size == 4 && places->scale == 4;
    if (reach + size > WINDOW || size > 4 || (places->scale & (size - 1)) != 0 ||
        !(is_table || lw_contains(span.region, span.start - reach, reach + range + 2 * WINDOW)))
        return false;
    const unsigned char *lowest = span.region->host + span.start + skip;
    struct lw_places narrow = *places;
    alignas(VECTOR) uint32_t halves[LW_WAVE_LANES];
    if (places->is_wide) {
        LW_EACH_CHUNK (chunk, wave)
            LW_ACROSS_CHUNK (i)
                halves[chunk + i] = lw_index_at(narrow.index, true, chunk + i);
        narrow.index = halves;
        places = &narrow;
    }
    if (is_table && has_words)
        pick_within(wave, values, places, lowest, size, range + size,
                    (struct picking){0, true, true});
    else if (is_table)
        pick_within(wave, values, places, lowest, size, range + size,
                    (struct picking){0, true, false});
    else if (has_words)
        pick_within(wave, values, places, lowest, size, reach + size,
                    (struct picking){0, false, true});
    else
        pick_within(wave, values, places, lowest, size, reach + size,
                    (struct picking){0, false, false});
    return true;
}

#else /* narrower vectors hold too little to pick from */

bool LW_FOR_ISA(lw_gather_near)(const struct lw_wave *wave, uint32_t *values,
                                const struct lw_places *places, unsigned skip, unsigned size)
{
    (void)wave, (void)values, (void)places, (void)skip, (void)size;
    return false;
}

#endif
