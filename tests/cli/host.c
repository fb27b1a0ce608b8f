/* An OpenCL program for `lanewise exec` to run. It writes to the element that its argument names,
 * of a buffer that has one. */
#include "tests/support/host.h"

#include <stdio.h>

int main(int count, char **arguments)
{
    static const char source[] = "kernel void k(global uint *out)"
                                 "{ if (!get_global_id(0)) out[INDEX] = get_sub_group_size(); }";
    char options[64];
    snprintf(options, sizeof options, "-cl-std=CL3.0 -DINDEX=%s", count > 1 ? arguments[1] : "0");
    struct host host = host_open();
    cl_kernel kernel = host_build(&host, source, options, "k");
    if (!kernel)
        return 2;

    cl_uint width = 0;
    size_t size = 64;
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, &width, sizeof width);
    host_run(&host, kernel, 1, &size, &size);
    host_read(&host, buffer, &width, sizeof width);
    printf("subgroups of %u\n", width);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    host_close(&host);
    return 0;
}
