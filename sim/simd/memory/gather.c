/* Gathers are scalar loads: on the processors measured, the instruction for them is no faster. */
#include "sim/simd/memory/gather.h"

LW_INLINE void find_offsets(const struct lw_wave *wave, const struct lw_places *places,
                            uint32_t *offsets, bool is_wide, bool is_dense)
{
    const void *index = places->index;
    uint32_t lowest = places->survey->lowest, scale = places->scale;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        uint32_t all[LW_CHUNK];
        LW_ACROSS_CHUNK (i)
            all[i] = ((uint32_t)lw_index_at(index, is_wide, chunk + i) - lowest) * scale;
        lw_blend_32(offsets + chunk,
                    is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk), all, true,
                    &(uint32_t){0}, false);
    }
}

void LW_FOR_ISA(lw_find_offsets)(const struct lw_wave *wave, const struct lw_places *places,
                                 uint32_t *offsets)
{
    if (places->is_wide)
        find_offsets(wave, places, offsets, true, false);
    else if (wave->is_dense)
        find_offsets(wave, places, offsets, false, true);
    else
        find_offsets(wave, places, offsets, false, false);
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

LW_INLINE void move_any(const struct lw_wave *wave, unsigned char *slots, unsigned char *base,
                        const uint32_t *offsets, unsigned bytes, bool is_store)
{
#define SIZE(size)       \
    if (bytes == (size)) \
    move_all(wave, slots, (size) < 4 ? 4 : (size), base, offsets, size, is_store)
    SIZE(4);
    else SIZE(1);
    else SIZE(8);
    else SIZE(16);
    else SIZE(2);
    else SIZE(32);
}

void LW_FOR_ISA(lw_gather)(const struct lw_wave *wave, void *slots, const unsigned char *base,
                           const uint32_t *offsets, unsigned bytes)
{
    move_any(wave, slots, (unsigned char *)base, offsets, bytes, false);
}

void LW_FOR_ISA(lw_scatter)(const struct lw_wave *wave, const void *slots, unsigned char *base,
                            const uint32_t *offsets, unsigned bytes)
{
    move_any(wave, (void *)slots, base, offsets, bytes, true);
}
