/* The stamps of each word of local and global memory, latest first. They are kept by host address,
 * so regions that overlap share them, and in pages that are made when first touched. Most words
 * have one stamp or two, so each further rank of a page is also made only when it is needed. */
#ifndef LW_RACE_SHADOW_H
#define LW_RACE_SHADOW_H

#include "sim/checks/races/order.h"

enum { LW_RANKS = 7, LW_PAGE_WORDS = 1024, LW_WORD = 4 };

struct lw_stamp_page {
    struct lw_stamp *ranks[LW_RANKS];
    struct lw_stamp first_rank[LW_PAGE_WORDS];
};

/* Of some regions that overlap. */
struct lw_stamps {
    uintptr_t start, end; /* host addresses; the start is that of a word */
    enum lw_memory memory;
    bool is_written;              /* by some instruction of the kernel */
    bool is_exposed;              /* to one that is not an atomic of sufficient scope */
    struct lw_stamp_page **pages; /* NULL until the first is needed */
};

struct lw_race_shadow {
    const struct lw_region *regions, *shared;
    size_t region_count, count;   /* `count` includes the shared ones */
    struct lw_stamps **by_region; /* NULL where there can be no race */
    struct lw_stamps *all;
};

/* Returns false when out of memory. The shadow is to be freed either way. */
bool lw_race_shadow_create(struct lw_race_shadow *shadow, const struct lw_group *group);
void lw_race_shadow_free(struct lw_race_shadow *shadow);

/* Forgets every access. */
void lw_race_shadow_clear(struct lw_race_shadow *shadow);

static inline struct lw_stamps *lw_stamps_of(const struct lw_race_shadow *shadow,
                                             const struct lw_region *region)
{
    size_t own = ((uintptr_t)region - (uintptr_t)shadow->regions) / sizeof *region;
    return shadow
        ->by_region[own < shadow->region_count ? own
                                               : shadow->region_count + (region - shadow->shared)];
}

/* Both return NULL when out of memory. */
struct lw_stamp_page *lw_add_stamp_page(struct lw_stamps *stamps, size_t number);
struct lw_stamp *lw_stamp_rank(struct lw_stamp_page *page, unsigned rank);

#endif
