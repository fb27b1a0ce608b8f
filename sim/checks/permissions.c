/* Accesses that are in bounds, and yet not allowed: against a buffer's flags, or to memory that the
 * host has mapped. They are performed all the same. */
#include "sim/checks/check.h"
#include "sim/machine/span.h"
#include "sim/machine/touch.h"

struct inquiry {
    const struct lw_step *step;
    const struct lw_wave *wave;
};

/* A kernel may read what the host has mapped only for reading. */
static const struct lw_mapping *find_mapping(const struct lw_launch *launch,
                                             const struct lw_touch *touch)
{
    uint64_t start = touch->place.region->address + touch->place.offset;
    for (size_t i = 0; i < launch->mapping_count; i++) {
        const struct lw_mapping *mapping = &launch->mappings[i];
        if ((touch->writes || mapping->is_for_writing) &&
            start < (uintptr_t)mapping->start + mapping->size &&
            (uintptr_t)mapping->start < start + touch->size)
            return mapping;
    }
    return NULL;
}

static void check_flags(const struct inquiry *inquiry, const struct lw_touch *touch, lw_mask lanes)
{
    const struct lw_instruction *instruction = &inquiry->step->instruction;
    const struct lw_region *region = touch->place.region;
    bool reads = instruction->opcode == LW_OP_atomic
                     ? instruction->detail.access.atomic != LW_ATOMIC_STORE
                     : !touch->writes;
    if (touch->writes && region->permission == LW_READ_ONLY)
        lw_report(inquiry->step, inquiry->wave, LW_ACCESS_FLAGS, lanes,
                  "write to '%s', which is read-only", region->name);
    if (reads && region->permission == LW_WRITE_ONLY)
        lw_report(inquiry->step, inquiry->wave, LW_ACCESS_FLAGS, lanes,
                  "read of '%s', which is write-only", region->name);
}

static void check_touch(void *context, const struct lw_touch *touch)
{
    const struct inquiry *inquiry = context;
    const struct lw_mapping *mapping = find_mapping(inquiry->wave->group->run->launch, touch);
    check_flags(inquiry, touch, (lw_mask)1 << touch->lane);
    if (mapping)
        lw_report(inquiry->step, inquiry->wave, LW_MAPPED_MEMORY, (lw_mask)1 << touch->lane,
                  "%s '%s' while the host has it mapped for %s",
                  touch->writes ? "write to" : "read of", touch->place.region->name,
                  mapping->is_for_writing ? "writing" : "reading");
}

/* Where it can, one touch stands for those of all lanes. */
static void check(void *run, const struct lw_step *step, struct lw_wave *wave)
{
    struct inquiry inquiry = {step, wave};
    struct lw_access access = step->instruction.detail.access;
    struct lw_span span;
    if (lw_opcodes[step->instruction.opcode].traits & LW_ACCESSES &&
        lw_check_span(step, wave, lw_survey_of(step, wave), access.size, &span)) {
        struct lw_touch all = {.writes = lw_writes_memory(&step->instruction),
                               .place = {span.region, span.start},
                               .size =
                                   lw_survey_of(step, wave)->range * access.scale + access.size};
        if (!find_mapping(((struct lw_run *)run)->launch, &all)) {
            check_flags(&inquiry, &all, wave->active);
            return;
        }
    }
    lw_visit_touches(step, wave, wave->active, check_touch, &inquiry);
}

static bool has_restrictions(const struct lw_run *run)
{
    for (size_t i = 0; i < run->region_count; i++)
        if (run->regions[i].permission != LW_READ_WRITE)
            return true;
    for (size_t i = 0; i < run->launch->shared_count; i++)
        if (run->shared[i].permission != LW_READ_WRITE)
            return true;
    return run->launch->mapping_count > 0;
}

static struct lw_hooks hooks(void *run, const struct lw_step *step)
{
    bool matters = lw_touches_memory(&step->instruction) && has_restrictions(run);
    return (struct lw_hooks){.before = matters ? check : NULL};
}

static void *start(struct lw_group *group)
{
    return group->run;
}

const struct lw_check lw_permissions_check = {
    .kinds = LW_KIND(LW_ACCESS_FLAGS) | LW_KIND(LW_MAPPED_MEMORY),
    .start = start,
    .hooks = hooks,
};
