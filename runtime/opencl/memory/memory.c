/* What all memory objects have, and the making of buffers and sub-buffers. */
#include "runtime/opencl/memory/memory.h"

#include "runtime/opencl/memory/mapped.h"
#include "runtime/opencl/memory/svm.h"
#include "runtime/opencl/support/lock.h"

#include <stdlib.h>
#include <string.h>

static void destroy_memory(void *object)
{
    cl_mem memory = object;
    lw_forget_mappings(memory);
    free(memory->mappings);
    lw_free_storage(&memory->storage);
    lw_drop(memory->svm);
    lw_drop(memory->parent);
}

struct lw_class lw_memories = {.name = "memory object",
                               .invalid = CL_INVALID_MEM_OBJECT,
                               .size = sizeof(struct _cl_mem),
                               .destroy = destroy_memory};

cl_int lw_check_memory_flags(cl_mem_flags flags, const void *host_pointer)
{
    LW_CHECK(!(flags & ~(LW_KERNEL_ACCESS | LW_HOST_ACCESS | LW_HOST_POINTER)), CL_INVALID_VALUE,
             "unknown flags");
    LW_CHECK(lw_at_most_one(flags & LW_KERNEL_ACCESS), CL_INVALID_VALUE,
             "the flags give kernels two kinds of access");
    LW_CHECK(lw_at_most_one(flags & LW_HOST_ACCESS), CL_INVALID_VALUE,
             "the flags give the host two kinds of access");
    LW_CHECK(!(flags & CL_MEM_USE_HOST_PTR) || lw_at_most_one(flags & LW_HOST_POINTER),
             CL_INVALID_VALUE, "CL_MEM_USE_HOST_PTR excludes allocating and copying");
    LW_CHECK(!host_pointer == !(flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)),
             CL_INVALID_HOST_PTR, "the host pointer and the flags disagree");
    return CL_SUCCESS;
}

cl_int lw_inherit_flags(cl_mem parent, cl_mem_flags *flags)
{
    LW_CHECK(!(*flags & LW_HOST_POINTER), CL_INVALID_VALUE, "only the parent has a host pointer");
    LW_TRY(lw_check_memory_flags(*flags, NULL));
    static const cl_mem_flags groups[] = {LW_KERNEL_ACCESS, LW_HOST_ACCESS, LW_HOST_POINTER};
    for (size_t i = 0; i < LW_COUNT(groups); i++) {
        cl_mem_flags own = *flags & groups[i], inherited = parent->flags & groups[i];
        LW_CHECK(!own || !inherited || own == inherited || inherited == CL_MEM_READ_WRITE ||
                     own == CL_MEM_HOST_NO_ACCESS,
                 CL_INVALID_VALUE, "the flags allow what the parent's forbid");
        *flags |= own ? 0 : inherited;
    }
    return CL_SUCCESS;
}

/* Writes to images are not tracked, so the bytes that one shares with a buffer count as written. */
static void share_shadow(cl_mem memory)
{
    cl_mem root = memory;
    while (root->parent)
        root = root->parent;
    unsigned char *defined =
        lw_defined_at(memory->svm ? &memory->svm->storage : &root->storage, memory->data);
    if (memory->type == CL_MEM_OBJECT_BUFFER)
        memory->defined = defined;
    else if (defined && memory->parent)
        memset(defined, UINT8_MAX,
               memory->size < memory->parent->size ? memory->size : memory->parent->size);
}

cl_int lw_create_memory(cl_context context, const cl_mem_properties *properties,
                        cl_mem_object_type type, cl_mem_flags flags, cl_mem parent, void *data,
                        size_t size, cl_mem *memory)
{
    struct lw_properties list;
    LW_TRY(lw_read_properties(&list, properties, &(cl_properties){0}, CL_INVALID_PROPERTY));
    cl_mem made = lw_create(&lw_memories, context);
    LW_CHECK_ALLOCATED(made);
    bool starts_undefined = type == CL_MEM_OBJECT_BUFFER && !(flags & CL_MEM_COPY_HOST_PTR);
    if (!data && (!lw_allocate_storage(&made->storage, size) ||
                  (starts_undefined && !lw_add_shadow(&made->storage)))) {
        lw_drop(made);
        return lw_refuse(CL_MEM_OBJECT_ALLOCATION_FAILURE, "no room for %zu more bytes", size);
    }
    made->type = type;
    made->flags = flags;
    made->properties = list;
    made->data = data ? data : made->storage.data;
    made->size = size;
    made->parent = lw_hold(parent);
    made->svm = data ? lw_hold_svm(context, data) : NULL;
    share_shadow(made);
    *memory = made;
    return CL_SUCCESS;
}

static cl_int create_buffer(cl_context context, const cl_mem_properties *properties,
                            cl_mem_flags flags, size_t size, void *host_pointer, cl_mem *buffer)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_TRY(lw_check_memory_flags(flags, host_pointer));
    LW_TRY(lw_check_storage_size(size));
    LW_CHECK(!(flags & CL_MEM_USE_HOST_PTR) || lw_stays_in_svm(context, host_pointer, size),
             CL_INVALID_BUFFER_SIZE, "the buffer is larger than its shared allocation");
    LW_TRY(lw_create_memory(context, properties, CL_MEM_OBJECT_BUFFER,
                            flags ? flags : CL_MEM_READ_WRITE, NULL,
                            flags & CL_MEM_USE_HOST_PTR ? host_pointer : NULL, size, buffer));
    if (flags & CL_MEM_COPY_HOST_PTR)
        memcpy((*buffer)->data, host_pointer, size);
    return CL_SUCCESS;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr,
                      cl_int *errcode_ret)
{
    cl_mem buffer = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_buffer(context, NULL, flags, size, host_ptr, &buffer));
    return buffer;
}

