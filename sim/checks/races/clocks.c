/* A channel gathers the releases on an atomic object, and no later store ends their sequence.
 * Scopes narrower than the device all count as the work-group's: an atomic whose own scope is too
 * narrow is a race in itself. */
#include "sim/checks/races/clocks.h"

#include <stdlib.h>

enum scope { GROUP, DEVICE, SCOPES };

/* For each channel, the work-items' part of a clock, or NULL. */
struct lw_exports {
    uint32_t *times[LW_CHANNELS];
};

struct fences {
    uint32_t released[SCOPES]; /* the time of the latest release fence, or 0 */
    uint32_t unfenced[SCOPES]; /* the set of channels read since the latest acquire fence */
};

struct relation {
    uint32_t *clocks; /* of the work-items, then of the channels within this group */
    uint32_t carried[LW_CHANNELS]
                    [LW_CHANNELS]; /* the channels' part of all releases to the device */
    struct fences fences[LW_MAX_GROUP_SIZE];
};

struct lw_clocks {
    const void *objects[LW_CHANNELS];
    struct relation relations[LW_MEMORIES];
    uint32_t storage[];
};

/* A clock has its channels first. There are as many clocks as each has times. */
static size_t length(uint32_t items)
{
    return LW_CHANNELS + (size_t)items;
}

static uint32_t *clock_of(const struct lw_order *order, enum lw_memory memory, uint32_t owner)
{
    return order->clocks->relations[memory].clocks + owner * length(order->items);
}

static void join(uint32_t *restrict into, const uint32_t *restrict from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        into[i] = into[i] > from[i] ? into[i] : from[i];
}

static void raise_to(uint32_t *times, size_t count, uint32_t time)
{
    for (size_t i = 0; i < count; i++)
        times[i] = times[i] > time ? times[i] : time;
}

struct lw_clocks *lw_clocks_create(uint32_t items)
{
    size_t times = length(items) * length(items);
    struct lw_clocks *clocks = calloc(1, sizeof *clocks + LW_MEMORIES * times * sizeof(uint32_t));
    for (unsigned memory = 0; clocks && memory < LW_MEMORIES; memory++)
        clocks->relations[memory].clocks = clocks->storage + memory * times;
    return clocks;
}

void lw_exports_free(struct lw_exports *exports)
{
    for (unsigned channel = 0; exports && channel < LW_CHANNELS; channel++)
        free(exports->times[channel]);
    free(exports);
}

/* The work-items' times may stay, as they are all before this group's. */
void lw_clocks_start_group(struct lw_order *order)
{
    for (unsigned memory = 0; memory < LW_MEMORIES; memory++) {
        memset(order->clocks->relations[memory].fences, 0, order->items * sizeof(struct fences));
        for (uint32_t owner = 0; owner < length(order->items); owner++)
            memset(clock_of(order, memory, owner), 0, LW_CHANNELS * sizeof(uint32_t));
    }
}

static unsigned channel_of(struct lw_clocks *clocks, const void *address)
{
    unsigned first = (uintptr_t)address / sizeof(uint32_t) % LW_CHANNELS;
    for (unsigned i = 0; i < LW_CHANNELS; i++) {
        unsigned channel = (first + i) % LW_CHANNELS;
        if (!clocks->objects[channel])
            clocks->objects[channel] = address;
        if (clocks->objects[channel] == address)
            return channel;
    }
    return first;
}

/* Returns how many of the scopes, from the narrowest, are within reach. */
static unsigned scopes_within(enum lw_memory memory, enum lw_reach reach)
{
    return reach == LW_SAME_DEVICE && memory == LW_IN_GLOBAL ? SCOPES : reach != LW_SAME_ITEM;
}

static void acquire(struct lw_order *order, enum lw_memory memory, uint32_t item, unsigned channel,
                    enum scope scope)
{
    uint32_t *clock = clock_of(order, memory, item);
    if (scope == GROUP) {
        join(clock, clock_of(order, memory, order->items + channel), length(order->items));
        return;
    }
    join(clock, order->clocks->relations[memory].carried[channel], LW_CHANNELS);
    clock[channel] = order->group_start;
}

static uint32_t *exported_times(struct lw_order *order, unsigned channel)
{
    struct lw_exports **exports = &order->eras[order->era_count - 1].exports;
    if (!*exports && !(*exports = calloc(1, sizeof **exports)))
        return NULL;
    uint32_t **times = &(*exports)->times[channel];
    return *times ? *times : (*times = calloc(order->items, sizeof **times));
}

