/* The ./program of the manual's examples. It launches `reduce` three times. That has a mask bug: in
 * the last subgroup, it shuffles from lanes that have returned. */
#include "tests/support/host.h"

#include <stdio.h>

enum { ITEMS = 128, GROUP = 64, NUMBERS = 116, ROUNDS = 3 };

static const char source[] = "kernel void reduce(global const int *in, global int *total, int n)\n"
                             "{\n"
                             "    if (get_global_id(0) >= n)\n"
                             "        return;\n"
                             "    int sum = in[get_global_id(0)];\n"
                             "    for (uint gap = 16; gap > 0; gap /= 2)\n"
                             "        sum += sub_group_shuffle_xor(sum, gap);\n"
                             "    if (sub_group_elect())\n"
                             "        atomic_add(total, sum);\n"
                             "}\n";

int main(void)
{
    struct host host = host_open();
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0", "reduce");
    if (!kernel)
        return 2;

    cl_int numbers[NUMBERS], total = 0, count = NUMBERS;
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = i;
    cl_mem in = host_pass_buffer(&host, kernel, 0, numbers, sizeof numbers);
    cl_mem out = host_pass_buffer(&host, kernel, 1, &total, sizeof total);
    HOST_CHECK(clSetKernelArg(kernel, 2, sizeof count, &count));
    for (int round = 0; round < ROUNDS; round++)
        host_run(&host, kernel, 1, &(size_t){ITEMS}, &(size_t){GROUP});
    host_read(&host, out, &total, sizeof total);
    printf("total %d\n", total);
    clReleaseMemObject(in);
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    host_close(&host);
    return 0;
}
