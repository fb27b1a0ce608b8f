/* Shared virtual memory. Coarse and fine grain are the same here, since there is one copy. */
#ifndef LW_SVM_H
#define LW_SVM_H

#include "runtime/opencl/memory/storage.h"
#include "runtime/opencl/platform/platform.h"

/* An allocation is an object that the application never sees, so that a command can hold it past
 * its clSVMFree. */
struct lw_svm {
    struct lw_object object;
    struct lw_storage storage;
    cl_svm_mem_flags flags;
};

static inline struct lw_allocation lw_svm_allocation(const struct lw_svm *svm)
{
    return (struct lw_allocation){svm->storage.data, svm->storage.size,
                                  lw_permission_of(svm->flags), svm->storage.defined};
}

/* The allocation that a pointer is in or just past, held; or NULL. */
struct lw_svm *lw_hold_svm(cl_context context, const void *pointer);

/* False if the bytes start in an allocation and run past its end. */
bool lw_stays_in_svm(cl_context context, const void *pointer, size_t size);

/* All the allocations of a context at one moment, held. Launches share one for as long as the
 * application neither allocates nor frees. */
struct lw_svm_snapshot {
    struct lw_object object;
    struct lw_svm **members; /* by address */
    struct lw_allocation *allocations;
    struct lw_region *regions;
    size_t count;
};

/* Gives one that is held, or NULL if there are no allocations. False when out of memory. */
bool lw_hold_svm_snapshot(cl_context context, struct lw_svm_snapshot **snapshot);

#endif
