/* Kernels' arguments, kept in the form that the machine takes, so that a launch only copies them.
 * A block has the arguments, then their bindings, then the bytes of those passed by value. */
#include "runtime/opencl/images/image.h"
#include "runtime/opencl/images/sampler.h"
#include "runtime/opencl/memory/svm.h"
#include "runtime/opencl/programs/kernel.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint32_t count_of(cl_kernel kernel)
{
    return kernel->entry->parameters.count;
}

static const struct lw_parameter *parameter_of(cl_kernel kernel, cl_uint index)
{
    return &lw_parameters(kernel->code, kernel->entry)[index];
}

static const char *name_of(cl_kernel kernel, cl_uint index)
{
    return lw_string(kernel->code, parameter_of(kernel, index)->name);
}

static size_t value_room(const struct lw_parameter *parameter)
{
    size_t size = parameter->kind == LW_SAMPLER ? sizeof(uint32_t)
                  : parameter->kind == LW_IMAGE ? sizeof(struct lw_image)
                                                : parameter->size;
    return (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
}

bool lw_make_arguments(struct lw_arguments *arguments, cl_kernel kernel,
                       const struct lw_arguments *original)
{
    uint32_t count = count_of(kernel);
    size_t size = count * (sizeof *arguments->items + sizeof *arguments->bindings) + 1;
    for (uint32_t i = 0; i < count; i++)
        size += value_room(parameter_of(kernel, i));
    struct lw_argument *items = original ? malloc(size) : calloc(1, size);
    if (!items)
        return false;
    if (original)
        memcpy(items, original->items, size);
    *arguments = (struct lw_arguments){items, (struct lw_binding *)(items + count)};
    char *value = (char *)(arguments->bindings + count);
    for (uint32_t i = 0; i < count; value += value_room(parameter_of(kernel, i++)))
        items[i].value = value;
    return true;
}

static cl_int check_index(cl_kernel kernel, cl_uint index)
{
    LW_CHECK_HANDLE(lw_kernels, kernel);
    LW_CHECK(index < count_of(kernel), CL_INVALID_ARG_INDEX,
             "there is no argument %u: the kernel has %u", index, count_of(kernel));
    return CL_SUCCESS;
}

static cl_int check_size(cl_kernel kernel, cl_uint index, size_t size, size_t expected)
{
    LW_CHECK(size == expected, CL_INVALID_ARG_SIZE, "argument '%s' takes %zu bytes, not %zu",
             name_of(kernel, index), expected, size);
    return CL_SUCCESS;
}

static cl_int bind(cl_kernel kernel, cl_uint index, struct lw_object *object,
                   struct lw_allocation memory, size_t offset)
{
    kernel->arguments.items[index].memory = memory;
    kernel->arguments.items[index].offset = offset;
    kernel->arguments.bindings[index] =
        (struct lw_binding){true, object, object ? object->serial : 0};
    return CL_SUCCESS;
}

static cl_int set_value(cl_kernel kernel, cl_uint index, const void *value, size_t size)
{
    memcpy((void *)kernel->arguments.items[index].value, value, size);
    return bind(kernel, index, NULL, (struct lw_allocation){0}, 0);
}

/* A shared pointer may reach all of its allocation, even if it was passed as a buffer. */
static cl_int set_shared(cl_kernel kernel, cl_uint index, struct lw_object *object,
                         const struct lw_svm *svm, const char *pointer)
{
    return bind(kernel, index, object, lw_svm_allocation(svm), pointer - svm->storage.data);
}

static cl_int set_buffer(cl_kernel kernel, cl_uint index, cl_mem buffer)
{
    if (!buffer)
        return bind(kernel, index, NULL, (struct lw_allocation){0}, 0);
    LW_CHECK(lw_is(&lw_memories, buffer) && buffer->type == CL_MEM_OBJECT_BUFFER &&
                 buffer->object.context == kernel->object.context,
             CL_INVALID_MEM_OBJECT, "argument '%s' takes a live buffer of the kernel's context",
             name_of(kernel, index));
    if (buffer->svm)
        return set_shared(kernel, index, &buffer->object, buffer->svm, buffer->data);
    return bind(kernel, index, &buffer->object,
                (struct lw_allocation){buffer->data, buffer->size, lw_permission_of(buffer->flags),
                                       buffer->defined},
                0);
}

static cl_int set_image(cl_kernel kernel, cl_uint index, cl_mem image)
{
    const struct lw_parameter *parameter = parameter_of(kernel, index);
    const char *name = name_of(kernel, index);
    const char *type = lw_string(kernel->code, parameter->base_type_name);
    const char *access = lw_string(kernel->code, parameter->access_qualifier);
    LW_CHECK(lw_is(&lw_memories, image) && lw_is_image(image) &&
                 image->object.context == kernel->object.context,
             CL_INVALID_MEM_OBJECT, "argument '%s' takes a live image of the kernel's context",
             name);
    LW_CHECK(type[strlen("image")] - '0' == (int)image->image.dimensions &&
                 (strstr(type, "_array") != NULL) == image->image.is_array,
             CL_INVALID_ARG_VALUE, "argument '%s' is an %s, and the image is not", name, type);
    LW_CHECK(!(image->flags & CL_MEM_READ_ONLY && strcmp(access, "write_only") == 0) &&
                 !(image->flags & CL_MEM_WRITE_ONLY && strcmp(access, "read_only") == 0),
             CL_INVALID_ARG_VALUE, "argument '%s' is %s, which the image's flags forbid", name,
             access);
    set_value(kernel, index, &image->image, sizeof image->image);
    return bind(kernel, index, &image->object,
                (struct lw_allocation){.start = image->data, .size = image->size}, 0);
}

static cl_int set_sampler(cl_kernel kernel, cl_uint index, cl_sampler sampler)
{
    LW_CHECK(lw_is(&lw_samplers, sampler) && sampler->object.context == kernel->object.context,
             CL_INVALID_SAMPLER, "argument '%s' takes a live sampler of the kernel's context",
             name_of(kernel, index));
    return set_value(kernel, index, &(uint32_t){lw_sampler_bits(sampler)}, sizeof(uint32_t));
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    LW_ENTER(kernel);
    LW_TRY(check_index(kernel, arg_index));
    const struct lw_parameter *parameter = parameter_of(kernel, arg_index);
    const char *name = name_of(kernel, arg_index);
    switch (parameter->kind) {
    case LW_BUFFER:
        LW_TRY(check_size(kernel, arg_index, arg_size, sizeof(cl_mem)));
        return set_buffer(kernel, arg_index, arg_value ? *(const cl_mem *)arg_value : NULL);
    case LW_LOCAL_BUFFER:
        LW_CHECK(!arg_value, CL_INVALID_ARG_VALUE, "local argument '%s' takes no value", name);
        LW_CHECK(arg_size > 0, CL_INVALID_ARG_SIZE, "local argument '%s' has size 0", name);
        return bind(kernel, arg_index, NULL, (struct lw_allocation){.size = arg_size}, 0);
    }
    LW_CHECK(arg_value, parameter->kind == LW_SAMPLER ? CL_INVALID_SAMPLER : CL_INVALID_ARG_VALUE,
             "argument '%s' is NULL", name);
    LW_TRY(check_size(kernel, arg_index, arg_size,
                      parameter->kind == LW_BY_VALUE ? parameter->size : sizeof(void *)));
    if (parameter->kind == LW_IMAGE)
        return set_image(kernel, arg_index, *(const cl_mem *)arg_value);
    if (parameter->kind == LW_SAMPLER)
        return set_sampler(kernel, arg_index, *(const cl_sampler *)arg_value);
    return set_value(kernel, arg_index, arg_value, arg_size);
}

cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    LW_ENTER(kernel);
    LW_TRY(check_index(kernel, arg_index));
    LW_CHECK(parameter_of(kernel, arg_index)->kind == LW_BUFFER, CL_INVALID_ARG_VALUE,
             "argument '%s' is not a global or constant pointer", name_of(kernel, arg_index));
    if (!arg_value)
        return set_buffer(kernel, arg_index, NULL);
    struct lw_svm *svm = lw_hold_svm(kernel->object.context, arg_value);
    LW_CHECK(svm, CL_INVALID_ARG_VALUE, "the pointer is in no allocation of the kernel's context");
    set_shared(kernel, arg_index, &svm->object, svm, arg_value);
    lw_drop(svm);
    return CL_SUCCESS;
}

