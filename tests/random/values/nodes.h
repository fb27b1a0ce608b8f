/* The objects that every program has, and the small steps from which the generators build. */
#ifndef TESTS_RANDOM_VALUES_NODES_H
#define TESTS_RANDOM_VALUES_NODES_H

#include "tests/random/values/program.h"

/* Each work-item owns SLOTS elements of each array that is written. */
enum { SLOTS = 4, MAX_ITEMS = 4096, INPUT_LENGTH = 4 * MAX_ITEMS, TALLY_LENGTH = 37 };

/* The first objects of a program, by job. */
enum {
    FIRST_COUNTER = 12,
    LATE = 18,   /* is undefined until ... */
    IS_LATE_SET, /* ... this is 1 */
    WALKER,      /* the counter of a loop that walks through inputs */
    FIRST_POINTER,
    CURSOR = FIRST_POINTER + 2, /* a pointer that walks along the first input */
    FIRST_ARRAY,
    FIRST_INPUT = FIRST_ARRAY + 7,
    FIRST_TALLY = FIRST_INPUT + 3, /* all update these, each with the atomic that is its layout */
    TICKETS = FIRST_TALLY + 2,     /* a counter, then how often it gave each remainder */
    FIRST_TILE, /* for each section, an element that a work-item leaves to the others in its group
                 */
    FIRST_RESULT = FIRST_TILE + SECTIONS, /* one for each of the first variables, then others */
};

static const struct type int_type = {INT, 1, NULL}, uint_type = {UINT, 1, NULL};

unsigned below(struct program *program, unsigned limit);
bool chance(struct program *program, unsigned percent);
struct type any_type(struct program *program);
/* One of the types that people use for indices. */
struct type any_index_type(struct program *program);
uint64_t any_bits(struct random *random, enum scalar scalar);
unsigned any_variable(struct program *program);
unsigned any_array(struct program *program);
unsigned any_input(struct program *program);

struct type scalar_of(struct type type);
struct type pointer_to(const struct program *program, struct type type, const char *qualifier);
bool is_same_type(struct type a, struct type b);

#define MAKE(program, kind, type, ...) \
    make(program, kind, type, (struct node *[MAX_CHILDREN]){__VA_ARGS__})
struct node *make(struct program *program, enum kind kind, struct type type,
                  struct node *const *children);
struct node *numbered(struct node *node, uint64_t number);
struct node *constant(struct program *program, struct type type, uint64_t bits);
struct node *integer(struct program *program, struct type type, int64_t number);
/* A number that the compiler may not know: a constant, or an argument of the kernel. */
struct node *known(struct program *program, struct type type, int32_t number);
struct node *name(struct program *program, unsigned object);
struct node *element(struct program *program, unsigned array, struct node *index);
struct node *address_of(struct program *program, struct node *place);
struct node *assign(struct program *program, struct node *place, struct node *value);

/* Arithmetic that cannot overflow, or a comparison, in the type of the left operand. */
struct node *exactly(struct program *program, enum kind kind, struct node *left,
                     struct node *right);
struct node *with(struct program *program, enum kind kind, struct node *left, int64_t right);

/* Repeats no component unless it must. */
struct node *swizzle(struct program *program, struct node *vector, unsigned components);
struct node *convert(struct program *program, struct type type, struct node *value);

/* Statements, in order. */
struct list {
    struct node *first, *last;
};

void append(struct list *list, struct node *statement);
void append_unless_omitted(struct program *program, struct list *list, struct node *statement);

#endif
