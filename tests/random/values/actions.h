/* Random statements that no jump enters or leaves. */
#ifndef TESTS_RANDOM_VALUES_ACTIONS_H
#define TESTS_RANDOM_VALUES_ACTIONS_H

#include "tests/random/values/nodes.h"

void add_assignment(struct program *program, struct list *list);
void add_rotation(struct program *program, struct list *list);
void add_late_value(struct program *program, struct list *list);
void add_pointer_move(struct program *program, struct list *list);
void add_copy(struct program *program, struct list *list);
void add_atomic(struct program *program, struct list *list);
void add_call(struct program *program, struct list *list);
void add_walk(struct program *program, struct list *list);

#endif
