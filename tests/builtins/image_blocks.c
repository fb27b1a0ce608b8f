/* The block functions of cl_intel_subgroups on an image, which a kernel file cannot make. */
#include "tests/support/host.h"

#include <stdio.h>
#include <string.h>

/* Reads two rows from a word left of the image, and writes them to overhang its far corner. */
static const char source[] = "__attribute__((intel_reqd_sub_group_size(4)))\n"
                             "kernel void k(read_write image2d_t image) {\n"
                             "    uint2 rows = intel_sub_group_block_read2(image, (int2)(-4, 0));\n"
                             "    intel_sub_group_block_write2(image, (int2)(4, 1), rows + 10);\n"
                             "}";

int main(void)
{
    cl_uint texels[2][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    const cl_uint expected[2][4] = {{1, 2, 3, 4}, {5, 11, 11, 12}};
    const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    const cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 4, .image_height = 2};
    const size_t lanes = 4, origin[3] = {0}, size[] = {4, 2, 1};

    struct host host = host_open();
    cl_int status;
    cl_mem image =
        clCreateImage(host.context, CL_MEM_COPY_HOST_PTR, &format, &shape, texels, &status);
    HOST_CHECK(status);
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0", "k");
    HOST_CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &image));
    HOST_CHECK(host_run(&host, kernel, 1, &lanes, &lanes));
    HOST_CHECK(
        clEnqueueReadImage(host.queue, image, CL_TRUE, origin, size, 0, 0, texels, 0, NULL, NULL));
    printf("1..1\n%s 1 - block reads clamp to the edge, and writes past it are dropped\n",
           memcmp(texels, expected, sizeof texels) == 0 ? "ok" : "not ok");

    HOST_CHECK(clReleaseKernel(kernel));
    HOST_CHECK(clReleaseMemObject(image));
    host_close(&host);
    return 0;
}
