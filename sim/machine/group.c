/* Schedules the waves of a work-group. Each runs until it yields, reaches a barrier or ends, and
 * then the next has its turn, so a launch on one thread repeats exactly. */
#include "sim/machine/group.h"

#include "sim/handlers/handlers.h"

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

static void place_group(struct lw_group *group, uint64_t id)
{
    uint64_t *geometry = group->geometry;
    bool is_reshaped = false;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t count = geometry[LW_GROUP_COUNT + d], enqueued = geometry[LW_ENQUEUED_SIZE + d];
        uint64_t position = id < count ? id : id % count;
        id = id < count ? 0 : id / count;

        uint64_t left = geometry[LW_GLOBAL_SIZE + d] - position * enqueued;
        uint64_t size = left < enqueued ? left : enqueued;
        is_reshaped |= size != geometry[LW_LOCAL_SIZE + d];
        geometry[LW_LOCAL_SIZE + d] = size;
        geometry[LW_GROUP_ID + d] = position;
        geometry[LW_GROUP_START + d] = geometry[LW_GLOBAL_OFFSET + d] + position * enqueued;
    }
    if (is_reshaped)
        number_items(group);
}

static void start_wave(const struct lw_group *group, struct lw_wave *wave, uint32_t first_item)
{
    uint32_t left = group->items - first_item;
    wave->first_item = first_item;
    wave->present = lw_low_lanes(left < group->wave_lanes ? left : group->wave_lanes);
    lw_activate(wave, wave->present);
    wave->top = wave->parked;
    wave->polls = 0;
    wave->resume = group->run->steps;
    wave->state = LW_READY;
}

static void run_wave(struct lw_wave *wave)
{
    const struct lw_observer *observer = wave->group->run->launch->observer;
    const struct lw_step *step = wave->resume;
    if (!observer) {
        while (step)
            step = step->run(step, wave);
        return;
    }
    while (step) {
        struct lw_event event = {&step->instruction, &wave->group->geometry[LW_GROUP_ID],
                                 wave->first_item / wave->width, (uint64_t)wave->active};
        observer->observe(observer->context, &event);
        step = step->run(step, wave);
    }
}

static void run_in_turns(struct lw_group *group)
{
    uint32_t count = 0;
    for (uint32_t item = 0; item < group->items; item += group->wave_lanes)
        start_wave(group, group->waves[count++], item);

    for (bool is_live = true; is_live;) {
        is_live = false;
        for (uint32_t i = 0; i < count; i++) {
            struct lw_wave *wave = group->waves[i];
            if (wave->state == LW_READY)
                run_wave(wave);
            if (lw_is_stopped(group->run))
                return;
            is_live |= wave->state == LW_READY;
        }
        is_live = is_live || lw_release_barrier(group->waves, count);
    }
}

void lw_group_run(struct lw_group *group, uint64_t id)
{
    place_group(group, id);
    if (group->run->launch->kernel->flags & LW_KERNEL_SUSPENDS) {
        run_in_turns(group);
        return;
    }
    for (uint32_t item = 0; item < group->items && !lw_is_stopped(group->run);
         item += group->wave_lanes) {
        start_wave(group, group->waves[0], item);
        run_wave(group->waves[0]);
    }
}
