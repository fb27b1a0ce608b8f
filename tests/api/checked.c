/* What checks learn from the host's calls: which bytes it has written or mapped, the flags of its
 * buffers, and its own mistakes. Findings are read back from the report file. */
#include "tests/api/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INTS = 64, BYTES = INTS * sizeof(int), HALF = BYTES / 2 };

static char report_path[] = "/tmp/lanewise-report-XXXXXX";
static int report_file;
static const int zeros[INTS];

/* What has been reported since the last call. */
static const char *take_report(void)
{
    static char text[1 << 14];
    assert_ok(clFinish(host.queue));
    ssize_t size = pread(report_file, text, sizeof text - 1, 0);
    assert_true(size >= 0 && ftruncate(report_file, 0) == 0);
    text[size] = '\0';
    return text;
}

#define assert_reported(words) assert_non_null(strstr(take_report(), words))
#define assert_silent() assert_string_equal(take_report(), "")

/* Each has a text of its own, so that its findings are new. */
static cl_kernel kernel_that(const char *statement)
{
    static int serial;
    char source[256];
    snprintf(source, sizeof source,
             "/* %d */ kernel void k(global int *p) { int i = get_global_id(0); %s; }", serial++,
             statement);
    return new_kernel(source);
}

static void run_on(cl_mem buffer, const char *statement, size_t items, int times)
{
    cl_kernel kernel = kernel_that(statement);
    assert_ok(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    while (times-- > 0)
        assert_ok(launch(host.queue, kernel, items, NULL));
    clReleaseKernel(kernel);
}

static void assert_first_half_is_written(cl_mem buffer)
{
    run_on(buffer, "p[i]++", INTS / 2, 1);
    assert_silent();
    run_on(buffer, "p[i]++", INTS, 1);
    assert_reported("\"count\": 32}");
    clReleaseMemObject(buffer);
}

static void *map(cl_mem buffer, cl_map_flags flags, size_t offset)
{
    void *pointer =
        clEnqueueMapBuffer(host.queue, buffer, CL_TRUE, flags, offset, HALF, NO_EVENTS, &status);
    assert_ok(status);
    return pointer;
}

static void writes_and_fills_define(void **state)
{
    cl_mem buffer = new_buffer(0, BYTES, NULL);
    assert_ok(clEnqueueWriteBuffer(host.queue, buffer, CL_TRUE, 0, HALF / 2, zeros, NO_EVENTS));
    assert_ok(clEnqueueFillBuffer(host.queue, buffer, zeros, 4, HALF / 2, HALF / 2, NO_EVENTS));
    assert_first_half_is_written(buffer);

    buffer = new_buffer(0, BYTES, NULL);
    for (size_t x = 0; x < 16; x += 8)
        assert_ok(clEnqueueWriteBufferRect(host.queue, buffer, CL_TRUE, (size_t[3]){x},
                                           (size_t[3]){0}, (size_t[]){8, HALF / 16, 1}, 16, 0, 0, 0,
                                           zeros, NO_EVENTS));
    assert_first_half_is_written(buffer);
}

static void maps_for_writing_define(void **state)
{
    cl_mem buffer = new_buffer(CL_MEM_ALLOC_HOST_PTR, BYTES, NULL);
    assert_ok(clEnqueueUnmapMemObject(host.queue, buffer, map(buffer, CL_MAP_WRITE, 0), NO_EVENTS));
    assert_ok(
        clEnqueueUnmapMemObject(host.queue, buffer, map(buffer, CL_MAP_READ, HALF), NO_EVENTS));
    assert_first_half_is_written(buffer);
}

static void copies_and_sub_buffers_carry_what_is_defined(void **state)
{
    cl_mem from = new_buffer(0, BYTES, NULL);
    cl_mem to = new_buffer(CL_MEM_COPY_HOST_PTR, BYTES, (void *)zeros);
    cl_mem upper = clCreateSubBuffer(from, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                     &(cl_buffer_region){HALF, HALF}, &status);
    cl_mem swapped = new_buffer(0, BYTES, NULL);
    run_on(upper, "p[i] = i", INTS / 2, 1);
    run_on(to, "p[i]++", INTS, 1);
    assert_ok(clEnqueueCopyBuffer(host.queue, from, swapped, HALF, 0, HALF, NO_EVENTS));
    assert_ok(clEnqueueCopyBuffer(host.queue, from, swapped, 0, HALF, HALF, NO_EVENTS));
    assert_first_half_is_written(swapped);
    clReleaseMemObject(upper);
    clReleaseMemObject(from);
    clReleaseMemObject(to);
}

static void mapped_memory_is_the_hosts(void **state)
{
    cl_mem buffer = new_buffer(CL_MEM_COPY_HOST_PTR, BYTES, (void *)zeros);
    void *pointer = map(buffer, CL_MAP_READ, HALF);
    run_on(buffer, "p[i] = p[32 + i]", INTS / 2, 1);
    assert_silent();
    run_on(buffer, "p[i] = 1", INTS, 1);
    assert_reported("write to 'p' while the host has it mapped for reading");
    assert_ok(clEnqueueUnmapMemObject(host.queue, buffer, pointer, NO_EVENTS));

    pointer = map(buffer, CL_MAP_WRITE, HALF);
    run_on(buffer, "p[i] = p[32 + i]", INTS / 2, 1);
    assert_reported("read of 'p' while the host has it mapped for writing");
    assert_ok(clEnqueueUnmapMemObject(host.queue, buffer, pointer, NO_EVENTS));
    run_on(buffer, "p[i]++", INTS, 1);
    assert_silent();
    clReleaseMemObject(buffer);
}

static void shared_memory_is_tracked_until_it_is_freed(void **state)
{
    int *shared = clSVMAlloc(host.context, 0, BYTES, 0);
    cl_mem holder = new_buffer(CL_MEM_COPY_HOST_PTR, sizeof shared, (void *)&shared);
    const char *increment = "(*(global int *global *)p)[i]++";
    assert_ok(clEnqueueSVMMap(host.queue, CL_TRUE, CL_MAP_WRITE, shared, HALF, NO_EVENTS));
    run_on(holder, increment, 1, 1);
    assert_reported("mapped-memory");
    assert_ok(clEnqueueSVMUnmap(host.queue, shared, NO_EVENTS));
    run_on(holder, increment, INTS / 2, 1);
    assert_silent();
    run_on(holder, increment, INTS, 1);
    assert_reported("undefined-value");
    clSVMFree(host.context, shared);
    run_on(holder, increment, 1, 1);
    assert_reported("in no allocation");
    clReleaseMemObject(holder);
}

static void shared_memory_has_its_flags_through_any_pointer(void **state)
{
    int *shared = clSVMAlloc(host.context, CL_MEM_READ_ONLY, BYTES, 0);
    cl_mem holder = new_buffer(CL_MEM_COPY_HOST_PTR, sizeof shared, (void *)&shared);
    run_on(holder, "(*(global int *global *)p)[i] = 1", INTS, 1);
    assert_reported("which is read-only");
    clSVMFree(host.context, shared);
    clReleaseMemObject(holder);
}

static void a_site_is_one_finding_across_launches(void **state)
{
    cl_mem buffer = new_buffer(CL_MEM_READ_ONLY, BYTES, NULL);
    run_on(buffer, "p[i] = 1", INTS, 3);
    const char *report = take_report();
    assert_non_null(strstr(report, "access-flags"));
    assert_non_null(strstr(report, "\"count\": 192}"));
    assert_string_equal(strchr(report, '\n'), "\n");
    clReleaseMemObject(buffer);
}

static void an_unchecked_kernel_may_have_written(void **state)
{
    cl_mem buffer = new_buffer(0, BYTES, NULL);
    cl_kernel kernel = host_build(
        &host, "kernel void other(global int *p) { p[get_global_id(0)]++; }", "", "other");
    assert_ok(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    assert_ok(launch(host.queue, kernel, INTS, NULL));
    run_on(buffer, "p[i]++", INTS, 1);
    assert_silent();
    clReleaseKernel(kernel);
    clReleaseMemObject(buffer);
}

static void misuse_is_explained(void **state)
{
    cl_kernel kernel = kernel_that("*p = 1");
    cl_mem buffer = new_buffer(0, BYTES, NULL);
    clSetKernelArg(kernel, 0, 3, &buffer);
    assert_reported("clSetKernelArg: argument 'p' takes 8 bytes, not 3 (CL_INVALID_ARG_SIZE)");
    assert_ok(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    clReleaseMemObject(buffer);
    launch(host.queue, kernel, 1, NULL);
    assert_reported("argument 'p' has been released");
    clRetainMemObject(buffer);
    assert_silent();
    clReleaseKernel(kernel);
}

int main(void)
{
    if ((report_file = mkstemp(report_path)) < 0)
        return EXIT_FAILURE;
    setenv("LANEWISE_REPORT", report_path, true);
    setenv("LANEWISE_CHECK", "all", true);
    setenv("LANEWISE_KERNEL_FILTER", "k", true);
    setenv("LANEWISE_SUPPRESS", "api-misuse:clRetain*", true);
    int failures = RUN_TESTS(TEST(writes_and_fills_define), TEST(maps_for_writing_define),
                             TEST(copies_and_sub_buffers_carry_what_is_defined),
                             TEST(mapped_memory_is_the_hosts),
                             TEST(shared_memory_is_tracked_until_it_is_freed),
                             TEST(shared_memory_has_its_flags_through_any_pointer),
                             TEST(a_site_is_one_finding_across_launches),
                             TEST(an_unchecked_kernel_may_have_written), TEST(misuse_is_explained));
    unlink(report_path);
    return failures;
}
