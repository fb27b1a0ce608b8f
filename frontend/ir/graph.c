/* Loops and dominators. With blocks in order and loops contiguous, each takes one sweep. */
#include "frontend/ir/ir.h"

void lw_visit_nodes(struct lw_function *function, void (*visit)(lw_node *node, void *context),
                    void *context)
{
    LW_EACH_BLOCK (block, function) {
        LW_EACH_NODE (phi, block->phis)
            visit(phi, context);
        LW_EACH_NODE (node, block->nodes)
            visit(node, context);
        visit(block->terminator, context);
    }
}

static void number_node(lw_node *node, void *context)
{
    uint32_t *position = context;
    node->position = ++*position;
    node->block->end = *position;
}

uint32_t lw_number_nodes(struct lw_function *function)
{
    uint32_t position = 0;
    lw_visit_nodes(function, number_node, &position);
    position = 0;
    LW_EACH_BLOCK (block, function) {
        block->start = position + 1;
        position = block->end;
    }
    return position + 1;
}

/* The closest dominator of `block`, itself included, that is not after `index`. */
static const struct lw_block *climb(const struct lw_block *block, uint32_t index)
{
    while (block->index > index)
        block = block->skip->index > index ? block->skip : block->dominator;
    return block;
}

bool lw_dominates(const struct lw_block *a, const struct lw_block *b)
{
    return climb(b, a->index) == a;
}

static struct lw_block *common_dominator(const struct lw_block *a, const struct lw_block *b)
{
    while (a != b) {
        a = climb(a, b->index);
        b = climb(b, a->index);
    }
    return (struct lw_block *)a;
}

/* Skips grow as in a skew-binary list, which bounds a climb by the logarithm of the depth. */
static void set_dominator(struct lw_block *block, struct lw_block *parent)
{
    const struct lw_block *far = parent->skip;
    block->dominator = parent;
    block->depth = parent->depth + 1;
    block->skip = parent->depth - far->depth == far->depth - far->skip->depth ? far->skip : parent;
}

void lw_analyse_graph(struct lw_function *function)
{
    struct lw_loop *loop = NULL;
    LW_EACH_BLOCK (block, function) {
        struct lw_block *dominator = NULL;
        for (uint32_t i = 0; i < block->predecessors.count; i++) {
            struct lw_block *from = block->predecessors.items[i];
            if (from->index < block->index) {
                dominator = dominator ? common_dominator(dominator, from) : from;
                continue;
            }
            struct lw_loop *inner = LW_NEW(struct lw_loop, 1);
            *inner = (struct lw_loop){
                .preheader = dominator, .header = block, .latch = from, .parent = loop};
            loop = inner;
        }
        if (dominator)
            set_dominator(block, dominator);
        else
            block->skip = block;
        block->loop = loop;
        block->is_rejoin = false;
        if (loop && loop->latch == block)
            loop = loop->parent;
    }
}

struct lw_loop *lw_loop_left(const struct lw_block *definition, const struct lw_block *use)
{
    struct lw_loop *left = NULL;
    for (struct lw_loop *loop = definition ? definition->loop : NULL;
         loop && !lw_in_loop(use, loop); loop = loop->parent)
        if (loop->is_divergent)
            left = loop;
    return left;
}
