/* Building, compiling and linking: each is one request to the compiler, on the caller's thread. */
#include "runtime/core/compiler.h"
#include "runtime/opencl/programs/il.h"
#include "runtime/opencl/support/lock.h"
#include "runtime/support/text.h"

#include <stdlib.h>
#include <string.h>

#define SOURCE_NAME "program.cl"

typedef void build_callback(cl_program program, void *user_data);

struct job {
    cl_program_binary_type product;
    cl_int failure, bad_options; /* the codes for each */
    const char *options;
    const char *binary_options; /* to store with new bitcode */
    build_callback *notify;
    void *user_data;
    struct lw_message request;
};

static cl_int check_job(struct job *job, cl_uint device_count, const cl_device_id *devices)
{
    LW_TRY(lw_check_devices(device_count, devices));
    LW_CHECK(job->notify || !job->user_data, CL_INVALID_VALUE, "user data with no callback");
    if (!job->options)
        job->options = "";
    job->binary_options = job->options;
    return CL_SUCCESS;
}

static void add_bitcode(struct lw_message *request, cl_program program)
{
    lw_message_add(request, LW_FIELD_BITCODE, program->binary.bitcode,
                   program->binary.bitcode_size);
}

/* Takes the program for a build, and puts its source or binary in the request. */
static cl_int begin(cl_program program, struct job *job)
{
    LW_LOCKED;
    LW_CHECK(program->status != CL_BUILD_IN_PROGRESS, CL_INVALID_OPERATION, "it is being built");
    LW_CHECK(program->kernel_count == 0, CL_INVALID_OPERATION, "the program still has kernels");
    program->status = CL_BUILD_IN_PROGRESS;
    lw_program_free(program->executable);
    program->executable = NULL;
    if (program->source || program->il) {
        lw_free_binary(&program->binary);
        lw_message_add_text(&job->request, LW_FIELD_OPTIONS, job->options);
    }
    if (program->il) {
        lw_request_il(&job->request, program->il);
    } else if (program->source) {
        lw_message_add_text(&job->request, LW_FIELD_FILE_NAME, SOURCE_NAME);
        lw_message_add(&job->request, LW_FIELD_SOURCE, program->source, program->source_size);
    } else {
        add_bitcode(&job->request, program);
    }
    return CL_SUCCESS;
}

static void replace_text(char **text, const char *replacement)
{
    free(*text);
    *text = strdup(replacement);
}

/* Returns NULL, or what went wrong. */
static const char *keep_products(cl_program program, const struct job *job,
                                 const struct lw_message *reply)
{
    struct lw_field bitcode = lw_message_find(reply, LW_FIELD_BITCODE, 0),
                    bytecode = lw_message_find(reply, LW_FIELD_BYTECODE, 0);
    const char *complaint = NULL;
    struct lw_program *executable =
        bytecode.data ? lw_program_load(bytecode.data, bytecode.size, lw_settings.simd, &complaint)
                      : NULL;
    if (complaint)
        return complaint;
    LW_LOCKED;
    if (bitcode.data && !lw_make_binary(&program->binary, job->product, job->binary_options,
                                        bitcode.data, bitcode.size)) {
        lw_program_free(executable);
        return "out of memory";
    }
    program->binary.type = job->product;
    program->executable = executable;
    return NULL;
}

static cl_int run(cl_program program, struct job *job)
{
    lw_message_add_number(&job->request, LW_FIELD_FLAGS,
                          (program->binary.bitcode ? 0 : LW_WANT_BITCODE) |
                              (job->product == CL_PROGRAM_BINARY_TYPE_EXECUTABLE
                                   ? lw_bytecode_flags(&lw_settings)
                                   : lw_source_flags(&lw_settings)));
    struct lw_message reply;
    enum lw_build_status status = lw_build(&lw_settings, &job->request, &reply);
    const char *complaint = status == LW_BUILT ? keep_products(program, job, &reply) : NULL;
    bool is_built = status == LW_BUILT && !complaint;

    lw_lock();
    replace_text(&program->options, job->options);
    replace_text(&program->log, complaint ? complaint : lw_message_text(&reply, LW_FIELD_LOG));
    program->status = is_built ? CL_BUILD_SUCCESS : CL_BUILD_ERROR;
    lw_unlock();
    lw_message_free(&reply);

    cl_int code = is_built ? CL_SUCCESS
                           : lw_refuse(status == LW_BAD_OPTIONS ? job->bad_options : job->failure,
                                       "the build log says why");
    if (job->notify)
        job->notify(program, job->user_data);
    return code;
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list,
                      const char *options, build_callback *pfn_notify, void *user_data)
{
    struct job job = {.product = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                      .failure = CL_BUILD_PROGRAM_FAILURE,
                      .bad_options = CL_INVALID_BUILD_OPTIONS,
                      .options = options,
                      .notify = pfn_notify,
                      .user_data = user_data};
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_TRY(check_job(&job, num_devices, device_list));
    LW_CHECK(!program->is_linked, CL_INVALID_OPERATION, "the program came from clLinkProgram");
    LW_TRY(begin(program, &job));
    return run(program, &job);
}

