/* A program's buffers, and its launch on an OpenCL device. */
#ifndef TESTS_RANDOM_VALUES_DEVICE_H
#define TESTS_RANDOM_VALUES_DEVICE_H

#include "tests/random/values/program.h"
#include "tests/support/host.h"

/* Gives each buffer its first contents, which depend on the seed alone. */
void fill_buffers(struct program *program);
void free_buffers(struct program *program);

/* Runs the launch on the bytes of the buffers. */
void launch_program(struct program *program, const struct host *host, cl_kernel kernel);

/* A buffer's components, without the padding of vectors of 3, and with all NaNs alike. */
size_t count_components(const struct object *object);
uint64_t read_component(const struct object *object, size_t index);

#endif