/* A launch may reach every shared allocation of its context, so the list need not be kept. */
cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name,
                           size_t param_value_size, const void *param_value)
{
    LW_ENTER(kernel);
    LW_CHECK_HANDLE(lw_kernels, kernel);
    switch (param_name) {
    case CL_KERNEL_EXEC_INFO_SVM_PTRS:
        LW_CHECK((param_value || !param_value_size) && param_value_size % sizeof(void *) == 0,
                 CL_INVALID_VALUE, "the value is not a list of pointers");
        return CL_SUCCESS;
    case CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM:
        LW_CHECK(param_value && param_value_size == sizeof(cl_bool), CL_INVALID_VALUE,
                 "the value is not a cl_bool");
        LW_CHECK(!*(const cl_bool *)param_value, CL_INVALID_OPERATION,
                 "kernels cannot reach all of the host's memory");
        return CL_SUCCESS;
    }
    return lw_refuse(CL_INVALID_VALUE, "there is no setting 0x%x", param_name);
}

cl_ulong lw_local_bytes(cl_kernel kernel)
{
    cl_ulong bytes = kernel->entry->local_bytes;
    for (uint32_t i = 0; i < count_of(kernel); i++)
        if (parameter_of(kernel, i)->kind == LW_LOCAL_BUFFER &&
            __builtin_add_overflow(bytes, kernel->arguments.items[i].memory.size, &bytes))
            return CL_ULONG_MAX;
    return bytes;
}

