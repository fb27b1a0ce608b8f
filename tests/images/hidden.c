/* A device whose image extensions are hidden must say so to the host and to kernels alike. */
#include "tests/support/host.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct lesser_device {
    const char *hidden, *macro;
    cl_mem_flags flags; /* for which there are then no formats of a 3D image */
} devices[] = {
    {"__opencl_c_images", "__IMAGE_SUPPORT__", CL_MEM_READ_ONLY},
    {"__opencl_c_images", "cl_khr_3d_image_writes", CL_MEM_WRITE_ONLY},
    {"cl_khr_3d_image_writes", "__opencl_c_3d_image_writes", CL_MEM_READ_WRITE},
    {"__opencl_c_read_write_images", "__opencl_c_read_write_images", CL_MEM_KERNEL_READ_AND_WRITE},
};

static bool lacks(const struct lesser_device *device)
{
    setenv("LANEWISE_HIDE_EXTENSION", device->hidden, true);
    struct host host = host_open();
    cl_uint formats;
    HOST_CHECK(clGetSupportedImageFormats(host.context, device->flags, CL_MEM_OBJECT_IMAGE3D, 0,
                                          NULL, &formats));
    char source[128];
    snprintf(source, sizeof source, "#ifdef %s\n#error\n#endif\nkernel void k() {}", device->macro);
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0", "k");
    if (kernel)
        HOST_CHECK(clReleaseKernel(kernel));
    host_close(&host);
    return kernel && formats == 0;
}

int main(void)
{
    printf("1..%zu\n", COUNT(devices));
    for (size_t i = 0; i < COUNT(devices); i++) {
        fflush(stdout);
        pid_t child = fork(); /* the driver reads its settings once */
        if (child == 0)
            exit(lacks(&devices[i]) ? EXIT_SUCCESS : EXIT_FAILURE);
        int status;
        bool passed = child > 0 && waitpid(child, &status, 0) == child && status == 0;
        printf("%s %zu - hiding %s hides %s\n", passed ? "ok" : "not ok", i + 1, devices[i].hidden,
               devices[i].macro);
    }
    return EXIT_SUCCESS;
}
