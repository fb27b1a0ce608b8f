/* The benchmark's kernels. Each is NAME in kernels/bench/NAME.cl. */
#ifndef TESTS_BENCH_WORKLOADS_H
#define TESTS_BENCH_WORKLOADS_H

#include "tests/bench/job.h"

/* A size is a power of four, from this up to the workload's full size. */
enum { SMALLEST_SIZE = 1024 };

struct workload {
    const char *name, *unit;
    void (*plan)(struct job *job, size_t size);
    size_t full_size;
};

/* Ends with a row that has no name. */
extern const struct workload workloads[];

#endif
