/* data-race and same-value-race: two accesses to one byte of local or global memory, at least one a
 * write and not both atomics within each other's scope, with no order between them.
 *
 * This file turns instructions into accesses and order. */
#include "sim/checks/check.h"
#include "sim/checks/races/clocks.h"
#include "sim/checks/races/history.h"
#include "sim/checks/races/plan.h"
#include "sim/machine/touch.h"

#include <stdlib.h>

/* Leaves room for the events that have no chance to forget. */
static const uint32_t latest_time = UINT32_MAX - LW_MAX_GROUP_SIZE;

/* One lane's, kept from before the instruction until its outcome is known. */
struct atomic {
    struct lw_touch touch;
    struct lw_ordering ordering;
    uint64_t expected;
};

struct state {
    struct lw_group *group;
    struct lw_race_plan plan;
    struct lw_race_shadow shadow;
    struct lw_order order;
    struct lw_last_barrier last_barrier;
    struct lw_execution execution;
    struct atomic atomics[LW_WAVE_LANES];
    unsigned atomic_count;
};

static struct lw_ordering read_ordering(const struct lw_step *step, const struct lw_wave *wave,
                                        unsigned n, unsigned lane)
{
    return lw_decode_ordering(lw_read(step, wave, n, LW_32, lane));
}

/* Accesses */

static void begin(struct state *state, const struct lw_step *step, const struct lw_wave *wave)
{
    struct lw_execution *execution = &state->execution;
    execution->step = step;
    execution->wave = wave;
    execution->race.lanes = execution->same_value.lanes = 0;
    execution->stamp =
        (struct lw_stamp){.writes = lw_writes_memory(&step->instruction),
                          .place = state->plan.places[step - state->order.run->steps],
                          .time = state->order.now};
}

static void conclude(const struct state *state)
{
    const struct lw_execution *execution = &state->execution;
    if (execution->race.lanes)
        lw_report_conflict(execution->step, execution->wave, LW_DATA_RACE, &execution->race,
                           &state->order, state->last_barrier);
    if (execution->same_value.lanes)
        lw_report_conflict(execution->step, execution->wave, LW_SAME_VALUE_RACE,
                           &execution->same_value, &state->order, state->last_barrier);
}

/* Returns whether the region is followed. */
static bool enter_region(struct state *state, const struct lw_region *region)
{
    state->execution.region = region;
    state->execution.stamps = lw_stamps_of(&state->shadow, region);
    return state->execution.stamps != NULL;
}

static void record_touch(void *context, const struct lw_touch *touch)
{
    struct state *state = context;
    struct lw_execution *execution = &state->execution;
    bool is_async = execution->step->instruction.opcode == LW_OP_async_copy;
    execution->stamp.writes = touch->writes;
    if (enter_region(state, touch->place.region))
        lw_record_range(execution, touch->lane,
                        is_async ? LW_COPIER : execution->wave->first_item + touch->lane,
                        (uintptr_t)touch->place.region->host + touch->place.offset, touch->size);
}

static void watch_touches(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    begin(context, step, wave);
    lw_visit_touches(step, wave, wave->active, record_touch, context);
    conclude(context);
}

/* A short cut for lanes that are all inside one known region. Returns whether they were. */
static bool record_together(struct state *state, const struct lw_step *step,
                            const struct lw_wave *wave)
{
    struct lw_access access = step->instruction.detail.access;
    uint32_t id = lw_read(step, wave, LW_REGION, LW_32, 0);
    if (lw_is_varying(step, LW_REGION) || id == LW_UNKNOWN_REGION ||
        id >= state->shadow.region_count)
        return false;
    const struct lw_region *region = &wave->regions[id];
    if (!enter_region(state, region))
        return true;

    unsigned size = access.size * lw_components(step->instruction.opcode);
    uintptr_t starts[LW_WAVE_LANES];
    const struct lw_step own = *step; /* which no store below can change */
    struct lw_addressing addressing = lw_addressing_of(step, wave, access.index, access.scale);
    LW_EACH_LANE (lane, wave->active) {
        uint64_t index =
            lw_read(&own, wave, LW_INDEX, access.index == LW_INDEX_64 ? LW_64 : LW_32, lane);
        uint64_t address;
        lw_find_address(addressing, index, 0, &address);
        uint64_t offset = address - region->address;
        if (!lw_contains(region, offset, size))
            return false;
        starts[lane] = (uintptr_t)region->host + offset;
    }
    lw_record_lanes(&state->execution, starts, size);
    return true;
}

