/* Removes what does nothing: phis with one value, and pure nodes that nothing uses. A load stays
 * even when unused, because it may be out of bounds. */
#include "frontend/ir/ir.h"

static void keep_if(lw_nodes *nodes, uint32_t mark)
{
    uint32_t kept = 0;
    LW_EACH_NODE (node, *nodes)
        if (node->mark == mark)
            nodes->items[kept++] = node;
    nodes->count = kept;
}

lw_node *lw_only_value(const lw_node *phi)
{
    lw_node *only = NULL;
    for (uint32_t i = 0; i < phi->operands.count; i++) {
        lw_node *value = lw_operand(phi, i);
        if (value == phi || value == only)
            continue;
        if (only)
            return NULL;
        only = value;
    }
    return only;
}

void lw_prune_phis(struct lw_function *function)
{
    for (bool changed = true; changed;) {
        changed = false;
        LW_EACH_BLOCK (block, function)
            LW_EACH_NODE (phi, block->phis)
                if (!phi->replacement && (phi->replacement = lw_only_value(phi)))
                    changed = true;
    }
}

struct marking {
    uint32_t mark;
    lw_nodes live;
};

static void mark_live(struct marking *marking, lw_node *node)
{
    if (node->mark == marking->mark)
        return;
    node->mark = marking->mark;
    LW_PUSH(marking->live, node);
}

static void mark_root(lw_node *node, void *marking)
{
    if (node->opcode != LW_OP_PHI && node->opcode != LW_OP_merge && !lw_has_trait(node, LW_PURE) &&
        !node->is_optional)
        mark_live(marking, node);
}

void lw_remove_dead_nodes(struct lw_function *function)
{
    struct marking marking = {.mark = lw_new_mark(function)};
    lw_visit_nodes(function, mark_root, &marking);
    LW_EACH_NODE (node, marking.live)
        for (uint32_t i = 0; i < node->operands.count; i++)
            mark_live(&marking, lw_operand(node, i));
    LW_EACH_BLOCK (block, function) {
        keep_if(&block->phis, marking.mark);
        keep_if(&block->nodes, marking.mark);
    }
}
