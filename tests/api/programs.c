/* Building, linking and binaries. */
#include "tests/api/common.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ITEMS = 8 };

struct binary {
    unsigned char bytes[1 << 16];
    size_t size;
};

static cl_int build(cl_program program, const char *options)
{
    return clBuildProgram(program, 0, NULL, options, NULL, NULL);
}

static cl_program compile(const char *source, const char *options)
{
    cl_program program = new_program(source);
    assert_ok(clCompileProgram(program, 0, NULL, options, 0, NULL, NULL, NULL, NULL));
    return program;
}

static cl_program link_all(const char *options, cl_uint count, const cl_program *inputs)
{
    return clLinkProgram(host.context, 0, NULL, options, count, inputs, NULL, NULL, &status);
}

/* Runs a kernel that takes a buffer of ints, and releases its program. */
static void check_results(cl_program program, const char *name, const int expected[ITEMS])
{
    int results[ITEMS] = {0};
    cl_kernel kernel = clCreateKernel(program, name, &status);
    assert_ok(status);
    assert_ok(clReleaseProgram(program));
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, results, sizeof results);
    assert_ok(launch(host.queue, kernel, ITEMS, NULL));
    host_read(&host, buffer, results, sizeof results);
    assert_memory_equal(results, expected, sizeof results);
    assert_ok(clReleaseMemObject(buffer));
    assert_ok(clReleaseKernel(kernel));
}

static void save(cl_program program, struct binary *binary)
{
    binary->size = QUERY(size_t, clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
    assert_in_range(binary->size, 1, sizeof binary->bytes);
    assert_ok(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof(void *),
                               &(void *){binary->bytes}, NULL));
}

static cl_program load(const struct binary *binary)
{
    cl_int own_status;
    cl_program program =
        clCreateProgramWithBinary(host.context, 1, &host.device, &binary->size,
                                  &(const unsigned char *){binary->bytes}, &own_status, &status);
    assert_int_equal(own_status, status);
    return program;
}

static void a_failed_build_names_the_line_and_can_be_redone(void **state)
{
    cl_program program = new_program("kernel void k(global int *out) {\n  *out = VALUE;\n}");
    assert_int_equal(build(program, "-no-such-option"), CL_INVALID_BUILD_OPTIONS);
    assert_int_equal(build(program, NULL), CL_BUILD_PROGRAM_FAILURE);
    assert_non_null(strstr(build_log(program), ":2:10: error: use of undeclared identifier"));
    assert_refused(clCreateKernel(program, "k", &status), CL_INVALID_PROGRAM_EXECUTABLE);
    assert_ok(build(program, "-D VALUE=4"));
    assert_string_equal(build_log(program), "");

    assert_refused(clCreateKernel(program, "other", &status), CL_INVALID_KERNEL_NAME);
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    assert_int_equal(build(program, "-D VALUE=5"), CL_INVALID_OPERATION);
    assert_ok(clReleaseKernel(kernel));
    assert_ok(build(program, "-D VALUE=5"));
    check_results(program, "k", (int[ITEMS]){5});
}

static void source_comes_in_pieces(void **state)
{
    const char *pieces[] = {"\xef\xbb\xbfkernel void a() {}\r\nXX", "kernel void ", "b() {}"};
    size_t lengths[] = {strlen(pieces[0]) - 2, sizeof "kernel void ", 0};
    cl_program program = clCreateProgramWithSource(host.context, 3, pieces, lengths, NULL);
    char names[8];
    assert_ok(build(program, NULL));
    assert_ok(clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof names, names, NULL));
    assert_string_equal(names, "a;b");
    assert_ok(clReleaseProgram(program));
}

static void the_first_header_of_a_name_counts(void **state)
{
    cl_program headers[] = {new_program("#define N 1"), new_program("#define N 2")};
    cl_program object = new_program("#include \"a/n.h\"\nkernel void k(global int *p) { *p = N; }");
    assert_ok(clCompileProgram(object, 0, NULL, NULL, 2, headers,
                               (const char *[]){"a/n.h", "a/n.h"}, NULL, NULL));
    check_results(link_all(NULL, 1, &object), "k", (int[ITEMS]){1});
    assert_ok(clReleaseProgram(object) | clReleaseProgram(headers[0]) |
              clReleaseProgram(headers[1]));
}

static void a_stored_library_links(void **state)
{
    static struct binary binary;
    cl_program callee = compile("int twice(int x) { return 2 * x; }", NULL);
    cl_program library = link_all("-create-library", 1, &callee);
    save(library, &binary);
    cl_program inputs[] = {
        compile("int twice(int); kernel void k(global int *p) { *p = twice(21); }", NULL),
        load(&binary)};
    assert_int_equal(QUERY(cl_program_binary_type, clGetProgramBuildInfo, inputs[1], host.device,
                           CL_PROGRAM_BINARY_TYPE),
                     CL_PROGRAM_BINARY_TYPE_LIBRARY);
    check_results(link_all(NULL, 2, inputs), "k", (int[ITEMS]){42});

    assert_refused(link_all("-enable-link-options", 2, inputs), CL_INVALID_LINKER_OPTIONS);
    cl_program failed = link_all(NULL, 1, inputs);
    assert_int_equal(status, CL_LINK_PROGRAM_FAILURE);
    assert_non_null(strstr(build_log(failed), "twice"));
    assert_refused(link_all(NULL, 1, &failed), CL_INVALID_OPERATION);
    assert_ok(clReleaseProgram(failed) | clReleaseProgram(inputs[0]) | clReleaseProgram(inputs[1]) |
              clReleaseProgram(library) | clReleaseProgram(callee));
}

