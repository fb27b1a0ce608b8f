/* The shared host code, on the calls of OpenCL 1.2 so that it suits any platform. */
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "tests/support/host.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

void host_check(cl_int status, const char *call)
{
    if (status != CL_SUCCESS)
        errx(EXIT_FAILURE, "%s: error %d", call, status);
}

void *host_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        err(EXIT_FAILURE, "calloc");
    return memory;
}

struct host host_open(void)
{
    cl_platform_id platform;
    cl_device_id device;
    HOST_CHECK(clGetPlatformIDs(1, &platform, NULL));
    HOST_CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    return host_open_device(device);
}

struct host host_open_device(cl_device_id device)
{
    struct host host = {.device = device};
    cl_int status;
    host.context = clCreateContext(NULL, 1, &host.device, NULL, NULL, &status);
    host_check(status, "clCreateContext");
    host.queue = clCreateCommandQueue(host.context, host.device, 0, &status);
    host_check(status, "clCreateCommandQueue");
    return host;
}

void host_close(const struct host *host)
{
    HOST_CHECK(clReleaseCommandQueue(host->queue));
    HOST_CHECK(clReleaseContext(host->context));
}

static void print_log(const struct host *host, cl_program program)
{
    size_t size;
    HOST_CHECK(clGetProgramBuildInfo(program, host->device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size));
    char *log = host_allocate(size + 1, 1);
    HOST_CHECK(clGetProgramBuildInfo(program, host->device, CL_PROGRAM_BUILD_LOG, size, log, NULL));
    fprintf(stderr, "%s\n", log);
    free(log);
}

cl_kernel host_build(const struct host *host, const char *source, const char *options,
                     const char *name)
{
    cl_int status;
    cl_kernel kernel = NULL;
    cl_program program = clCreateProgramWithSource(host->context, 1, &source, NULL, &status);
    host_check(status, "clCreateProgramWithSource");
    if (clBuildProgram(program, 1, &host->device, options, NULL, NULL) == CL_SUCCESS) {
        kernel = clCreateKernel(program, name, &status);
        host_check(status, "clCreateKernel");
    } else {
        print_log(host, program);
    }
    HOST_CHECK(clReleaseProgram(program));
    return kernel;
}

cl_mem host_pass_buffer(const struct host *host, cl_kernel kernel, cl_uint index, const void *data,
                        size_t size)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(host->context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, size,
                                   (void *)data, &status);
    host_check(status, "clCreateBuffer");
    HOST_CHECK(clSetKernelArg(kernel, index, sizeof buffer, &buffer));
    return buffer;
}

void host_read(const struct host *host, cl_mem buffer, void *data, size_t size)
{
    HOST_CHECK(clEnqueueReadBuffer(host->queue, buffer, CL_TRUE, 0, size, data, 0, NULL, NULL));
}

cl_int host_run(const struct host *host, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                const size_t *local)
{
    cl_event done;
    HOST_CHECK(clEnqueueNDRangeKernel(host->queue, kernel, dimensions, NULL, global, local, 0, NULL,
                                      &done));
    cl_int status = clWaitForEvents(1, &done);
    HOST_CHECK(clReleaseEvent(done));
    return status;
}
