/* A trace as one HTML page. The page holds the JSON records, and its script does the rest. */
#ifndef LW_PAGE_H
#define LW_PAGE_H

#include "runtime/views/profile.h"

enum { LW_MOST_PAGE_RECORDS = 500000 };

/* All but the first two fields start zeroed. */
struct lw_page {
    FILE *out;
    const struct lw_launch *launch;
    uint64_t moments; /* including any that were left out */
    bool is_short;    /* of a record, for want of memory */
};

void lw_start_page(struct lw_page *page);
void lw_add_to_page(struct lw_page *page, const struct lw_moment *moment);
void lw_finish_page(struct lw_page *page, const struct lw_profile *profile,
                    const struct lw_findings *findings);

#endif
