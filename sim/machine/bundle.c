/* How many groups make a bundle, and which work-item each lane then has. */
#include "sim/machine/bundle.h"

#include <assert.h>

/* Whether no wave would hold only part of a subgroup, or hold one that needs its neighbours
 * anywhere but in consecutive lanes. */
static bool keeps_subgroups(const struct lw_launch *launch, uint64_t members)
{
    uint64_t row = launch->local_size[0], width = launch->width;
    if (launch->kernel->flags & LW_KERNEL_CROSSES_LANES && row % width != 0)
        return false;
    return members * lw_group_items(launch) <= LW_WAVE_LANES ||
           (LW_WAVE_LANES % row == 0 && members * width <= LW_WAVE_LANES);
}

static bool is_worth_bundling(const struct lw_run *run, uint64_t members)
{
    const struct lw_launch *launch = run->launch;
    uint64_t row = members * launch->local_size[0], items = members * lw_group_items(launch);
    bool spares_threads = run->group_count / members >= run->threads || items <= LW_CHUNK;
    return row <= LW_WAVE_LANES && row <= launch->global_size[0] && items <= LW_MAX_GROUP_SIZE &&
           spares_threads && keeps_subgroups(launch, members);
}

/* Whatever watches or orders all groups wants them one at a time. */
static bool may_bundle(const struct lw_launch *launch)
{
    const struct lw_observer *observer = launch->observer;
    return (launch->kernel->flags & (LW_KERNEL_BUNDLES | LW_KERNEL_POLLS)) == LW_KERNEL_BUNDLES &&
           (!observer || (observer->focus.has_group && observer->focus.has_subgroup)) &&
           !lw_is_watched(launch->checks) && !lw_is_seeded(launch->schedule);
}

/* A last group that is short in the first dimension is a bundle of its own. */
void lw_plan_bundles(struct lw_run *run)
{
    const struct lw_launch *launch = run->launch;
    run->members = 1;
    while (may_bundle(launch) && is_worth_bundling(run, 2 * (uint64_t)run->members))
        run->members *= 2;
    run->whole_groups = launch->global_size[0] / launch->local_size[0];
    run->columns = lw_round_up(run->whole_groups, run->members) / run->members +
                   (run->geometry[LW_GROUP_COUNT] - run->whole_groups);
    run->bundle_count =
        run->columns * run->geometry[LW_GROUP_COUNT + 1] * run->geometry[LW_GROUP_COUNT + 2];
}

static void number_items(struct lw_group *group, uint32_t members)
{
    const uint64_t *size = &group->geometry[LW_LOCAL_SIZE];
    uint32_t **ids = group->local_ids, item = 0;
    for (uint32_t z = 0; z < size[2]; z++)
        for (uint32_t y = 0; y < size[1]; y++)
            for (uint32_t member = 0; member < members; member++)
                for (uint32_t x = 0; x < size[0]; x++, item++) {
                    ids[0][item] = x;
                    ids[1][item] = y;
                    ids[2][item] = z;
                    ids[LW_LINEAR][item] = (z * size[1] + y) * size[0] + x;
                    ids[LW_MEMBER][item] = member;
                    ids[LW_ACROSS][item] = member * size[0] + x;
                }
    group->items = size[0] * size[1] * size[2];
    group->members = group->seats = members;
    group->wave_count = 0;
    for (uint32_t first = 0; first < item; first += group->wave_lanes) {
        struct lw_wave *wave = group->waves[group->wave_count++];
        wave->first_item = first;
        wave->in_last_column = 0;
        wave->dealt = wave->present =
            lw_low_lanes(item - first < group->wave_lanes ? item - first : group->wave_lanes);
    }
}

static lw_mask lanes_of_members(const struct lw_wave *wave, uint32_t first, uint32_t count)
{
    lw_mask lanes = 0;
    LW_EACH_LANE (lane, wave->dealt)
        lanes |= (lw_mask)(lw_id_of(wave, LW_MEMBER, lane) - first < count) << lane;
    return lanes;
}

