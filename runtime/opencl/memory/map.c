/* Mapping and migration. Neither moves a byte: they only take their turn in the queue. */
#include "runtime/opencl/memory/mapped.h"
#include "runtime/opencl/memory/memory.h"
#include "runtime/opencl/support/lock.h"

#include <stdlib.h>

cl_int lw_check_map_flags(cl_map_flags flags)
{
    LW_CHECK(!(flags & ~(CL_MAP_READ | CL_MAP_WRITE)) || flags == CL_MAP_WRITE_INVALIDATE_REGION,
             CL_INVALID_VALUE, "the map flags are unknown or exclude each other");
    return CL_SUCCESS;
}

static bool add_mapping(cl_mem memory, void *pointer)
{
    LW_LOCKED;
    void **mappings = realloc(memory->mappings, (memory->map_count + 1UL) * sizeof *mappings);
    if (!mappings)
        return false;
    memory->mappings = mappings;
    mappings[memory->map_count++] = pointer;
    return true;
}

static bool remove_mapping(cl_mem memory, const void *pointer)
{
    LW_LOCKED;
    for (cl_uint i = memory->map_count; i-- > 0;) {
        if (memory->mappings[i] == pointer) {
            memory->mappings[i] = memory->mappings[--memory->map_count];
            return true;
        }
    }
    return false;
}

cl_int lw_enqueue_map(const struct lw_order *order, cl_mem memory, cl_map_flags flags,
                      void *pointer, size_t size)
{
    LW_CHECK_ALLOCATED(add_mapping(memory, pointer));
    unsigned char *defined =
        memory->defined ? memory->defined + ((char *)pointer - memory->data) : NULL;
    cl_int status = lw_enqueue_handover(order, memory, pointer, size, flags, defined);
    if (status != CL_SUCCESS)
        remove_mapping(memory, pointer);
    return status;
}

static cl_int map_buffer(const struct lw_order *order, cl_mem buffer, cl_map_flags flags,
                         size_t offset, size_t size)
{
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_map_flags(flags));
    LW_TRY(lw_check_buffer(order, buffer, flags));
    LW_CHECK(size > 0, CL_INVALID_VALUE, "the size is 0");
    LW_TRY(lw_check_range(buffer, offset, size));
    return lw_enqueue_map(order, buffer, flags, buffer->data + offset, size);
}

void *clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map,
                         cl_map_flags map_flags, size_t offset, size_t size,
                         cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                         cl_event *event, cl_int *errcode_ret)
{
    LW_ENTER(command_queue);
    cl_int status =
        map_buffer(LW_ORDER(CL_COMMAND_MAP_BUFFER, blocking_map), buffer, map_flags, offset, size);
    lw_set_status(errcode_ret, status);
    return status == CL_SUCCESS ? buffer->data + offset : NULL;
}

cl_int clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr,
                               cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                               cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_UNMAP_MEM_OBJECT, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_memory(order, memobj, 0));
    LW_CHECK(remove_mapping(memobj, mapped_ptr), CL_INVALID_VALUE, "the pointer is not mapped");
    return lw_enqueue_handback(order, memobj, mapped_ptr);
}

cl_int lw_check_migration_flags(cl_mem_migration_flags flags)
{
    LW_CHECK(!(flags & ~(CL_MIGRATE_MEM_OBJECT_HOST | CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED)),
             CL_INVALID_VALUE, "unknown flags");
    return CL_SUCCESS;
}

cl_int clEnqueueMigrateMemObjects(cl_command_queue command_queue, cl_uint num_mem_objects,
                                  const cl_mem *mem_objects, cl_mem_migration_flags flags,
                                  cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                                  cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_MIGRATE_MEM_OBJECTS, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_CHECK(num_mem_objects && mem_objects, CL_INVALID_VALUE, "there are no objects");
    LW_TRY(lw_check_migration_flags(flags));
    for (cl_uint i = 0; i < num_mem_objects; i++)
        LW_TRY(lw_check_memory(order, mem_objects[i], 0));
    return lw_enqueue_nothing(order);
}
