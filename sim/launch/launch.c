/* Starts a launch: describes its memory, and shares its work-groups among threads. */
#include "sim/checks/progress/progress.h"
#include "sim/checks/watch.h"
#include "sim/launch/program.h"
#include "sim/launch/scheduler.h"
#include "sim/machine/bundle.h"
#include "sim/machine/flow.h"
#include "sim/machine/observe.h"
#include "sim/system/pool.h"

#include <fenv.h>
#include <stdlib.h>

enum {
    LOCAL_ALIGNMENT = 128, /* of long16 */
    SHARES_PER_THREAD = 16,
};

static struct lw_region host_region(struct lw_allocation memory, enum lw_space space,
                                    const char *name)
{
    return (struct lw_region){
        (uintptr_t)memory.start,  memory.size,  memory.start,
        .space = space,           .name = name, .permission = memory.permission,
        .defined = memory.defined};
}

static void describe_variables(struct lw_run *run)
{
    const struct lw_launch *launch = run->launch;
    run->regions[LW_UNKNOWN_REGION] = host_region((struct lw_allocation){0}, LW_GLOBAL, "");
    for (uint32_t i = 1; i < run->region_count; i++) {
        const struct lw_variable *variable = lw_region_variable(run->code, launch->kernel, i);
        const char *name = lw_string(run->code, variable->name);
        if (variable->space == LW_PRIVATE || variable->space == LW_LOCAL)
            run->regions[i] = (struct lw_region){lw_window_address(variable->space, i),
                                                 variable->size,
                                                 NULL,
                                                 variable->offset,
                                                 variable->space,
                                                 .name = name};
        else
            run->regions[i] = host_region(
                (struct lw_allocation){.start = launch->program->data + variable->offset,
                                       .size = variable->size},
                variable->space, name);
    }
}

static void describe_arguments(struct lw_run *run)
{
    const struct lw_launch *launch = run->launch;
    run->local_bytes = launch->kernel->local_bytes;
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++) {
        const struct lw_parameter *parameter = &lw_parameters(run->code, launch->kernel)[i];
        const struct lw_argument *argument = &launch->arguments[i];
        struct lw_region *region = &run->regions[parameter->region];
        if (parameter->region == LW_UNKNOWN_REGION)
            continue;
        if (parameter->kind == LW_LOCAL_BUFFER) {
            region->offset = (run->local_bytes + LOCAL_ALIGNMENT - 1) & -LOCAL_ALIGNMENT;
            region->size = argument->memory.size;
            run->local_bytes = region->offset + region->size;
        } else if (parameter->kind == LW_BY_VALUE) {
            /* The kernel only copies a struct from here, and makes no claim of alignment. */
            *region = host_region(
                (struct lw_allocation){.start = (void *)argument->value, .size = parameter->size},
                region->space, region->name);
        } else {
            *region = host_region(argument->memory, region->space, region->name);
            if (parameter->kind == LW_IMAGE)
                region->image = argument->value;
        }
    }
}

static void find_aliases(struct lw_run *run)
{
    struct lw_region *end = run->regions + run->region_count;
    const struct lw_parameter *parameters = lw_parameters(run->code, run->launch->kernel);
    for (uint32_t i = 0; i < run->launch->kernel->parameters.count; i++) {
        struct lw_region *a = &run->regions[parameters[i].region];
        for (const struct lw_region *b = run->regions; a->host && b < end; b++)
            a->is_aliased |=
                a != b && a->address < b->address + b->size && b->address < a->address + a->size;
    }
}

struct lw_region *lw_describe_shared(const struct lw_allocation *allocations, size_t count)
{
    struct lw_region *regions = calloc(count, sizeof *regions);
    for (size_t i = 0; regions && i < count; i++)
        regions[i] = host_region(allocations[i], LW_GLOBAL, "shared virtual memory");
    return regions;
}