static void drop_first(struct lw_arguments *copy, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        lw_drop(copy->bindings[i].object);
    free(copy->items);
}

/* A shared pointer has no size of its own to check. */
static cl_int check_constant_buffers(cl_kernel kernel, const struct lw_arguments *held)
{
    for (uint32_t i = 0; i < count_of(kernel); i++) {
        cl_mem buffer = (cl_mem)held->bindings[i].object;
        if (parameter_of(kernel, i)->space == LW_CONSTANT && lw_is(&lw_memories, buffer))
            LW_CHECK(buffer->size <= lw_settings.constant_memory, CL_OUT_OF_RESOURCES,
                     "constant argument '%s' has %zu bytes, and may have %" PRIu64,
                     name_of(kernel, i), buffer->size, lw_settings.constant_memory);
    }
    return CL_SUCCESS;
}

cl_int lw_hold_arguments(cl_kernel kernel, struct lw_arguments *copy)
{
    cl_ulong local_bytes = lw_local_bytes(kernel);
    LW_CHECK(local_bytes <= lw_settings.local_memory, CL_OUT_OF_RESOURCES,
             "the kernel needs %" PRIu64 " bytes of local memory, and the device has %" PRIu64,
             local_bytes, lw_settings.local_memory);
    LW_CHECK_ALLOCATED(lw_make_arguments(copy, kernel, &kernel->arguments));
    for (uint32_t i = 0; i < count_of(kernel); i++) {
        struct lw_binding binding = copy->bindings[i];
        if (binding.is_set && (!binding.object || lw_hold_if_alive(binding.object, binding.serial)))
            continue;
        drop_first(copy, i);
        return lw_refuse(CL_INVALID_KERNEL_ARGS, "argument '%s' %s", name_of(kernel, i),
                         binding.is_set ? "has been released" : "is not set");
    }
    cl_int status = check_constant_buffers(kernel, copy);
    if (status != CL_SUCCESS)
        lw_drop_arguments(kernel, copy);
    return status;
}

void lw_drop_arguments(cl_kernel kernel, struct lw_arguments *copy)
{
    drop_first(copy, count_of(kernel));
}

static cl_kernel_arg_access_qualifier access_qualifier(const char *text)
{
    return strcmp(text, "read_only") == 0    ? CL_KERNEL_ARG_ACCESS_READ_ONLY
           : strcmp(text, "write_only") == 0 ? CL_KERNEL_ARG_ACCESS_WRITE_ONLY
           : strcmp(text, "read_write") == 0 ? CL_KERNEL_ARG_ACCESS_READ_WRITE
                                             : CL_KERNEL_ARG_ACCESS_NONE;
}

static cl_kernel_arg_type_qualifier type_qualifiers(const char *text)
{
    return (strstr(text, "const") ? CL_KERNEL_ARG_TYPE_CONST : 0) |
           (strstr(text, "restrict") ? CL_KERNEL_ARG_TYPE_RESTRICT : 0) |
           (strstr(text, "volatile") ? CL_KERNEL_ARG_TYPE_VOLATILE : 0);
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_indx, cl_kernel_arg_info param_name,
                          size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    static const cl_kernel_arg_address_qualifier spaces[LW_GENERIC + 1] = {
        [LW_PRIVATE] = CL_KERNEL_ARG_ADDRESS_PRIVATE,
        [LW_GLOBAL] = CL_KERNEL_ARG_ADDRESS_GLOBAL,
        [LW_CONSTANT] = CL_KERNEL_ARG_ADDRESS_CONSTANT,
        [LW_LOCAL] = CL_KERNEL_ARG_ADDRESS_LOCAL,
    };
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(kernel);
    LW_TRY(check_index(kernel, arg_indx));
    LW_CHECK(lw_has_argument_info(kernel->program), CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
             "the program was built without " LW_ARGUMENT_INFO_OPTION);
    const struct lw_parameter *parameter = parameter_of(kernel, arg_indx);
    switch (param_name) {
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
        return LW_ANSWER(query, cl_kernel_arg_address_qualifier, spaces[parameter->space]);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
        return LW_ANSWER(query, cl_kernel_arg_access_qualifier,
                         access_qualifier(lw_string(kernel->code, parameter->access_qualifier)));
    case CL_KERNEL_ARG_TYPE_NAME:
        return lw_answer_text(query, lw_string(kernel->code, parameter->type_name));
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
        return LW_ANSWER(query, cl_kernel_arg_type_qualifier,
                         type_qualifiers(lw_string(kernel->code, parameter->type_qualifiers)));
    case CL_KERNEL_ARG_NAME:
        return lw_answer_text(query, name_of(kernel, arg_indx));
    }
    return lw_unknown_query(param_name);
}
