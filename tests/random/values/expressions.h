/* Random expressions and places over a program's objects. */
#ifndef TESTS_RANDOM_VALUES_EXPRESSIONS_H
#define TESTS_RANDOM_VALUES_EXPRESSIONS_H

#include "tests/random/values/nodes.h"

/* What an expression may be built from. */
struct recipe {
    unsigned depth;
    bool is_uniform;
};

struct node *expression(struct program *program, struct type type, struct recipe recipe);
struct node *condition(struct program *program, struct recipe recipe);
/* An int from 0 to 3. */
struct node *small(struct program *program, struct recipe recipe);
/* An index below `length`, in one of the patterns in which work-items share an array. */
struct node *shared_index(struct program *program, unsigned length);

/* An element that another work-item of the group has left in the published tile. */
struct node *read_tile(struct program *program);
/* The place itself or, now and then, one of its bytes. */
struct node *perhaps_a_byte(struct program *program, struct node *place);
/* The address of a place that the work-item owns. */
struct node *own_address(struct program *program);

#endif
