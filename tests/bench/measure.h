/* Measurements on the first OpenCL device that this process sees. Times are in seconds, and NAN
 * stands for a failed build or a wrong result. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include "tests/bench/workloads.h"

#include <time.h>

double seconds_on(clockid_t clock);

/* The best time for a unit of work, at the largest size that the device runs promptly. */
double measure_throughput(const struct host *host, const struct workload *workload,
                          clockid_t clock);

/* Builds and runs at the smallest size, and returns the monotonic clock when the result is in. */
double measure_first_result(const struct host *host, const struct workload *workload);

/* A launch of a kernel that does nothing, and the wait for it. */
double measure_empty_launch(const struct host *host);

#endif
