/* Schedules the waves of a work-group. Each runs until it yields, reaches a barrier or ends, and
 * then the next has its turn, so a launch on one thread repeats exactly. */
#include "sim/machine/group.h"

#include "sim/checks/progress/progress.h"
#include "sim/checks/watch.h"
#include "sim/handlers/handlers.h"
#include "sim/machine/observe.h"

#include <assert.h>

static void number_items(struct lw_group *group)
{
    const uint64_t *size = &group->geometry[LW_LOCAL_SIZE];
    uint32_t item = 0;
    for (uint32_t z = 0; z < size[2]; z++)
        for (uint32_t y = 0; y < size[1]; y++)
            for (uint32_t x = 0; x < size[0]; x++, item++) {
                group->local_ids[0][item] = x;
                group->local_ids[1][item] = y;
                group->local_ids[2][item] = z;
                group->local_ids[LW_LINEAR][item] = item;
            }
    group->items = item;
}

/* Returns whether the group differs in size from the last. */
static bool place_group(struct lw_group *group, uint64_t id)
{
    uint64_t *geometry = group->geometry;
    bool is_reshaped = false;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t count = geometry[LW_GROUP_COUNT + d], enqueued = geometry[LW_ENQUEUED_SIZE + d];
        assert(count > 0);
        uint64_t position = id < count ? id : id % count;
        id = id < count ? 0 : id / count;

        uint64_t left = geometry[LW_GLOBAL_SIZE + d] - position * enqueued;
        uint64_t size = left < enqueued ? left : enqueued;
        is_reshaped |= size != geometry[LW_LOCAL_SIZE + d];
        geometry[LW_LOCAL_SIZE + d] = size;
        geometry[LW_GROUP_ID + d] = position;
        geometry[LW_GROUP_START + d] = geometry[LW_GLOBAL_OFFSET + d] + position * enqueued;
    }
    return is_reshaped;
}

static void start_wave(struct lw_wave *wave, const struct lw_step *step)
{
    lw_activate(wave, wave->present);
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
    for (const struct lw_step *step = wave->resume; step;)
        step = step->run(step, wave);
}

/* Deals the work-items out to waves, and runs the kernel's set-up in each. */
static void reshape(struct lw_group *group)
{
    number_items(group);
    group->wave_count = 0;
    for (uint32_t item = 0; item < group->items; item += group->wave_lanes) {
        struct lw_wave *wave = group->waves[group->wave_count++];
        uint32_t left = group->items - item;
        wave->first_item = item;
        wave->present = lw_low_lanes(left < group->wave_lanes ? left : group->wave_lanes);
        start_wave(wave, group->run->steps);
        run_steps(wave);
    }
}

__attribute__((noinline)) static void run_observed_steps(struct lw_wave *wave)
{
    bool is_observed = lw_is_observed(wave);
    const struct lw_watch *watch = wave->group->watch;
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
static void run_wave(struct lw_wave *wave)
{
    const struct lw_group *group = wave->group;
    for (;;) {
        if (group->watch || group->progress.probe || lw_is_observed(wave))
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

static void run_in_turns(struct lw_group *group, uint64_t id)
{
    uint32_t count = group->wave_count;
    struct lw_turns turns = lw_deal_turns(group->run->launch->schedule.subgroups, count, id);
    for (uint32_t i = 0; i < count; i++)
        start_wave(group->waves[i], group->run->steps + group->run->launch->kernel->body);
    lw_progress_start_group(group);
    if (group->watch)
        lw_watch_start_group(group->watch);

    for (bool is_live = !lw_is_stopped(group->run); is_live;) {
        is_live = false;
        for (uint32_t i = 0; i < count; i++) {
            struct lw_wave *wave = group->waves[lw_whose_turn(&turns, i)];
            if (wave->state == LW_READY)
                run_wave(wave);
            if (lw_is_stopped(group->run))
                return;
            is_live |= wave->state == LW_READY;
        }
        is_live = is_live || release_barrier(group);
    }
    if (group->watch && !lw_is_stopped(group->run))
        lw_watch_end_group(group->watch);
}

void lw_group_run(struct lw_group *group, uint64_t id)
{
    if (place_group(group, id))
        reshape(group);
    run_in_turns(group, id);
    if (group->printed.stream)
        lw_release_printed(group);
}
