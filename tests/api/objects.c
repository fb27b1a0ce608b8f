/* The device, contexts, and the lives of objects. */
#include "tests/api/common.h"

#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void device_is_one_gpu(void **state)
{
    cl_platform_id platform =
        QUERY(cl_platform_id, clGetDeviceInfo, host.device, CL_DEVICE_PLATFORM);
    cl_uint count;
    assert_ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 0, NULL, &count));
    assert_int_equal(count, 1);
    assert_int_equal(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 0, NULL, &count),
                     CL_DEVICE_NOT_FOUND);
    assert_int_equal(clGetDeviceIDs(platform, 1 << 20, 0, NULL, &count), CL_INVALID_DEVICE_TYPE);
}

static void queries_check_their_room(void **state)
{
    char text[4] = "old";
    size_t size;
    assert_ok(clGetDeviceInfo(host.device, CL_DEVICE_VENDOR, 0, NULL, &size));
    assert_int_equal(size, sizeof "Lanewise");
    assert_int_equal(clGetDeviceInfo(host.device, CL_DEVICE_VENDOR, sizeof text, text, NULL),
                     CL_INVALID_VALUE);
    assert_string_equal(text, "old");
    assert_int_equal(clGetDeviceInfo(host.device, CL_MEM_SIZE, 0, NULL, &size), CL_INVALID_VALUE);
}

static void both_extension_lists_agree(void **state)
{
    char names[8192], joined[8192] = "", *end = joined;
    cl_name_version versions[128];
    size_t size;
    assert_ok(clGetDeviceInfo(host.device, CL_DEVICE_EXTENSIONS, sizeof names, names, NULL));
    assert_ok(clGetDeviceInfo(host.device, CL_DEVICE_EXTENSIONS_WITH_VERSION, sizeof versions,
                              versions, &size));
    for (size_t i = 0; i < size / sizeof *versions; i++) {
        end = stpcpy(stpcpy(end, i ? " " : ""), versions[i].name);
        if (strcmp(versions[i].name, "cl_khr_integer_dot_product") == 0)
            assert_int_equal(versions[i].version, CL_MAKE_VERSION(2, 0, 0));
    }
    assert_string_equal(names, joined);
}

static void absent_features_say_so(void **state)
{
    cl_mem buffer = new_buffer(0, 4, NULL);
    cl_queue_properties on_device[] = {
        CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    assert_false(QUERY(cl_bool, clGetDeviceInfo, host.device, CL_DEVICE_PIPE_SUPPORT));
    assert_refused(clCreatePipe(host.context, 0, 4, 4, NULL, &status), CL_INVALID_OPERATION);
    assert_int_equal(clGetPipeInfo(buffer, CL_PIPE_PACKET_SIZE, 0, NULL, NULL),
                     CL_INVALID_MEM_OBJECT);
    assert_refused(
        clCreateCommandQueueWithProperties(host.context, host.device, on_device, &status),
        CL_INVALID_QUEUE_PROPERTIES);
    assert_ok(clReleaseMemObject(buffer));
}

static void properties_are_checked_and_kept(void **state)
{
    cl_queue_properties given[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0}, kept[3],
                        twice[] = {CL_QUEUE_PROPERTIES, 0, CL_QUEUE_PROPERTIES, 0, 0};
    cl_command_queue queue =
        clCreateCommandQueueWithProperties(host.context, host.device, given, NULL);
    assert_ok(clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof kept, kept, NULL));
    assert_memory_equal(given, kept, sizeof given);
    assert_ok(clReleaseCommandQueue(queue));
    assert_refused(clCreateCommandQueueWithProperties(host.context, host.device, twice, &status),
                   CL_INVALID_VALUE);
    assert_refused(
        clCreateContext((cl_context_properties[]){1, 1, 0}, 1, &host.device, NULL, NULL, &status),
        CL_INVALID_PROPERTY);
}

