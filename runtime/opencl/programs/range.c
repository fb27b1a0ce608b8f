/* The sizes of a launch: checks those that are given, and chooses those that are not. */
#include "runtime/core/local_size.h"
#include "runtime/opencl/programs/kernel.h"

#include <inttypes.h>

static cl_int read_global_range(struct lw_launch *launch, cl_uint dimensions, const size_t *offset,
                                const size_t *size)
{
    LW_CHECK(1 <= dimensions && dimensions <= 3, CL_INVALID_WORK_DIMENSION,
             "there must be 1 to 3 dimensions");
    *launch = (struct lw_launch){
        .dimensions = dimensions, .global_size = {1, 1, 1}, .local_size = {1, 1, 1}};
    uint64_t items = 1;
    for (unsigned d = 0; d < dimensions; d++) {
        launch->global_size[d] = size ? size[d] : 0;
        launch->offset[d] = offset ? offset[d] : 0;
        LW_CHECK(!__builtin_mul_overflow(items, launch->global_size[d], &items),
                 CL_INVALID_GLOBAL_WORK_SIZE, "there are too many work-items to number");
        LW_CHECK(lw_fits(launch->offset[d], launch->global_size[d], SIZE_MAX),
                 CL_INVALID_GLOBAL_OFFSET, "the offset and the size overflow");
    }
    return CL_SUCCESS;
}

/* Whether nothing that the kernel computes can depend on its local size. */
static bool is_blind_to_groups(cl_kernel kernel)
{
    return !(kernel->entry->flags & LW_KERNEL_SEES_GROUPS) && !kernel->entry->required_size[0] &&
           lw_local_bytes(kernel) == 0;
}

static cl_int check_local_size(const struct lw_launch *launch, const struct lw_kernel *kernel)
{
    uint64_t items = 1, limit = lw_settings.max_group_size;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t size = launch->local_size[d];
        LW_CHECK(size > 0, CL_INVALID_WORK_GROUP_SIZE, "a local size is 0");
        LW_CHECK(size <= limit, CL_INVALID_WORK_ITEM_SIZE, "a local size is over %" PRIu64, limit);
        LW_CHECK(!kernel->required_size[d] || kernel->required_size[d] == size,
                 CL_INVALID_WORK_GROUP_SIZE, "the local size is not the one the kernel requires");
        LW_CHECK(!(kernel->flags & LW_KERNEL_UNIFORM_GROUPS) || launch->global_size[d] % size == 0,
                 CL_INVALID_WORK_GROUP_SIZE, "the local size does not divide the global size");
        items *= size;
    }
    LW_CHECK(items <= limit, CL_INVALID_WORK_GROUP_SIZE,
             "a group has %" PRIu64 " work-items, and may have %" PRIu64, items, limit);
    return CL_SUCCESS;
}

static cl_int read_range(const struct lw_order *order, cl_kernel kernel, cl_uint dimensions,
                         const size_t *offset, const size_t *global_size, struct lw_launch *launch)
{
    LW_TRY(lw_check_order(order));
    LW_CHECK_HANDLE(lw_kernels, kernel);
    LW_TRY(lw_check_context(order, kernel));
    return read_global_range(launch, dimensions, offset, global_size);
}

static cl_int enqueue_range(const struct lw_order *order, cl_kernel kernel, cl_uint dimensions,
                            const size_t *offset, const size_t *global_size,
                            const size_t *local_size)
{
    struct lw_launch launch = {0};
    LW_TRY(read_range(order, kernel, dimensions, offset, global_size, &launch));
    bool may_be_ragged = !local_size && is_blind_to_groups(kernel);
    if (local_size)
        for (unsigned d = 0; d < dimensions; d++)
            launch.local_size[d] = local_size[d];
    else
        lw_choose_local_size(&launch, kernel->entry, &lw_settings, may_be_ragged);
    if (!may_be_ragged)
        LW_TRY(check_local_size(&launch, kernel->entry));
    return lw_enqueue_launch(order, kernel, &launch);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return enqueue_range(LW_ORDER(CL_COMMAND_NDRANGE_KERNEL, CL_FALSE), kernel, work_dim,
                         global_work_offset, global_work_size, local_work_size);
}

cl_int clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel,
                     cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                     cl_event *event)
{
    static const size_t one = 1;
    LW_ENTER(command_queue);
    return enqueue_range(LW_ORDER(CL_COMMAND_TASK, CL_FALSE), kernel, 1, NULL, &one, &one);
}

cl_int clGetKernelSuggestedLocalWorkSizeKHR(cl_command_queue command_queue, cl_kernel kernel,
                                            cl_uint work_dim, const size_t *global_work_offset,
                                            const size_t *global_work_size,
                                            size_t *suggested_local_work_size)
{
    struct lw_launch launch = {0};
    struct lw_arguments arguments;
    LW_ENTER(command_queue);
    LW_TRY(read_range(&(struct lw_order){.queue = command_queue}, kernel, work_dim,
                      global_work_offset, global_work_size, &launch));
    LW_CHECK(launch.global_size[0] && launch.global_size[1] && launch.global_size[2],
             CL_INVALID_GLOBAL_WORK_SIZE, "there are no work-items");
    LW_CHECK(suggested_local_work_size, CL_INVALID_VALUE, "no room to answer");
    LW_TRY(lw_hold_arguments(kernel, &arguments));
    lw_drop_arguments(kernel, &arguments);
    lw_choose_local_size(&launch, kernel->entry, &lw_settings, false);
    for (unsigned d = 0; d < work_dim; d++)
        suggested_local_work_size[d] = launch.local_size[d];
    return CL_SUCCESS;
}
