/* Accesses that are in bounds, and yet not allowed: against a buffer's flags, or to memory that the
 * host has mapped. They are performed all the same. */
#include "sim/checks/check.h"
#include "sim/machine/span.h"

struct touch {
    struct lw_place place;
    uint64_t size;
    bool reads, writes;
};

static bool is_forbidden(struct touch touch)
{
    enum lw_permission permission = touch.place.region->permission;
    return (touch.writes && permission == LW_READ_ONLY) ||
           (touch.reads && permission == LW_WRITE_ONLY);
}

/* A kernel may read what the host has mapped only for reading. */
static const struct lw_mapping *find_mapping(const struct lw_launch *launch, struct touch touch)
{
    uint64_t start = touch.place.region->address + touch.place.offset;
    for (size_t i = 0; i < launch->mapping_count; i++) {
        const struct lw_mapping *mapping = &launch->mappings[i];
        if ((touch.writes || mapping->is_for_writing) &&
            start < (uintptr_t)mapping->start + mapping->size &&
            (uintptr_t)mapping->start < start + touch.size)
            return mapping;
    }
    return NULL;
}

static void judge(const struct lw_step *step, const struct lw_wave *wave, lw_mask lanes,
                  struct touch touch)
{
    const struct lw_region *region = touch.place.region;
    if (!region)
        return;
    if (is_forbidden(touch))
        lw_report(step, wave, LW_ACCESS_FLAGS, lanes,
                  region->permission == LW_READ_ONLY ? "write to '%s', which is read-only"
                                                     : "read of '%s', which is write-only",
                  region->name);
    const struct lw_mapping *mapping = find_mapping(wave->group->run->launch, touch);
    if (mapping)
        lw_report(step, wave, LW_MAPPED_MEMORY, lanes,
                  "%s '%s' while the host has it mapped for %s",
                  touch.writes ? "write to" : "read of", region->name,
                  mapping->is_for_writing ? "writing" : "reading");
}

static void check_access(void *run, const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_access access = step->instruction.detail.access;
    bool is_atomic = step->instruction.opcode == LW_OP_atomic;
    bool has_result = lw_opcodes[step->instruction.opcode].result != LW_NONE;
    struct touch touch = {
        .reads = is_atomic ? access.atomic != LW_ATOMIC_STORE : has_result,
        .writes = is_atomic ? access.atomic != LW_ATOMIC_LOAD : !has_result,
    };
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_span span;
    if (lw_check_span(step, wave, survey, access.size, &span)) {
        touch.place = (struct lw_place){span.region, span.start};
        touch.size = survey->range * access.scale + access.size;
        if (!find_mapping(((struct lw_run *)run)->launch, touch)) {
            judge(step, wave, wave->active, touch);
            return;
        }
    }
    struct lw_faults left_to_the_handler = {0};
    touch.size = access.size;
    LW_EACH_LANE (lane, wave->active) {
        touch.place = lw_locate_access(step, wave, lane, 0, "", &left_to_the_handler);
        judge(step, wave, (lw_mask)1 << lane, touch);
    }
}

/* The pointer is in operands `n` and `n` + 1, and the first one is the destination. */
static void judge_block(const struct lw_step *step, const struct lw_wave *wave, unsigned lane,
                        unsigned n, uint64_t size)
{
    struct lw_place place = lw_locate(wave, lane, lw_read_pointer(step, wave, n, lane), size, 1, "",
                                      &(struct lw_faults){0});
    if (size > 0)
        judge(step, wave, (lw_mask)1 << lane, (struct touch){place, size, n != 0, n == 0});
}

static void check_fill(void *run, const struct lw_step *step, struct lw_wave *wave)
{
    (void)run;
    LW_EACH_LANE (lane, wave->active)
        judge_block(step, wave, lane, 0, lw_read(step, wave, 3, LW_64, lane));
}

/* An asynchronous copy is judged as if its stride were 1. */
static void check_copy(void *run, const struct lw_step *step, struct lw_wave *wave)
{
    (void)run;
    bool is_async = step->instruction.opcode == LW_OP_async_copy;
    uint64_t unit = is_async ? step->instruction.detail.async_copy.size : 1;
    LW_EACH_LANE (lane, wave->active)
        for (unsigned n = 0; n <= 2; n += 2)
            judge_block(step, wave, lane, n, unit * lw_read(step, wave, 4, LW_64, lane));
}

static bool has_restrictions(const struct lw_run *run)
{
    for (size_t i = 0; i < run->region_count + run->launch->shared_count; i++)
        if (run->regions[i].permission != LW_READ_WRITE)
            return true;
    return run->launch->mapping_count > 0;
}

static struct lw_hooks hooks(void *run, const struct lw_step *step)
{
    enum lw_opcode opcode = step->instruction.opcode;
    lw_hook *hook = lw_opcodes[opcode].traits & LW_ACCESSES                     ? check_access
                    : opcode == LW_OP_copy_memory || opcode == LW_OP_async_copy ? check_copy
                    : opcode == LW_OP_fill_memory                               ? check_fill
                                                                                : NULL;
    return (struct lw_hooks){.before = hook && has_restrictions(run) ? hook : NULL};
}

static void *start(struct lw_group *group)
{
    return group->run;
}

static void finish(void *run)
{
    (void)run;
}

const struct lw_check lw_permissions_check = {
    .kinds = LW_KIND(LW_ACCESS_FLAGS) | LW_KIND(LW_MAPPED_MEMORY),
    .start = start,
    .hooks = hooks,
    .finish = finish,
};
