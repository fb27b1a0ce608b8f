/* Programs made from SPIR-V, which spirv-as assembles from the text here. */
#include "tests/api/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREAMBLE                                                        \
    "OpCapability Addresses OpCapability Kernel OpCapability Linkage\n" \
    "OpMemoryModel Physical64 OpenCL\n"

/* Stores twice(amount), where `twice` is another program's. */
static const char caller[] = PREAMBLE
    "OpEntryPoint Kernel %k \"k\"\n"
    "OpDecorate %amount SpecId 7\n"
    "OpDecorate %twice LinkageAttributes \"twice\" Import\n"
    "%void = OpTypeVoid %int = OpTypeInt 32 0 %pointer = OpTypePointer CrossWorkgroup %int\n"
    "%unary = OpTypeFunction %int %int %kernel = OpTypeFunction %void %pointer\n"
    "%amount = OpSpecConstant %int 5\n"
    "%twice = OpFunction %int None %unary %x = OpFunctionParameter %int OpFunctionEnd\n"
    "%k = OpFunction %void None %kernel %out = OpFunctionParameter %pointer\n"
    "%start = OpLabel %result = OpFunctionCall %int %twice %amount\n"
    "OpStore %out %result OpReturn OpFunctionEnd\n";

struct module {
    uint32_t words[1024];
    size_t size;
};

static struct module assemble(const char *text)
{
    struct module module;
    assert_int_equal(setenv("MODULE", text, true), 0);
    FILE *in = popen("printf %s \"$MODULE\" | spirv-as --target-env spv1.2 -o - -", "r");
    if (!in)
        abort();
    module.size = fread(module.words, 1, sizeof module.words, in);
    assert_int_equal(pclose(in), 0);
    return module;
}

static cl_program create(const struct module *module)
{
    return clCreateProgramWithIL(host.context, module->words, module->size, &status);
}

/* Links with OpenCL C, runs the result, and releases the program. */
static int linked_result(cl_program program)
{
    cl_program parts[] = {program, new_program("int twice(int x) { return 2 * x; }")};
    for (size_t i = 0; i < 2; i++)
        assert_ok(clCompileProgram(parts[i], 0, NULL, "", 0, NULL, NULL, NULL, NULL));
    cl_program whole = clLinkProgram(host.context, 0, NULL, "", 2, parts, NULL, NULL, &status);
    assert_ok(status);
    cl_kernel kernel = clCreateKernel(whole, "k", &status);
    int result = 0;
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, &result, sizeof result);
    assert_ok(launch(host.queue, kernel, 1, NULL));
    result = read_int(buffer, 0);
    assert_ok(clReleaseMemObject(buffer) | clReleaseKernel(kernel) | clReleaseProgram(whole) |
              clReleaseProgram(parts[0]) | clReleaseProgram(parts[1]));
    return result;
}

static void a_module_links_in_either_byte_order(void **state)
{
    struct module module = assemble(caller);
    assert_int_equal(linked_result(create(&module)), 10);
    for (size_t i = 0; i < module.size / sizeof *module.words; i++)
        module.words[i] = __builtin_bswap32(module.words[i]);
    assert_int_equal(linked_result(create(&module)), 10);
}

static void the_last_specialisation_counts(void **state)
{
    struct module module = assemble(caller);
    cl_program program = create(&module);
    assert_int_equal(clSetProgramSpecializationConstant(program, 8, 4, &(int){1}),
                     CL_INVALID_SPEC_ID);
    assert_int_equal(clSetProgramSpecializationConstant(program, 7, 2, &(int){1}),
                     CL_INVALID_VALUE);
    assert_ok(clSetProgramSpecializationConstant(program, 7, 4, &(int){1}));
    assert_ok(clSetProgramSpecializationConstant(program, 7, 4, &(int){-21}));
    assert_int_equal(linked_result(program), -42);
}

static void assert_build_fails(const char *text, const char *words)
{
    struct module module = assemble(text);
    cl_program program = create(&module);
    assert_int_equal(clBuildProgram(program, 0, NULL, "", NULL, NULL), CL_BUILD_PROGRAM_FAILURE);
    assert_non_null(strstr(build_log(program), words));
    assert_ok(clReleaseProgram(program));
}

static void bad_modules_are_explained(void **state)
{
    struct module module = assemble(caller);
    module.size = 6 * sizeof *module.words;
    assert_refused(create(&module), CL_INVALID_VALUE);
    assert_build_fails(caller, "'twice' is called but never defined");
    assert_build_fails("OpCapability Pipes " PREAMBLE,
                       "program.spv:1:1: error: the capability Pipes");
    assert_build_fails(PREAMBLE "%int = OpTypeInt 32 0 %v = OpTypeVector %int 5",
                       "program.spv:6:1: error: ");
    assert_build_fails("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450",
                       "lacks the Kernel capability");
}

int main(void)
{
    return RUN_TESTS(TEST(a_module_links_in_either_byte_order),
                     TEST(the_last_specialisation_counts), TEST(bad_modules_are_explained));
}
