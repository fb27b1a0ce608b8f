/* Happens-before, as the OpenCL memory model has it: one relation for local memory and one for
 * global. Running in lockstep, or one after another, gives no order.
 *
 * Time moves on at each event that can give order, and groups have their times one after another.
 * A barrier orders all that came before it, so it is a single time. Atomics and fences need vector
 * clocks, which only kernels that have them pay for. Where those are inexact, they see too much
 * order, and never too little. */
#ifndef LW_ORDER_H
#define LW_ORDER_H

#include "sim/checks/copies.h"
#include "sim/checks/races/stamp.h"

/* Atomic objects, beyond the first few, share channels. */
enum { LW_CHANNELS = 32 };

/* In order of their fence flags. */
enum lw_memory { LW_IN_LOCAL, LW_IN_GLOBAL, LW_MEMORIES };

/* Accesses before these times are ordered before all later ones of the group or the subgroup. */
struct lw_barriers {
    uint32_t group, subgroups[LW_MAX_SUBGROUPS];
};

struct lw_era {
    uint32_t start;
    struct lw_exports *exports; /* what the group released to the device, if anything */
};

struct lw_order {
    struct lw_run *run;
    uint32_t now, group_start;
    uint32_t items, width_log2; /* of the largest group */
    struct lw_barriers barriers[LW_MEMORIES];
    struct lw_clocks *clocks; /* NULL if no atomic of the kernel can give order */
    struct lw_copies copies;

    struct lw_era *eras; /* one for each group, from the one whose turn is `first_group` */
    size_t era_count, era_capacity;
    uint64_t first_group;
};

/* What an `ordering` operand says. */
struct lw_ordering {
    bool acquires, releases;
    enum lw_reach reach;
};
struct lw_ordering lw_decode_ordering(uint32_t operand);

/* Returns false when out of memory. The order is to be freed either way. */
bool lw_order_create(struct lw_order *order, struct lw_run *run, bool has_clocks);
void lw_order_free(struct lw_order *order);

void lw_order_start_group(struct lw_order *order);

/* The era that a time falls in. */
size_t lw_era_at(const struct lw_order *order, uint32_t time);

/* A barrier of `count` work-items from `first`: a group's, or one subgroup's. */
void lw_order_barrier(struct lw_order *order, enum lw_reach among, uint32_t first, uint32_t count,
                      unsigned flags, struct lw_ordering ordering);

/* An ordinary access has no reach, so it is safe only within one work-item. */
static inline enum lw_reach lw_distance(const struct lw_order *order, struct lw_stamp earlier,
                                        uint32_t item)
{
    uint32_t difference = earlier.item ^ item;
    if (earlier.time < order->group_start)
        return LW_SAME_DEVICE;
    if (difference >> order->width_log2 || item == LW_COPIER)
        return LW_SAME_GROUP;
    return difference ? LW_SAME_SUBGROUP : LW_SAME_ITEM;
}

#endif
