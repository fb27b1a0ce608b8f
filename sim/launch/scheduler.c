/* Schedules the waves of a work-group. Each runs until it yields, reaches a barrier or ends, and
 * then the next has its turn, so a launch on one thread repeats exactly. */
#include "sim/launch/scheduler.h"

#include "sim/checks/progress/progress.h"
#include "sim/checks/watch.h"
#include "sim/handlers/handlers.h"
#include "sim/machine/bundle.h"
#include "sim/machine/observe.h"

LW_INLINE void start_wave(struct lw_wave *wave, const struct lw_step *step, lw_mask lanes)
{
    if (wave->active != lanes) /* it has usually ended as it began */
        lw_activate(wave, lanes);
    wave->top = wave->parked;
    wave->polls = 0;
    wave->fuel = LW_FUEL;
    wave->iteration = 0;
    wave->split_count = 0;
    wave->resume = step;
    wave->state = LW_READY;
}

static void run_steps(struct lw_wave *wave)
{
    enum { STACK_FOR_CALLS = 16 << 10 };
    wave->stack_limit = LW_STACK_POINTER - STACK_FOR_CALLS;
    for (const struct lw_step *step = wave->resume; step;)
        step = step->lead(step, wave);
}

static void set_up(struct lw_group *group)
{
    for (uint32_t i = 0; i < group->wave_count; i++) {
        start_wave(group->waves[i], group->run->steps, group->waves[i]->dealt);
        run_steps(group->waves[i]);
    }
}

__attribute__((noinline)) static void run_observed_steps(struct lw_wave *wave)
{
    bool is_observed = lw_is_observed(wave);
    const struct lw_watch *watch = wave->group->watch;
    wave->stack_limit = LW_STEP_BY_STEP;
    for (const struct lw_step *step = wave->resume; step;) {
        if (is_observed && !lw_observe_step(step, wave))
            return;
        bool is_probed = wave->group->progress.probe != NULL;
        if (is_probed)
            lw_progress_before(step, wave);
        step = watch ? lw_watch_step(watch, step, wave) : step->run(step, wave);
        if (is_probed && !lw_progress_after(wave, step))
            return;
    }
}

/* A wave that runs out of fuel keeps its turn, so that reviews change nothing. */
LW_INLINE void run_wave(struct lw_wave *wave, bool is_plain)
{
    const struct lw_group *group = wave->group;
    for (;;) {
        if (group->progress.probe || (!is_plain && (group->watch || lw_is_observed(wave))))
            run_observed_steps(wave);
        else
            run_steps(wave);
        if (wave->fuel > 0 || !lw_review(wave))
            return;
    }
}

static bool release_barrier(struct lw_group *group)
{
    if (!lw_release_barrier(group->waves, group->wave_count))
        return false;
    if (group->watch)
        lw_watch_release_barrier(group->watch, group->waves[0]->resume - 1);
    return true;
}

/* A plain launch has no watch, no observer and no seed. */
LW_INLINE void run_in_turns(struct lw_group *group, uint64_t id, bool is_plain)
{
    const struct lw_run *run = group->run;
    const struct lw_step *body = run->steps + run->launch->kernel->body;
    uint32_t count = group->wave_count;
    struct lw_turns turns =
        is_plain ? lw_in_order(count) : lw_deal_turns(run->launch->schedule.subgroups, count, id);
    for (uint32_t i = 0; i < count; i++)
        start_wave(group->waves[i], body, group->waves[i]->present);
    lw_progress_start_group(group);
    if (!is_plain && group->watch)
        lw_watch_start_group(group->watch);

    for (bool is_live = !lw_is_stopped(run); is_live;) {
        is_live = false;
        for (uint32_t i = 0; i < count; i++) {
            struct lw_wave *wave = group->waves[lw_whose_turn(&turns, i)];
            if (wave->state == LW_READY)
                run_wave(wave, is_plain);
            if (lw_is_stopped(run))
                return;
            is_live |= wave->state == LW_READY;
        }
        is_live =
            is_live || (run->launch->kernel->flags & LW_KERNEL_SUSPENDS && release_barrier(group));
    }
    if (!is_plain && group->watch && !lw_is_stopped(run))
        lw_watch_end_group(group->watch);
}

static void place_bundle(struct lw_group *group, struct lw_bundle bundle)
{
    if (lw_place_bundle(group, bundle))
        set_up(group);
}

static void run_bundle(struct lw_group *group, uint64_t id)
{
    const struct lw_launch *launch = group->run->launch;
    if (group->watch || launch->observer || launch->schedule.subgroups != LW_USUAL_ORDER)
        run_in_turns(group, id, false);
    else
        run_in_turns(group, id, true);
    if (group->printed.stream)
        lw_release_printed(group);
}

static bool holds_focus(const struct lw_observer *observer, struct lw_bundle bundle)
{
    return observer && observer->focus.group[0] - bundle.first[0] < bundle.members &&
           observer->focus.group[1] == bundle.first[1] &&
           observer->focus.group[2] == bundle.first[2];
}

/* An observed group runs alone, and so then do the others of its bundle. */
static void seek_and_run(struct lw_group *group, uint64_t id)
{
    const struct lw_observer *observer = group->run->launch->observer;
    struct lw_bundle bundle = lw_find_bundle(group->run, id);
    if (!holds_focus(observer, bundle)) {
        place_bundle(group, bundle);
        if (!observer)
            lw_open_row(group, id);
        run_bundle(group, id);
        return;
    }
    for (uint32_t i = 0; i < bundle.members && !lw_is_stopped(group->run); i++) {
        place_bundle(group, (struct lw_bundle){
                                {bundle.first[0] + i, bundle.first[1], bundle.first[2]}, 1, 1});
        run_bundle(group, id);
    }
}

void lw_group_run(struct lw_group *group, uint64_t id)
{
    if (lw_slide_bundle(group, id))
        run_bundle(group, id);
    else
        seek_and_run(group, id);
}
