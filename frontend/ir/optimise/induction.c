/* A loop variable that starts differently in each lane, and takes the same steps in all, is its
 * start plus a uniform distance. Written so, its addresses and guards need surveying only once. */
#include "frontend/ir/builder.h"

enum { ENTRY, BACK_EDGE }; /* a header's predecessors */

static lw_node *uniform_step(const lw_node *phi)
{
    const lw_node *next = lw_operand(phi, BACK_EDGE);
    for (unsigned n = 0; n < 2 && phi->is_varying && next->opcode == LW_OP_add; n++)
        if (lw_operand(next, n) == phi && !lw_operand(next, !n)->is_varying)
            return lw_operand(next, !n);
    return NULL;
}

static void split_variables(struct lw_function *function, const struct lw_loop *loop)
{
    struct lw_block *header = loop->header;
    lw_nodes phis = header->phis, nodes = header->nodes;
    header->phis = header->nodes = (lw_nodes){0};
    LW_EACH_NODE (phi, phis) {
        lw_node *step = uniform_step(phi);
        if (!step) {
            LW_PUSH(header->phis, phi);
            continue;
        }
        struct lw_builder builder = {
            .function = function, .block = loop->latch, .site = lw_operand(phi, BACK_EDGE)->site};
        lw_node *distance = lw_new_phi(header, phi->type);
        LW_PUSH(distance->operands, lw_constant(&builder, phi->type, 0));
        LW_PUSH(distance->operands, lw_emit(&builder, LW_OP_add, distance, step));
        builder.block = header;
        phi->replacement = lw_emit(&builder, LW_OP_add, lw_operand(phi, ENTRY), distance);
    }
    LW_EACH_NODE (node, nodes)
        LW_PUSH(header->nodes, node);
}

void lw_split_inductions(struct lw_function *function)
{
    LW_EACH_BLOCK (block, function)
        if (block->loop && block->loop->header == block && block->loop->latch != block)
            split_variables(function, block->loop);
}