/* Every wave has some of the first member, so none is left empty. */
static void seat_members(struct lw_group *group, uint32_t members)
{
    for (uint32_t i = 0; i < group->wave_count; i++) {
        struct lw_wave *wave = group->waves[i];
        if (members < group->run->members && !wave->in_last_column)
            wave->in_last_column = lanes_of_members(wave, 0, members);
        wave->present = members < group->run->members ? wave->in_last_column : wave->dealt;
    }
    group->members = members;
}

/* Returns whether the size differs from the last group's. */
static bool place_along(uint64_t *geometry, unsigned d, uint64_t position)
{
    uint64_t enqueued = geometry[LW_ENQUEUED_SIZE + d], before = geometry[LW_LOCAL_SIZE + d];
    uint64_t left = geometry[LW_GLOBAL_SIZE + d] - position * enqueued;
    geometry[LW_LOCAL_SIZE + d] = left < enqueued ? left : enqueued;
    geometry[LW_GROUP_ID + d] = position;
    geometry[LW_GROUP_START + d] = geometry[LW_GLOBAL_OFFSET + d] + position * enqueued;
    return geometry[LW_LOCAL_SIZE + d] != before;
}

/* Takes the lowest digit off a number. */
static uint64_t next_digit(uint64_t *number, uint64_t base)
{
    assert(base > 0);
    uint64_t whole = *number;
    *number = whole < base ? 0 : whole / base;
    return whole - *number * base;
}

struct lw_bundle lw_find_bundle(const struct lw_run *run, uint64_t id)
{
    uint64_t first = next_digit(&id, run->columns) * run->members;
    uint64_t y = next_digit(&id, run->geometry[LW_GROUP_COUNT + 1]),
             left = run->whole_groups - first;
    if (first >= run->whole_groups)
        return (struct lw_bundle){{run->whole_groups, y, id}, 1, 1};
    return (struct lw_bundle){
        {first, y, id}, left < run->members ? left : run->members, run->members};
}

bool lw_place_bundle(struct lw_group *group, struct lw_bundle bundle)
{
    bool is_reshaped = bundle.seats != group->seats;
    for (unsigned d = 0; d < 3; d++)
        is_reshaped |= place_along(group->geometry, d, bundle.first[d]);
    if (is_reshaped)
        number_items(group, bundle.seats);
    if (bundle.members != group->members)
        seat_members(group, bundle.members);
    return is_reshaped;
}

void lw_open_row(struct lw_group *group, uint64_t id)
{
    const struct lw_run *run = group->run;
    group->next_id = id + 1;
    group->row_end = id + (run->whole_groups - group->geometry[LW_GROUP_ID]) / run->members;
}

unsigned lw_leading_lane(const struct lw_wave *wave, lw_mask lanes)
{
    unsigned leader = lw_first_lane(lanes);
    LW_EACH_LANE (lane, lanes)
        if (lw_id_of(wave, LW_MEMBER, lane) < lw_id_of(wave, LW_MEMBER, leader))
            leader = lane;
    return leader;
}

lw_mask lw_lanes_of_member(const struct lw_wave *wave, uint32_t member)
{
    return lanes_of_members(wave, member, 1);
}

uint64_t lw_mask_beside(const struct lw_wave *wave, lw_mask lanes, unsigned lane)
{
    uint32_t first = lw_id_of(wave, LW_LINEAR, lane) & -wave->width;
    uint64_t mask = 0;
    LW_EACH_LANE (other, lanes) {
        uint32_t number = lw_id_of(wave, LW_LINEAR, other) - first;
        if (number < wave->width &&
            lw_id_of(wave, LW_MEMBER, other) == lw_id_of(wave, LW_MEMBER, lane))
            mask |= (uint64_t)1 << number;
    }
    return mask;
}
