/* Runs one test on several variants of the device. The driver reads its settings once, so each
 * variant gets a process of its own. */
#ifndef TESTS_SUPPORT_VARIANTS_H
#define TESTS_SUPPORT_VARIANTS_H

#include "tests/support/host.h"

#include <stdbool.h>

struct variant {
    unsigned width;
    const char *simd; /* a machine that lacks it uses the next narrower */
    bool is_light;    /* gets a share of the cases */
};

/* Width 32 on each SIMD path, and the other widths. Prints TAP and returns an exit status. */
int test_each_variant(const char *subject,
                      bool (*passes)(const struct host *, const struct variant *));

#endif
