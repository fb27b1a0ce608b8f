/* Timings of one built-in or one API call each. The tests judge their results, and these do not. */
#ifndef TESTS_BENCH_FEATURES_H
#define TESTS_BENCH_FEATURES_H

#include "tests/support/host.h"

struct fixture;

struct feature {
    const char *name, *unit;
    double (*run)(const struct fixture *fixture); /* returns the units of work that it enqueued */
    const char *type, *expression;                /* for a kernel; see features.c */
};

extern const struct feature features[]; /* ends with a row that has no name */

/* The best processor time for a unit of work, in seconds, or NAN if the device lacks the feature.
 */
double measure_feature(const struct host *host, const char *name);

#endif
