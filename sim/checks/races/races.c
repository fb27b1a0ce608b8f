/* data-race and same-value-race: two accesses to one byte of local or global memory, at least one a
 * write and not both atomics within each other's scope, with no order between them.
 *
 * This file turns instructions into accesses and order. Memory that no instruction of the kernel
 * writes, or that only atomics touch, can have no race and is not followed. */
#include "sim/checks/check.h"
#include "sim/checks/races/clocks.h"
#include "sim/checks/races/history.h"
#include "sim/machine/span.h"
#include "sim/machine/touch.h"

#include <stdlib.h>

/* Leaves room for the events that have no chance to forget. */
static const uint32_t latest_time = UINT32_MAX - LW_MAX_GROUP_SIZE;

struct state {
    struct lw_group *group;
    struct lw_race_shadow shadow;
    struct lw_order order;
    struct lw_last_barrier last_barrier;
    struct lw_execution execution;
    bool *is_input;                               /* by scalar register */
    uint16_t *places;                             /* by instruction */
    uint32_t place_count, sites[LW_STAMP_PLACES]; /* place 0 is unknown */
};

/* What the kernel can do */

/* Returns false unless the operand is the same for the whole launch. */
static bool read_input(const struct state *state, const struct lw_step *step, unsigned n,
                       uint32_t *value)
{
    *value = lw_read(step, state->group->waves[0], n, LW_32, 0);
    return state->is_input[step->instruction.operand[n] / LW_SCALAR_BYTES];
}

/* The regions that the pointer in operand `n` may reach. */
static struct lw_range regions_of(const struct state *state, const struct lw_step *step, unsigned n)
{
    uint32_t region;
    if (read_input(state, step, n, &region) && region != LW_UNKNOWN_REGION &&
        region < state->shadow.region_count)
        return (struct lw_range){region, 1};
    return (struct lw_range){0, state->shadow.count};
}

/* The strongest that it may be. */
static struct lw_ordering ordering_of(const struct state *state, const struct lw_step *step,
                                      unsigned n)
{
    uint32_t ordering;
    return read_input(state, step, n, &ordering) ? lw_decode_ordering(ordering)
                                                 : (struct lw_ordering){true, true, LW_SAME_DEVICE};
}

static void note_use(struct state *state, const struct lw_step *step, unsigned n, bool writes)
{
    uint32_t ordering;
    enum lw_reach reach =
        step->instruction.opcode == LW_OP_atomic && read_input(state, step, LW_ORDERING, &ordering)
            ? lw_decode_ordering(ordering).reach
            : LW_SAME_ITEM;
    struct lw_range regions = regions_of(state, step, n);
    for (uint32_t i = 0; i < regions.count; i++) {
        struct lw_stamps *stamps = state->shadow.by_region[regions.first + i];
        if (!stamps)
            continue;
        stamps->is_written |= writes;
        stamps->is_exposed |=
            reach < (stamps->memory == LW_IN_LOCAL ? LW_SAME_GROUP : LW_SAME_DEVICE);
    }
}

static bool copies(const struct lw_step *step)
{
    return step->instruction.opcode == LW_OP_copy_memory ||
           step->instruction.opcode == LW_OP_async_copy;
}

static bool may_synchronise(const struct state *state, const struct lw_step *step)
{
    switch (step->instruction.opcode) {
    case LW_OP_atomic:
        return ordering_of(state, step, LW_ORDERING).releases;
    case LW_OP_fence:
        return true;
    case LW_OP_barrier:
        return ordering_of(state, step, 1).reach > LW_SAME_GROUP;
    case LW_OP_subgroup_barrier:
        return ordering_of(state, step, 1).reach > LW_SAME_SUBGROUP;
    default:
        return false;
    }
}

/* Returns whether the kernel needs clocks. */
static bool survey_kernel(struct state *state)
{
    const struct lw_run *run = state->group->run;
    struct lw_range inputs = run->launch->kernel->inputs;
    for (uint32_t i = 0; i < inputs.count; i++)
        state->is_input[lw_bytecode_inputs(run->code)[inputs.first + i].target / LW_SCALAR_BYTES] =
            true;

    bool has_atomics = false, synchronises = false, follows_any = false;
    for (const struct lw_step *step = run->steps;
         step < run->steps + run->launch->kernel->instructions.count; step++) {
        if (lw_touches_memory(&step->instruction))
            note_use(state, step, LW_REGION, lw_writes_memory(&step->instruction));
        if (copies(step))
            note_use(state, step, 2, false);
        has_atomics |= step->instruction.opcode == LW_OP_atomic;
        synchronises |= may_synchronise(state, step);
    }
    for (size_t i = 0; i < state->shadow.count; i++) {
        struct lw_stamps **stamps = &state->shadow.by_region[i];
        if (*stamps && !((*stamps)->is_written && (*stamps)->is_exposed))
            *stamps = NULL;
        follows_any |= *stamps != NULL;
    }
    return has_atomics && synchronises && follows_any;
}

static bool is_followed(const struct state *state, const struct lw_step *step, unsigned n)
{
    struct lw_range regions = regions_of(state, step, n);
    return regions.count > 1 || state->shadow.by_region[regions.first];
}

/* Accesses */

