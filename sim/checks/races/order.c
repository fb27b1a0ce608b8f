/* Groups and barriers. clocks.c has atomics and fences. */
#include "sim/checks/races/order.h"

#include "sim/checks/races/clocks.h"

#include <stdlib.h>

struct lw_ordering lw_decode_ordering(uint32_t operand)
{
    unsigned order = operand % (1U << LW_SCOPE_SHIFT), scope = operand >> LW_SCOPE_SHIFT;
    return (struct lw_ordering){
        .acquires = order == LW_ORDER_ACQUIRE || order >= LW_ORDER_ACQ_REL,
        .releases = order >= LW_ORDER_RELEASE,
        .reach = scope == LW_SCOPE_WORK_ITEM    ? LW_SAME_ITEM
                 : scope == LW_SCOPE_SUB_GROUP  ? LW_SAME_SUBGROUP
                 : scope == LW_SCOPE_WORK_GROUP ? LW_SAME_GROUP
                                                : LW_SAME_DEVICE,
    };
}

bool lw_order_create(struct lw_order *order, struct lw_run *run, bool has_clocks)
{
    *order = (struct lw_order){.run = run,
                               .items = lw_group_items(run->launch),
                               .width_log2 = run->geometry[LW_WIDTH_LOG2]};
    return !has_clocks || (order->clocks = lw_clocks_create(order->items));
}

void lw_order_free(struct lw_order *order)
{
    for (size_t i = 0; i < order->era_count; i++)
        lw_exports_free(order->eras[i].exports);
    free(order->eras);
    free(order->clocks);
    free(order->copies.items);
}

void lw_order_start_group(struct lw_order *order)
{
    if (order->era_count == order->era_capacity) {
        size_t capacity = 2 * order->era_capacity + 16;
        struct lw_era *eras = reallocarray(order->eras, capacity, sizeof *eras);
        if (!eras) {
            order->run->outcome = LW_OUT_OF_MEMORY;
            return;
        }
        order->eras = eras;
        order->era_capacity = capacity;
    }
    order->group_start = ++order->now;
    order->eras[order->era_count++] = (struct lw_era){.start = order->now};
    for (unsigned memory = 0; memory < LW_MEMORIES; memory++)
        order->barriers[memory].group = order->now;
    order->copies.count = 0;
    if (order->clocks)
        lw_clocks_start_group(order);
}

size_t lw_era_at(const struct lw_order *order, uint32_t time)
{
    size_t low = 0;
    for (size_t span = order->era_count; span > 1; span -= span / 2)
        if (order->eras[low + span / 2].start <= time)
            low += span / 2;
    return low;
}

/* A barrier is also a fence in each work-item, which matters where its scope is wider than it. */
void lw_order_barrier(struct lw_order *order, enum lw_reach among, uint32_t first, uint32_t count,
                      unsigned flags, struct lw_ordering ordering)
{
    order->now++;
    for (unsigned memory = 0; memory < LW_MEMORIES; memory++) {
        struct lw_barriers *barriers = &order->barriers[memory];
        if (!(flags >> memory & 1) || ordering.reach < LW_SAME_SUBGROUP)
            continue;
        if (among == LW_SAME_GROUP && ordering.reach >= LW_SAME_GROUP)
            barriers->group = order->now;
        else
            for (uint32_t item = first; item < first + count; item += 1U << order->width_log2)
                barriers->subgroups[item >> order->width_log2] = order->now;
        if (!order->clocks)
            continue;
        for (uint32_t item = first; item < first + count; item++)
            lw_clocks_fence(order, memory, item, ordering);
        lw_clocks_share(order, memory, first, count);
    }
}
