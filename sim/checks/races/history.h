/* Compares an access with what each of its words has seen, and adds it to that history.
 *
 * A word keeps only the stamps that a later access could race with and no other stamp would reveal.
 * If it has no room even so, the oldest goes: a race may then be missed, but none is invented. */
#ifndef LW_HISTORY_H
#define LW_HISTORY_H

#include "sim/checks/races/conflict.h"
#include "sim/checks/races/shadow.h"

/* One execution of an instruction. */
struct lw_execution {
    const struct lw_step *step;
    const struct lw_wave *wave;
    const struct lw_order *order;
    const uint32_t *sites; /* by a stamp's place */
    struct lw_conflict race, same_value;

    /* The access in hand. */
    const struct lw_region *region;
    struct lw_stamps *stamps;
    struct lw_stamp stamp; /* with no bytes or item */
};

/* The bytes from host address `start`, for one lane. */
void lw_record_range(struct lw_execution *execution, unsigned lane, uint32_t item, uintptr_t start,
                     size_t size);

/* The same for each active lane of an instruction that has a struct lw_access. */
void lw_record_lanes(struct lw_execution *execution, const uintptr_t starts[LW_WAVE_LANES],
                     size_t size);

#endif
