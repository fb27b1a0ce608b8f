/* Buffers and shared virtual memory. */
#include "tests/api/common.h"

#include <stdlib.h>
#include <string.h>

static void creation_is_checked(void **state)
{
    static int data;
    cl_ulong most = QUERY(cl_ulong, clGetDeviceInfo, host.device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    const struct {
        cl_mem_flags flags;
        size_t size;
        void *pointer;
        cl_int code;
    } cases[] = {
        {0, 0, NULL, CL_INVALID_BUFFER_SIZE},
        {0, most + 1, NULL, CL_INVALID_BUFFER_SIZE},
        {0, 4, &data, CL_INVALID_HOST_PTR},
        {CL_MEM_COPY_HOST_PTR, 4, NULL, CL_INVALID_HOST_PTR},
        {CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR, 4, &data, CL_INVALID_VALUE},
        {CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 4, NULL, CL_INVALID_VALUE},
        {CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS, 4, NULL, CL_INVALID_VALUE},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(
            clCreateBuffer(host.context, cases[i].flags, cases[i].size, cases[i].pointer, &status),
            cases[i].code);
}

static void global_memory_runs_out_and_comes_back(void **state)
{
    size_t half = 32 << 20;
    assert_int_equal(QUERY(cl_ulong, clGetDeviceInfo, host.device, CL_DEVICE_GLOBAL_MEM_SIZE),
                     2 * half);
    cl_mem first = new_buffer(0, half, NULL), second = new_buffer(0, half, NULL);
    assert_int_equal(read_int(second, half / sizeof(int) - 1), 0);
    assert_refused(clCreateBuffer(host.context, 0, 1, NULL, &status),
                   CL_MEM_OBJECT_ALLOCATION_FAILURE);
    assert_ok(clReleaseMemObject(first));
    assert_ok(clReleaseMemObject(new_buffer(0, half, NULL)));
    assert_ok(clReleaseMemObject(second));
}

static cl_mem part_of(cl_mem buffer, cl_mem_flags flags, size_t origin, size_t size)
{
    return clCreateSubBuffer(buffer, flags, CL_BUFFER_CREATE_TYPE_REGION,
                             &(cl_buffer_region){origin, size}, &status);
}

static void sub_buffers_share_bytes_and_flags(void **state)
{
    cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY;
    cl_mem buffer = new_buffer(flags, 512, NULL), part = part_of(buffer, 0, 128, 256);
    assert_int_equal(QUERY(cl_mem_flags, clGetMemObjectInfo, part, CL_MEM_FLAGS), flags);
    assert_int_equal(QUERY(size_t, clGetMemObjectInfo, part, CL_MEM_OFFSET), 128);
    assert_ok(clEnqueueFillBuffer(host.queue, part, &(int){7}, 4, 0, 4, NO_EVENTS));
    assert_int_equal(read_int(buffer, 32), 7);

    assert_int_equal(clEnqueueWriteBuffer(host.queue, part, CL_TRUE, 0, 4, &status, NO_EVENTS),
                     CL_INVALID_OPERATION);
    assert_int_equal(clEnqueueCopyBuffer(host.queue, buffer, part, 130, 0, 4, NO_EVENTS),
                     CL_MEM_COPY_OVERLAP);
    assert_refused(part_of(buffer, CL_MEM_READ_WRITE, 0, 4), CL_INVALID_VALUE);
    assert_refused(part_of(buffer, 0, 4, 4), CL_MISALIGNED_SUB_BUFFER_OFFSET);
    assert_refused(part_of(buffer, 0, 128, SIZE_MAX), CL_INVALID_VALUE);
    assert_refused(part_of(part, 0, 0, 4), CL_INVALID_MEM_OBJECT);
    assert_ok(clReleaseMemObject(part));
    assert_ok(clReleaseMemObject(buffer));
}

static void maps_point_into_host_memory(void **state)
{
    int data[4] = {0};
    cl_mem buffer = new_buffer(CL_MEM_USE_HOST_PTR, sizeof data, data);
    void *mapped =
        clEnqueueMapBuffer(host.queue, buffer, CL_TRUE, CL_MAP_WRITE, 8, 4, NO_EVENTS, NULL);
    assert_ptr_equal(mapped, &data[2]);
    assert_int_equal(QUERY(cl_uint, clGetMemObjectInfo, buffer, CL_MEM_MAP_COUNT), 1);
    assert_int_equal(clEnqueueUnmapMemObject(host.queue, buffer, data, NO_EVENTS),
                     CL_INVALID_VALUE);
    assert_ok(clEnqueueUnmapMemObject(host.queue, buffer, mapped, NO_EVENTS));
    assert_int_equal(clEnqueueUnmapMemObject(host.queue, buffer, mapped, NO_EVENTS),
                     CL_INVALID_VALUE);
    assert_ok(clReleaseMemObject(buffer));
}

/* The largest size is shared among threads. */
static void fills_stop_at_their_ends(void **state)
{
    static const size_t sizes[] = {0, 128, 40064, (5 << 20) + 384};
    enum { MARGIN = 128, ROOM = 6 << 20 };
    unsigned char pattern[128], *expected = host_allocate(ROOM, 1);
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = i + 1;
    for (size_t width = 1; width <= sizeof pattern; width *= 2) {
        for (size_t s = 0; s < COUNT(sizes); s++) {
            size_t size = sizes[s], total = size + 2 * MARGIN;
            unsigned char *actual = host_allocate(total, 1);
            cl_mem buffer = new_buffer(0, total, NULL);
            assert_ok(
                clEnqueueFillBuffer(host.queue, buffer, pattern, width, MARGIN, size, NO_EVENTS));
            host_read(&host, buffer, actual, total);
            memset(expected, 0, total);
            for (size_t i = 0; i < size; i++)
                expected[MARGIN + i] = pattern[i & (width - 1)];
            assert_int_equal(memcmp(actual, expected, total), 0);
            assert_ok(clReleaseMemObject(buffer));
            free(actual);
        }
    }
    free(expected);
}

/* Threads split this one in the middle of a row. */
static void rectangles_follow_their_pitches(void **state)
{
    enum { ROW = 1200, SLICE = 1000 * ROW, SIZE = 7 * SLICE };
    static const size_t origin[] = {5, 3, 1}, region[] = {1001, 900, 5}, zero[3];
    unsigned char *source = host_allocate(SIZE, 1), *actual = host_allocate(SIZE, 1);
    for (size_t i = 0; i < SIZE; i++)
        source[i] = i % 251;
    cl_mem buffer = new_buffer(CL_MEM_COPY_HOST_PTR, SIZE, source);
    assert_ok(clEnqueueReadBufferRect(host.queue, buffer, CL_TRUE, origin, zero, region, ROW, SLICE,
                                      0, 0, actual, NO_EVENTS));
    const unsigned char *row = actual;
    for (size_t z = origin[2]; z < origin[2] + region[2]; z++)
        for (size_t y = origin[1]; y < origin[1] + region[1]; y++, row += region[0])
            assert_memory_equal(row, source + z * SLICE + y * ROW + origin[0], region[0]);
    assert_ok(clReleaseMemObject(buffer));
    free(source);
    free(actual);
}

/* Within a buffer of 8 rows of 16 bytes, from its start. */
static cl_int copy_rectangle(cl_mem buffer, size_t x, size_t y, size_t width, size_t height)
{
    return clEnqueueCopyBufferRect(host.queue, buffer, buffer, (size_t[3]){0}, (size_t[]){x, y, 0},
                                   (size_t[]){width, height, 1}, 16, 0, 16, 0, NO_EVENTS);
}

static void rectangles_are_checked(void **state)
{
    cl_mem buffer = new_buffer(0, 128, NULL);
    assert_ok(copy_rectangle(buffer, 8, 0, 8, 8));
    assert_int_equal(copy_rectangle(buffer, 7, 1, 8, 2), CL_MEM_COPY_OVERLAP);
    assert_int_equal(copy_rectangle(buffer, 9, 0, 8, 8), CL_INVALID_VALUE);
    assert_int_equal(copy_rectangle(buffer, 8, 0, 0, 8), CL_INVALID_VALUE);
    assert_int_equal(copy_rectangle(buffer, 8, (size_t)1 << 60, 8, 1), CL_INVALID_VALUE);
    assert_ok(clReleaseMemObject(buffer));
}

static void kernels_follow_shared_pointers(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k(global int *global *p) { *p[0] += *p[-1]; }");
    int **table = clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 2 * sizeof *table, 0);
    for (int i = 0; i < 2; i++) {
        table[i] = clSVMAlloc(host.context, 0, sizeof(int), 0);
        assert_ok(clEnqueueSVMMemFill(host.queue, table[i], &(int){20 + i}, 4, 4, NO_EVENTS));
    }
    int sum = 0;
    assert_int_equal(clSetKernelArgSVMPointer(kernel, 0, &sum), CL_INVALID_ARG_VALUE);
    assert_ok(clSetKernelArgSVMPointer(kernel, 0, &table[1]));
    assert_ok(launch(host.queue, kernel, 1, NULL));
    assert_ok(clEnqueueSVMMemcpy(host.queue, CL_TRUE, &sum, table[1], 4, NO_EVENTS));
    assert_int_equal(sum, 41);
    assert_int_equal(clEnqueueSVMMemcpy(host.queue, CL_TRUE, table[0], table, 8, NO_EVENTS),
                     CL_INVALID_VALUE);

    assert_ok(clEnqueueSVMFree(host.queue, 3, (void *[]){table[0], table[1], table}, NULL, NULL,
                               NO_EVENTS));
    assert_ok(clFinish(host.queue));
    assert_int_equal(launch(host.queue, kernel, 1, NULL), CL_INVALID_KERNEL_ARGS);
    assert_ok(clReleaseKernel(kernel));
}

static void a_buffer_over_shared_memory_reaches_all_of_it(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k(global int *p) { p[40] = 9; }");
    int *shared = clSVMAlloc(host.context, 0, 256, 0);
    assert_refused(clCreateBuffer(host.context, CL_MEM_USE_HOST_PTR, 257, shared, &status),
                   CL_INVALID_BUFFER_SIZE);
    cl_mem buffer = new_buffer(CL_MEM_USE_HOST_PTR, 256, shared), part = part_of(buffer, 0, 0, 128);
    assert_true(QUERY(cl_bool, clGetMemObjectInfo, part, CL_MEM_USES_SVM_POINTER));
    assert_ok(clSetKernelArg(kernel, 0, sizeof part, &part));
    assert_ok(launch(host.queue, kernel, 1, NULL));
    clSVMFree(host.context, shared);
    assert_int_equal(read_int(buffer, 40), 9);
    assert_ok(clReleaseMemObject(part));
    assert_ok(clReleaseMemObject(buffer));
    assert_ok(clReleaseKernel(kernel));
}

static void launches_see_allocations_come_and_go(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k(global ulong *p) { p[1] = *(global int *)*p; }");
    cl_ulong *slots = clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 16, 0);
    assert_ok(clSetKernelArgSVMPointer(kernel, 0, slots));
    for (int round = 1; round <= 3; round++) {
        int *value = clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER, 30 << 20, 0);
        assert_non_null(value); /* three do not fit, so launches must let go of them */
        *value = round;
        slots[0] = (uintptr_t)value;
        assert_ok(launch(host.queue, kernel, 1, NULL) | clFinish(host.queue));
        assert_int_equal(slots[1], round);
        clSVMFree(host.context, value);
        assert_ok(launch(host.queue, kernel, 1, NULL) | clFinish(host.queue));
        assert_int_equal(slots[1], 0);
    }
    clSVMFree(host.context, slots);
    assert_ok(clReleaseKernel(kernel));
}

