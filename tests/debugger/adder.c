/* A program to debug: it launches `add` three times, with 1, 2 and 3, and prints the total. */
#include "tests/support/host.h"

#include <stdio.h>

int main(void)
{
    static const char source[] = "kernel void add(global int *total, int amount)\n"
                                 "{\n"
                                 "    int before = *total;\n"
                                 "    *total = before + amount;\n"
                                 "}\n";
    struct host host = host_open();
    cl_kernel kernel = host_build(&host, source, "", "add");
    if (!kernel)
        return 2;

    cl_int total = 0;
    size_t size = 1;
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, &total, sizeof total);
    for (cl_int amount = 1; amount <= 3; amount++) {
        clSetKernelArg(kernel, 1, sizeof amount, &amount);
        host_run(&host, kernel, 1, &size, &size);
    }
    host_read(&host, buffer, &total, sizeof total);
    printf("total %d\n", total);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    host_close(&host);
    return 0;
}
