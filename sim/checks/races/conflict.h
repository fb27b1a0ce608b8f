/* From a pair of accesses that race to a finding. */
#ifndef LW_CONFLICT_H
#define LW_CONFLICT_H

#include "sim/checks/races/order.h"

/* The races of one kind that one execution of an instruction has. */
struct lw_conflict {
    lw_mask lanes;
    /* The rest describe the one that is hardest to fix. */
    unsigned lane;
    struct lw_stamp earlier, later;
    uint32_t earlier_site;
    enum lw_reach distance;
    bool is_simultaneous; /* the earlier is another lane of this same execution */
    const struct lw_region *region;
    uint64_t offset;
};

/* The latest barrier of a group, or of any of its subgroups. */
struct lw_last_barrier {
    const struct lw_step *step;
    uint32_t time;
    unsigned flags;
};

void lw_report_conflict(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, const struct lw_conflict *conflict,
                        const struct lw_order *order, struct lw_last_barrier last);

/* Drops each same-value-race at a site that also has a data-race. */
void lw_prune_conflicts(struct lw_findings *findings);

#endif
