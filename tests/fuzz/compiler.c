/* Fuzzes the compiler's own front ends, in this process, and runs the kernels that come out.
 * Besides what the sanitizers find, it is a fault to fail without a word, or to make bytecode that
 * does not load. */
#include "frontend/build.h"
#include "frontend/support/arena.h"
#include "sim/sim.h"
#include "tests/fuzz/fuzz.h"

#include <CL/cl.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>

enum { BUFFER_BYTES = 256, IMAGE_SIDE = 4, ITEMS = 40, MAX_LOCAL_BYTES = 64 << 10 };

/* `bitcode` is what program binaries and captures hold. Its inputs are LLVM's text form, because
 * damaged bitcode would test LLVM's reader and not get as far as our code. */
static const struct target {
    const char *name;
    enum lw_language language;
} targets[] = {
    {"spirv", LW_SPIRV_BINARY},
    {"assembly", LW_SPIRV_TEXT},
    {"hlsl", LW_HLSL},
    {"bitcode", LW_OPENCL_C},
};

static struct lw_argument make_argument(const struct lw_parameter *parameter)
{
    struct lw_argument argument = {.memory.size = BUFFER_BYTES};
    if (parameter->kind == LW_BUFFER || parameter->kind == LW_IMAGE) {
        uint32_t *words = argument.memory.start = lw_allocate(BUFFER_BYTES);
        for (size_t i = 0; i < BUFFER_BYTES / sizeof *words; i++)
            words[i] = i;
    }
    if (parameter->kind == LW_IMAGE) {
        struct lw_image *image = LW_NEW(struct lw_image, 1);
        *image = (struct lw_image){.dimensions = 2, .size = {IMAGE_SIDE, IMAGE_SIDE, 1}};
        lw_find_format(CL_RGBA, CL_FLOAT, &image->format);
        image->pitch[0] = image->format.bytes;
        image->pitch[1] = image->format.bytes * IMAGE_SIDE;
        argument.value = image;
    } else if (parameter->kind == LW_SAMPLER) {
        argument.value = LW_NEW(uint32_t, 1);
    } else if (parameter->kind == LW_BY_VALUE) {
        argument.value = memset(lw_allocate(parameter->size), 1, parameter->size);
    }
    return argument;
}

static void run_kernel(const struct lw_program *program, const struct lw_kernel *kernel,
                       lw_kinds checks)
{
    struct lw_argument *arguments = LW_NEW(struct lw_argument, kernel->parameters.count);
    for (uint32_t i = 0; i < kernel->parameters.count; i++)
        arguments[i] = make_argument(&lw_parameters(lw_program_code(program), kernel)[i]);
    struct lw_launch launch = {.program = program,
                               .kernel = kernel,
                               .arguments = arguments,
                               .dimensions = 3,
                               .width = lw_kernel_width(kernel, LW_DEFAULT_WIDTH),
                               .checks = checks};
    double items = 1;
    for (unsigned d = 0; d < 3; d++) {
        uint32_t size = kernel->required_size[0] ? kernel->required_size[d] : d ? 1 : ITEMS;
        items *= launch.global_size[d] = launch.local_size[d] = size;
    }
    if (items > LW_MAX_GROUP_SIZE || kernel->local_bytes > MAX_LOCAL_BYTES)
        return; /* as the driver and the command refuse it */
    struct lw_findings findings = {0};
    lw_launch(&launch, &findings);
    lw_findings_free(&findings);
}

static void run_program(struct lw_field code, lw_kinds checks)
{
    const char *complaint;
    struct lw_program *program = lw_program_load(code.data, code.size, LW_SIMD_AVX512, &complaint);
    if (!program)
        fuzz_fault("bad bytecode", complaint);
    const struct lw_bytecode *loaded = lw_program_code(program);
    for (uint32_t i = 0; i < loaded->kernels.count; i++)
        run_kernel(program, &lw_bytecode_kernels(loaded)[i], checks);
    lw_program_free(program);
}

static bool is_checked;

/* Stands in for the socket. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's --wrap chooses the name */
bool __wrap_lw_message_send(int socket, const struct lw_message *reply)
{
    (void)socket;
    const char *log = lw_message_text(reply, LW_FIELD_LOG);
    struct lw_field code = lw_message_find(reply, LW_FIELD_BYTECODE, 0);
    fputs(log, stderr);
    if (code.data)
        run_program(code, is_checked ? LW_ALL_KINDS : 0);
    else if (!*log)
        fuzz_fault("failed without a word", "");
    return true;
}

static bool add_bitcode(struct lw_message *request, const char *text, size_t size)
{
    LLVMContextRef context = LLVMContextCreate();
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, size, "input");
    LLVMModuleRef module;
    bool is_valid = !LLVMParseIRInContext(context, buffer, &module, NULL) &&
                    !LLVMVerifyModule(module, LLVMReturnStatusAction, NULL);
    if (is_valid) {
        buffer = LLVMWriteBitcodeToMemoryBuffer(module);
        lw_message_add(request, LW_FIELD_BITCODE, LLVMGetBufferStart(buffer),
                       LLVMGetBufferSize(buffer));
        LLVMDisposeMemoryBuffer(buffer);
    }
    LLVMContextDispose(context);
    return is_valid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum lw_language language = FUZZ_CHOSEN(targets)->language;
    if (language == LW_HLSL && (memmem(data, size, "include", strlen("include")) ||
                                memmem(data, size, "embed", strlen("embed"))))
        return FUZZ_DISCARD; /* it could read any file */
    struct lw_message request = {0};
    if (language != LW_OPENCL_C)
        lw_message_add(&request, LW_FIELD_SOURCE, data, size);
    else if (!add_bitcode(&request, (const char *)data, size))
        return FUZZ_DISCARD;

    is_checked = size / sizeof(uint32_t) % 2;
    uint32_t watched = LW_KEEP_AS_WRITTEN | LW_MARK_LINES | LW_DESCRIBE_VARIABLES;
    lw_message_add_number(&request, LW_FIELD_FLAGS, LW_WANT_BYTECODE | (is_checked ? watched : 0));
    lw_message_add_number(&request, LW_FIELD_LANGUAGE, language);
    lw_message_add_text(&request, LW_FIELD_FILE_NAME, "input");
    lw_message_add_text(&request, LW_FIELD_DIRECTORY, ".");
    lw_serve_build(&request, -1);
    lw_message_free(&request);
    lw_release_arena();
    return FUZZ_KEEP;
}
