/* The life of a launch's shadows, and which rule each instruction follows. */
#include "sim/checks/undefined/tracker.h"

#include <stdlib.h>

static bool allocate_memory(struct lw_shadow_memory *memory, size_t bytes)
{
    memory->defined = calloc(bytes + 1, 1);
    memory->origins = calloc(bytes / LW_ORIGIN_BYTES + 1, sizeof *memory->origins);
    return memory->defined && memory->origins;
}

static void finish(void *state)
{
    struct lw_tracker *tracker = state;
    for (size_t i = 0; tracker->registers && i < tracker->register_count; i++)
        free(tracker->registers[i].of);
    free(tracker->registers);
    free(tracker->local.defined);
    free(tracker->local.origins);
    free(tracker->private.defined);
    free(tracker->private.origins);
    free(tracker);
}

static void *start(struct lw_group *group)
{
    const struct lw_launch *launch = group->run->launch;
    const struct lw_kernel *kernel = launch->kernel;
    size_t items = lw_group_items(launch);
    size_t waves = (items + group->wave_lanes - 1) / group->wave_lanes;
    struct lw_tracker *tracker = malloc(sizeof *tracker);
    if (!tracker)
        return NULL;
    *tracker = (struct lw_tracker){
        .group = group,
        .frame_registers = kernel->frame_bytes / LW_SCALAR_BYTES,
        .register_count = waves * (kernel->frame_bytes / LW_SCALAR_BYTES),
        .private_pitch = (kernel->private_bytes + LW_ORIGIN_BYTES - 1) & -LW_ORIGIN_BYTES,
    };
    tracker->registers = calloc(tracker->register_count, sizeof *tracker->registers);
    if (tracker->registers && allocate_memory(&tracker->local, group->run->local_bytes) &&
        allocate_memory(&tracker->private, items * tracker->private_pitch))
        return tracker;
    finish(tracker);
    return NULL;
}

static struct lw_hooks hooks(void *state, const struct lw_step *step)
{
    (void)state;
    static lw_hook *const own_rules[LW_OPCODE_COUNT] = {
        [LW_OP_undefined] = lw_track_declaration,
        [LW_OP_ballot] = lw_track_ballot,
        [LW_OP_shuffle] = lw_track_shuffle,
        [LW_OP_subgroup_scan] = lw_track_subgroup_scan,
        [LW_OP_load] = lw_track_load,
        [LW_OP_store] = lw_track_store,
        [LW_OP_atomic] = lw_track_atomic,
        [LW_OP_copy_memory] = lw_track_copy_memory,
        [LW_OP_fill_memory] = lw_track_fill_memory,
        [LW_OP_async_copy] = lw_track_async_copy,
        [LW_OP_print] = lw_track_print,
        [LW_OP_call_host] = lw_track_call_host,
        [LW_OP_sample_image] = lw_track_read_image,
        [LW_OP_read_image] = lw_track_read_image,
        [LW_OP_write_image] = lw_track_write_image,
    };
    const struct lw_opcode_info *info = &lw_opcodes[step->instruction.opcode];
    lw_hook *rule = own_rules[step->instruction.opcode];
    if (!rule && info->traits & LW_ENDS_BLOCK && info->operands > 0)
        rule = lw_track_branch;
    /* The result of an instruction that suspends comes when its barrier is released. */
    if (!rule && info->result != LW_NONE && !(info->traits & LW_SUSPENDS))
        rule = lw_track_compute;
    return (struct lw_hooks){.before = rule};
}

/* Private variables need nothing here, as each is marked when its declaration is passed. */
static void start_group(void *state, struct lw_group *group)
{
    struct lw_tracker *tracker = state;
    size_t bytes = group->run->local_bytes;
    memset(tracker->local.defined, 0, bytes);
    if (tracker->has_local_origins)
        memset(tracker->local.origins, 0,
               (bytes / LW_ORIGIN_BYTES + 1) * sizeof *tracker->local.origins);
    tracker->has_local_origins = false;
}

static void release_barrier(void *state, struct lw_group *group, const struct lw_step *step)
{
    (void)group;
    if (step->instruction.opcode == LW_OP_group_scan)
        lw_track_group_scan(state, step);
}

const struct lw_check lw_undefined_value_check = {
    .kinds = LW_KIND(LW_UNDEFINED_VALUE),
    .start = start,
    .hooks = hooks,
    .start_group = start_group,
    .release_barrier = release_barrier,
    .finish = finish,
};
