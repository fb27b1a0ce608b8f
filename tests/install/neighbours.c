/* neighbours local|global DRIVER...: loads the drivers in that order and with that scope, then
 * builds and runs on each platform that has a device: in turn, and then all at once. */
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "tests/support/host.h"

#include <dlfcn.h>
#include <err.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 8, ITEMS = 256, ROUNDS = 2 };

struct guest {
    struct host host;
    int factor; /* another in each build, so that no cache has the program */
    char name[64];
};

static void *compute(void *context)
{
    struct guest *guest = context;
    for (int round = 0; round < ROUNDS; round++) {
        char source[128];
        int data[ITEMS] = {0}, factor = ++guest->factor;
        snprintf(source, sizeof source,
                 "kernel void k(global int *p) { p[get_global_id(0)] = %d * get_global_id(0); }",
                 factor);
        cl_kernel kernel = host_build(&guest->host, source, "", "k");
        if (!kernel)
            errx(EXIT_FAILURE, "%s cannot build", guest->name);
        cl_mem buffer = host_pass_buffer(&guest->host, kernel, 0, data, sizeof data);
        HOST_CHECK(host_run(&guest->host, kernel, 1, &(size_t){ITEMS}, NULL));
        host_read(&guest->host, buffer, data, sizeof data);
        for (int i = 0; i < ITEMS; i++)
            if (data[i] != factor * i)
                errx(EXIT_FAILURE, "%s gives %d for element %d", guest->name, data[i], i);
        HOST_CHECK(clReleaseMemObject(buffer) | clReleaseKernel(kernel));
    }
    return NULL;
}

int main(int count, char **words)
{
    int scope = count > 1 && strcmp(words[1], "global") == 0 ? RTLD_GLOBAL : RTLD_LOCAL;
    for (int i = 2; i < count; i++)
        if (!dlopen(words[i], RTLD_NOW | scope))
            errx(EXIT_FAILURE, "%s", dlerror());

    cl_platform_id platforms[MAX_PLATFORMS];
    struct guest guests[MAX_PLATFORMS] = {0};
    pthread_t threads[MAX_PLATFORMS];
    cl_uint platform_count, guest_count = 0;
    HOST_CHECK(clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count));
    for (cl_uint i = 0; i < platform_count && i < MAX_PLATFORMS; i++) {
        cl_device_id device;
        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS)
            continue;
        struct guest *guest = &guests[guest_count++];
        HOST_CHECK(clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof guest->name,
                                     guest->name, NULL));
        guest->host = host_open_device(device);
        compute(guest);
    }
    for (cl_uint i = 0; i < guest_count; i++)
        pthread_create(&threads[i], NULL, compute, &guests[i]);
    for (cl_uint i = 0; i < guest_count; i++) {
        pthread_join(threads[i], NULL);
        host_close(&guests[i].host);
        printf("ran on %s\n", guests[i].name);
    }
    return EXIT_SUCCESS;
}
