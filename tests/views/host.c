/* A program to trace and capture. It launches `link`, and then `mix` as often as its first argument
 * says, and prints the results. `mix` takes an argument of every kind. Any second argument goes
 * before the source, and must define SCALE. The program follows the user's locale. */
#include "tests/support/host.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

enum { ITEMS = 4, HALF = 32 };

static const char source[] =
    "struct node { global struct node *next; int value; };\n"
    "global int calls, *counter = &calls;\n"
    "kernel void link(global struct node *first, global struct node *second)\n"
    "{\n"
    "    *first = (struct node){second, 100};\n"
    "    *second = (struct node){first, 200};\n"
    "}\n"
    "kernel void mix(global int *whole, global int *half_of_it, global int *none, int3 round,\n"
    "                local int *spare, global struct node *list, image2d_t image, sampler_t how)\n"
    "{\n"
    "    int id = get_local_id(0);\n"
    "    spare[id] = read_imagei(image, how, (int2)(id, 1)).x * SCALE + !none;\n"
    "    half_of_it[id] += spare[id] + list->next->value + get_global_offset(0);\n"
    "    whole[id] = whole[32 + id] + *counter * 1000 + sub_group_broadcast(round.z, 0);\n"
    "    barrier(CLK_GLOBAL_MEM_FENCE);\n"
    "    if (id == 0)\n"
    "        calls++;\n"
    "}\n";

static cl_program build(const struct host *host, const char *prefix)
{
    cl_int status;
    cl_program program = clCreateProgramWithSource(
        host->context, 2, (const char *[]){prefix ? prefix : "", source}, NULL, &status);
    HOST_CHECK(status);
    HOST_CHECK(clBuildProgram(
        program, 0, NULL, prefix ? "-cl-std=CL2.0 -I ." : "-cl-std=CL2.0 -DSCALE=10", NULL, NULL));
    return program;
}

static void *make_list(const struct host *host, cl_program program)
{
    cl_kernel link = clCreateKernel(program, "link", NULL);
    void *nodes[2];
    for (cl_uint i = 0; i < COUNT(nodes); i++) {
        nodes[i] = clSVMAlloc(host->context, CL_MEM_READ_WRITE, 16, 0);
        HOST_CHECK(clSetKernelArgSVMPointer(link, i, nodes[i]));
    }
    HOST_CHECK(host_run(host, link, 1, &(size_t){1}, NULL));
    return nodes[0];
}

static void pass_image(const struct host *host, cl_kernel kernel)
{
    cl_int texels[] = {0, 0, 0, 1, 2, 3};
    cl_mem image = clCreateImage(
        host->context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
        &(cl_image_format){CL_R, CL_SIGNED_INT32},
        &(cl_image_desc){.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 3, .image_height = 2},
        texels, NULL);
    cl_sampler sampler = clCreateSamplerWithProperties(
        host->context,
        (cl_sampler_properties[]){CL_SAMPLER_NORMALIZED_COORDS, CL_FALSE,
                                  CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP_TO_EDGE, 0},
        NULL);
    HOST_CHECK(clSetKernelArg(kernel, 6, sizeof(cl_mem), &image));
    HOST_CHECK(clSetKernelArg(kernel, 7, sizeof(cl_sampler), &sampler));
}

int main(int count, char **arguments)
{
    setlocale(LC_ALL, "");
    struct host host = host_open();
    cl_program program = build(&host, count > 2 ? arguments[2] : NULL);
    cl_kernel mix = clCreateKernel(program, "mix", NULL);
    cl_int values[2 * HALF] = {0};
    cl_mem whole = host_pass_buffer(&host, mix, 0, values, sizeof values);
    cl_mem half =
        clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                          &(cl_buffer_region){sizeof values / 2, sizeof values / 2}, NULL);
    HOST_CHECK(clSetKernelArg(mix, 1, sizeof(cl_mem), &half));
    HOST_CHECK(clSetKernelArg(mix, 2, sizeof(cl_mem), NULL));
    HOST_CHECK(clSetKernelArg(mix, 4, ITEMS * sizeof(cl_int), NULL));
    HOST_CHECK(clSetKernelArgSVMPointer(mix, 5, make_list(&host, program)));
    pass_image(&host, mix);

    for (cl_int round = 1; count > 1 && round <= strtol(arguments[1], NULL, 10); round++) {
        HOST_CHECK(clSetKernelArg(mix, 3, sizeof(cl_int3), &(cl_int3){{0, 0, round}}));
        HOST_CHECK(clEnqueueNDRangeKernel(host.queue, mix, 1, &(size_t){7}, &(size_t){ITEMS},
                                          &(size_t){ITEMS}, 0, NULL, NULL));
        host_read(&host, whole, values, sizeof values);
        printf("round %d: %d %d %d %d\n", round, values[0], values[1], values[2], values[3]);
    }
    return 0;
}
