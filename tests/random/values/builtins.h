/* The built-in functions of random kernels: how each is written, and what it gives. */
#ifndef TESTS_RANDOM_VALUES_BUILTINS_H
#define TESTS_RANDOM_VALUES_BUILTINS_H

#include "tests/random/values/program.h"

enum built_in {
#define BUILT_IN(name, ...) BUILT_IN_##name,
#include "tests/random/values/builtins.def"
    BUILT_INS
};

extern const struct built_in_form {
    enum scalar first, last;
    const char *text;
} built_in_forms[BUILT_INS];

/* These work on one component, and may leave bits above it. */
uint64_t apply_built_in(enum built_in built_in, struct type type, const uint64_t *operands);
uint64_t apply_saturation(enum scalar to, enum scalar from, enum rounding rounding, uint64_t bits);

#endif
