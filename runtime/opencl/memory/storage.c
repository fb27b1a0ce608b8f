/* Small storage comes from the heap. Large storage is mapped, so that the system zeroes it only as
 * it is touched, and in huge pages, which spare most of the faults and TLB misses. */
#include "runtime/opencl/memory/storage.h"

#include "runtime/opencl/platform/platform.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

static atomic_size_t bytes_in_use;

/* With room to align it. */
static size_t mapped_size(size_t size)
{
    return size + HUGE_PAGE;
}

static char *align(void *block, size_t alignment)
{
    return (char *)block + -(uintptr_t)block % alignment;
}

static bool allocate(struct lw_storage *storage, size_t size)
{
    if (size < HUGE_PAGE) {
        void *block = calloc(1, size + LW_ALIGNMENT);
        if (block)
            *storage = (struct lw_storage){align(block, LW_ALIGNMENT), size, block, NULL};
        return block;
    }
    void *block =
        mmap(NULL, mapped_size(size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return false;
    *storage = (struct lw_storage){align(block, HUGE_PAGE), size, block, NULL};
    madvise(storage->data, size, MADV_HUGEPAGE);
    return true;
}

cl_int lw_check_storage_size(size_t size)
{
    LW_CHECK(0 < size && size <= lw_max_allocation(), CL_INVALID_BUFFER_SIZE,
             "the size is %zu, and must be from 1 to %zu", size, lw_max_allocation());
    return CL_SUCCESS;
}

bool lw_allocate_storage(struct lw_storage *storage, size_t size)
{
    size_t in_use = atomic_fetch_add(&bytes_in_use, size);
    if (lw_fits(in_use, size, lw_settings.global_memory) && allocate(storage, size))
        return true;
    bytes_in_use -= size;
    return false;
}

bool lw_add_shadow(struct lw_storage *storage)
{
    return !lw_is_enabled(lw_enabled_checks(&lw_settings), LW_UNDEFINED_VALUE) ||
           (storage->defined = calloc(storage->size, 1));
}

void lw_free_storage(struct lw_storage *storage)
{
    free(storage->defined);
    bytes_in_use -= storage->size;
    if (storage->size < HUGE_PAGE)
        free(storage->block);
    else
        munmap(storage->block, mapped_size(storage->size));
}