cl_mem clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties,
                                    cl_mem_flags flags, size_t size, void *host_ptr,
                                    cl_int *errcode_ret)
{
    cl_mem buffer = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_buffer(context, properties, flags, size, host_ptr, &buffer));
    return buffer;
}

static cl_int create_sub_buffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type,
                                const cl_buffer_region *region, cl_mem *part)
{
    LW_CHECK_HANDLE(lw_memories, buffer);
    LW_CHECK(buffer->type == CL_MEM_OBJECT_BUFFER && !buffer->parent, CL_INVALID_MEM_OBJECT,
             "the parent is not a whole buffer");
    LW_TRY(lw_inherit_flags(buffer, &flags));
    LW_CHECK(type == CL_BUFFER_CREATE_TYPE_REGION && region, CL_INVALID_VALUE, "no region");
    LW_CHECK(region->size > 0, CL_INVALID_BUFFER_SIZE, "the size is 0");
    LW_TRY(lw_check_range(buffer, region->origin, region->size));
    LW_CHECK(region->origin % LW_ALIGNMENT == 0, CL_MISALIGNED_SUB_BUFFER_OFFSET,
             "the origin is not a multiple of %d", LW_ALIGNMENT);
    return lw_create_memory(buffer->object.context, NULL, CL_MEM_OBJECT_BUFFER, flags, buffer,
                            buffer->data + region->origin, region->size, part);
}

cl_mem clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags,
                         cl_buffer_create_type buffer_create_type, const void *buffer_create_info,
                         cl_int *errcode_ret)
{
    cl_mem part = NULL;
    LW_ENTER(buffer);
    lw_set_status(errcode_ret,
                  create_sub_buffer(buffer, flags, buffer_create_type, buffer_create_info, &part));
    return part;
}

cl_int clSetMemObjectDestructorCallback(cl_mem memobj,
                                        void (*pfn_notify)(cl_mem memobj, void *user_data),
                                        void *user_data)
{
    LW_ENTER(memobj);
    LW_CHECK_HANDLE(lw_memories, memobj);
    return lw_add_destructor(memobj, (union lw_destructor_callback){.of_memory = pfn_notify},
                             user_data);
}

cl_int clGetMemObjectInfo(cl_mem memobj, cl_mem_info param_name, size_t param_value_size,
                          void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(memobj);
    LW_CHECK_HANDLE(lw_memories, memobj);
    LW_LOCKED;
    switch (param_name) {
    case CL_MEM_TYPE:
        return LW_ANSWER(query, cl_mem_object_type, memobj->type);
    case CL_MEM_FLAGS:
        return LW_ANSWER(query, cl_mem_flags, memobj->flags);
    case CL_MEM_SIZE:
        return LW_ANSWER(query, size_t, memobj->size);
    case CL_MEM_HOST_PTR:
        return LW_ANSWER(query, void *, memobj->flags &CL_MEM_USE_HOST_PTR ? memobj->data : NULL);
    case CL_MEM_MAP_COUNT:
        return LW_ANSWER(query, cl_uint, memobj->map_count);
    case CL_MEM_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, memobj->object.references);
    case CL_MEM_CONTEXT:
        return LW_ANSWER(query, cl_context, memobj->object.context);
    case CL_MEM_ASSOCIATED_MEMOBJECT:
        return LW_ANSWER(query, cl_mem, memobj->parent);
    case CL_MEM_OFFSET:
        return LW_ANSWER(query, size_t, memobj->parent ? memobj->data - memobj->parent->data : 0);
    case CL_MEM_USES_SVM_POINTER:
        return LW_ANSWER(query, cl_bool, memobj->svm != NULL);
    case CL_MEM_PROPERTIES:
        return lw_answer(query, memobj->properties.items, memobj->properties.size);
    }
    return lw_unknown_query(param_name);
}

cl_int lw_check_memory(const struct lw_order *order, cl_mem memory, cl_map_flags access)
{
    LW_CHECK_HANDLE(lw_memories, memory);
    LW_TRY(lw_check_context(order, memory));
    LW_CHECK(!(access & CL_MAP_READ) ||
                 !(memory->flags & (CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS)),
             CL_INVALID_OPERATION, "the object's flags forbid the host to read it");
    LW_CHECK(!(access & ~CL_MAP_READ) ||
                 !(memory->flags & (CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS)),
             CL_INVALID_OPERATION, "the object's flags forbid the host to write it");
    return CL_SUCCESS;
}

cl_int lw_check_buffer(const struct lw_order *order, cl_mem buffer, cl_map_flags access)
{
    LW_TRY(lw_check_memory(order, buffer, access));
    LW_CHECK(buffer->type == CL_MEM_OBJECT_BUFFER, CL_INVALID_MEM_OBJECT, "not a buffer");
    return CL_SUCCESS;
}

cl_int lw_check_range(cl_mem buffer, size_t offset, size_t size)
{
    LW_CHECK(lw_fits(offset, size, buffer->size), CL_INVALID_VALUE,
             "%zu bytes at offset %zu are outside the buffer's %zu", size, offset, buffer->size);
    return CL_SUCCESS;
}
