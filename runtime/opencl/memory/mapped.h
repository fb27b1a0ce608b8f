/* What checks need to know of maps: which bytes are the host's for now, and that it may have
 * written them. Both change when a command runs, not when it is enqueued. */
#ifndef LW_MAPPED_H
#define LW_MAPPED_H

#include "runtime/opencl/commands/command.h"
#include "sim/sim.h"

/* `owner` is a memory object or a shared allocation, or NULL. `defined` is the shadow of the mapped
 * bytes (see lw_allocation), or NULL. A size of 0 leaves the mapping unchecked. */
cl_int lw_enqueue_handover(const struct lw_order *order, void *owner, void *start, size_t size,
                           cl_map_flags flags, unsigned char *defined);
cl_int lw_enqueue_handback(const struct lw_order *order, void *owner, void *start);

void lw_forget_mappings(const void *owner);

/* Gives a copy of all mappings, for the caller to free. False when out of memory. */
bool lw_copy_mappings(struct lw_mapping **copy, size_t *count);

#endif
