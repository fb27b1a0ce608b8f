/* Most accesses name their region in a register that is an input, which can be read before the
 * launch. */
#include "sim/checks/races/plan.h"

#include "sim/machine/touch.h"

#include <stdlib.h>

/* Returns false unless the operand is the same for the whole launch. */
static bool read_input(const struct lw_race_plan *plan, const struct lw_step *step, unsigned n,
                       uint32_t *value)
{
    *value = lw_read(step, plan->group->waves[0], n, LW_32, 0);
    return plan->is_input[step->instruction.operand[n] / LW_SCALAR_BYTES];
}

/* The regions that the pointer in operand `n` may reach. */
static struct lw_range regions_of(const struct lw_race_plan *plan, const struct lw_step *step,
                                  unsigned n)
{
    uint32_t region;
    if (read_input(plan, step, n, &region) && region != LW_UNKNOWN_REGION &&
        region < plan->shadow->region_count)
        return (struct lw_range){region, 1};
    return (struct lw_range){0, plan->shadow->count};
}

/* The strongest that it may be. */
static struct lw_ordering ordering_of(const struct lw_race_plan *plan, const struct lw_step *step,
                                      unsigned n)
{
    uint32_t ordering;
    return read_input(plan, step, n, &ordering) ? lw_decode_ordering(ordering)
                                                : (struct lw_ordering){true, true, LW_SAME_DEVICE};
}

static void note_use(struct lw_race_plan *plan, const struct lw_step *step, unsigned n, bool writes)
{
    uint32_t ordering;
    enum lw_reach reach =
        step->instruction.opcode == LW_OP_atomic && read_input(plan, step, LW_ORDERING, &ordering)
            ? lw_decode_ordering(ordering).reach
            : LW_SAME_ITEM;
    struct lw_range regions = regions_of(plan, step, n);
    for (uint32_t i = 0; i < regions.count; i++) {
        struct lw_stamps *stamps = plan->shadow->by_region[regions.first + i];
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

static bool may_synchronise(const struct lw_race_plan *plan, const struct lw_step *step)
{
    switch (step->instruction.opcode) {
    case LW_OP_atomic:
        return ordering_of(plan, step, LW_ORDERING).releases;
    case LW_OP_fence:
        return true;
    case LW_OP_barrier:
        return ordering_of(plan, step, 1).reach > LW_SAME_GROUP;
    case LW_OP_subgroup_barrier:
        return ordering_of(plan, step, 1).reach > LW_SAME_SUBGROUP;
    default:
        return false;
    }
}

static void survey_kernel(struct lw_race_plan *plan)
{
    const struct lw_run *run = plan->group->run;
    struct lw_range inputs = run->launch->kernel->inputs;
    for (uint32_t i = 0; i < inputs.count; i++)
        plan->is_input[lw_bytecode_inputs(run->code)[inputs.first + i].target / LW_SCALAR_BYTES] =
            true;

    bool has_atomics = false, synchronises = false, follows_any = false;
    for (const struct lw_step *step = run->steps;
         step < run->steps + run->launch->kernel->instructions.count; step++) {
        if (lw_touches_memory(&step->instruction))
            note_use(plan, step, LW_REGION, lw_writes_memory(&step->instruction));
        if (copies(step))
            note_use(plan, step, 2, false);
        has_atomics |= step->instruction.opcode == LW_OP_atomic;
        synchronises |= may_synchronise(plan, step);
    }
    for (size_t i = 0; i < plan->shadow->count; i++) {
        struct lw_stamps **stamps = &plan->shadow->by_region[i];
        if (*stamps && !((*stamps)->is_written && (*stamps)->is_exposed))
            *stamps = NULL;
        follows_any |= *stamps != NULL;
    }
    plan->has_clocks = has_atomics && synchronises && follows_any;
}

static bool reaches_followed(const struct lw_race_plan *plan, const struct lw_step *step,
                             unsigned n)
{
    struct lw_range regions = regions_of(plan, step, n);
    return regions.count > 1 || plan->shadow->by_region[regions.first];
}

bool lw_is_followed(const struct lw_race_plan *plan, const struct lw_step *step)
{
    return lw_touches_memory(&step->instruction) &&
           (reaches_followed(plan, step, LW_REGION) ||
            (copies(step) && reaches_followed(plan, step, 2)));
}

/* The components of a vector come one after another, and share a place. */
static void give_places(struct lw_race_plan *plan)
{
    const struct lw_run *run = plan->group->run;
    for (uint32_t i = 0, last = 0; i < run->launch->kernel->instructions.count; i++) {
        uint32_t site = run->steps[i].instruction.site;
        if (!lw_is_followed(plan, &run->steps[i]))
            continue;
        if (site != plan->sites[last] && last + 1 < LW_STAMP_PLACES)
            plan->sites[++last] = site;
        plan->places[i] = site == plan->sites[last] ? last : 0;
    }
}

bool lw_race_plan_create(struct lw_race_plan *plan, const struct lw_group *group,
                         struct lw_race_shadow *shadow)
{
    const struct lw_kernel *kernel = group->run->launch->kernel;
    plan->group = group;
    plan->shadow = shadow;
    plan->is_input = calloc(kernel->frame_bytes / LW_SCALAR_BYTES + 1, sizeof *plan->is_input);
    plan->places = calloc(kernel->instructions.count, sizeof *plan->places);
    if (!plan->is_input || !plan->places)
        return false;
    survey_kernel(plan);
    give_places(plan);
    return true;
}

void lw_race_plan_free(struct lw_race_plan *plan)
{
    free(plan->is_input);
    free(plan->places);
}
