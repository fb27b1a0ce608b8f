/* An OpenCL program that checks each call, and ends with status 2 at the first that fails. Its
 * arguments are the strings of its source, whose kernel `k` takes 64 ints. */
#include "tests/faults/starve.h"

#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { ITEMS = 64 };

static void need(cl_int status, const char *what)
{
    if (status == CL_SUCCESS)
        return;
    fprintf(stderr, "cannot %s: %d\n", what, status);
    exit(2);
}

/* The loader does not survive a failed allocation. */
static cl_int find_platform(cl_platform_id *platform)
{
    if (starve_pause)
        starve_pause(true);
    cl_int status = clGetPlatformIDs(1, platform, NULL);
    if (starve_pause)
        starve_pause(false);
    return status;
}

static cl_kernel build(cl_context context, cl_device_id device, int count, const char **strings)
{
    static char log[1 << 16];
    cl_int status;
    cl_program program = clCreateProgramWithSource(context, count, strings, NULL, &status);
    need(status, "make a program");
    status = clBuildProgram(program, 0, NULL, getenv("BUILD_OPTIONS"), NULL, NULL);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    fputs(log, stderr);
    need(status, "build");
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    need(status, "make a kernel");
    clReleaseProgram(program);
    return kernel;
}

int main(int count, const char **arguments)
{
    cl_platform_id platform;
    cl_device_id device;
    cl_int status, values[ITEMS] = {0};
    need(find_platform(&platform), "find a platform");
    need(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "find a device");
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    need(status, "make a context");
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    need(status, "make a queue");
    cl_kernel kernel = build(context, device, count - 1, arguments + 1);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, &status);
    need(status, "make a buffer");
    need(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer), "set an argument");

    cl_event event;
    need(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){ITEMS}, &(size_t){ITEMS / 2}, 0,
                                NULL, &event),
         "launch");
    need(clWaitForEvents(1, &event), "finish the launch");
    need(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL),
         "read");
    printf("first %d, last %d\n", values[0], values[ITEMS - 1]);
    clReleaseEvent(event);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return 0;
}
