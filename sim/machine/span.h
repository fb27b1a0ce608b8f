/* Checks all lanes of an access at once.
 *
 * The `survey` instruction finds the range and the pattern of an index. It is pure, so accesses
 * share it and it leaves the loops in which the index does not change. What is left for the access
 * is a few scalar tests. */
#ifndef LW_SPAN_H
#define LW_SPAN_H

#include "sim/machine/memory.h"

/* Of the lanes that were active, with indices read as signed. Fits a varying register. */
struct lw_survey {
    int64_t lowest;
    uint64_t range;       /* highest - lowest, or LW_WIDEST_RANGE if that is less */
    uint64_t differences; /* the bits in which indices differ */
    int64_t stride;       /* from lane to lane in every chunk, or LW_IRREGULAR */
    /* No index of a chunk is below its origin, or more than `reach` above. With a stride, the
     * origin is the index of lane 0; or of the last lane, if the stride is negative, which it only
     * is in a dense wave. No origin is more than `reach` below the lowest index. */
    uint64_t reach;
    int64_t origins[LW_WAVE_LANES / LW_CHUNK];
    bool is_dense, is_full; /* as the wave was: see lw_is_full */
    bool is_line;           /* the stride is 1 from chunk to chunk as well */
};

#define LW_WIDEST_RANGE ((uint64_t)1 << 31)
#define LW_IRREGULAR INT32_MAX
enum { LW_LONGEST_REACH = 255 }; /* that is worth finding */

/* An access in which every lane is in bounds and aligned. */
struct lw_span {
    const struct lw_region *region;
    uint64_t start; /* the offset in the region of the lowest index */
};

LW_INLINE const struct lw_region *lw_origin_of(const struct lw_step *step,
                                               const struct lw_wave *wave)
{
    return &wave->regions[*(const uint32_t *)lw_operand(step, wave, LW_REGION)];
}

LW_INLINE bool lw_check_span(const struct lw_step *step, const struct lw_wave *wave,
                             const struct lw_survey *survey, unsigned bytes, struct lw_span *span)
{
    struct lw_access access = step->instruction.detail.access;
    uint64_t address;
    if (survey->range >= LW_WIDEST_RANGE || lw_is_varying(step, LW_REGION) ||
        !lw_find_address(lw_addressing_of(step, wave, access.index, access.scale), survey->lowest,
                         survey->range, &address))
        return false;

    /* Without an origin, any region that holds an address is right for it. */
    const struct lw_region *region = lw_origin_of(step, wave);
    if (region == &wave->regions[LW_UNKNOWN_REGION] &&
        !(region = lw_find_region(wave, address, bytes)))
        return false;

    uint64_t misalignment = ((uint64_t)1 << access.alignment_log2) - 1;
    if (!region->host) /* no element may straddle two rows of private memory */
        misalignment |= (access.size - 1) & 3;
    *span = (struct lw_span){region, address - region->address};
    return lw_contains(region, span->start, survey->range * access.scale + bytes) &&
           ((address | survey->differences * access.scale) & misalignment) == 0;
}

/* Where index 0 would be, in a span that is not private. That may be outside any object, where no
 * pointer may point. */
LW_INLINE uintptr_t lw_span_zero(const struct lw_step *step, const struct lw_survey *survey,
                                 struct lw_span span)
{
    return (uintptr_t)span.region->host +
           (span.start - survey->lowest * step->instruction.detail.access.scale);
}

LW_INLINE int64_t lw_index_at(const void *index, bool is_wide, size_t lane)
{
    return is_wide ? ((const int64_t *)index)[lane] : ((const int32_t *)index)[lane];
}

LW_INLINE const struct lw_survey *lw_survey_of(const struct lw_step *step,
                                               const struct lw_wave *wave)
{
    static const struct lw_survey of_zeros;
    return lw_is_varying(step, LW_INDEX) ? lw_operand(step, wave, LW_SURVEY) : &of_zeros;
}

#endif
