/* A random kernel with defined behaviour, which mixes uniform and varying values in tangled control
 * flow, and its launch. Between two barriers, work-items share only what they read or combine with
 * atomics that commute, so they can be evaluated one after another. */
#ifndef TESTS_RANDOM_VALUES_PROGRAM_H
#define TESTS_RANDOM_VALUES_PROGRAM_H

#include "tests/random/omissions.h"
#include "tests/support/random.h"
#include "tests/support/scalar.h"

#include <stdio.h>

enum { MAX_NODES = 1 << 16, MAX_CHILDREN = 4, MAX_OBJECTS = 80, MAX_ARGUMENTS = 6 };
enum { MAX_COMPONENTS = 16, DIMENSIONS = 3, SECTIONS = 2, SPELLINGS = 2 };

struct type {
    enum scalar scalar;
    unsigned components;
    const char *pointer; /* if this points to the above, the qualifier of that; "" is generic */
};

enum space { VARIABLE, PRIVATE, FIELD, LOCAL, GLOBAL, INPUT };

/* A variable, or an array. The FIELD arrays make up one private structure. */
struct object {
    enum space space;
    const char *qualifier;
    struct type type;
    unsigned id, length;
    unsigned layout, pitch; /* how a work-item finds its own elements */
    bool is_uniform;        /* is assigned uniform values only, though perhaps by only some lanes */
    bool is_volatile;
    bool is_used; /* otherwise it is left out of the program */
    bool is_kernel_parameter, is_helper_parameter;
    uint8_t *bytes; /* as a device lays them out */
};

enum kind {
    /* Places. */
    NAME,
    ELEMENT,
    DEREFERENCE,
    SWIZZLE, /* of any vector; a place if that is one */
    BYTE,    /* of a place that holds integers, through a pointer to uchar */
    RUN,     /* of elements, from an address and an offset: vload and vstore */
    /* Work-item functions. */
    GLOBAL_ID,
    LOCAL_ID,
    GROUP_ID,
    GLOBAL_SIZE,
    LOCAL_SIZE,
    GROUP_COUNT,
    GLOBAL_OFFSET,
    GLOBAL_LINEAR_ID, /* this and the next take no dimension */
    LOCAL_LINEAR_ID,
    /* Other expressions. */
    CONSTANT,
    ARGUMENT,
    ADDRESS,
    ADVANCE,
    CONVERT,
    SATURATE,
    REINTERPRET,
    VECTOR,
    BUILT_IN,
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
    /* Expressions with side effects, which never stand beside one that could see them. */
    ATOMIC,
    CALL, /* of the helper, which gets a copy of the variables and the addresses of the arrays */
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
    RETURN,
};

enum { QUERIES = LOCAL_LINEAR_ID - GLOBAL_ID + 1 };
enum rounding { TO_ZERO, TO_EVEN, UPWARD, DOWNWARD, ROUNDINGS };
enum atomic { SUM, DIFFERENCE, LEAST, MOST, ALL_BITS, ANY_BITS, ODD_BITS, EXCHANGE, ATOMICS };

struct node {
    enum kind kind;
    struct type type;
    /* A constant's bits, a swizzle's components as hexadecimal digits from the lowest, a dimension,
     * an argument, a rounding, a built-in, an atomic or a label; whether a switch has a default, or
     * an address passes through an integer and so loses its origin. */
    uint64_t number;
    bool cannot_overflow;
    struct object *object;
    struct node *children[MAX_CHILDREN], *next;
};

/* Programs that each overdo a few things find more than programs that all do a little of each. */
struct style {
    unsigned statements, expression_depth;
    unsigned uniform_percent, jump_percent, built_in_percent;
    unsigned type_count; /* if not 0, the program keeps to this many of `types` */
    struct type types[2];
    unsigned favourites; /* the first of three variables of one type that get most of the use */
    bool knows_groups; /* otherwise nothing in the kernel depends on how it is split into groups */
    bool has_barriers, has_generic_pointers;
};

struct launch {
    unsigned dimensions;
    size_t offset[DIMENSIONS], global[DIMENSIONS], local[DIMENSIONS], groups[DIMENSIONS];
    bool has_local_size; /* otherwise the device chooses */
    bool is_ragged;      /* the last groups may be smaller */
};

/* If there are barriers, one follows the prologue and each section. No goto leaves a section. */
struct program {
    struct node *prologue, *sections[SECTIONS], *epilogue;
    struct node *rounds; /* if not NULL, how often a group runs through the sections */
    struct node *helper; /* the body of a function, or NULL */
    struct type helper_type;
    struct launch launch;
    unsigned argument_count;
    int32_t arguments[MAX_ARGUMENTS];
    struct random random;
    struct omissions *omissions;
    struct style style;
    struct node *ids[GROUP_ID - GLOBAL_ID + 1][SPELLINGS]; /* made when first needed */
    unsigned published; /* the tile that the code being generated may read, or 0 */
    unsigned object_count, node_count;
    struct object objects[MAX_OBJECTS];
    struct node nodes[MAX_NODES];
};

static inline bool is_buffer(const struct object *object)
{
    return object->is_used && object->space >= GLOBAL;
}

static inline size_t volume(const size_t *range)
{
    return range[0] * range[1] * range[2];
}

static inline size_t size_of_type(struct type type)
{
    if (type.pointer)
        return sizeof(uint64_t);
    return (type.components == 3 ? 4 : type.components) * scalar_bytes(type.scalar);
}

static inline size_t size_of(const struct object *object)
{
    return object->length * size_of_type(object->type);
}

/* The caller frees it. */
struct program *generate_program(struct random random, struct omissions *omissions);

/* Several programs can share a source: `suffix` ends the kernel's name, `test`, and all others. */
void print_program(const struct program *program, const char *suffix, FILE *out);

/* Runs the launch on the bytes of the buffers. */
void evaluate_program(struct program *program);

#endif
