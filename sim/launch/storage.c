/* Lays out and fills one thread's storage for a launch, in a single zeroed allocation. */
#include "sim/launch/scheduler.h"

#include <stdlib.h>

enum { ALIGNMENT = 128 };

/* Takes the next `size` bytes of the allocation, and returns their offset. */
static size_t reserve(size_t *total, size_t size)
{
    size_t offset = *total;
    *total += lw_round_up(size, ALIGNMENT);
    return offset;
}

static uint64_t contents(const struct lw_region *region, const struct lw_input *input)
{
    uint64_t value = 0;
    if (lw_contains(region, input->value, input->size))
        memcpy(&value, region->host + input->value, input->size);
    return value;
}

static uint64_t input_value(const struct lw_run *run, const struct lw_input *input)
{
    const struct lw_launch *launch = run->launch;
    if (input->kind == LW_INPUT_CONSTANT)
        return input->value;
    if (input->kind == LW_INPUT_CONTENTS)
        return contents(&run->regions[input->source], input);
    if (input->kind == LW_INPUT_SIZE)
        return run->regions[input->source].size;
    if (input->kind == LW_INPUT_ADDRESS)
        return run->regions[input->source].address;

    const struct lw_parameter *parameter = &lw_parameters(run->code, launch->kernel)[input->source];
    const struct lw_argument *argument = &launch->arguments[input->source];
    if (parameter->kind == LW_BUFFER)
        return (uintptr_t)argument->memory.start + argument->offset;
    uint64_t value = 0;
    memcpy(&value, (const char *)argument->value + input->value, input->size);
    return value;
}

static void fill_inputs(const struct lw_run *run, struct lw_wave *wave)
{
    struct lw_range rows = run->launch->kernel->inputs;
    for (uint32_t i = 0; i < rows.count; i++) {
        const struct lw_input *input = &lw_bytecode_inputs(run->code)[rows.first + i];
        uint64_t *halves = (uint64_t *)(wave->frame + input->target);
        halves[0] = halves[1] = input_value(run, input); /* a true BOOL fills both */
    }
}

struct lw_group *lw_group_create(struct lw_run *run)
{
    const struct lw_launch *launch = run->launch;
    const struct lw_kernel *kernel = launch->kernel;
    size_t items = run->members * lw_group_items(launch);
    bool is_narrow = kernel->flags & (LW_KERNEL_POLLS | LW_KERNEL_REJOINS_LATE) ||
                     launch->schedule.subgroups != LW_USUAL_ORDER ||
                     (launch->observer && !launch->observer->focus.has_subgroup);
    size_t lanes = is_narrow ? launch->width : LW_WAVE_LANES;
    size_t waves = (items + lanes - 1) / lanes;

    size_t pitch = 4 * lw_round_up(items < lanes ? items : lanes, LW_CHUNK);
    size_t id_bytes = lw_round_up(sizeof(uint32_t) * (items + LW_WAVE_LANES), ALIGNMENT);
    size_t trails_at = lw_round_up(sizeof(struct lw_wave) + kernel->frame_bytes, sizeof(uintptr_t));
    size_t trails = run->steps[kernel->instructions.count - 1].trail + 1;
    size_t wave_bytes = lw_round_up(trails_at + trails * sizeof(uintptr_t), ALIGNMENT);
    size_t private_bytes = lw_round_up(kernel->private_bytes, 4) / 4 * pitch;
    /* Waves that run one after another can use the same private memory, unless it may be inspected.
     */
    size_t private_step =
        kernel->flags & LW_KERNEL_SUSPENDS || (launch->observer && is_narrow) ? private_bytes : 0;

    size_t total = 0;
    size_t group_bytes = sizeof(struct lw_group) + waves * sizeof(struct lw_wave *);
    size_t regions_at = reserve(&total, run->region_count * sizeof(struct lw_region));
    size_t ids_at = reserve(&total, LW_ITEM_IDS * id_bytes);
    size_t local_at = reserve(&total, run->local_bytes);
    size_t waves_at = reserve(&total, waves * wave_bytes);
    size_t private_at = reserve(&total, private_bytes + (waves - 1) * private_step);

    struct lw_group *group = calloc(1, group_bytes + ALIGNMENT + total);
    if (!group)
        return NULL;
    unsigned char *memory = (unsigned char *)group + group_bytes;
    memory += -(uintptr_t)memory % ALIGNMENT;

    *group = (struct lw_group){.run = run, .wave_lanes = lanes};
    memcpy(group->geometry, run->geometry, sizeof group->geometry);
    for (size_t i = 0; i < LW_ITEM_IDS; i++)
        group->local_ids[i] = (uint32_t *)(memory + ids_at + i * id_bytes);

    struct lw_region *regions = (struct lw_region *)(memory + regions_at);
    for (uint32_t i = 0; i < run->region_count; i++) {
        regions[i] = run->regions[i];
        if (regions[i].space == LW_LOCAL)
            regions[i].host = memory + local_at + regions[i].offset;
    }
    for (size_t i = 0; i < waves; i++) {
        struct lw_wave *wave = (struct lw_wave *)(memory + waves_at + i * wave_bytes);
        wave->group = group;
        wave->regions = regions;
        wave->private_memory = memory + private_at + i * private_step;
        wave->private_pitch = pitch;
        wave->trails = (uintptr_t *)((char *)wave + trails_at);
        wave->width = launch->width;
        wave->rejoins_late = kernel->flags & LW_KERNEL_REJOINS_LATE;
        wave->parked[0].at = run->steps + kernel->instructions.count;
        fill_inputs(run, wave);
        group->waves[i] = wave;
    }
    return group;
}
