/* All that a launch can change outside itself, so that it can be run again from its start: memory
 * is put back, and what printf has already shown is not shown twice. */
#ifndef LW_SNAPSHOT_H
#define LW_SNAPSHOT_H

#include "sim/sim.h"

struct lw_snapshot {
    struct lw_saved *memory;
    bool is_whole; /* there was room for all of it */
    FILE *output;  /* for the launch to print to */
    FILE *destination;
    uint64_t printed, shown; /* bytes: in this run, and in the longest */
    bool is_muted;
};

/* Fails only if there is no room for the stream. The snapshot must not move. */
bool lw_take_snapshot(struct lw_snapshot *snapshot, const struct lw_launch *launch);
void lw_restore_snapshot(struct lw_snapshot *snapshot);
void lw_free_snapshot(struct lw_snapshot *snapshot);

#endif