static void watch_access(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    begin(state, step, wave);
    if (step->instruction.opcode == LW_OP_atomic)
        state->execution.stamp.reach = read_ordering(step, wave, LW_ORDERING, 0).reach;
    if (!record_together(state, step, wave))
        lw_visit_touches(step, wave, wave->active, record_touch, state);
    conclude(state);
}

/* Order */

/* When time runs out, all is forgotten and it starts again. That invents no race. */
static void keep_time(struct state *state)
{
    struct lw_order *order = &state->order;
    if (order->now < latest_time)
        return;
    uint64_t group = order->first_group + order->era_count - 1;
    lw_race_shadow_clear(&state->shadow);
    lw_order_free(order);
    if (!lw_order_create(order, state->group->run, state->plan.has_clocks))
        state->group->run->outcome = LW_OUT_OF_MEMORY;
    order->first_group = group;
    lw_order_start_group(order);
    state->last_barrier.time = 0;
}

static void gather_atomic(void *context, const struct lw_touch *touch)
{
    struct state *state = context;
    const struct lw_step *step = state->execution.step;
    const struct lw_wave *wave = state->execution.wave;
    if (touch->place.region->host)
        state->atomics[state->atomic_count++] =
            (struct atomic){*touch, read_ordering(step, wave, LW_ORDERING, touch->lane),
                            lw_read(step, wave, LW_EXPECTED, step->instruction.type, touch->lane)};
}

static void gather_atomics(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    begin(state, step, wave);
    state->atomic_count = 0;
    lw_visit_touches(step, wave, wave->active, gather_atomic, state);
}

/* A compare-and-exchange that fails is only a read. */
static void record_atomic(struct state *state, struct atomic atomic)
{
    const struct lw_step *step = state->execution.step;
    const struct lw_wave *wave = state->execution.wave;
    const struct lw_region *region = atomic.touch.place.region;
    enum lw_atomic operation = step->instruction.detail.access.atomic;
    enum lw_memory memory = region->space == LW_LOCAL ? LW_IN_LOCAL : LW_IN_GLOBAL;
    uint32_t item = wave->first_item + atomic.touch.lane;
    const void *object = region->host + atomic.touch.place.offset;
    size_t size = atomic.touch.size;
    if (operation == LW_ATOMIC_COMPARE_EXCHANGE)
        atomic.touch.writes =
            memcmp(wave->frame + step->instruction.result + atomic.touch.lane * size,
                   &atomic.expected, size) == 0;

    if (state->order.clocks && operation != LW_ATOMIC_STORE)
        lw_clocks_read(&state->order, memory, item, object, atomic.ordering);
    state->execution.stamp.reach = atomic.ordering.reach;
    record_touch(state, &atomic.touch);
    if (state->order.clocks && atomic.touch.writes)
        lw_clocks_write(&state->order, memory, item, object, atomic.ordering);
}

static void record_atomics(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    (void)step, (void)wave;
    for (unsigned i = 0; i < state->atomic_count; i++)
        record_atomic(state, state->atomics[i]);
    conclude(state);
    state->order.now += state->order.clocks != NULL;
    keep_time(state);
}

static void watch_fence(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    state->order.now++;
    LW_EACH_LANE (lane, wave->active)
        for (unsigned memory = 0; memory < LW_MEMORIES; memory++)
            if (lw_read(step, wave, 0, LW_32, lane) >> memory & 1)
                lw_clocks_fence(&state->order, memory, wave->first_item + lane,
                                read_ordering(step, wave, 1, lane));
    keep_time(state);
}

