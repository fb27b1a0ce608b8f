/* Leaves SSA: each phi becomes a register, written at the end of each predecessor. Where lanes
 * rejoin, the write is a merge, which spares the lanes that came earlier. Where they cannot, the
 * value is often computed straight into the phi's register, and there is no move at all. */
#include "frontend/ir/builder.h"

struct use_count {
    uint32_t uses;
    uint32_t last;      /* for a loop's phi: the position until which this iteration reads it */
    bool is_read_after; /* its loop */
};

static void count_uses(lw_node *node, void *context)
{
    struct use_count *counts = context;
    for (uint32_t i = 0; i < node->operands.count; i++) {
        const lw_node *operand = lw_operand(node, i);
        if (!operand->block)
            continue;
        struct use_count *count = &counts[operand->position];
        const struct lw_block *block = lw_use_block(node, i);
        uint32_t position = node->opcode == LW_OP_PHI ? block->end : node->position;
        count->uses++;
        if (operand->block->loop && !lw_in_loop(block, operand->block->loop)) {
            count->is_read_after = true;
            continue;
        }
        for (const struct lw_loop *loop = block->loop; loop && !lw_in_loop(operand->block, loop);
             loop = loop->parent)
            position = loop->latch->end;
        if (position > count->last)
            count->last = position;
    }
}

static bool has_exit_after(const struct lw_function *function, const struct lw_loop *loop,
                           const struct lw_block *block)
{
    for (uint32_t i = block->index; i < loop->latch->index; i++) {
        const struct lw_block *next = function->blocks.items[i]->successors[0];
        if (next && !lw_in_loop(next, loop))
            return true;
    }
    return false;
}

static bool can_share(const struct lw_function *function, const struct use_count *counts,
                      const lw_node *phi, const lw_node *value, const struct lw_block *from)
{
    if (!value->block || value->home || value->opcode == LW_OP_PHI ||
        value->opcode == LW_OP_merge || value->is_varying != phi->is_varying ||
        phi->block->is_rejoin)
        return false;
    if (from->index < phi->block->index)
        return value->block == from && counts[value->position].uses == 1;

    /* Along a back edge, the new value must not overwrite the old while that may still be read. */
    const struct lw_loop *loop = from->loop;
    const struct use_count *old = &counts[phi->position];
    return value->block->loop == loop && old->last <= value->position &&
           !(old->is_read_after && has_exit_after(function, loop, value->block));
}

static void add_moves(struct lw_function *function, const struct use_count *counts,
                      struct lw_block *block, uint32_t edge)
{
    struct lw_block *from = block->predecessors.items[edge];
    struct lw_builder builder = {
        .function = function, .block = from, .site = from->terminator->site};

    /* The moves are one parallel step, so a phi that another reads is first copied aside. */
    LW_EACH_NODE (phi, block->phis) {
        lw_node *value = lw_operand(phi, edge);
        if (value != phi && value->opcode == LW_OP_PHI && value->block == block)
            phi->operands.items[edge] = lw_emit(&builder, LW_OP_copy, value);
        else if (can_share(function, counts, phi, value, from))
            value->home = phi;
    }
    LW_EACH_NODE (phi, block->phis) {
        lw_node *value = lw_operand(phi, edge);
        if (value == phi || value->home == phi)
            continue;
        lw_node *move = lw_emit(&builder, block->is_rejoin ? LW_OP_merge : LW_OP_copy, value);
        move->home = phi;
        move->is_varying = phi->is_varying;
        move->outlives = lw_loop_left(from, block);
    }
}

void lw_leave_ssa(struct lw_function *function)
{
    struct use_count *counts = LW_NEW(struct use_count, lw_number_nodes(function));
    lw_visit_nodes(function, count_uses, counts);
    LW_EACH_BLOCK (block, function)
        for (uint32_t edge = 0; block->phis.count && edge < block->predecessors.count; edge++)
            add_moves(function, counts, block, edge);
}
