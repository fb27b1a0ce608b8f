/* Random kernels leave in their buffers what the reference evaluator does. */
#include "tests/random/seeds.h"
#include "tests/random/values/expressions.h"

#include <inttypes.h>
#include <stdlib.h>

static void *generate(struct random *random, struct omissions *omissions, FILE *source)
{
    struct program *program = host_allocate(1, sizeof *program);
    program->random = *random;
    program->omissions = omissions;
    generate_program(program);
    print_program(program, source);
    return program;
}

static unsigned stride(const struct object *object)
{
    return object->type.components == 3 ? 4 : object->type.components;
}

static size_t size_of(const struct object *object)
{
    return object->length * stride(object) * scalar_bytes(object->type.scalar);
}

/* Gives the object random values, and the kernel a copy. */
static cl_mem pass_object(struct program *program, const struct object *object,
                          const struct host *host, cl_kernel kernel, cl_uint index)
{
    void *bytes = host_allocate(size_of(object), 1);
    for (unsigned i = 0; i < object->length; i++)
        for (unsigned c = 0; c < object->type.components; c++) {
            uint64_t bits = any_bits(program, object->type.scalar);
            object->values[i].components[c] = bits;
            scalar_store(object->type.scalar, bytes, i * stride(object) + c, bits);
        }
    cl_mem buffer = host_pass_buffer(host, kernel, index, bytes, size_of(object));
    free(bytes);
    return buffer;
}

static bool is_nan(enum scalar type, uint64_t bits)
{
    return !scalar_equal(type, bits, bits);
}

static bool matches(const struct object *object, const struct host *host, cl_mem buffer, FILE *log)
{
    enum scalar type = object->type.scalar;
    void *bytes = host_allocate(size_of(object), 1);
    host_read(host, buffer, bytes, size_of(object));
    bool is_same = true;
    for (unsigned i = 0; i < object->length; i++)
        for (unsigned c = 0; is_same && c < object->type.components; c++) {
            uint64_t got = scalar_load(type, bytes, i * stride(object) + c);
            uint64_t expected = object->values[i].components[c];
            is_same = got == expected || (is_nan(type, got) && is_nan(type, expected));
            if (!is_same)
                fprintf(log, "# component %u of a%u[%u] is %#" PRIx64 ", not %#" PRIx64 "\n", c,
                        object->id, i, got, expected);
        }
    free(bytes);
    return is_same;
}

static bool passes(void *generated, const struct host *host, cl_kernel kernel, FILE *log)
{
    struct program *program = generated;
    cl_mem buffers[MAX_OBJECTS] = {0};
    for (unsigned i = 0, arguments = 0; i < program->object_count; i++) {
        struct object *object = &program->objects[i];
        object->values = host_allocate(object->length, sizeof *object->values);
        if (is_buffer(object))
            buffers[i] = pass_object(program, object, host, kernel, arguments++);
    }
    evaluate_program(program);

    bool passed = host_run(host, kernel, 2, program->global, program->local) == CL_SUCCESS;
    for (unsigned i = 0; i < program->object_count; i++) {
        if (buffers[i]) {
            passed &= matches(&program->objects[i], host, buffers[i], log);
            HOST_CHECK(clReleaseMemObject(buffers[i]));
        }
        free(program->objects[i].values);
    }
    if (!passed)
        fprintf(log, "# in groups of %zu by %zu\n", program->local[0], program->local[1]);
    return passed;
}

int main(int count, char **arguments)
{
    static const struct seeded_test test = {"values of random kernels", 96, generate, passes};
    return run_seeded_test(&test, count, arguments);
}
