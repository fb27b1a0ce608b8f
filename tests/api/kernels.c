/* Kernels' arguments, and the sizes and outcomes of launches. */
#include "tests/api/common.h"

#include <CL/cl_ext.h>
#include <stdlib.h>

static const char sum_source[] =
    "typedef struct { char c; long l; } pair;"
    "kernel void k(global int *restrict out, local int *scratch, pair p, int3 v) {"
    "  scratch[0] = p.c + p.l + v.z; *out = scratch[0]; }";

struct pair {
    cl_char c;
    cl_long l;
};

static cl_mem set_sum_arguments(cl_kernel kernel)
{
    assert_ok(clSetKernelArg(kernel, 1, 64, NULL));
    assert_ok(clSetKernelArg(kernel, 2, sizeof(struct pair), &(struct pair){1, 20}));
    assert_ok(clSetKernelArg(kernel, 3, sizeof(cl_int3), &(cl_int3){{0, 0, 300}}));
    return host_pass_buffer(&host, kernel, 0, &(int){0}, sizeof(int));
}

static void arguments_are_checked(void **state)
{
    cl_kernel kernel = new_kernel(sum_source);
    assert_int_equal(launch(host.queue, kernel, 1, NULL), CL_INVALID_KERNEL_ARGS);
    assert_int_equal(clSetKernelArg(kernel, 4, 4, &status), CL_INVALID_ARG_INDEX);
    assert_int_equal(clSetKernelArg(kernel, 0, 4, &status), CL_INVALID_ARG_SIZE);
    assert_int_equal(clSetKernelArg(kernel, 0, 8, &(size_t){64}), CL_INVALID_MEM_OBJECT);
    assert_int_equal(clSetKernelArg(kernel, 1, 4, &status), CL_INVALID_ARG_VALUE);
    assert_int_equal(clSetKernelArg(kernel, 1, 0, NULL), CL_INVALID_ARG_SIZE);
    assert_int_equal(clSetKernelArg(kernel, 3, 12, &(cl_int3){0}), CL_INVALID_ARG_SIZE);
    assert_int_equal(clSetKernelArg(kernel, 3, 16, NULL), CL_INVALID_ARG_VALUE);

    assert_ok(clReleaseMemObject(set_sum_arguments(kernel)));
    assert_int_equal(launch(host.queue, kernel, 1, NULL), CL_INVALID_KERNEL_ARGS);
    assert_ok(clSetKernelArg(kernel, 1, SIZE_MAX, NULL));
    assert_int_equal(launch(host.queue, kernel, 1, NULL), CL_OUT_OF_RESOURCES);
    assert_ok(clReleaseKernel(kernel));
}

