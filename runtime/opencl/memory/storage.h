/* The bytes behind memory objects, counted against the device's global memory. */
#ifndef LW_STORAGE_H
#define LW_STORAGE_H

#include "runtime/opencl/support/api.h"
#include "sim/sim.h"

/* Starts zeroed. */
struct lw_storage {
    char *data; /* aligned to LW_ALIGNMENT */
    size_t size;
    void *block;            /* that `data` lies in */
    unsigned char *defined; /* see lw_allocation */
};

cl_int lw_check_storage_size(size_t size);

/* The bytes are zero. False if the device or the host has no room. */
bool lw_allocate_storage(struct lw_storage *storage, size_t size);
void lw_free_storage(struct lw_storage *storage);

/* Starts to track which bytes have been written, if that is checked. False if the host has no room.
 */
bool lw_add_shadow(struct lw_storage *storage);

/* The shadow of an address in the storage, or NULL if it has none. */
static inline unsigned char *lw_defined_at(const struct lw_storage *storage, const void *address)
{
    return storage->defined ? storage->defined + ((const char *)address - storage->data) : NULL;
}

static inline enum lw_permission lw_permission_of(cl_mem_flags flags)
{
    return flags & CL_MEM_READ_ONLY    ? LW_READ_ONLY
           : flags & CL_MEM_WRITE_ONLY ? LW_WRITE_ONLY
                                       : LW_READ_WRITE;
}

#endif
