/* Memory objects. The device works on host memory, so each has one copy, and mapping it is free. */
#ifndef LW_OPENCL_MEMORY_H
#define LW_OPENCL_MEMORY_H

#include "runtime/opencl/commands/command.h"
#include "runtime/opencl/memory/storage.h"
#include "sim/image/image.h"

enum {
    LW_KERNEL_ACCESS = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY,
    LW_HOST_ACCESS = CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS,
    LW_HOST_POINTER = CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
};

/* The bytes are a parent's, the application's, or in `storage`. */
struct _cl_mem {
    struct lw_object object;
    cl_mem_object_type type;
    cl_mem_flags flags;
    struct lw_properties properties;
    char *data;
    size_t size;
    cl_mem parent;      /* held */
    struct lw_svm *svm; /* held: the shared allocation that `data` is in */
    struct lw_storage storage;
    unsigned char *defined; /* the shadow of `data` in a buffer, or NULL; see lw_allocation */
    void **mappings;        /* the pointers that are mapped, under the lock */
    cl_uint map_count;
    struct lw_image image; /* zeros in a buffer */
    size_t row_pitch;      /* of an image, as the API has it */
};

extern struct lw_class lw_memories;

/* Checks the flags of a new object, and that they agree with its host pointer. */
cl_int lw_check_memory_flags(cl_mem_flags flags, const void *host_pointer);

/* Checks the flags of an object that shares its parent's bytes, and adds those that it inherits. */
cl_int lw_inherit_flags(cl_mem parent, cl_mem_flags *flags);

/* Makes an object with checked flags over `data`, which is the application's or the parent's; or,
 * if that is NULL, over new zeroed storage. It copies nothing. */
cl_int lw_create_memory(cl_context context, const cl_mem_properties *properties,
                        cl_mem_object_type type, cl_mem_flags flags, cl_mem parent, void *data,
                        size_t size, cl_mem *memory);

/* These check that a command may use an object. `access` is CL_MAP_READ, CL_MAP_WRITE or both, for
 * what the host does to it, and otherwise 0. */
cl_int lw_check_memory(const struct lw_order *order, cl_mem memory, cl_map_flags access);
cl_int lw_check_buffer(const struct lw_order *order, cl_mem buffer, cl_map_flags access);
cl_int lw_check_range(cl_mem buffer, size_t offset, size_t size);

cl_int lw_check_map_flags(cl_map_flags flags);
cl_int lw_check_migration_flags(cl_mem_migration_flags flags);

/* Enqueues a checked map, and notes the pointer for its unmap. `size` is 0 for an image. */
cl_int lw_enqueue_map(const struct lw_order *order, cl_mem memory, cl_map_flags flags,
                      void *pointer, size_t size);

#endif
