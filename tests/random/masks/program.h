/* A random program of structured control flow, whose only effect is to note execution masks. Each
 * site folds the masks that reach it into one word for each work-item. */
#ifndef TESTS_RANDOM_MASKS_PROGRAM_H
#define TESTS_RANDOM_MASKS_PROGRAM_H

#include "tests/random/omissions.h"
#include "tests/support/random.h"

#include <stdio.h>

enum { MAX_NODES = 4096, MAX_DEPTH = 5, FUNCTIONS = 3, SITES = 64, FOLD = 1000003 };

/* What a condition, a loop's bound or a switch depends on. */
enum key { BY_NOTHING, BY_GROUP, BY_SUBGROUP, BY_LANE, BY_ITEM, KEYS };

enum kind {
    /* Conditions. */
    BIT,    /* bit `key + counter` of `number`, where the counter is the innermost loop's */
    ELECT,  /* the first active lane */
    PARITY, /* of the ballot of the first child */
    NOTED,  /* notes site `number`, then is the first child */
    NOT,
    AND,
    OR,
    CHOICE,
    /* Statements. */
    NOTE,
    IF,
    /* Loops have a body, a condition that must also hold, and a note in a `for` loop's step. */
    FOR,
    WHILE,
    DO,
    ONCE,    /* do ... while (0) */
    AGAIN,   /* made of a label and a goto, so break and continue belong to what is around it */
    FOREVER, /* tests its bound at the top of its body */
    SWITCH,  /* its children are cases 0, 1 and the default; case 2 shares the label of 1 */
    SCOPE,   /* a block, then label `number` */
    LEAVE,   /* a goto to the label of the innermost scope */
    BREAK,
    CONTINUE,
    RETURN,
    CALL,
};

struct node {
    enum kind kind;
    enum key key;
    uint64_t number;
    bool is_in_macro;
    struct node *children[3], *next;
};

/* The last function is the kernel's body, and each calls only earlier ones. */
struct program {
    struct node *functions[FUNCTIONS];
    size_t local, groups;
    unsigned node_count;
    struct node nodes[MAX_NODES];
};

void generate_program(struct program *program, struct random *random, struct omissions *omissions);
void print_program(const struct program *program, FILE *out);

/* Adds to notes[item * SITES + site], as maximal reconvergence has it. */
void model_program(const struct program *program, unsigned width, uint64_t *notes);

#endif
