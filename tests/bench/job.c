/* Building a benchmark's launch, and checking its result. */
#include "tests/bench/job.h"

#include <assert.h>
#include <err.h>
#include <math.h>
#include <stdlib.h>

static const size_t element_sizes[] = {
    [WORDS] = 4, [ROUNDED_BYTES] = 1, [FLOATS] = 4, [DOUBLES] = 8};

static void *add_argument(struct job *job, struct argument argument)
{
    assert(job->argument_count < MAX_ARGUMENTS);
    if (argument.kind != LOCAL)
        argument.data = host_allocate(argument.size, 1);
    job->arguments[job->argument_count++] = argument;
    return argument.data;
}

void *job_input(struct job *job, size_t size)
{
    return add_argument(job, (struct argument){.kind = BUFFER, .size = size});
}

float *job_floats(struct job *job, size_t count, float low, float high)
{
    float *floats = job_input(job, count * sizeof *floats);
    for (size_t i = 0; i < count; i++)
        floats[i] = low + (high - low) * random_fraction(&job->random);
    return floats;
}

uint32_t *job_words(struct job *job, size_t count, uint32_t limit)
{
    uint32_t *words = job_input(job, count * sizeof *words);
    for (size_t i = 0; i < count; i++)
        words[i] = random_below(&job->random, limit);
    return words;
}

void *job_bytes(struct job *job, size_t count)
{
    uint8_t *bytes = job_input(job, count);
    for (size_t i = 0; i < count; i++)
        bytes[i] = random_bits(&job->random);
    return bytes;
}

void *job_output(struct job *job, enum element element, size_t count)
{
    job->output = &job->arguments[job->argument_count];
    job->element = element;
    job_input(job, count * element_sizes[element]);
    return job->expected = host_allocate(count, element_sizes[element]);
}

void job_int(struct job *job, int32_t value)
{
    *(int32_t *)add_argument(job, (struct argument){.kind = SCALAR, .size = sizeof value}) = value;
}

void job_float(struct job *job, float value)
{
    *(float *)add_argument(job, (struct argument){.kind = SCALAR, .size = sizeof value}) = value;
}

void job_local(struct job *job, size_t size)
{
    add_argument(job, (struct argument){.kind = LOCAL, .size = size});
}

void job_line(struct job *job, size_t global, size_t local)
{
    job->dimensions = 1;
    job->work = job->global[0] = global;
    job->local[0] = local;
}

void job_square(struct job *job, size_t side)
{
    job->dimensions = 2;
    job->work = side * side;
    job->global[0] = job->global[1] = side;
    job->local[0] = job->local[1] = TILE;
}

void job_bind(struct job *job, const struct host *host, cl_kernel kernel)
{
    for (cl_uint i = 0; i < job->argument_count; i++) {
        struct argument *argument = &job->arguments[i];
        if (argument->kind == BUFFER)
            argument->buffer = host_pass_buffer(host, kernel, i, argument->data, argument->size);
        else
            HOST_CHECK(clSetKernelArg(kernel, i, argument->size, argument->data));
    }
}

void job_clear_output(const struct job *job, const struct host *host)
{
    HOST_CHECK(clEnqueueWriteBuffer(host->queue, job->output->buffer, CL_TRUE, 0, job->output->size,
                                    job->output->data, 0, NULL, NULL));
}

static double element_at(enum element element, const void *data, size_t i)
{
    switch (element) {
    case WORDS:
        return ((const uint32_t *)data)[i];
    case ROUNDED_BYTES:
        return ((const uint8_t *)data)[i];
    case FLOATS:
        return ((const float *)data)[i];
    default:
        return ((const double *)data)[i];
    }
}

/* Devices may contract, and their maths functions may be a few ulps out. */
static double tolerance(enum element element, double expected)
{
    const double absolute[] = {
        [WORDS] = 0, [ROUNDED_BYTES] = 1, [FLOATS] = 1e-4, [DOUBLES] = 1e-12};
    return absolute[element] * (element == FLOATS ? fmax(1, fabs(expected)) : 1);
}

bool job_is_right(const struct job *job, const struct host *host, const char *name)
{
    void *result = host_allocate(job->output->size, 1);
    host_read(host, job->output->buffer, result, job->output->size);
    bool is_right = true;
    for (size_t i = 0; is_right && i < job->output->size / element_sizes[job->element]; i++) {
        double got = element_at(job->element, result, i);
        double expected = element_at(job->element, job->expected, i);
        is_right = fabs(got - expected) <= tolerance(job->element, expected);
        if (!is_right)
            warnx("%s: element %zu is %.15g, not %.15g", name, i, got, expected);
    }
    free(result);
    return is_right;
}

void job_free(struct job *job)
{
    for (cl_uint i = 0; i < job->argument_count; i++) {
        if (job->arguments[i].buffer)
            HOST_CHECK(clReleaseMemObject(job->arguments[i].buffer));
        free(job->arguments[i].data);
    }
    free(job->expected);
}
