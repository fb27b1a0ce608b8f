/* The few lines of OpenCL that every test program needs. A failed API call ends the program, with
 * the call and its error code on stderr. */
#ifndef TESTS_SUPPORT_HOST_H
#define TESTS_SUPPORT_HOST_H

#include <CL/cl.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define HOST_CHECK(call) host_check(call, #call)

struct host {
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
};

void host_check(cl_int status, const char *call);

/* Zeroed memory; never NULL. */
void *host_allocate(size_t count, size_t size);

/* The first device of the first platform. */
struct host host_open(void);
struct host host_open_device(cl_device_id device);
void host_close(const struct host *host);

/* Prints the build log and returns NULL if the source does not build. */
cl_kernel host_build(const struct host *host, const char *source, const char *options,
                     const char *name);

/* Makes a buffer with a copy of `data` and passes it to the kernel. The caller releases it. */
cl_mem host_pass_buffer(const struct host *host, cl_kernel kernel, cl_uint index, const void *data,
                        size_t size);
void host_read(const struct host *host, cl_mem buffer, void *data, size_t size);

/* Launches the kernel and waits for it. Returns the status of its event. */
cl_int host_run(const struct host *host, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                const size_t *local);

#endif