/* Passes on what the work-item has seen, and its own accesses before `until`. */
static void release(struct lw_order *order, enum lw_memory memory, uint32_t item, unsigned channel,
                    enum scope scope, uint32_t until)
{
    const uint32_t *clock = clock_of(order, memory, item);
    uint32_t *within = clock_of(order, memory, order->items + channel);
    uint32_t *times = scope == GROUP ? within + LW_CHANNELS : exported_times(order, channel);
    if (!times) {
        order->run->outcome = LW_OUT_OF_MEMORY;
        return;
    }
    join(scope == GROUP ? within : order->clocks->relations[memory].carried[channel], clock,
         LW_CHANNELS);
    join(times, clock + LW_CHANNELS, order->items);

    const struct lw_barriers *barriers = &order->barriers[memory];
    uint32_t width = 1U << order->width_log2, first = item & -width;
    if (scope == DEVICE)
        raise_to(times, order->items, barriers->group);
    raise_to(times + first, order->items - first < width ? order->items - first : width,
             barriers->subgroups[item >> order->width_log2]);
    raise_to(times + item, 1, until);
}

/* An atomic's own order is for the memory that it is in. Any atomic can serve the fences of both.
 */
void lw_clocks_read(struct lw_order *order, enum lw_memory memory, uint32_t item,
                    const void *address, struct lw_ordering ordering)
{
    unsigned channel = channel_of(order->clocks, address);
    for (unsigned scope = 0; ordering.acquires && scope < scopes_within(memory, ordering.reach);
         scope++)
        acquire(order, memory, item, channel, scope);
    for (unsigned fenced = 0; fenced < LW_MEMORIES; fenced++)
        for (unsigned scope = 0; scope < SCOPES; scope++)
            order->clocks->relations[fenced].fences[item].unfenced[scope] |= 1U << channel;
}

void lw_clocks_write(struct lw_order *order, enum lw_memory memory, uint32_t item,
                     const void *address, struct lw_ordering ordering)
{
    unsigned channel = channel_of(order->clocks, address);
    for (unsigned each = 0; each < LW_MEMORIES; each++) {
        for (unsigned scope = 0; scope < SCOPES; scope++) {
            uint32_t until = order->clocks->relations[each].fences[item].released[scope];
            if (each == memory && ordering.releases &&
                scope < scopes_within(memory, ordering.reach))
                until = order->now + 1;
            /* A fence that a barrier has since overtaken adds nothing within the group. */
            if (until > (scope == GROUP ? order->barriers[each].group : 0))
                release(order, each, item, channel, scope, until);
        }
    }
}

void lw_clocks_fence(struct lw_order *order, enum lw_memory memory, uint32_t item,
                     struct lw_ordering ordering)
{
    struct fences *fences = &order->clocks->relations[memory].fences[item];
    for (unsigned scope = 0; scope < scopes_within(memory, ordering.reach); scope++) {
        for (uint32_t *rest = &fences->unfenced[scope]; ordering.acquires && *rest;
             *rest &= *rest - 1)
            acquire(order, memory, item, __builtin_ctz(*rest), scope);
        if (ordering.releases)
            fences->released[scope] = order->now;
    }
}

void lw_clocks_share(struct lw_order *order, enum lw_memory memory, uint32_t first, uint32_t count)
{
    /* After a barrier of the whole group, no work-item's time is of any more use. */
    size_t times = order->barriers[memory].group == order->now ? LW_CHANNELS : length(order->items);
    uint32_t *shared = clock_of(order, memory, first);
    for (uint32_t item = first + 1; item < first + count; item++)
        join(shared, clock_of(order, memory, item), times);
    for (uint32_t item = first + 1; item < first + count; item++)
        memcpy(clock_of(order, memory, item), shared, times * sizeof *shared);
}

/* The first work-item stands in for the copier. */
bool lw_clocks_have_seen(const struct lw_order *order, enum lw_memory memory, uint32_t item,
                         struct lw_stamp earlier)
{
    const uint32_t *clock = clock_of(order, memory, item % LW_COPIER);
    if (earlier.time >= order->group_start)
        return item != LW_COPIER && earlier.time < clock[LW_CHANNELS + earlier.item];
    const struct lw_exports *exports = order->eras[lw_era_at(order, earlier.time)].exports;
    for (unsigned channel = 0; exports && channel < LW_CHANNELS; channel++)
        if (earlier.time < clock[channel] && exports->times[channel] &&
            earlier.time < exports->times[channel][earlier.item % LW_COPIER])
            return true;
    return false;
}
