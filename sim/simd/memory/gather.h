/* Moves an element for each active lane, where the lanes' places follow no simple pattern. */
#ifndef LW_GATHER_H
#define LW_GATHER_H

#include "sim/machine/span.h"
#include "sim/simd/simd.h"

/* Where the lanes of an access are, once lw_check_span has passed it. */
struct lw_places {
    const struct lw_survey *survey;
    const void *index; /* the register */
    bool is_wide;
    uint32_t scale;
    struct lw_span span; /* of at most 2^32 bytes */
};

/* Each lane's distance in bytes from the lowest. An inactive lane's is 0. */
void LW_FOR_ISA(lw_find_offsets)(const struct lw_wave *wave, const struct lw_places *places,
                                 uint32_t *offsets);

/* Between `bytes` bytes at each lane's offset and an array of slots. That is a power of two up to
 * 32; a slot has as many, or 4 if that is more, and is zero-extended. Lanes store in order. */
void LW_FOR_ISA(lw_gather)(const struct lw_wave *wave, void *slots, const unsigned char *base,
                           const uint32_t *offsets, unsigned bytes);
void LW_FOR_ISA(lw_scatter)(const struct lw_wave *wave, const void *slots, unsigned char *base,
                            const uint32_t *offsets, unsigned bytes);

/* The same for whole chunks of lanes `stride` bytes apart. Returns false if it has no comb. */
struct rows;
bool LW_FOR_ISA(lw_comb)(const struct lw_wave *wave, void *slots, const struct rows *rows,
                         int64_t stride, unsigned bytes, bool is_store);

/* Loads `size` bytes, up to 4, from `skip` bytes past each lane's place, if the lanes are close
 * enough to pick theirs from a few vectors. Returns whether they are. */
bool LW_FOR_ISA(lw_pick)(const struct lw_wave *wave, uint32_t *values,
                         const struct lw_places *places, unsigned skip, unsigned size);

#endif
