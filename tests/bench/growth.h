/* How time and memory grow with ten times the work: a ratio of 10 is linear. */
#ifndef TESTS_BENCH_GROWTH_H
#define TESTS_BENCH_GROWTH_H

#include "tests/bench/platform.h"
#include "tests/support/host.h"

/* Prints the rows that are wanted. Returns whether all could be measured. */
bool print_growth(const struct platform *platform, struct conditions conditions,
                  bool (*is_wanted)(const char *name));

/* The worker's side of that. */
double measure_growth(const struct host *host, const char *task, const char *name);

#endif
