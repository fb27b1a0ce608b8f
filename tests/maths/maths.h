/* The accuracy test's parts: the expressions under test, and the numbers that they are tried on. */
#ifndef TESTS_MATHS_H
#define TESTS_MATHS_H

#include "tests/support/random.h"

#include <stddef.h>

struct format {
    const char *name;
    int digits, max_exponent; /* as in float.h */
};

/* Operands, each exact in the format under test. */
struct sample {
    double x, y, z, n;
};

enum formula_flag {
    FLOAT_ONLY = 1 << 0,
    SCALAR_ONLY = 1 << 1,
    ABSOLUTE = 1 << 2, /* the error of a result below 1 counts in the ULP of 1 */
};

struct formula {
    const char *source; /* OpenCL C of x, y, z and the int n, which may write to r and the int k */
    long double (*reference)(const struct sample *sample, const struct format *format);
    double half_ulps, ulps; /* 0.5 is correct rounding */
    unsigned flags;
};

extern const struct formula formulas[];
extern const size_t formula_count;

/* The gap between a number of this size and the next larger. */
long double ulp_of(long double x, const struct format *format);
double round_to(long double x, const struct format *format);

/* Special values in pairs, then the edges of each function's ranges, then random ones. */
void make_samples(struct sample *samples, size_t count, const struct format *format,
                  struct random *random);

#endif
