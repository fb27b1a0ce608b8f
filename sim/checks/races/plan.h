/* What the race check need follow in a launch. Memory that no instruction of the kernel writes, or
 * that only atomics of sufficient scope touch, can have no race. */
#ifndef LW_PLAN_H
#define LW_PLAN_H

#include "sim/checks/races/shadow.h"

/* Starts zeroed. */
struct lw_race_plan {
    const struct lw_group *group;
    struct lw_race_shadow *shadow;
    bool *is_input;                  /* by register, in units of LW_SCALAR_BYTES */
    bool has_clocks;                 /* an atomic may give order */
    uint16_t *places;                /* for the stamps of each instruction */
    uint32_t sites[LW_STAMP_PLACES]; /* by place; 0 is for those that have no room */
};

/* Takes the regions that can have no race out of the shadow. Returns false when out of memory. The
 * plan is to be freed either way. */
bool lw_race_plan_create(struct lw_race_plan *plan, const struct lw_group *group,
                         struct lw_race_shadow *shadow);
void lw_race_plan_free(struct lw_race_plan *plan);

/* Whether an instruction may touch a region that is still in the shadow. */
bool lw_is_followed(const struct lw_race_plan *plan, const struct lw_step *step);

#endif
