/* What the race check remembers of one access to one 4-byte word. */
#ifndef LW_STAMP_H
#define LW_STAMP_H

#include "sim/sim.h"

/* How far apart two work-items are, and how far an atomic or a fence reaches. */
enum lw_reach { LW_SAME_ITEM, LW_SAME_SUBGROUP, LW_SAME_GROUP, LW_SAME_DEVICE };

enum {
    LW_COPIER = LW_MAX_GROUP_SIZE, /* the item that makes asynchronous copies */
    LW_STAMP_PLACES = 1 << 12,
};

/* Zeroed, it stands for no access. */
struct lw_stamp {
    uint64_t bytes : 4; /* of the word, a bit for each */
    uint64_t writes : 1;
    uint64_t reach : 2; /* of an atomic; LW_SAME_ITEM for an ordinary access */
    uint64_t has_next : 1;
    /* Until the next barrier, any work-item could make this access again, to no effect on what is
     * found. Only the first stamp of a word says so. */
    uint64_t is_settled : 1;
    uint64_t item : 11;  /* the local linear id */
    uint64_t place : 12; /* stands for a site */
    uint64_t time : 32;  /* see order.h */
};

#endif
