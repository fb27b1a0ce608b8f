/* Random expressions and places over a program's objects. */
#ifndef TESTS_RANDOM_VALUES_EXPRESSIONS_H
#define TESTS_RANDOM_VALUES_EXPRESSIONS_H

#include "tests/random/values/program.h"

/* Each work-item owns this many elements of each array that is written. */
enum { SLOTS = 4, LAYOUTS = 5, INPUT_LENGTH = 4096, MAX_ITEMS = 1024 };

/* The first objects of a program, by job. */
enum {

    FIRST_COUNTER = 12,
    LATE = 18,   /* is undefined until ... */
    IS_LATE_SET, /* ... this is 1 */
    FIRST_POINTER,
    CURSOR = FIRST_POINTER + 2, /* a pointer that walks along the first input */
    FIRST_ARRAY,
    FIRST_INPUT = FIRST_ARRAY + 7,
    FIRST_RESULT = FIRST_INPUT + 3, /* one for each of the first variables, then others */
};

static const struct type int_type = {INT, 1, false};

unsigned below(struct program *program, unsigned limit);
bool chance(struct program *program, unsigned percent);
struct type any_type(struct program *program);
uint64_t any_bits(struct program *program, enum scalar scalar);
bool is_same_type(struct type a, struct type b);

#define MAKE(program, kind, type, ...) \
    make(program, kind, type, (struct node *[MAX_COMPONENTS]){__VA_ARGS__})
struct node *make(struct program *program, enum kind kind, struct type type,
                  struct node *const *children);
struct node *integer(struct program *program, struct type type, int64_t number);
struct node *name(struct program *program, unsigned object);
unsigned any_variable(struct program *program);
struct node *convert(struct program *program, struct type type, struct node *value);
/* Arithmetic that cannot overflow, or a comparison, with a constant. */
struct node *with(struct program *program, enum kind kind, struct node *left, int64_t right);
struct node *element(struct program *program, unsigned array, struct node *index);
struct node *own_element(struct program *program, unsigned array, struct node *slot);
struct node *component(struct program *program, struct node *vector);

/* GLOBAL_ID, LOCAL_ID or GROUP_ID: counted through both dimensions, or the group's column. */
struct node *work_item_id(struct program *program, enum kind kind);

/* What an expression may be built from. */
struct recipe {
    unsigned depth;
    bool is_uniform;
};

struct node *expression(struct program *program, struct type type, struct recipe recipe);
struct node *condition(struct program *program, struct recipe recipe);
/* An int from 0 to 3. */
struct node *small(struct program *program, struct recipe recipe);

/* The place itself or, now and then, one of its bytes. */
struct node *perhaps_a_byte(struct program *program, struct node *place);
/* The address of a place that the work-item owns. */
struct node *own_address(struct program *program);

#endif
