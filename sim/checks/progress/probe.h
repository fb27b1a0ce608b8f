/* Watches a work-group for a while, to prove that it has come back to where it was: the same places
 * and masks, the same memory, and the same values in every register that can bear on either. The
 * machine is deterministic, so it will then go round for ever, unless another thread intervenes. */
#ifndef LW_PROBE_H
#define LW_PROBE_H

#include "sim/machine/group.h"

struct lw_probe;

struct lw_cycle {
    enum { LW_UNDECIDED, LW_CYCLES, LW_MAY_PROGRESS } verdict;
    bool reads_global;               /* which another group could change */
    bool changes_global;             /* and changes it back */
    lw_mask lanes[LW_MAX_SUBGROUPS]; /* that have run, by wave */
    /* The first wave that has run, and what best stands for its loop. */
    const struct lw_wave *wave;
    const struct lw_step *step;
};

/* `wave` is to go on from its `resume`. Returns NULL when out of memory. Release with free. */
struct lw_probe *lw_probe_create(const struct lw_wave *wave);

/* Around each instruction. `next` is where the wave is to go on. */
void lw_probe_before(struct lw_probe *probe, const struct lw_step *step,
                     const struct lw_wave *wave);
const struct lw_cycle *lw_probe_after(struct lw_probe *probe, const struct lw_wave *wave,
                                      const struct lw_step *next);

#endif