static void bad_handles_are_errors(void **state)
{
    cl_mem released = new_buffer(0, 4, NULL), live = new_buffer(0, 4, NULL);
    assert_ok(clReleaseMemObject(released));
    assert_int_equal(clReleaseMemObject(released), CL_INVALID_MEM_OBJECT);
    void *handles[] = {NULL, released, host.context, (char *)live + 8, (void *)0x1234, &status};
    for (size_t i = 0; i < COUNT(handles); i++) {
        assert_int_equal(clEnqueueCopyBuffer(host.queue, handles[i], live, 0, 0, 4, NO_EVENTS),
                         CL_INVALID_MEM_OBJECT);
        assert_int_equal(clEnqueueMarkerWithWaitList(host.queue, 1, (cl_event *)&handles[i], NULL),
                         CL_INVALID_EVENT_WAIT_LIST);
    }
    assert_ok(clReleaseMemObject(live));
}

static char record[256];

static void note_context(cl_context context, void *text)
{
    strncat(record, text, 1);
}

static void note_memory(cl_mem memory, void *text)
{
    strncat(record, text, 1);
}

static void children_keep_their_parents(void **state)
{
    cl_context context = clCreateContext(NULL, 1, &host.device, NULL, NULL, NULL);
    cl_mem buffer = clCreateBuffer(context, 0, 256, NULL, NULL);
    cl_mem part = clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){128, 128}, NULL);
    record[0] = '\0';
    assert_ok(clSetContextDestructorCallback(context, note_context, "d"));
    assert_ok(clSetContextDestructorCallback(context, note_context, "c"));
    assert_ok(clSetMemObjectDestructorCallback(buffer, note_memory, "b"));
    assert_ok(clSetMemObjectDestructorCallback(part, note_memory, "a"));
    assert_ok(clReleaseContext(context));
    assert_ok(clReleaseMemObject(buffer));
    assert_int_equal(clReleaseMemObject(buffer), CL_INVALID_MEM_OBJECT);
    assert_string_equal(record, "");
    assert_ok(clReleaseMemObject(part));
    assert_string_equal(record, "abcd");
}

static void note_error(const char *message, const void *details, size_t size, void *unused)
{
    snprintf(record, sizeof record, "%s", message);
}

static void errors_reach_the_callback(void **state)
{
    cl_context context = clCreateContext(NULL, 1, &host.device, note_error, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, host.device, 0, NULL);
    cl_mem own = clCreateBuffer(context, 0, 16, NULL, NULL), foreign = new_buffer(0, 16, NULL);
    char bytes[16];
    assert_int_equal(clEnqueueReadBuffer(queue, own, CL_TRUE, 8, 16, bytes, NO_EVENTS),
                     CL_INVALID_VALUE);
    assert_string_equal(record,
                        "clEnqueueReadBuffer: 16 bytes at offset 8 are outside the buffer's 16");
    assert_int_equal(clEnqueueReadBuffer(queue, foreign, CL_TRUE, 0, 16, bytes, NO_EVENTS),
                     CL_INVALID_CONTEXT);
    assert_ok(clReleaseMemObject(own));
    assert_ok(clReleaseMemObject(foreign));
    assert_ok(clReleaseCommandQueue(queue));
    assert_ok(clReleaseContext(context));
}

static void only_the_loader_sees_in(void **state)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/liblanewise.so", getenv("top_builddir"));
    void *driver = dlopen(path, RTLD_NOW);
    assert_non_null(driver);
    assert_non_null(dlsym(driver, "clIcdGetPlatformIDsKHR"));
    assert_null(dlsym(driver, "clCreateBuffer"));
    assert_null(dlsym(driver, "lw_launch"));
    dlclose(driver);
}

int main(void)
{
    return RUN_TESTS(TEST(device_is_one_gpu), TEST(queries_check_their_room),
                     TEST(both_extension_lists_agree), TEST(absent_features_say_so),
                     TEST(properties_are_checked_and_kept), TEST(bad_handles_are_errors),
                     TEST(children_keep_their_parents), TEST(errors_reach_the_callback),
                     TEST(only_the_loader_sees_in));
}
