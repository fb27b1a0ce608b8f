/* Maximal reconvergence, straight from the syntax tree: a construct takes the set of lanes that
 * enter it together, and returns those that come out of its end. */
#include "tests/random/masks/program.h"

typedef uint64_t lanes;

struct subgroup {
    const struct program *program;
    uint64_t *notes;
    unsigned group, id, first_item;
};

/* Lanes of one iteration share a counter, since iterations never mix. */
struct frame {
    unsigned counter;
    lanes *broken, *continued, *left;
};

static void note(const struct subgroup *subgroup, const struct node *node, lanes active)
{
    for (lanes rest = active; rest; rest &= rest - 1) {
        unsigned lane = __builtin_ctzll(rest);
        uint64_t *site = &subgroup->notes[(subgroup->first_item + lane) * SITES + node->number];
        *site = *site * FOLD + active;
    }
}

/* The lanes for which the node's number, shifted by their key and masked, is in [low, high]. */
static lanes picking(const struct subgroup *subgroup, const struct node *node, lanes active,
                     unsigned shift, unsigned mask, unsigned low, unsigned high)
{
    lanes chosen = 0;
    for (lanes rest = active; rest; rest &= rest - 1) {
        unsigned lane = __builtin_ctzll(rest);
        const unsigned keys[KEYS] = {0, subgroup->group, subgroup->id, lane,
                                     (subgroup->first_item + lane) * 5 / 3};
        unsigned pick = node->number >> (keys[node->key] + shift) % 64 & mask;
        chosen |= (lanes)(pick >= low && pick <= high) << lane;
    }
    return chosen;
}

static lanes holds(const struct subgroup *subgroup, const struct node *node, lanes active,
                   unsigned counter)
{
    if (node->kind == BIT)
        return picking(subgroup, node, active, counter, 1, 1, 1);
    if (node->kind == ELECT)
        return active & -active;
    if (node->kind == NOTED)
        note(subgroup, node, active);
    lanes yes = holds(subgroup, node->children[0], active, counter), no = active & ~yes;
    switch (node->kind) {
    case PARITY:
        return __builtin_parityll(yes) ? active : 0;
    case NOT:
        return no;
    case AND:
        return holds(subgroup, node->children[1], yes, counter);
    case OR:
        return yes | holds(subgroup, node->children[1], no, counter);
    case CHOICE:
        yes = holds(subgroup, node->children[1], yes, counter);
        return yes | holds(subgroup, node->children[2], no, counter);
    default:
        return yes;
    }
}

static lanes run_block(const struct subgroup *subgroup, const struct node *first, lanes active,
                       struct frame frame);

/* Moves the lanes that fail a loop's test to its exit, and returns the rest. */
static lanes test_loop(const struct subgroup *subgroup, const struct node *node, lanes active,
                       struct frame *frame)
{
    lanes staying =
        node->kind == ONCE ? 0 : picking(subgroup, node, active, 0, 3, frame->counter, 3);
    frame->counter += node->kind != FOR;
    if (node->children[1])
        staying = holds(subgroup, node->children[1], staying, frame->counter);
    *frame->broken |= active & ~staying;
    return staying;
}

static lanes run_loop(const struct subgroup *subgroup, const struct node *node, lanes active,
                      struct frame outer)
{
    lanes broken = 0, continued;
    struct frame frame = {0, &broken, &continued, outer.left};
    if (node->kind != DO && node->kind != ONCE && node->kind != AGAIN)
        active = test_loop(subgroup, node, active, &frame);
    while (active) {
        continued = 0;
        outer.counter = frame.counter;
        active =
            run_block(subgroup, node->children[0], active, node->kind == AGAIN ? outer : frame);
        active |= continued;
        frame.counter += node->kind == FOR;
        if (node->children[2])
            note(subgroup, node->children[2], active);
        active = test_loop(subgroup, node, active, &frame);
    }
    return broken;
}

/* Lanes that fall through join those that enter at the next label. */
static lanes run_switch(const struct subgroup *subgroup, const struct node *node, lanes active,
                        struct frame frame)
{
    static const unsigned cases[3][2] = {{0, 0}, {1, 2}, {3, 3}};
    lanes broken = 0, falling = 0;
    frame.broken = &broken;
    for (unsigned i = 0; i < 3; i++) {
        lanes entering = picking(subgroup, node, active, 0, 3, cases[i][0], cases[i][1]);
        falling = run_block(subgroup, node->children[i], falling | entering, frame);
    }
    return falling | broken;
}

static lanes run_scope(const struct subgroup *subgroup, const struct node *node, lanes active,
                       struct frame frame)
{
    lanes left = 0;
    frame.left = &left;
    active = run_block(subgroup, node->children[0], active, frame);
    return active | left;
}

static void run_function(const struct subgroup *subgroup, unsigned function, lanes active)
{
    lanes unused = 0;
    run_block(subgroup, subgroup->program->functions[function], active,
              (struct frame){0, &unused, &unused, &unused});
}

static lanes run_statement(const struct subgroup *subgroup, const struct node *node, lanes active,
                           struct frame frame)
{
    switch (node->kind) {
    case NOTE:
        note(subgroup, node, active);
        return active;
    case IF: {
        lanes yes = holds(subgroup, node->children[0], active, frame.counter), no = active & ~yes;
        yes = run_block(subgroup, node->children[1], yes, frame);
        return yes | run_block(subgroup, node->children[2], no, frame);
    }
    case SWITCH:
        return run_switch(subgroup, node, active, frame);
    case SCOPE:
        return run_scope(subgroup, node, active, frame);
    case LEAVE:
        *frame.left |= active;
        return 0;
    case BREAK:
        *frame.broken |= active;
        return 0;
    case CONTINUE:
        *frame.continued |= active;
        return 0;
    case RETURN:
        return 0;
    case CALL:
        run_function(subgroup, node->number, active);
        return active;
    default:
        return run_loop(subgroup, node, active, frame);
    }
}

static lanes run_block(const struct subgroup *subgroup, const struct node *first, lanes active,
                       struct frame frame)
{
    for (const struct node *node = first; node && active; node = node->next)
        active = run_statement(subgroup, node, active, frame);
    return active;
}

void model_program(const struct program *program, unsigned width, uint64_t *notes)
{
    for (unsigned group = 0; group < program->groups; group++)
        for (unsigned start = 0; start < program->local; start += width) {
            struct subgroup subgroup = {program, notes, group, start / width,
                                        group * program->local + start};
            unsigned size = program->local - start < width ? program->local - start : width;
            run_function(&subgroup, FUNCTIONS - 1, UINT64_MAX >> (64 - size));
        }
}