static cl_int check_headers(cl_uint count, const cl_program *headers, const char **names)
{
    LW_CHECK(!count == !headers && !count == !names, CL_INVALID_VALUE,
             "the headers, their names and their count disagree");
    for (cl_uint i = 0; i < count; i++) {
        LW_CHECK_HANDLE(lw_programs, headers[i]);
        LW_CHECK(headers[i]->source, CL_INVALID_OPERATION, "header %u has no source", i);
        LW_CHECK(names[i], CL_INVALID_VALUE, "header %u has no name", i);
    }
    return CL_SUCCESS;
}

cl_int clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list,
                        const char *options, cl_uint num_input_headers,
                        const cl_program *input_headers, const char **header_include_names,
                        build_callback *pfn_notify, void *user_data)
{
    struct job job = {.product = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                      .failure = CL_COMPILE_PROGRAM_FAILURE,
                      .bad_options = CL_INVALID_COMPILER_OPTIONS,
                      .options = options,
                      .notify = pfn_notify,
                      .user_data = user_data};
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    LW_TRY(check_job(&job, num_devices, device_list));
    LW_TRY(check_headers(num_input_headers, input_headers, header_include_names));
    LW_CHECK(program->source || program->il, CL_INVALID_OPERATION, "the program has no source");
    LW_TRY(begin(program, &job));
    /* Of two headers with one name, the application's first counts, and the compiler's last. */
    for (cl_uint i = num_input_headers; i-- > 0;) {
        lw_message_add_text(&job.request, LW_FIELD_HEADER_NAME, header_include_names[i]);
        lw_message_add(&job.request, LW_FIELD_HEADER_TEXT, input_headers[i]->source,
                       input_headers[i]->source_size);
    }
    return run(program, &job);
}

/* The mathematical options only allow what the device never does, and so change nothing. */
static cl_int read_link_options(struct job *job)
{
    static const char spaces[] = " \t\r\n";
    static const char *const known[] = {
        "-create-library",       "-enable-link-options",          "-cl-denorms-are-zero",
        "-cl-no-signed-zeros",   "-cl-no-signed-zeroes",          "-cl-finite-math-only",
        "-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations", "-cl-no-subgroup-ifp"};
    enum { CREATE_LIBRARY, ENABLE_LINK_OPTIONS };
    bool is_given[LW_COUNT(known)] = {0};
    const char *text = job->options;
    for (size_t length; *(text += strspn(text, spaces)); text += length) {
        length = strcspn(text, spaces);
        size_t i = 0;
        while (i < LW_COUNT(known) && !lw_is_word(text, length, known[i]))
            i++;
        LW_CHECK(i < LW_COUNT(known), job->bad_options, "unknown option '%.*s'", (int)length, text);
        is_given[i] = true;
    }
    LW_CHECK(is_given[CREATE_LIBRARY] || !is_given[ENABLE_LINK_OPTIONS], job->bad_options,
             "-enable-link-options needs -create-library");
    if (is_given[CREATE_LIBRARY])
        job->product = CL_PROGRAM_BINARY_TYPE_LIBRARY;
    return CL_SUCCESS;
}

/* Makes the program that a link will fill, and puts the inputs in the request. */
static cl_int begin_link(cl_context context, cl_uint count, const cl_program *inputs,
                         struct job *job, cl_program *program)
{
    LW_CHECK(count && inputs, CL_INVALID_VALUE, "there are no programs");
    LW_LOCKED;
    for (cl_uint i = 0; i < count; i++) {
        LW_CHECK_HANDLE(lw_programs, inputs[i]);
        cl_program_binary_type type = inputs[i]->binary.type;
        LW_CHECK(type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT ||
                     type == CL_PROGRAM_BINARY_TYPE_LIBRARY,
                 CL_INVALID_OPERATION, "program %u is not a compiled object or a library", i);
    }
    LW_CHECK_ALLOCATED(*program = lw_create_program(context));
    (*program)->is_linked = true;
    for (cl_uint i = 0; i < count; i++) {
        add_bitcode(&job->request, inputs[i]);
        if (lw_has_argument_info(inputs[i]))
            job->binary_options = LW_ARGUMENT_INFO_OPTION;
    }
    return CL_SUCCESS;
}

/* A link that fails still gives a program, for its log. */
static cl_int link_programs(cl_context context, cl_uint device_count, const cl_device_id *devices,
                            cl_uint count, const cl_program *inputs, struct job *job,
                            cl_program *program)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_TRY(check_job(job, device_count, devices));
    LW_TRY(read_link_options(job));
    LW_TRY(begin_link(context, count, inputs, job, program));
    return run(*program, job);
}

cl_program clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *device_list,
                         const char *options, cl_uint num_input_programs,
                         const cl_program *input_programs, build_callback *pfn_notify,
                         void *user_data, cl_int *errcode_ret)
{
    struct job job = {.product = CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                      .failure = CL_LINK_PROGRAM_FAILURE,
                      .bad_options = CL_INVALID_LINKER_OPTIONS,
                      .options = options,
                      .notify = pfn_notify,
                      .user_data = user_data};
    cl_program program = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, link_programs(context, num_devices, device_list, num_input_programs,
                                             input_programs, &job, &program));
    return program;
}
