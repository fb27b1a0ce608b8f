/* The handlers that are compiled once, because they gain little from wider SIMD. */
#ifndef LW_HANDLERS_H
#define LW_HANDLERS_H

#include "sim/machine/wave.h"

#define LW_OPCODE(name, operands, result, traits)
#define LW_HANDLED(name, operands, result, traits) lw_handler lw_run_##name;
#include "sim/bytecode/opcodes.def"

lw_handler lw_run_marker;

/* Loads and stores one lane at a time, whatever their pointers. */
void lw_load_lanes(const struct lw_step *step, struct lw_wave *wave);
void lw_store_lanes(const struct lw_step *step, struct lw_wave *wave);

/* Splits the lanes at a branch, in a wave that rejoins late. Returns where those that go first are.
 */
const struct lw_step *lw_part_ways(const struct lw_step *branch, struct lw_wave *wave,
                                   lw_mask taken);

/* Called when no wave of a group is ready. Returns whether they now are. */
bool lw_release_barrier(struct lw_wave *const *waves, unsigned count);

/* Completes the `group_scan` that all waves have reached. */
void lw_scan_group(const struct lw_step *step, struct lw_wave *const *waves, unsigned count);

/* Writes out what a group has printed, which must be something. */
void lw_release_printed(struct lw_group *group);

#endif
