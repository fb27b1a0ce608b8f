/* The timing loops. Other programs only ever add time, so the best of several runs counts. */
#include "tests/bench/measure.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A launch that takes this long is not made larger, and launches repeat for this long. */
static const double long_enough = 0.1, repeat_for = 0.2;

double seconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static cl_kernel build(const struct host *host, const struct workload *workload)
{
    char *path, *source = NULL;
    size_t capacity;
    const char *root = getenv("top_srcdir");
    if (asprintf(&path, "%s/kernels/bench/%s.cl", root ? root : ".", workload->name) < 0)
        err(EXIT_FAILURE, "asprintf");
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&source, &capacity, '\0', file) < 0)
        err(EXIT_FAILURE, "%s", path);
    fclose(file);
    cl_kernel kernel = host_build(host, source, "", workload->name);
    free(source);
    free(path);
    return kernel;
}

static double time_launch(const struct host *host, cl_kernel kernel, const struct job *job,
                          clockid_t clock)
{
    double start = seconds_on(clock);
    HOST_CHECK(host_run(host, kernel, job->dimensions, job->global, job->local));
    return seconds_on(clock) - start;
}

static double best_launch(const struct host *host, cl_kernel kernel, const struct job *job,
                          clockid_t clock)
{
    double best = INFINITY, end = seconds_on(CLOCK_MONOTONIC) + repeat_for;
    do {
        job_clear_output(job, host);
        best = fmin(best, time_launch(host, kernel, job, clock));
    } while (seconds_on(CLOCK_MONOTONIC) < end);
    return best;
}

static void prepare(struct job *job, const struct host *host, cl_kernel kernel,
                    const struct workload *workload, size_t size)
{
    *job = (struct job){0};
    workload->plan(job, size);
    job_bind(job, host, kernel);
}

/* Passes `result` on if the job's output is right. */
static double conclude(struct job *job, const struct host *host, cl_kernel kernel,
                       const struct workload *workload, double result)
{
    bool is_right = job_is_right(job, host, workload->name);
    job_free(job);
    HOST_CHECK(clReleaseKernel(kernel));
    return is_right ? result : NAN;
}

double measure_throughput(const struct host *host, const struct workload *workload, clockid_t clock)
{
    cl_kernel kernel = build(host, workload);
    if (!kernel)
        return NAN;
    struct job job;
    for (size_t size = SMALLEST_SIZE;; size *= 4) {
        prepare(&job, host, kernel, workload, size);
        /* Some devices compile in a first launch, so only a second one shows a device as slow. */
        bool is_slow = true;
        for (int i = 0; is_slow && i < 2; i++)
            is_slow = time_launch(host, kernel, &job, CLOCK_MONOTONIC) > long_enough;
        if (is_slow || size == workload->full_size)
            break;
        job_free(&job);
    }
    double best = best_launch(host, kernel, &job, clock);
    return conclude(&job, host, kernel, workload, best / job.work);
}

double measure_first_result(const struct host *host, const struct workload *workload)
{
    cl_kernel kernel = build(host, workload);
    if (!kernel)
        return NAN;
    struct job job;
    prepare(&job, host, kernel, workload, SMALLEST_SIZE);
    time_launch(host, kernel, &job, CLOCK_MONOTONIC);
    return conclude(&job, host, kernel, workload, seconds_on(CLOCK_MONOTONIC));
}

double measure_empty_launch(const struct host *host)
{
    enum { BATCHES = 20, LAUNCHES = 100 };
    cl_kernel kernel = host_build(host, "kernel void empty(void) {}", "", "empty");
    if (!kernel)
        return NAN;
    struct job job = {0};
    job_line(&job, 1, 1);
    double best = INFINITY;
    for (int batch = 0; batch < BATCHES; batch++) {
        double total = 0;
        for (int i = 0; i < LAUNCHES; i++)
            total += time_launch(host, kernel, &job, CLOCK_MONOTONIC);
        best = fmin(best, total / LAUNCHES);
    }
    HOST_CHECK(clReleaseKernel(kernel));
    return best;
}