static void describe_geometry(struct lw_run *run)
{
    const struct lw_launch *launch = run->launch;
    run->group_count = 1;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t global = launch->global_size[d], local = launch->local_size[d];
        run->geometry[LW_GLOBAL_OFFSET + d] = launch->offset[d];
        run->geometry[LW_GLOBAL_SIZE + d] = global;
        run->geometry[LW_ENQUEUED_SIZE + d] = local;
        run->geometry[LW_GROUP_COUNT + d] = global / local + (global % local != 0);
        run->group_count *= run->geometry[LW_GROUP_COUNT + d];
    }
    run->geometry[LW_DIMENSIONS] = launch->dimensions;
    run->geometry[LW_WIDTH] = launch->width;
    run->geometry[LW_WIDTH_LOG2] = __builtin_ctz(launch->width);
}

/* Takes runs of consecutive bundles until none are left. */
static void work(void *context)
{
    struct lw_run *run = context;
    struct lw_group *group = lw_group_create(run);
    if (!group ||
        (lw_is_watched(run->launch->checks) && !(group->watch = lw_watch_create(group)))) {
        free(group);
        run->outcome = LW_OUT_OF_MEMORY;
        return;
    }
    /* The host may have changed the rounding mode, flushed subnormals or unmasked traps. */
    fenv_t host_environment;
    fegetenv(&host_environment);
    fesetenv(FE_DFL_ENV);
    lw_progress_join(group);

    uint64_t count = run->bundle_count, share = count / run->threads / SHARES_PER_THREAD + 1;
    for (uint64_t id; (id = atomic_fetch_add(&run->next_bundle, share)) < count;)
        for (uint64_t end = id + share; id < end && id < count && !lw_is_stopped(run);) {
            lw_group_run(group, lw_whose_turn(&run->group_turns, id++));
            lw_observe_end_of_group(run, id == count);
        }

    lw_progress_leave(group);
    fesetenv(&host_environment);
    lw_watch_free(group->watch);
    free(group);
}

/* Whether the launch is sure to be over in about the time that waking a thread takes. */
static bool is_brief(const struct lw_run *run)
{
    enum { CHEAP_STEPS = 6000, COST_OF_OTHERS = 16 };
    uint64_t waves =
        lw_round_up(run->members * lw_group_items(run->launch), LW_WAVE_LANES) / LW_WAVE_LANES;
    uint64_t allowed = CHEAP_STEPS / waves / run->bundle_count, cost = 0;
    const struct lw_step *end = run->steps + run->launch->kernel->instructions.count;
    for (const struct lw_step *step = run->steps + run->launch->kernel->body; step < end; step++) {
        unsigned traits = lw_opcodes[step->instruction.opcode].traits;
        cost += traits & (LW_FOLDS | LW_ACCESSES | LW_ENDS_BLOCK) || !step->instruction.varying
                    ? 1
                    : COST_OF_OTHERS;
        if (cost > allowed || lw_goes_back(step) || traits & LW_JOINS_GROUP)
            return false;
    }
    return true;
}

enum lw_outcome lw_launch(const struct lw_launch *launch, struct lw_findings *findings)
{
    bool is_serial = lw_is_watched(launch->checks) || lw_is_seeded(launch->schedule) ||
                     (launch->observer && !launch->observer->focus.has_group);
    struct lw_run run = {
        .launch = launch,
        .code = launch->program->code,
        .steps = launch->program->steps + launch->kernel->instructions.first,
        .region_count = lw_region_count(launch->program->code, launch->kernel),
        .threads = is_serial ? 1 : launch->threads,
        .shared = launch->shared_regions,
        .outcome = LW_COMPLETED,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .findings = findings,
    };
    run.regions = calloc(run.region_count, sizeof *run.regions);
    if (!run.regions)
        return LW_OUT_OF_MEMORY;
    describe_variables(&run);
    describe_arguments(&run);
    find_aliases(&run);
    describe_geometry(&run);
    lw_plan_bundles(&run);

    run.group_turns = lw_deal_turns(launch->schedule.groups, run.bundle_count, 0);
    if (run.threads > run.bundle_count)
        run.threads = run.bundle_count;
    if (run.threads > 1 && is_brief(&run))
        run.threads = 1;
    if (run.threads > 0)
        lw_pool_run(work, &run, run.threads - 1);
    free(run.regions);
    return run.outcome;
}
