/* Every subgroup function, with what the OpenCL C specification says that one lane gets from it. */
#ifndef TESTS_SUBGROUPS_REFERENCE_H
#define TESTS_SUBGROUPS_REFERENCE_H

#include "tests/support/scalar.h"

enum { MAX_WIDTH = 64, MAX_COMPONENTS = 16 };

/* The comments give the names that a function's call may use. */
struct subgroup {
    unsigned id, count; /* in the work-group */
    unsigned size, width;
    uint64_t active;
    unsigned shared_index;                      /* u: an active lane */
    unsigned cluster;                           /* CLUSTER */
    unsigned indices[MAX_WIDTH];                /* k: below the width */
    uint64_t values[MAX_WIDTH][MAX_COMPONENTS]; /* x */
};

/* What x may be. */
enum operand { ANY_VECTOR, ANY_SCALAR, INTEGER, PREDICATE, BALLOT };
enum result { SAME_TYPE, A_TRUTH, A_UINT, A_BALLOT };
/* Values that tell right from wrong, and that give one floating-point result in any order. */
enum sample { ANY_BITS, TERMS, FACTORS, ORDERED, MOSTLY_SET, MOSTLY_CLEAR, MOSTLY_EQUAL };

struct question {
    const struct function *function;
    const struct subgroup *subgroup;
    enum scalar type;
    unsigned lane, component;
};

struct function {
    char call[96];
    /* Returns false where the result is undefined. */
    bool (*answer)(const struct question *question, uint64_t *result);
    enum operand operand;
    enum result result;
    enum sample sample;
    int variant;
    bool needs_all_lanes;
    const struct combiner *combiner;
};

/* Ends with a row that has no answer. The caller frees it. */
struct function *list_functions(void);

#endif
