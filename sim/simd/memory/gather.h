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

/* Between `bytes` bytes at each lane's offset and an array of slots of `slot` bytes, which are
 * zero-extended. Both sizes are powers of two up to 32. Lanes store in order. */
void LW_FOR_ISA(lw_gather)(const struct lw_wave *wave, void *slots, unsigned slot,
                           const unsigned char *base, const uint32_t *offsets, unsigned bytes);
void LW_FOR_ISA(lw_scatter)(const struct lw_wave *wave, const void *slots, unsigned slot,
                            unsigned char *base, const uint32_t *offsets, unsigned bytes);

/* Loads `size` bytes, up to 4, from `skip` bytes past each lane's place, if the lanes of each chunk
 * are close enough to pick theirs from a few vectors. Returns whether they are. */
bool LW_FOR_ISA(lw_gather_near)(const struct lw_wave *wave, uint32_t *values,
                                const struct lw_places *places, unsigned skip, unsigned size);

#endif
