/* The machine's side of sim/observer.h. */
#ifndef LW_OBSERVE_H
#define LW_OBSERVE_H

#include "sim/machine/group.h"

static inline bool lw_is_observed(const struct lw_wave *wave)
{
    const struct lw_observer *observer = wave->group->run->launch->observer;
    if (!observer)
        return false;
    uint32_t first = wave->first_item / wave->width, wanted = observer->focus.subgroup;
    bool is_inside = wanted - first < wave->group->wave_lanes / wave->width;
    return lw_is_in_focus(&observer->focus, &wave->group->geometry[LW_GROUP_ID],
                          is_inside ? wanted : first);
}

static inline const struct lw_step *lw_step_of(const struct lw_event *event)
{
    return (const struct lw_step *)((const char *)event->instruction -
                                    offsetof(struct lw_step, instruction));
}

/* Of a party that is to go on from `step`. */
const struct lw_instruction *lw_destination(const struct lw_step *step);

/* Tells the observer of a wave that lw_is_observed about its next instruction. Returns whether that
 * is to be run. */
bool lw_observe_step(const struct lw_step *step, const struct lw_wave *wave);

static inline void lw_observe_end_of_group(const struct lw_run *run, bool is_last)
{
    const struct lw_observer *observer = run->launch->observer;
    if (observer && observer->end_group)
        observer->end_group(observer->context, is_last || lw_is_stopped(run));
}

/* Tells the observer, if any, of a fault in some lanes. */
void lw_observe_finding(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, lw_mask lanes);

#endif
