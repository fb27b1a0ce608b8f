/* The order that acquiring and releasing give. A work-item's clock has a time for each work-item of
 * its group, before which it has seen all of that one's accesses. It also has one for each channel,
 * before which it has seen all that earlier groups released there.
 *
 * A release covers the accesses up to and including order->now, so time must then move on. */
#ifndef LW_CLOCKS_H
#define LW_CLOCKS_H

#include "sim/checks/races/order.h"

/* Returns NULL when out of memory. Release with free. */
struct lw_clocks *lw_clocks_create(uint32_t items);
void lw_exports_free(struct lw_exports *exports);

void lw_clocks_start_group(struct lw_order *order);

/* The two halves of an atomic operation on the object at `address`, which is in `memory`. */
void lw_clocks_read(struct lw_order *order, enum lw_memory memory, uint32_t item,
                    const void *address, struct lw_ordering ordering);
void lw_clocks_write(struct lw_order *order, enum lw_memory memory, uint32_t item,
                     const void *address, struct lw_ordering ordering);

/* Covers the accesses before order->now. */
void lw_clocks_fence(struct lw_order *order, enum lw_memory memory, uint32_t item,
                     struct lw_ordering ordering);

/* Work-items that meet at a barrier have each seen what any of them had. */
void lw_clocks_share(struct lw_order *order, enum lw_memory memory, uint32_t first, uint32_t count);

bool lw_clocks_have_seen(const struct lw_order *order, enum lw_memory memory, uint32_t item,
                         struct lw_stamp earlier);

#endif
