/* All waves must reach a barrier in the same iteration of each loop around it. Where they might
 * not, this counts the iterations, and tells the machine a digest of the counts just before. */
#include "frontend/ir/builder.h"

enum { DIGEST_FACTOR = 0x3779b1 }; /* odd, and larger than most counts */

static bool has_varying_branch(const struct lw_function *function, const struct lw_loop *loop)
{
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++)
        if (function->blocks.items[i]->terminator->is_varying)
            return true;
    return false;
}

static lw_node *counter_of(struct lw_function *function, struct lw_loop *loop)
{
    if (loop->counter)
        return loop->counter;
    struct lw_builder builder = {.function = function, .block = loop->latch};
    lw_node *counter = loop->counter = lw_new_phi(loop->header, LW_32);
    for (uint32_t i = 0; i < loop->header->predecessors.count; i++) {
        lw_node *value = loop->header->predecessors.items[i] == loop->latch
                             ? lw_emit_by(&builder, LW_OP_add, counter, 1)
                             : lw_constant(&builder, LW_32, 0);
        LW_PUSH(counter->operands, value);
    }
    return counter;
}

/* A barrier does its own counting in a loop whose every iteration passes it. So it does in the next
 * loop out, if all lanes leave the inner one together. Returns the first loop that is not so. */
static struct lw_loop *first_uncounted(const struct lw_block *block)
{
    struct lw_loop *loop = block->loop;
    for (; loop && lw_dominates(block, loop->latch); block = loop->header, loop = loop->parent)
        if (loop->is_divergent)
            return loop->parent;
    return loop;
}

static void mark_iteration(struct lw_builder *builder)
{
    lw_node *digest = NULL;
    for (struct lw_loop *loop = first_uncounted(builder->block); loop; loop = loop->parent) {
        if (!has_varying_branch(builder->function, loop))
            continue;
        lw_node *counter = counter_of(builder->function, loop);
        digest = digest ? lw_emit(builder, LW_OP_add,
                                  lw_emit_by(builder, LW_OP_mul, digest, DIGEST_FACTOR), counter)
                        : counter;
    }
    if (digest)
        lw_emit(builder, LW_OP_iteration, digest);
}

void lw_count_iterations(struct lw_function *function)
{
    LW_EACH_BLOCK (block, function) {
        if (!block->loop)
            continue;
        lw_nodes nodes = block->nodes;
        block->nodes = (lw_nodes){0};
        LW_EACH_NODE (node, nodes) {
            if (lw_has_trait(node, LW_SUSPENDS))
                mark_iteration(
                    &(struct lw_builder){.function = function, .block = block, .site = node->site});
            LW_PUSH(block->nodes, node);
        }
    }
}
