/* Grows a program of masks. Dead code and constant conditions are wanted: they change the control
 * flow graph, and must not change masks. */
#include "tests/random/masks/program.h"

#include <assert.h>

struct generator {
    struct program *program;
    struct random *random;
    struct omissions *omissions;
    unsigned function, sites, uniform_percent;
    int statements_left;
};

struct nesting {
    unsigned depth;
    bool may_break, may_continue;
    const struct node *scope;
};

static unsigned below(const struct generator *generator, unsigned limit)
{
    return random_below(generator->random, limit);
}

static struct node *make(struct generator *generator, enum kind kind)
{
    assert(generator->program->node_count < MAX_NODES);
    struct node *node = &generator->program->nodes[generator->program->node_count++];
    node->kind = kind;
    node->key = random_chance(generator->random, generator->uniform_percent)
                    ? below(generator, BY_SUBGROUP)
                    : BY_SUBGROUP + below(generator, KEYS - BY_SUBGROUP);
    node->number =
        kind == NOTE || kind == NOTED ? generator->sites++ % SITES : random_bits(generator->random);
    return node;
}

static struct node *condition(struct generator *generator, unsigned depth)
{
    static const unsigned operands[] = {
        [PARITY] = 1, [NOTED] = 1, [NOT] = 1, [AND] = 2, [OR] = 2, [CHOICE] = 3};
    bool is_leaf = depth == 0 || below(generator, 2);
    struct node *node = make(generator, is_leaf ? BIT : below(generator, CHOICE + 1));
    for (unsigned i = 0; i < operands[node->kind]; i++)
        node->children[i] = condition(generator, depth - 1);
    return node;
}

static struct node *block(struct generator *generator, struct nesting nesting);

/* Nothing, or a statement that leaves the block. */
static struct node *jump(struct generator *generator, struct nesting nesting)
{
    unsigned roll = below(generator, 20);
    if (roll < 5 && nesting.may_break)
        return make(generator, BREAK);
    if (roll >= 5 && roll < 8 && nesting.may_continue)
        return make(generator, CONTINUE);
    if (roll > 15 && nesting.scope) {
        struct node *leave = make(generator, LEAVE);
        leave->number = nesting.scope->number;
        return leave;
    }
    return roll == 8 && nesting.depth > 0 ? make(generator, RETURN) : NULL;
}

static struct node *loop(struct generator *generator, struct nesting inner)
{
    struct node *node = make(generator, FOR + below(generator, FOREVER - FOR + 1));
    if (node->kind != AGAIN)
        inner.may_break = inner.may_continue = true;
    node->is_in_macro = below(generator, 3) == 0;
    node->children[0] = block(generator, inner);
    if (node->kind <= DO && below(generator, 3) == 0)
        node->children[1] = condition(generator, 2);
    if (node->kind == FOR && below(generator, 2))
        node->children[2] = make(generator, NOTE);
    return node;
}

static struct node *statement(struct generator *generator, struct nesting nesting)
{
    struct nesting inner = nesting;
    struct node *node;
    inner.depth++;
    if (inner.depth > MAX_DEPTH || generator->statements_left-- <= 0)
        return make(generator, NOTE);
    unsigned roll = below(generator, 20);
    if (roll < 7) {
        node = make(generator, IF);
        node->children[0] = condition(generator, 2);
        node->children[1] = block(generator, inner);
        node->children[2] = below(generator, 2) ? block(generator, inner) : NULL;
    } else if (roll < 13) {
        node = loop(generator, inner);
    } else if (roll < 15) {
        node = make(generator, SWITCH);
        inner.may_break = true;
        for (unsigned i = 0; i < 3; i++)
            node->children[i] = block(generator, inner);
    } else if (roll < 17 && generator->function > 0) {
        node = make(generator, CALL);
        node->number %= generator->function;
    } else if (roll == 17) {
        inner.scope = node = make(generator, SCOPE);
        node->children[0] = block(generator, inner);
    } else {
        node = make(generator, NOTE);
    }
    return node;
}

static struct node *block(struct generator *generator, struct nesting nesting)
{
    struct node *first = NULL, **last = &first;
    for (int count = below(generator, 3);
         nesting.depth == 0 ? generator->statements_left > 0 : count > 0; count--) {
        *last = statement(generator, nesting);
        if (!is_omitted(generator->omissions))
            last = &(*last)->next;
    }
    if (below(generator, 3)) {
        *last = make(generator, NOTE);
        if (!is_omitted(generator->omissions))
            last = &(*last)->next;
    }
    *last = jump(generator, nesting);
    return first;
}

void generate_program(struct program *program, struct random *random, struct omissions *omissions)
{
    static const size_t sizes[] = {32, 45, 96, 128, 200, 300};
    struct generator generator = {program, random, omissions,
                                  .uniform_percent = 10 + 30 * random_below(random, 3)};
    program->local = sizes[below(&generator, sizeof sizes / sizeof *sizes)];
    program->groups = 2;
    for (; generator.function < FUNCTIONS; generator.function++) {
        generator.statements_left = generator.function == FUNCTIONS - 1 ? 24 : 6;
        program->functions[generator.function] = block(&generator, (struct nesting){0});
    }
}