static void arguments_describe_themselves(void **state)
{
    cl_kernel kernel = new_kernel(sum_source);
    char text[16];
    assert_ok(clGetKernelArgInfo(kernel, 2, CL_KERNEL_ARG_TYPE_NAME, sizeof text, text, NULL));
    assert_string_equal(text, "pair");
    assert_ok(clGetKernelArgInfo(kernel, 1, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
    assert_string_equal(text, "scratch");
    assert_int_equal(QUERY(cl_uint, clGetKernelArgInfo, kernel, 1, CL_KERNEL_ARG_ADDRESS_QUALIFIER),
                     CL_KERNEL_ARG_ADDRESS_LOCAL);
    assert_int_equal(QUERY(cl_ulong, clGetKernelArgInfo, kernel, 0, CL_KERNEL_ARG_TYPE_QUALIFIER),
                     CL_KERNEL_ARG_TYPE_RESTRICT);
    assert_ok(clReleaseKernel(kernel));
}

static void launches_and_clones_copy_their_arguments(void **state)
{
    cl_kernel kernel = new_kernel(sum_source);
    cl_mem out = set_sum_arguments(kernel);
    cl_kernel clone = clCloneKernel(kernel, NULL);
    assert_ok(clSetKernelArg(kernel, 3, sizeof(cl_int3), &(cl_int3){0}));
    assert_ok(clReleaseKernel(kernel));

    cl_event gate = new_user_event();
    assert_ok(clEnqueueTask(host.queue, clone, 1, &gate, NULL));
    assert_ok(clSetKernelArg(clone, 2, sizeof(struct pair), &(struct pair){0}));
    assert_ok(clReleaseKernel(clone));
    assert_ok(clSetUserEventStatus(gate, CL_COMPLETE));
    assert_int_equal(read_int(out, 0), 321);
    assert_ok(clReleaseEvent(gate) | clReleaseMemObject(out));
}

static cl_int launch_2d(cl_kernel kernel, size_t x, size_t y, size_t local_x, size_t local_y)
{
    return clEnqueueNDRangeKernel(host.queue, kernel, 2, NULL, (size_t[]){x, y},
                                  (size_t[]){local_x, local_y}, NO_EVENTS);
}

static void sizes_are_checked(void **state)
{
    cl_kernel any = new_kernel("kernel void k() {}"),
              uniform = host_build(&host, "kernel void k() {}", NULL, "k"),
              fixed =
                  new_kernel("__attribute__((reqd_work_group_size(4, 2, 1))) kernel void k() {}");
    assert_ok(launch_2d(any, 10, 10, 4, 4));
    assert_ok(launch_2d(any, 0, 10, 4, 4));
    assert_ok(launch_2d(fixed, 8, 8, 4, 2));
    assert_int_equal(launch_2d(uniform, 10, 10, 4, 4), CL_INVALID_WORK_GROUP_SIZE);
    assert_int_equal(launch_2d(fixed, 8, 8, 2, 4), CL_INVALID_WORK_GROUP_SIZE);
    assert_int_equal(launch_2d(any, 64, 64, 64, 64), CL_INVALID_WORK_GROUP_SIZE);
    assert_int_equal(launch_2d(any, 8, 8, 0, 1), CL_INVALID_WORK_GROUP_SIZE);
    assert_int_equal(launch_2d(any, 4096, 1, 2048, 1), CL_INVALID_WORK_ITEM_SIZE);
    assert_int_equal(launch_2d(any, SIZE_MAX, 2, 1, 1), CL_INVALID_GLOBAL_WORK_SIZE);
    assert_int_equal(clEnqueueNDRangeKernel(host.queue, any, 4, NULL, NULL, NULL, NO_EVENTS),
                     CL_INVALID_WORK_DIMENSION);
    assert_int_equal(clEnqueueNDRangeKernel(host.queue, any, 1, &(size_t){SIZE_MAX}, &(size_t){2},
                                            NULL, NO_EVENTS),
                     CL_INVALID_GLOBAL_OFFSET);
    assert_ok(clReleaseKernel(any) | clReleaseKernel(uniform) | clReleaseKernel(fixed));
}

static void the_chosen_size_is_the_suggested_one(void **state)
{
    static const struct {
        size_t global[2], local[2];
    } cases[] = {
        {{1 << 16, 1}, {1024, 1}}, {{128 * 1000, 1}, {1024, 1}}, {{128 * 1009, 1}, {128, 1}},
        {{1000, 1}, {250, 1}},     {{1009, 1}, {1, 1}},          {{64, 1024}, {64, 16}},
    };
    clGetKernelSuggestedLocalWorkSizeKHR_fn suggest = clGetExtensionFunctionAddressForPlatform(
        QUERY(cl_platform_id, clGetDeviceInfo, host.device, CL_DEVICE_PLATFORM),
        "clGetKernelSuggestedLocalWorkSizeKHR");
    cl_kernel kernel =
        new_kernel("kernel void k(global size_t *out) { if (get_global_linear_id() == 0)"
                   "  out[0] = get_local_size(0), out[1] = get_local_size(1); }");
    size_t suggested[2], chosen[2] = {0};
    cl_mem out = host_pass_buffer(&host, kernel, 0, chosen, sizeof chosen);
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_ok(suggest(host.queue, kernel, 2, NULL, cases[i].global, suggested));
        assert_ok(host_run(&host, kernel, 2, cases[i].global, NULL));
        host_read(&host, out, chosen, sizeof chosen);
        assert_memory_equal(suggested, cases[i].local, sizeof suggested);
        assert_memory_equal(chosen, cases[i].local, sizeof chosen);
    }
    assert_ok(clReleaseMemObject(out) | clReleaseKernel(kernel));
}

/* No size but 1 divides these. A kernel that cannot tell is given larger, ragged groups. */
static void awkward_sizes_run_each_item_once(void **state)
{
    enum { WIDTH = 1031, HEIGHT = 67, ITEMS = WIDTH * HEIGHT };
    static const char source[] = "kernel void k(global int *out) {"
                                 "  out[get_global_id(1) * 1031 + get_global_id(0)] += STEP; }";
    static const char *const options[] = {"-DSTEP=1", "-DSTEP=get_local_size(0)",
                                          "-DSTEP=get_num_groups(0)==1031"};
    for (size_t i = 0; i < COUNT(options); i++) {
        int *counts = host_allocate(2 * ITEMS, sizeof *counts);
        cl_kernel kernel = host_build(&host, source, options[i], "k");
        cl_mem out = host_pass_buffer(&host, kernel, 0, counts, 2 * ITEMS * sizeof *counts);
        assert_ok(host_run(&host, kernel, 2, (size_t[]){WIDTH, HEIGHT}, NULL));
        host_read(&host, out, counts, 2 * ITEMS * sizeof *counts);
        for (int item = 0; item < 2 * ITEMS; item++)
            assert_int_equal(counts[item], item < ITEMS);
        assert_ok(clReleaseMemObject(out) | clReleaseKernel(kernel));
        free(counts);
    }
}

static size_t ask_subgroups(cl_kernel kernel, cl_kernel_sub_group_info name, size_t input)
{
    return QUERY(size_t, clGetKernelSubGroupInfo, kernel, host.device, name, sizeof input, &input);
}

static void subgroup_queries_follow_the_width(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k() {}");
    assert_int_equal(ask_subgroups(kernel, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, 200), 32);
    assert_int_equal(ask_subgroups(kernel, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 200), 7);
    assert_int_equal(ask_subgroups(kernel, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, 3), 96);
    assert_int_equal(ask_subgroups(kernel, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, 33), 0);
    assert_ok(clReleaseKernel(kernel));
}

static void only_a_fatal_finding_fails_the_event(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k(global int *out, int n) {"
                                  "  if (get_local_id(0) < n) barrier(CLK_LOCAL_MEM_FENCE);"
                                  "  out[get_local_id(0)] = n; }");
    cl_mem out = host_pass_buffer(&host, kernel, 0, &(int){0}, sizeof(int));
    size_t items = 64;
    assert_ok(clSetKernelArg(kernel, 1, sizeof(int), &(int){1}));
    assert_int_equal(host_run(&host, kernel, 1, &items, &items),
                     CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    assert_ok(clSetKernelArg(kernel, 1, sizeof(int), &(int){64}));
    assert_ok(host_run(&host, kernel, 1, &items, &items));
    assert_int_equal(read_int(out, 0), 64);
    assert_ok(clReleaseMemObject(out) | clReleaseKernel(kernel));
}

/* Each row becomes its running sum, by way of two parameters that are one buffer. */
static void aliased_arguments_see_each_other(void **state)
{
    enum { ROWS = 4, LENGTH = 64 };
    cl_kernel kernel = new_kernel("kernel void k(global int *to, global int *from, int n) {"
                                  "  int row = get_global_id(0);"
                                  "  for (int i = 1; i < n; i++)"
                                  "    to[row * n + i] = from[row * n + i - 1] + 1; }");
    int rows[ROWS][LENGTH] = {0};
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, rows, sizeof rows);
    assert_ok(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffer));
    assert_ok(clSetKernelArg(kernel, 2, sizeof(int), &(int){LENGTH}));
    assert_ok(host_run(&host, kernel, 1, &(size_t){ROWS}, NULL));
    host_read(&host, buffer, rows, sizeof rows);
    for (int i = 0; i < ROWS * LENGTH; i++)
        assert_int_equal(rows[i / LENGTH][i % LENGTH], i % LENGTH);
    assert_ok(clReleaseMemObject(buffer));
    assert_ok(clReleaseKernel(kernel));
}

int main(void)
{
    return RUN_TESTS(
        TEST(arguments_are_checked), TEST(aliased_arguments_see_each_other),
        TEST(arguments_describe_themselves), TEST(launches_and_clones_copy_their_arguments),
        TEST(sizes_are_checked), TEST(the_chosen_size_is_the_suggested_one),
        TEST(awkward_sizes_run_each_item_once), TEST(subgroup_queries_follow_the_width),
        TEST(only_a_fatal_finding_fails_the_event));
}
