/* A launch of a benchmark kernel with the result that it must give. A workload's plan adds the
 * arguments in the kernel's order, and fills in the expected output. */
#ifndef TESTS_BENCH_JOB_H
#define TESTS_BENCH_JOB_H

#include "tests/support/host.h"
#include "tests/support/random.h"

enum { GROUP = 256, TILE = 16, MAX_ARGUMENTS = 8 };

/* An output's elements, and so how closely they must match. */
enum element { WORDS, ROUNDED_BYTES, FLOATS, DOUBLES };

struct argument {
    enum { SCALAR, BUFFER, LOCAL } kind;
    size_t size;
    void *data;
    cl_mem buffer;
};

struct job {
    struct random random;
    struct argument arguments[MAX_ARGUMENTS];
    cl_uint argument_count, dimensions;
    size_t global[2], local[2];
    double work; /* in the workload's unit */
    const struct argument *output;
    enum element element;
    void *expected;
};

/* Inputs: for the plan to fill, or random. Floats lie in [low, high). */
void *job_input(struct job *job, size_t size);
float *job_floats(struct job *job, size_t count, float low, float high);
uint32_t *job_words(struct job *job, size_t count, uint32_t limit);
void *job_bytes(struct job *job, size_t count);

/* The output starts as zeros. So does the expected result, which this returns. */
void *job_output(struct job *job, enum element element, size_t count);

void job_int(struct job *job, int32_t value);
void job_float(struct job *job, float value);
void job_local(struct job *job, size_t size);

/* The range. Each also sets the work to one unit for each work-item. */
void job_line(struct job *job, size_t global, size_t local);
void job_square(struct job *job, size_t side);

void job_bind(struct job *job, const struct host *host, cl_kernel kernel);
void job_clear_output(const struct job *job, const struct host *host);
/* Says on stderr where the output is wrong. */
bool job_is_right(const struct job *job, const struct host *host, const char *name);
void job_free(struct job *job);

#endif