static void pass_barrier(struct state *state, const struct lw_step *step,
                         const struct lw_wave *wave, enum lw_reach among, unsigned lane,
                         uint32_t count)
{
    unsigned flags = lw_read(step, wave, 0, LW_32, lane);
    lw_order_barrier(&state->order, among, wave->first_item + lane, count, flags,
                     read_ordering(step, wave, 1, lane));
    state->last_barrier = (struct lw_last_barrier){step, state->order.now, flags};
    keep_time(state);
}

static void watch_subgroup_barrier(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_SUBGROUP (base, wave)
        if (wave->active >> base & 1)
            pass_barrier(context, step, wave, LW_SAME_SUBGROUP, base,
                         __builtin_popcountll(lw_subgroup_mask(wave, wave->present, base)));
}

/* Work-group collectives promise no order in memory, and a wait orders only its copies. */
static void release_barrier(void *context, struct lw_group *group, const struct lw_step *step)
{
    struct state *state = context;
    if (step->instruction.opcode == LW_OP_barrier)
        pass_barrier(state, step, group->waves[0], LW_SAME_GROUP, 0, group->items);
    if (step->instruction.opcode == LW_OP_async_wait)
        lw_copies_wait(&state->order.copies, step, group->waves[0]);
}

/* Time moves on after each copy, to tell it from the next that the same instruction makes. */
static void watch_event(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    lw_copies_start(&state->order.copies, step, wave, state->order.now++);
    keep_time(state);
}

static void start_group(void *context, struct lw_group *group)
{
    struct state *state = context;
    (void)group;
    lw_order_start_group(&state->order);
    keep_time(state);
}

/* The check */

static struct lw_hooks access_hooks(const struct state *state, const struct lw_step *step)
{
    const struct lw_instruction *instruction = &step->instruction;
    bool is_followed = lw_is_followed(&state->plan, step);
    if (instruction->opcode != LW_OP_atomic)
        return (struct lw_hooks){.before = !is_followed ? NULL
                                           : lw_opcodes[instruction->opcode].traits & LW_ACCESSES
                                               ? watch_access
                                               : watch_touches};
    if (state->plan.has_clocks ||
        (is_followed && (lw_is_varying(step, LW_ORDERING) ||
                         instruction->detail.access.atomic == LW_ATOMIC_COMPARE_EXCHANGE)))
        return (struct lw_hooks){gather_atomics, record_atomics};
    return (struct lw_hooks){.before = is_followed ? watch_access : NULL};
}

static struct lw_hooks hooks(void *context, const struct lw_step *step)
{
    struct state *state = context;
    switch (step->instruction.opcode) {
    case LW_OP_fence:
        return (struct lw_hooks){.before = state->order.clocks ? watch_fence : NULL};
    case LW_OP_subgroup_barrier:
        return (struct lw_hooks){.before = watch_subgroup_barrier};
    case LW_OP_async_event:
        return (struct lw_hooks){.after = watch_event};
    default:
        return lw_touches_memory(&step->instruction) ? access_hooks(state, step)
                                                     : (struct lw_hooks){0};
    }
}

static void finish(void *context)
{
    struct state *state = context;
    lw_prune_conflicts(state->group->run->findings);
    lw_race_shadow_free(&state->shadow);
    lw_order_free(&state->order);
    lw_race_plan_free(&state->plan);
    free(state);
}

static void *start(struct lw_group *group)
{
    struct state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->group = group;
    state->execution.order = &state->order;
    state->execution.sites = state->plan.sites;
    if (lw_race_shadow_create(&state->shadow, group) &&
        lw_race_plan_create(&state->plan, group, &state->shadow) &&
        lw_order_create(&state->order, group->run, state->plan.has_clocks))
        return state;
    finish(state);
    return NULL;
}

const struct lw_check lw_races_check = {
    .kinds = LW_KIND(LW_DATA_RACE) | LW_KIND(LW_SAME_VALUE_RACE),
    .start = start,
    .hooks = hooks,
    .start_group = start_group,
    .release_barrier = release_barrier,
    .finish = finish,
};
