/* The list is under the lock, and stays empty unless the mapped-memory check is on. */
#include "runtime/opencl/memory/mapped.h"

#include "runtime/opencl/platform/platform.h"
#include "runtime/opencl/support/lock.h"

#include <stdlib.h>
#include <string.h>

struct entry {
    const void *owner;
    struct lw_mapping mapping;
};

struct map_command {
    struct lw_command command;
    struct entry entry;
    unsigned char *defined;
};

static struct entry *entries;
static size_t entry_count;

static bool is_checked(void)
{
    return lw_is_enabled(lw_enabled_checks(&lw_settings), LW_MAPPED_MEMORY);
}

static cl_int run_map(struct lw_command *command)
{
    const struct map_command *work = (struct map_command *)command;
    if (work->defined && work->entry.mapping.is_for_writing)
        memset(work->defined, UINT8_MAX, work->entry.mapping.size);
    if (!is_checked() || !work->entry.owner || work->entry.mapping.size == 0)
        return CL_COMPLETE;
    LW_LOCKED;
    struct entry *longer = reallocarray(entries, entry_count + 1, sizeof *entries);
    if (!longer)
        return CL_OUT_OF_HOST_MEMORY;
    entries = longer;
    entries[entry_count++] = work->entry;
    return CL_COMPLETE;
}

/* The latest that starts there, or with a NULL start all of the owner's. */
static void forget(const void *owner, const void *start)
{
    if (!is_checked())
        return;
    LW_LOCKED;
    for (size_t i = entry_count; i-- > 0;) {
        if (entries[i].owner != owner || (start && entries[i].mapping.start != start))
            continue;
        memmove(&entries[i], &entries[i + 1], (--entry_count - i) * sizeof *entries);
        if (start)
            return;
    }
}

static cl_int run_unmap(struct lw_command *command)
{
    const struct entry *entry = &((struct map_command *)command)->entry;
    forget(entry->owner, entry->mapping.start);
    return CL_COMPLETE;
}

cl_int lw_enqueue_handover(const struct lw_order *order, void *owner, void *start, size_t size,
                           cl_map_flags flags, unsigned char *defined)
{
    struct map_command work = {{.run = run_map, .objects = {owner}, .is_brief = true},
                               {owner, {start, size, flags != CL_MAP_READ}},
                               defined};
    return lw_enqueue(order, &work.command, sizeof work);
}

cl_int lw_enqueue_handback(const struct lw_order *order, void *owner, void *start)
{
    struct map_command work = {.command = {.run = run_unmap, .objects = {owner}, .is_brief = true},
                               .entry = {owner, {.start = start}}};
    return lw_enqueue(order, &work.command, sizeof work);
}

void lw_forget_mappings(const void *owner)
{
    forget(owner, NULL);
}

bool lw_copy_mappings(struct lw_mapping **copy, size_t *count)
{
    if (!is_checked())
        return true;
    LW_LOCKED;
    if (!(*copy = calloc(entry_count + 1, sizeof **copy)))
        return false;
    for (*count = 0; *count < entry_count; ++*count)
        (*copy)[*count] = entries[*count].mapping;
    return true;
}