static struct lw_execution *begin(struct state *state, const struct lw_step *step,
                                  const struct lw_wave *wave)
{
    struct lw_execution *execution = &state->execution;
    execution->step = step;
    execution->wave = wave;
    execution->race.lanes = execution->same_value.lanes = 0;
    execution->stamp = (struct lw_stamp){.writes = lw_writes_memory(&step->instruction),
                                         .place = state->places[step - state->order.run->steps],
                                         .time = state->order.now};
    return execution;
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

/* The short cut of sim/machine/span.h. Returns whether it could be taken. */
static bool record_span(struct state *state, const struct lw_step *step, const struct lw_wave *wave)
{
    struct lw_access access = step->instruction.detail.access;
    unsigned size = access.size * lw_components(step->instruction.opcode);
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_span span;
    if (!lw_check_span(step, wave, survey, size, &span))
        return false;
    if (!enter_region(state, span.region))
        return true;
    uintptr_t zero = (uintptr_t)lw_span_zero(step, survey, span), starts[LW_WAVE_LANES];
    const void *indices = lw_operand(step, wave, LW_INDEX);
    for (size_t lane = wave->first; lane < wave->end; lane++)
        starts[lane] =
            zero + (access.index == LW_NO_INDEX
                        ? 0
                        : (uint64_t)lw_index_at(indices, access.index == LW_INDEX_64, lane) *
                              access.scale);
    lw_record_lanes(&state->execution, starts, size);
    return true;
}

static void record_access(struct state *state, const struct lw_step *step,
                          const struct lw_wave *wave)
{
    if (!record_span(state, step, wave))
        lw_visit_touches(step, wave, wave->active, record_touch, state);
}

static void watch_access(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    begin(context, step, wave);
    record_access(context, step, wave);
    conclude(context);
}

/* Order */

/* When time runs out, all is forgotten and it starts again. That invents no race. */
static void keep_time(struct state *state)
{
    struct lw_order *order = &state->order;
    if (order->now < latest_time)
        return;
    uint64_t group = order->first_group + order->era_count - 1;
    bool has_clocks = order->clocks != NULL;
    lw_race_shadow_clear(&state->shadow);
    lw_order_free(order);
    if (!lw_order_create(order, state->group->run, has_clocks))
        state->group->run->outcome = LW_OUT_OF_MEMORY;
    order->first_group = group;
    lw_order_start_group(order);
    state->last_barrier.time = 0;
}

static struct lw_ordering read_ordering(const struct lw_step *step, const struct lw_wave *wave,
                                        unsigned n, unsigned lane)
{
    return lw_decode_ordering(lw_read(step, wave, n, LW_32, lane));
}

/* A compare-and-exchange counts as a write even where it fails. */
static void record_atomic(void *context, const struct lw_touch *touch)
{
    struct state *state = context;
    struct lw_execution *execution = &state->execution;
    const struct lw_region *region = touch->place.region;
    if (!region->host)
        return;
    struct lw_ordering ordering =
        read_ordering(execution->step, execution->wave, LW_ORDERING, touch->lane);
    enum lw_memory memory = region->space == LW_LOCAL ? LW_IN_LOCAL : LW_IN_GLOBAL;
    uint32_t item = execution->wave->first_item + touch->lane;
    const void *object = region->host + touch->place.offset;
    if (state->order.clocks && execution->step->instruction.detail.access.atomic != LW_ATOMIC_STORE)
        lw_clocks_read(&state->order, memory, item, object, ordering);
    execution->stamp.reach = ordering.reach;
    record_touch(state, touch);
    if (state->order.clocks && touch->writes)
        lw_clocks_write(&state->order, memory, item, object, ordering);
}

static void watch_atomic(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    begin(state, step, wave)->stamp.reach = read_ordering(step, wave, LW_ORDERING, 0).reach;
    if (state->order.clocks || lw_is_varying(step, LW_ORDERING))
        lw_visit_touches(step, wave, wave->active, record_atomic, state);
    else
        record_access(state, step, wave);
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

static void give_place(struct state *state, const struct lw_step *step)
{
    uint32_t site = step->instruction.site;
    if (site != state->sites[state->place_count - 1] && state->place_count < LW_STAMP_PLACES)
        state->sites[state->place_count++] = site;
    if (site == state->sites[state->place_count - 1])
        state->places[step - state->order.run->steps] = state->place_count - 1;
}

static lw_hook *access_hook(struct state *state, const struct lw_step *step)
{
    bool is_atomic = step->instruction.opcode == LW_OP_atomic;
    if (!is_followed(state, step, LW_REGION) && !(copies(step) && is_followed(state, step, 2)) &&
        !(is_atomic && state->order.clocks))
        return NULL;
    give_place(state, step);
    if (is_atomic)
        return watch_atomic;
    return lw_opcodes[step->instruction.opcode].traits & LW_ACCESSES ? watch_access : watch_touches;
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
        return (struct lw_hooks){
            .before = lw_touches_memory(&step->instruction) ? access_hook(state, step) : NULL};
    }
}

static void finish(void *context)
{
    struct state *state = context;
    lw_prune_conflicts(state->group->run->findings);
    lw_race_shadow_free(&state->shadow);
    lw_order_free(&state->order);
    free(state->is_input);
    free(state->places);
    free(state);
}

static void *start(struct lw_group *group)
{
    const struct lw_kernel *kernel = group->run->launch->kernel;
    struct state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->group = group;
    state->execution.order = &state->order;
    state->execution.sites = state->sites;
    state->place_count = 1;
    state->is_input = calloc(kernel->frame_bytes / LW_SCALAR_BYTES + 1, sizeof *state->is_input);
    state->places = calloc(kernel->instructions.count, sizeof *state->places);
    if (state->is_input && state->places && lw_race_shadow_create(&state->shadow, group) &&
        lw_order_create(&state->order, group->run, survey_kernel(state)))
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
