/* The bytes behind memory objects, counted against the device's global memory. */
#ifndef LW_STORAGE_H
#define LW_STORAGE_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
struct lw_storage {
    char *data; /* aligned to LW_ALIGNMENT */
    size_t size;
    void *block; /* that `data` lies in */
};

/* The bytes are zero. False if the device or the host has no room. */
bool lw_allocate_storage(struct lw_storage *storage, size_t size);
void lw_free_storage(struct lw_storage *storage);

#endif
