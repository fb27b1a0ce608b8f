/* The checks of one launch, as the scheduler calls them. */
#ifndef LW_WATCH_H
#define LW_WATCH_H

#include "sim/checks/check.h"

/* Returns NULL when out of memory. */
struct lw_watch *lw_watch_create(struct lw_group *group);
void lw_watch_free(struct lw_watch *watch);

void lw_watch_start_group(const struct lw_watch *watch);
void lw_watch_release_barrier(const struct lw_watch *watch, const struct lw_step *step);
void lw_watch_end_group(const struct lw_watch *watch);

/* Executes an instruction between its hooks. Returns what its handler does. */
const struct lw_step *lw_watch_step(const struct lw_watch *watch, const struct lw_step *step,
                                    struct lw_wave *wave);

#endif
