/* What one thread does for a launch. */
#ifndef LW_SCHEDULER_H
#define LW_SCHEDULER_H

#include "sim/machine/group.h"

/* In storage.c. Returns NULL when out of memory. Release with free. */
struct lw_group *lw_group_create(struct lw_run *run);

/* Runs the bundle with this linear id. */
void lw_group_run(struct lw_group *group, uint64_t id);

#endif
