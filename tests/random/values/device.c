/* The kernel's parameters are the objects that say so, in order, and then the scalar arguments. */
#include "tests/random/values/device.h"
#include "tests/random/values/nodes.h"

#include <stdlib.h>

void fill_buffers(struct program *program)
{
    struct random random = program->random;
    for (unsigned id = 0; id < program->object_count; id++) {
        struct object *object = &program->objects[id];
        if (!is_buffer(object))
            continue;
        enum scalar scalar = object->type.scalar;
        object->bytes = host_allocate(size_of(object), 1);
        for (size_t i = 0, count = size_of(object) / scalar_bytes(scalar); i < count; i++)
            scalar_store(scalar, object->bytes, i, any_bits(&random, scalar));
    }
}

void free_buffers(struct program *program)
{
    for (unsigned id = 0; id < program->object_count; id++)
        if (is_buffer(&program->objects[id]))
            free(program->objects[id].bytes);
}

void launch_program(struct program *program, const struct host *host, cl_kernel kernel)
{
    const struct launch *launch = &program->launch;
    cl_mem buffers[MAX_OBJECTS] = {0};
    cl_uint index = 0;
    for (unsigned id = 0; id < program->object_count; id++) {
        const struct object *object = &program->objects[id];
        if (is_buffer(object))
            buffers[id] = host_pass_buffer(host, kernel, index++, object->bytes, size_of(object));
        else if (object->is_used && object->is_kernel_parameter)
            HOST_CHECK(clSetKernelArg(kernel, index++, size_of(object), NULL));
    }
    for (unsigned i = 0; i < program->argument_count; i++)
        HOST_CHECK(clSetKernelArg(kernel, index++, sizeof(cl_int), &program->arguments[i]));
    HOST_CHECK(clEnqueueNDRangeKernel(host->queue, kernel, launch->dimensions, launch->offset,
                                      launch->global, launch->has_local_size ? launch->local : NULL,
                                      0, NULL, NULL));
    for (unsigned id = 0; id < program->object_count; id++)
        if (buffers[id]) {
            host_read(host, buffers[id], program->objects[id].bytes,
                      size_of(&program->objects[id]));
            HOST_CHECK(clReleaseMemObject(buffers[id]));
        }
}

size_t count_components(const struct object *object)
{
    return is_buffer(object) ? (size_t)object->length * object->type.components : 0;
}

uint64_t read_component(const struct object *object, size_t index)
{
    enum scalar scalar = object->type.scalar;
    uint64_t bits = scalar_load(scalar, object->bytes,
                                object->type.components == 3 ? index + index / 3 : index);
    return !is_floating(scalar) || scalar_equal(scalar, bits, bits) ? bits : UINT64_MAX;
}
