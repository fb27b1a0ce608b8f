/* The making of kernels, and what they say of themselves. */
#include "runtime/opencl/programs/kernel.h"

#include "runtime/opencl/support/lock.h"

#include <stdlib.h>

static void destroy_kernel(void *object)
{
    cl_kernel kernel = object;
    free(kernel->arguments.items);
    lw_lock();
    kernel->program->kernel_count--;
    lw_unlock();
    lw_drop(kernel->program);
}

struct lw_class lw_kernels = {.name = "kernel",
                              .invalid = CL_INVALID_KERNEL,
                              .size = sizeof(struct _cl_kernel),
                              .destroy = destroy_kernel};

/* The caller has the lock. */
static cl_int create_kernel(cl_program program, const struct lw_kernel *entry,
                            const struct lw_arguments *arguments, cl_kernel *kernel)
{
    cl_kernel made = lw_create(&lw_kernels, program->object.context);
    LW_CHECK_ALLOCATED(made);
    made->program = lw_hold(program);
    made->code = lw_program_code(program->executable);
    made->entry = entry;
    program->kernel_count++;
    if (!lw_make_arguments(&made->arguments, made, arguments)) {
        lw_drop(made);
        return lw_refuse(CL_OUT_OF_HOST_MEMORY, "out of memory");
    }
    *kernel = made;
    return CL_SUCCESS;
}

static cl_int create_by_name(cl_program program, const char *name, cl_kernel *kernel)
{
    LW_CHECK_HANDLE(lw_programs, program);
    LW_LOCKED;
    LW_CHECK_BUILT(program);
    LW_CHECK(name, CL_INVALID_VALUE, "the name is NULL");
    const struct lw_kernel *entry = lw_program_kernel(program->executable, name);
    LW_CHECK(entry, CL_INVALID_KERNEL_NAME, "the program has no kernel '%s'", name);
    return create_kernel(program, entry, NULL, kernel);
}

cl_kernel clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    cl_kernel kernel = NULL;
    LW_ENTER(program);
    lw_set_status(errcode_ret, create_by_name(program, kernel_name, &kernel));
    return kernel;
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels,
                                cl_uint *num_kernels_ret)
{
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_LOCKED;
    LW_CHECK_BUILT(program);
    const struct lw_bytecode *code = lw_program_code(program->executable);
    cl_uint count = code->kernels.count;
    LW_CHECK(!kernels || num_kernels >= count, CL_INVALID_VALUE, "there are %u kernels", count);
    for (cl_uint i = 0; kernels && i < count; i++) {
        cl_int status = create_kernel(program, &lw_bytecode_kernels(code)[i], NULL, &kernels[i]);
        if (status != CL_SUCCESS) {
            while (i-- > 0)
                lw_drop(kernels[i]);
            return status;
        }
    }
    if (num_kernels_ret)
        *num_kernels_ret = count;
    return CL_SUCCESS;
}

static cl_int clone_kernel(cl_kernel original, cl_kernel *kernel)
{
    LW_CHECK_HANDLE(lw_kernels, original);
    LW_LOCKED;
    return create_kernel(original->program, original->entry, &original->arguments, kernel);
}

cl_kernel clCloneKernel(cl_kernel source_kernel, cl_int *errcode_ret)
{
    cl_kernel kernel = NULL;
    LW_ENTER(source_kernel);
    lw_set_status(errcode_ret, clone_kernel(source_kernel, &kernel));
    return kernel;
}

cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(kernel);
    LW_CHECK_HANDLE(lw_kernels, kernel);
    switch (param_name) {
    case CL_KERNEL_FUNCTION_NAME:
        return lw_answer_text(query, lw_string(kernel->code, kernel->entry->name));
    case CL_KERNEL_NUM_ARGS:
        return LW_ANSWER(query, cl_uint, kernel->entry->parameters.count);
    case CL_KERNEL_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, kernel->object.references);
    case CL_KERNEL_CONTEXT:
        return LW_ANSWER(query, cl_context, kernel->object.context);
    case CL_KERNEL_PROGRAM:
        return LW_ANSWER(query, cl_program, kernel->program);
    case CL_KERNEL_ATTRIBUTES:
        return lw_answer_text(query, lw_string(kernel->code, kernel->entry->attributes));
    }
    return lw_unknown_query(param_name);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device,
                                cl_kernel_work_group_info param_name, size_t param_value_size,
                                void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(kernel);
    LW_CHECK_HANDLE(lw_kernels, kernel);
    if (device)
        LW_CHECK_DEVICE(device);
    const uint32_t *required = kernel->entry->required_size;
    size_t required_size[] = {required[0], required[1], required[2]};
    switch (param_name) {
    case CL_KERNEL_WORK_GROUP_SIZE:
        return LW_ANSWER(query, size_t, lw_settings.max_group_size);
    case CL_KERNEL_COMPILE_WORK_GROUP_SIZE:
        return lw_answer(query, required_size, sizeof required_size);
    case CL_KERNEL_LOCAL_MEM_SIZE:
        return LW_ANSWER(query, cl_ulong, lw_local_bytes(kernel));
    case CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
        return LW_ANSWER(query, size_t, lw_width(kernel));
    case CL_KERNEL_PRIVATE_MEM_SIZE:
        return LW_ANSWER(query, cl_ulong, kernel->entry->private_bytes);
    case CL_KERNEL_SPILL_MEM_SIZE_INTEL:
        return LW_ANSWER(query, cl_ulong, 0);
    }
    return lw_unknown_query(param_name);
}

static size_t subgroups_in(cl_kernel kernel, size_t items)
{
    return (items + lw_width(kernel) - 1) / lw_width(kernel);
}

static bool is_size_list(size_t bytes)
{
    return bytes % sizeof(size_t) == 0 && 0 < bytes && bytes <= 3 * sizeof(size_t);
}

/* The answer has as many dimensions as there is room for, and is all 0 if no size will do. */
static cl_int answer_local_size(struct lw_query query, cl_kernel kernel, size_t subgroups)
{
    size_t bytes = query.value || query.capacity ? query.capacity : 3 * sizeof(size_t);
    LW_CHECK(is_size_list(bytes), CL_INVALID_VALUE, "the answer must be one to three sizes");
    const uint32_t *required = kernel->entry->required_size;
    size_t size[3] = {subgroups * lw_width(kernel), 1, 1}, items = 1, none[3] = {0};
    if (size[0] > lw_settings.max_group_size)
        size[0] = lw_settings.max_group_size;
    for (size_t d = 0; d < 3; d++) {
        size[d] = required[d] ? required[d] : size[d];
        items *= d < bytes / sizeof *size || size[d] == 1 ? size[d] : 0;
    }
    return lw_answer(query, items && subgroups_in(kernel, items) == subgroups ? size : none, bytes);
}

cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device,
                               cl_kernel_sub_group_info param_name, size_t input_value_size,
                               const void *input_value, size_t param_value_size, void *param_value,
                               size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    const size_t *input = input_value;
    LW_ENTER(kernel);
    LW_CHECK_HANDLE(lw_kernels, kernel);
    if (device)
        LW_CHECK_DEVICE(device);
    LW_CHECK(lw_device_has("cl_khr_subgroups"), CL_INVALID_OPERATION, "subgroups are hidden");
    switch (param_name) {
    case CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE:
    case CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: {
        LW_CHECK(input && is_size_list(input_value_size), CL_INVALID_VALUE, "no local size");
        size_t items = 1;
        for (size_t d = 0; d < input_value_size / sizeof *input; d++)
            items *= input[d];
        bool is_count = param_name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE;
        return LW_ANSWER(query, size_t, is_count ? subgroups_in(kernel, items) : lw_width(kernel));
    }
    case CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT:
        LW_CHECK(input && input_value_size == sizeof *input, CL_INVALID_VALUE, "no count");
        return answer_local_size(query, kernel, *input);
    case CL_KERNEL_MAX_NUM_SUB_GROUPS:
        return LW_ANSWER(query, size_t, subgroups_in(kernel, lw_settings.max_group_size));
    case CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL:
        return LW_ANSWER(query, size_t, kernel->entry->required_width);
    case CL_KERNEL_COMPILE_NUM_SUB_GROUPS:
        return LW_ANSWER(query, size_t, 0);
    }
    return lw_unknown_query(param_name);
}