static void constant_buffers_have_a_limit(void **state)
{
    cl_kernel kernel = new_kernel("kernel void k(constant int *table) {}");
    cl_mem large = new_buffer(0, 1025, NULL), part = part_of(large, 0, 0, 1024);
    assert_ok(clSetKernelArg(kernel, 0, sizeof large, &large));
    assert_int_equal(launch(host.queue, kernel, 1, NULL), CL_OUT_OF_RESOURCES);
    assert_ok(clSetKernelArg(kernel, 0, sizeof part, &part));
    assert_ok(launch(host.queue, kernel, 1, NULL) | clFinish(host.queue));
    assert_ok(clReleaseMemObject(part) | clReleaseMemObject(large) | clReleaseKernel(kernel));
}

int main(void)
{
    setenv("LANEWISE_CONSTANT_MEMORY", "1K", 1);
    setenv("LANEWISE_GLOBAL_MEMORY", "64M", 1);
    return RUN_TESTS(TEST(creation_is_checked), TEST(global_memory_runs_out_and_comes_back),
                     TEST(sub_buffers_share_bytes_and_flags), TEST(maps_point_into_host_memory),
                     TEST(fills_stop_at_their_ends), TEST(rectangles_follow_their_pitches),
                     TEST(rectangles_are_checked), TEST(kernels_follow_shared_pointers),
                     TEST(a_buffer_over_shared_memory_reaches_all_of_it),
                     TEST(launches_see_allocations_come_and_go),
                     TEST(constant_buffers_have_a_limit));
}
