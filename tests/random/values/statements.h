/* Random control flow. */
#ifndef TESTS_RANDOM_VALUES_STATEMENTS_H
#define TESTS_RANDOM_VALUES_STATEMENTS_H

#include "tests/random/values/nodes.h"

/* The section after the kernel's last is the helper's body. */
enum { HELPER_SECTION = SECTIONS };

void add_section(struct program *program, struct list *list, unsigned index);

#endif
