/* Finds the loads by which each lane may be walking along a row of its own, and gives each a buffer
 * to read ahead into (see sim/simd/memory/walk.c). The buffer is emptied before the innermost
 * loop, in which the index must not change, and nothing may write what the load reads. */
#include "frontend/ir/memory.h"

enum { MOST_WALKS = 4 }; /* in a loop: more would not stay in the cache */

static bool is_in_known_buffer(const struct lw_function *function, const lw_node *access)
{
    const struct lw_variable *origin = lw_known_origin(function, lw_operand(access, LW_REGION));
    return origin && (origin->space == LW_GLOBAL || origin->space == LW_CONSTANT);
}

static bool may_walk(const struct lw_function *function, const lw_node *node)
{
    if (node->opcode != LW_OP_load || node->is_volatile || !is_in_known_buffer(function, node))
        return false;
    const struct lw_loop *loop = node->block->loop;
    const lw_node *index = lw_operand(node, LW_INDEX);
    bool is_consecutive =
        index->opcode == LW_OP_local_id && node->detail.access.scale == node->detail.access.size;
    return index->is_varying && !is_consecutive && !lw_in_loop(index->block, loop) &&
           (lw_in_loop(lw_operand(node, LW_BASE)->block, loop) ||
            lw_in_loop(lw_operand(node, LW_BIAS)->block, loop));
}

static bool is_store(const lw_node *node)
{
    return lw_has_trait(node, LW_ACCESSES) &&
           (node->type == LW_NONE || node->opcode == LW_OP_atomic);
}

/* Whether memory may change, or be ordered, in a way that naming a region does not tell. */
static bool has_wider_effect(const struct lw_function *function, const lw_node *node)
{
    if (is_store(node))
        return node->opcode == LW_OP_atomic ||
               !lw_known_origin(function, lw_operand(node, LW_REGION));
    return !lw_has_trait(node, LW_PURE | LW_ACCESSES | LW_COPIES | LW_MARKS) &&
           node->opcode != LW_OP_VIEW;
}

/* The loop has no others in it. */
static void find_walks(struct lw_function *function, const struct lw_loop *loop)
{
    lw_nodes loads = {0};
    uint32_t written = lw_new_mark(function);
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        LW_EACH_NODE (node, function->blocks.items[i]->nodes) {
            if (has_wider_effect(function, node))
                return;
            if (is_store(node))
                lw_operand(node, LW_REGION)->mark = written;
            else if (may_walk(function, node) && loads.count < MOST_WALKS)
                LW_PUSH(loads, node);
        }
    }
    LW_EACH_NODE (load, loads) {
        if (lw_operand(load, LW_REGION)->mark == written)
            continue;
        struct lw_builder builder = {
            .function = function, .block = loop->preheader, .site = load->site};
        lw_node *buffer = lw_emit_immediate(&builder, LW_OP_start_walk, LW_32, 0, NULL);
        LW_PUSH(load->operands, buffer);
    }
}

void lw_find_walks(struct lw_function *function)
{
    const struct lw_loop *latest = NULL;
    LW_EACH_BLOCK (block, function) {
        if (block->loop && block->loop->header == block)
            latest = block->loop;
        if (latest && latest->latch == block)
            find_walks(function, latest);
    }
}
