/* Gives each loop that has lines in it a marker where an iteration starts: after the loop's test,
 * if that comes first. It counts nothing, so that a loop that changes nothing stays one. */
#include "frontend/ir/builder.h"

#include <string.h>

static uint32_t depth_of(const struct lw_loop *loop)
{
    return loop ? 1 + depth_of(loop->parent) : 0;
}

static uint32_t first_line(const struct lw_function *function, const struct lw_loop *loop)
{
    for (uint32_t i = loop->header->index; i < loop->latch->index; i++)
        LW_EACH_NODE (node, function->blocks.items[i]->nodes)
            if (node->opcode == LW_OP_line)
                return node->site;
    return 0;
}

/* Only its own test leaves a loop straight from a branch: a `break` has a block of its own. */
static struct lw_block *start_of_body(const struct lw_function *function,
                                      const struct lw_loop *loop)
{
    for (uint32_t i = loop->header->index; i < loop->latch->index; i++) {
        const struct lw_block *block = function->blocks.items[i];
        for (unsigned n = 0; n < 2 && block->loop == loop && block->successors[1]; n++) {
            struct lw_block *leaving = block->successors[n], *staying = block->successors[!n];
            if (leaving->successors[1] || lw_in_loop(leaving->successors[0], loop))
                continue;
            bool is_last = staying->successors[0] == loop->latch;
            return is_last || !lw_dominates(staying, loop->latch) ? loop->header : staying;
        }
    }
    return loop->header;
}

static void mark_loop(struct lw_function *function, const struct lw_loop *loop, uint32_t site)
{
    struct lw_block *block = start_of_body(function, loop);
    lw_node *marker = lw_emit_with(
        &(struct lw_builder){.function = function, .block = block, .site = site}, LW_OP_loop,
        LW_NONE, (union lw_detail){.nesting = {depth_of(loop), loop->header->index}}, NULL);
    memmove(block->nodes.items + 1, block->nodes.items,
            (block->nodes.count - 1) * sizeof *block->nodes.items);
    block->nodes.items[0] = marker;
}

void lw_mark_loops(struct lw_function *function)
{
    LW_EACH_BLOCK (block, function) {
        bool is_header = block->loop && block->loop->header == block;
        uint32_t site = is_header ? first_line(function, block->loop) : 0;
        if (site)
            mark_loop(function, block->loop, site);
    }
}
