/* Each helper fails the test if its call does. */
#include "tests/api/common.h"

#include <unistd.h>

struct host host;
cl_int status;

int open_host(void **state)
{
    alarm(DEADLOCK_SECONDS);
    host = host_open();
    return 0;
}

int close_host(void **state)
{
    host_close(&host);
    return 0;
}

cl_command_queue new_queue(cl_command_queue_properties flags)
{
    cl_command_queue queue = clCreateCommandQueue(host.context, host.device, flags, &status);
    assert_ok(status);
    return queue;
}

cl_mem new_buffer(cl_mem_flags flags, size_t size, void *host_pointer)
{
    cl_mem buffer = clCreateBuffer(host.context, flags, size, host_pointer, &status);
    assert_ok(status);
    return buffer;
}

cl_event new_user_event(void)
{
    cl_event event = clCreateUserEvent(host.context, &status);
    assert_ok(status);
    return event;
}

cl_program new_program(const char *source)
{
    cl_program program = clCreateProgramWithSource(host.context, 1, &source, NULL, &status);
    assert_ok(status);
    return program;
}

cl_kernel new_kernel(const char *source)
{
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0 -cl-kernel-arg-info", "k");
    assert_non_null(kernel);
    return kernel;
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, size_t items, cl_event *event)
{
    return clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, event);
}

cl_int status_of(cl_event event)
{
    return QUERY(cl_int, clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

int read_int(cl_mem buffer, size_t index)
{
    int value;
    assert_ok(clEnqueueReadBuffer(host.queue, buffer, CL_TRUE, index * sizeof value, sizeof value,
                                  &value, NO_EVENTS));
    return value;
}

const char *build_log(cl_program program)
{
    static char log[4096];
    assert_ok(
        clGetProgramBuildInfo(program, host.device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL));
    return log;
}
