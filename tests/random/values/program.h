/* A random kernel with defined behaviour, which mixes uniform and varying values in tangled control
 * flow. No two work-items write one place, so they can be evaluated one after another. */
#ifndef TESTS_RANDOM_VALUES_PROGRAM_H
#define TESTS_RANDOM_VALUES_PROGRAM_H

#include "tests/random/omissions.h"
#include "tests/support/random.h"
#include "tests/support/scalar.h"

#include <stdio.h>

enum { MAX_NODES = 1 << 16, MAX_OBJECTS = 64, MAX_COMPONENTS = 4, SECTIONS = 2 };

struct type {
    enum scalar scalar;
    unsigned components;
    bool is_pointer; /* to the above, in the generic address space */
};

/* A pointer is the host's address of the value that it points to. */
union value {
    uint64_t components[MAX_COMPONENTS];
    union value *pointer;
};

enum space { VARIABLE, PRIVATE, FIELD, LOCAL, GLOBAL, INPUT };

/* A variable, or an array. The FIELD arrays make up one private structure. */
struct object {
    enum space space;
    struct type type;
    unsigned id, length;
    unsigned layout;  /* how a work-item finds its own elements */
    bool is_uniform;  /* is assigned uniform values only, though perhaps by only some lanes */
    bool is_volatile; /* and so stays in memory, where a pointer loses its origin */
    union value *values;
};

enum kind {
    /* Places. */
    NAME,
    ELEMENT,
    DEREFERENCE,
    COMPONENT, /* of any vector; a place if that is one */
    BYTE,      /* of a place that holds integers, through a pointer to uchar */
    /* Other expressions. */
    CONSTANT,
    GLOBAL_ID,
    LOCAL_ID,
    GROUP_ID,
    ADDRESS,
    ADVANCE,
    CONVERT,
    REINTERPRET,
    VECTOR,
    CHOICE,
    AND,
    OR,
    ADD, /* arithmetic wraps around */
    SUBTRACT,
    MULTIPLY,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    DIVIDE,
    REMAINDER,
    LESS,
    AT_MOST,
    EQUAL,
    UNEQUAL,
    /* Statements. */
    ASSIGN,
    COPY, /* passes the structure through a function, by value */
    IF,
    FOR, /* its children are the test, the body and the step */
    DO,  /* the test and the body */
    SWITCH,
    BREAK,
    CONTINUE,
    GOTO,
    LABEL,
};

struct node {
    enum kind kind;
    struct type type;
    uint64_t number; /* a constant's bits, a component, a dimension or a label */
    bool cannot_overflow;
    struct object *object;
    struct node *children[MAX_COMPONENTS], *next;
};

/* Programs that each overdo a few things find more than programs that all do a little of each. */
struct style {
    unsigned expression_depth;
    unsigned uniform_percent, jump_percent;
    bool has_only_ints;
    unsigned favourites; /* the first of three variables of one type that get most of the use */
};

/* A barrier follows each section, and no goto leaves one. */
struct program {
    struct node *prologue, *sections[SECTIONS], *epilogue;
    size_t local[2], global[2];
    struct random random;
    struct omissions *omissions;
    struct style style;
    unsigned object_count, node_count;
    struct object objects[MAX_OBJECTS];
    struct node nodes[MAX_NODES];
};

static inline bool is_buffer(const struct object *object)
{
    return object->space >= GLOBAL;
}

void generate_program(struct program *program);
void print_program(const struct program *program, FILE *out);

/* Runs the launch on the objects' values. */
void evaluate_program(const struct program *program);

#endif
