/* A launch in the terms of its source. The narrator turns the machine's events into moments, which
 * every view is made from. It keeps only the state of one work-group. */
#ifndef LW_MOMENT_H
#define LW_MOMENT_H

#include "sim/sim.h"

enum lw_moment_kind {
    LW_AT_LINE,
    LW_AT_SPLIT,
    LW_AT_REJOIN,    /* before the line at which the lanes meet */
    LW_AT_ITERATION, /* before its first line */
    LW_AT_BARRIER_CALL,
    LW_AT_OPERATION,
    LW_AT_ACCESS,
    LW_AT_FINDING,
};

/* One scalar of an operation, in each active lane. */
struct lw_row {
    struct lw_shown shown;
    uint64_t values[LW_MAX_WIDTH];
};

struct lw_moment {
    enum lw_moment_kind kind;
    const struct lw_event *event; /* gives the subgroup and the mask */
    const struct lw_site *site;
    const char *name; /* of a barrier, an operation or a finding's kind */

    /* Of a line: it is still the same visit, after a call or under another mask. */
    bool is_continued;
    uint64_t iteration; /* from 1 */
    /* Of a split or a rejoin. Those of a rejoin have no destination. */
    const struct lw_party *parties;
    size_t party_count;
    const struct lw_row *rows; /* of an operation */
    size_t row_count;
};

struct lw_listener {
    void (*hear)(void *context, const struct lw_moment *moment);
    void *context;
};

struct lw_narrator;

/* Returns NULL when out of memory. Release with free. */
struct lw_narrator *lw_narrator_create(const struct lw_launch *launch, struct lw_listener listener);
void lw_narrate(struct lw_narrator *narrator, const struct lw_event *event);
void lw_narrate_finding(struct lw_narrator *narrator, const struct lw_event *event,
                        enum lw_finding_kind kind);

static inline uint32_t lw_subgroups_in_group(const struct lw_launch *launch)
{
    return (lw_group_items(launch) + launch->width - 1) / launch->width;
}

static inline bool lw_is_same_line(const struct lw_site *a, const struct lw_site *b)
{
    return a->line == b->line && a->file == b->file && a->caller == b->caller;
}

#define LW_EACH_BIT(lane, mask)                     \
    for (uint64_t rest_ = (mask); rest_; rest_ = 0) \
        for (unsigned lane; rest_ && (lane = __builtin_ctzll(rest_), true); rest_ &= rest_ - 1)

#endif
