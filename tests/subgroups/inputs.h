/* The masks and values that the sweep gives to subgroups. */
#ifndef TESTS_SUBGROUPS_INPUTS_H
#define TESTS_SUBGROUPS_INPUTS_H

#include "tests/subgroups/reference.h"
#include "tests/support/random.h"

enum { MASK_FAMILIES = 11 };

/* Completes a subgroup that has its size and width. */
void choose_inputs(struct subgroup *subgroup, const struct function *function, enum scalar type,
                   unsigned components, unsigned family, struct random *random);

#endif
