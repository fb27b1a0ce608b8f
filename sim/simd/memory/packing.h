/* Vectors of chars and shorts travel as the words that they make up, which are quicker to
 * rearrange. Other shapes pass through unchanged. */
#ifndef LW_PACKING_H
#define LW_PACKING_H

#include "sim/simd/memory/rows.h"

struct packing {
    alignas(CACHE_LINE) uint32_t words[LONGEST_VECTOR / 2][LW_WAVE_LANES];
};

LW_INLINE bool packs(struct shape shape)
{
    return shape.size < 4 && shape.components > 1;
}

LW_INLINE struct shape packed(struct shape shape)
{
    unsigned bytes = shape.size * shape.components;
    return packs(shape) ? (struct shape){shape.is_store, bytes < 4 ? bytes : 4, (bytes + 3) / 4}
                        : shape;
}

LW_INLINE void repack(const struct lw_wave *wave, struct shape shape, const struct values *values,
                      struct packing *packing)
{
    uint32_t ones = UINT32_MAX >> (32 - 8 * shape.size) % 32;
    LW_EACH_CHUNK (chunk, wave)
        LW_ACROSS_CHUNK (i) {
            uint32_t word = 0;
            EACH_COMPONENT(c, shape, {
                uint32_t *own = &packing->words[c * shape.size / 4][chunk + i];
                uint32_t *value = (uint32_t *)values->of[c] + chunk + i;
                unsigned shift = c * shape.size % 4 * 8;
                if (shape.is_store)
                    *own = word = (shift ? word : 0) | (*value & ones) << shift;
                else
                    *value = (word = shift ? word : *own) >> shift & ones;
            });
        }
}

/* Goes before an access, and returns the values that it is to move in the packed shape. */
LW_INLINE struct values pack(const struct lw_wave *wave, struct shape shape,
                             const struct values *values, struct packing *packing)
{
    struct values words;
    EACH_COMPONENT(c, packed(shape),
                   words.of[c] = packs(shape) ? packing->words[c] : values->of[c]);
    if (packs(shape) && shape.is_store)
        repack(wave, shape, values, packing);
    return words;
}

/* Goes after it. */
LW_INLINE void unpack(const struct lw_wave *wave, struct shape shape, const struct values *values,
                      struct packing *packing)
{
    if (packs(shape) && !shape.is_store)
        repack(wave, shape, values, packing);
}

#endif
