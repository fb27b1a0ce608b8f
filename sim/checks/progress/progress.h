/* no-progress, the time limit and interruption: the ways in which a launch that would not end does.
 *
 * Jumps use up a wave's fuel, and when it runs out the scheduler asks for a review. That is the
 * whole cost to a group that is soon over. One that goes on is probed for a hundredth of its time,
 * and is only ever stopped on proof that it cannot end. */
#ifndef LW_PROGRESS_H
#define LW_PROGRESS_H

#include "sim/machine/group.h"

enum { LW_FUEL = 4096 };

/* A thread joins the launch, and leaves it. */
void lw_progress_join(struct lw_group *group);
void lw_progress_leave(struct lw_group *group);

/* Before each group. */
void lw_progress_start_group(struct lw_group *group);

/* Refuels a wave that is to go on from its `resume`. May set the group's probe. Returns whether the
 * launch goes on. */
bool lw_review(struct lw_wave *wave);

/* Around each instruction while the group has a probe. `next` is what the handler returned, and the
 * result is whether the launch goes on. */
void lw_progress_before(const struct lw_step *step, struct lw_wave *wave);
bool lw_progress_after(struct lw_wave *wave, const struct lw_step *next);

#endif
