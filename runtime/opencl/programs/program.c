/* The making of programs, and what they say of themselves. */
#include "runtime/opencl/programs/program.h"

#include "runtime/opencl/programs/il.h"
#include "runtime/opencl/support/lock.h"

#include <stdlib.h>
#include <string.h>

static void destroy_program(void *object)
{
    cl_program program = object;
    free(program->source);
    lw_free_il(program->il);
    free(program->options);
    free(program->log);
    lw_free_binary(&program->binary);
    lw_program_free(program->executable);
}

struct lw_class lw_programs = {.name = "program",
                               .invalid = CL_INVALID_PROGRAM,
                               .size = sizeof(struct _cl_program),
                               .destroy = destroy_program};

cl_program lw_create_program(cl_context context)
{
    cl_program program = lw_create(&lw_programs, context);
    if (program)
        program->status = CL_BUILD_NONE;
    return program;
}

bool lw_has_argument_info(cl_program program)
{
    return (program->options && strstr(program->options, LW_ARGUMENT_INFO_OPTION)) ||
           strstr(program->binary.options, LW_ARGUMENT_INFO_OPTION);
}

/* Applications often count a string's NUL in its length. */
static size_t piece_size(const char **strings, const size_t *lengths, cl_uint i)
{
    size_t size = lengths && lengths[i] ? lengths[i] : strlen(strings[i]);
    while (size > 0 && strings[i][size - 1] == '\0')
        size--;
    return size;
}

static cl_int create_from_source(cl_context context, cl_uint count, const char **strings,
                                 const size_t *lengths, cl_program *program)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK(count && strings, CL_INVALID_VALUE, "there are no strings");
    size_t size = 0;
    for (cl_uint i = 0; i < count; i++) {
        LW_CHECK(strings[i], CL_INVALID_VALUE, "string %u is NULL", i);
        size += piece_size(strings, lengths, i);
    }
    char *source = malloc(size + 1), *end = source;
    if (!source || !(*program = lw_create_program(context))) {
        free(source);
        return lw_refuse(CL_OUT_OF_HOST_MEMORY, "out of memory");
    }
    for (cl_uint i = 0; i < count; i++)
        end = mempcpy(end, strings[i], piece_size(strings, lengths, i));
    *end = '\0';
    (*program)->source = source;
    (*program)->source_size = size;
    return CL_SUCCESS;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings,
                                     const size_t *lengths, cl_int *errcode_ret)
{
    cl_program program = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_from_source(context, count, strings, lengths, &program));
    return program;
}

/* If the device is named more than once, each binary is checked, and the last is kept. */
static cl_int create_from_binary(cl_context context, cl_uint count, const cl_device_id *devices,
                                 const size_t *lengths, const unsigned char **binaries,
                                 cl_int *statuses, cl_program *program)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK(count, CL_INVALID_VALUE, "there are no devices");
    LW_TRY(lw_check_devices(count, devices));
    LW_CHECK(lengths && binaries, CL_INVALID_VALUE, "the binaries or their lengths are NULL");
    cl_program made = lw_create_program(context);
    LW_CHECK_ALLOCATED(made);
    cl_int failure = CL_SUCCESS;
    for (cl_uint i = 0; i < count; i++) {
        lw_free_binary(&made->binary);
        cl_int status = lw_read_binary(&made->binary, binaries[i], lengths[i]);
        if (statuses)
            statuses[i] = status;
        failure = failure ? failure : status;
    }
    if (failure)
        lw_drop(made);
    else
        *program = made;
    return failure;
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint num_devices,
                                     const cl_device_id *device_list, const size_t *lengths,
                                     const unsigned char **binaries, cl_int *binary_status,
                                     cl_int *errcode_ret)
{
    cl_program program = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_from_binary(context, num_devices, device_list, lengths,
                                                  binaries, binary_status, &program));
    return program;
}

static cl_int answer_kernel_names(struct lw_query query, const struct lw_bytecode *code)
{
    const struct lw_kernel *kernels = lw_bytecode_kernels(code);
    size_t size = code->kernels.count == 0;
    for (uint32_t i = 0; i < code->kernels.count; i++)
        size += strlen(lw_string(code, kernels[i].name)) + 1;
    LW_TRY(lw_answer(query, NULL, size));
    char *end = query.value;
    if (!end)
        return CL_SUCCESS;
    *end = '\0';
    for (uint32_t i = 0; i < code->kernels.count; i++)
        end = stpcpy(stpcpy(end, i ? ";" : ""), lw_string(code, kernels[i].name));
    return CL_SUCCESS;
}

static cl_int answer_binaries(struct lw_query query, const struct lw_binary *binary)
{
    unsigned char **targets = query.value;
    LW_TRY(lw_answer(query, NULL, sizeof *targets));
    if (targets && targets[0])
        lw_write_binary(binary, targets[0]);
    return CL_SUCCESS;
}

cl_int clGetProgramInfo(cl_program program, cl_program_info param_name, size_t param_value_size,
                        void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_LOCKED;
    switch (param_name) {
    case CL_PROGRAM_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, program->object.references);
    case CL_PROGRAM_CONTEXT:
        return LW_ANSWER(query, cl_context, program->object.context);
    case CL_PROGRAM_NUM_DEVICES:
        return LW_ANSWER(query, cl_uint, 1);
    case CL_PROGRAM_DEVICES:
        return LW_ANSWER(query, cl_device_id, &lw_device);
    case CL_PROGRAM_SOURCE:
        return lw_answer_text(query, program->source);
    case CL_PROGRAM_IL:
        return lw_answer_il(query, program->il);
    case CL_PROGRAM_BINARY_SIZES:
        return LW_ANSWER(query, size_t, lw_binary_size(&program->binary));
    case CL_PROGRAM_BINARIES:
        return answer_binaries(query, &program->binary);
    case CL_PROGRAM_NUM_KERNELS:
        LW_CHECK_BUILT(program);
        return LW_ANSWER(query, size_t, lw_program_code(program->executable)->kernels.count);
    case CL_PROGRAM_KERNEL_NAMES:
        LW_CHECK_BUILT(program);
        return answer_kernel_names(query, lw_program_code(program->executable));
    case CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT:
    case CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT:
        LW_CHECK_BUILT(program);
        return LW_ANSWER(query, cl_bool, CL_FALSE);
    }
    return lw_unknown_query(param_name);
}

static size_t global_variable_bytes(const struct lw_program *executable)
{
    if (!executable)
        return 0;
    const struct lw_bytecode *code = lw_program_code(executable);
    size_t size = 0;
    for (uint32_t i = 0; i < code->program_variables; i++)
        if (lw_bytecode_variables(code)[i].space == LW_GLOBAL)
            size += lw_bytecode_variables(code)[i].size;
    return size;
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device,
                             cl_program_build_info param_name, size_t param_value_size,
                             void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_CHECK_DEVICE(device);
    LW_LOCKED;
    switch (param_name) {
    case CL_PROGRAM_BUILD_STATUS:
        return LW_ANSWER(query, cl_build_status, program->status);
    case CL_PROGRAM_BUILD_OPTIONS:
        return lw_answer_text(query, program->options);
    case CL_PROGRAM_BUILD_LOG:
        return lw_answer_text(query, program->log);
    case CL_PROGRAM_BINARY_TYPE:
        return LW_ANSWER(query, cl_program_binary_type, program->binary.type);
    case CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE:
        return LW_ANSWER(query, size_t, global_variable_bytes(program->executable));
    }
    return lw_unknown_query(param_name);
}