/* Releases the program. */
static cl_int ask_for_argument_info(cl_program program)
{
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    cl_int answer = clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, 0, NULL, NULL);
    assert_ok(clReleaseKernel(kernel) | clReleaseProgram(program));
    return answer;
}

static void argument_info_follows_its_option(void **state)
{
    static struct binary binary;
    for (int is_given = 0; is_given <= 1; is_given++) {
        cl_program object =
            compile("kernel void k(int n) {}", is_given ? "-cl-kernel-arg-info" : "");
        cl_program linked = link_all(NULL, 1, &object);
        save(linked, &binary);
        cl_program loaded = load(&binary);
        assert_ok(build(loaded, NULL));
        cl_int expected = is_given ? CL_SUCCESS : CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
        assert_int_equal(ask_for_argument_info(linked), expected);
        assert_int_equal(ask_for_argument_info(loaded), expected);
        assert_ok(clReleaseProgram(object));
    }
}

static void a_binary_holds_its_source(void **state)
{
    static struct binary binary;
    static const char source[] = "kernel void k(global int *p) { *p = 3; } // as it was typed";
    cl_program program = new_program(source);
    assert_ok(build(program, NULL));
    save(program, &binary);
    assert_non_null(memmem(binary.bytes, binary.size, source, strlen(source)));
    assert_ok(clReleaseProgram(program));
}

/* The first release wrote this file, and it is never to be made again. It holds its source. */
static void read_format_1(struct binary *binary)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/api/format1.bin", getenv("top_srcdir"));
    FILE *file = fopen(path, "rb");
    if (!file)
        err(EXIT_FAILURE, "%s", path);
    binary->size = fread(binary->bytes, 1, sizeof binary->bytes, file);
    fclose(file);
}

static void format_1_still_runs(void **state)
{
    static struct binary stored, saved;
    read_format_1(&stored);
    cl_program program = load(&stored);
    assert_ok(build(program, NULL));
    save(program, &saved);
    assert_int_equal(saved.size, stored.size);
    assert_memory_equal(saved.bytes, stored.bytes, stored.size);
    check_results(program, "stored", (int[ITEMS]){400, 3, 400, 15, 400, 29, 400, 41});
}

enum { LLVM_AT = 14, CHECKSUM_AT = 32, OPTIONS_AT = 40 };

static void mend_checksum(struct binary *binary)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < binary->size; i = i + 1 == CHECKSUM_AT ? OPTIONS_AT : i + 1)
        hash = (hash ^ binary->bytes[i]) * 0x100000001b3;
    memcpy(&binary->bytes[CHECKSUM_AT], &hash, sizeof hash);
}

/* It is refused at once, since that is when programs that cache binaries turn to the source. */
static void a_binary_from_a_later_llvm_is_refused(void **state)
{
    static struct binary binary;
    read_format_1(&binary);
    for (int llvm = LW_LLVM_RELEASE; llvm <= LW_LLVM_RELEASE + 1; llvm++) {
        binary.bytes[LLVM_AT] = llvm - 19;
        mend_checksum(&binary);
        if (llvm == LW_LLVM_RELEASE)
            assert_ok(clReleaseProgram(load(&binary)));
        else
            assert_refused(load(&binary), CL_INVALID_BINARY);
    }
}

static void options_that_end_early_are_damage(void **state)
{
    static struct binary binary;
    read_format_1(&binary);
    binary.bytes[OPTIONS_AT] = 0;
    mend_checksum(&binary);
    assert_refused(load(&binary), CL_INVALID_BINARY);
}

static void any_damage_to_a_binary_is_found(void **state)
{
    static struct binary binary;
    read_format_1(&binary);
    for (size_t i = 0; i < binary.size; i++) {
        binary.bytes[i] ^= 1 << i % 8;
        assert_refused(load(&binary), CL_INVALID_BINARY);
        binary.bytes[i] ^= 1 << i % 8;
    }
    while (--binary.size > 0)
        assert_refused(load(&binary), CL_INVALID_BINARY);
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_failed_build_names_the_line_and_can_be_redone), TEST(source_comes_in_pieces),
        TEST(the_first_header_of_a_name_counts), TEST(a_stored_library_links),
        TEST(argument_info_follows_its_option), TEST(a_binary_holds_its_source),
        TEST(format_1_still_runs), TEST(a_binary_from_a_later_llvm_is_refused),
        TEST(options_that_end_early_are_damage), TEST(any_damage_to_a_binary_is_found));
}
