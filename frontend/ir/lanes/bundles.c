/* Finds whether the machine may run a kernel's groups in bundles (sim/machine/bundle.h). If so, the
 * first of a group's ids is no longer the same in all lanes. */
#include "frontend/ir/numeric.h"

static bool has_local_memory(const struct lw_function *function)
{
    struct lw_range rows = function->kernel->variables;
    for (uint32_t i = 0; i < rows.count; i++)
        if (function->unit->variables.items[rows.first + i].space == LW_LOCAL)
            return true;
    return false;
}

static void classify(lw_node *node, void *context)
{
    uint32_t *flags = context;
    if (lw_has_trait(node, LW_SUSPENDS | LW_JOINS_GROUP))
        *flags &= ~LW_KERNEL_BUNDLES;
    if (lw_has_trait(node, LW_JOINS_SUBGROUP))
        *flags |= LW_KERNEL_CROSSES_LANES;
}

static void use_plain_id(lw_node *node, void *context)
{
    (void)context;
    if (node->opcode == LW_OP_local_id && node->detail.immediate == LW_ACROSS)
        node->detail.immediate = 0;
}

static void add_member_to_group_id(struct lw_function *function, struct lw_block *block)
{
    lw_nodes nodes = block->nodes;
    block->nodes = (lw_nodes){0};
    LW_EACH_NODE (node, nodes) {
        if (node->opcode != LW_OP_geometry || node->detail.immediate != LW_GROUP_ID) {
            LW_PUSH(block->nodes, node);
            continue;
        }
        struct lw_builder builder = {.function = function, .block = block, .site = node->site};
        lw_node *first = lw_emit_immediate(&builder, LW_OP_geometry, node->type, LW_GROUP_ID, NULL);
        lw_node *member = lw_emit_immediate(&builder, LW_OP_local_id, LW_32, LW_MEMBER, NULL);
        node->replacement =
            lw_emit(&builder, LW_OP_add, first, lw_resize(&builder, member, node->type));
    }
}

void lw_allow_bundles(struct lw_function *function)
{
    uint32_t *flags = &function->kernel->flags;
    if (!function->unit->is_as_written && !has_local_memory(function))
        *flags |= LW_KERNEL_BUNDLES;
    lw_visit_nodes(function, classify, flags);
    if (!(*flags & LW_KERNEL_BUNDLES)) {
        lw_visit_nodes(function, use_plain_id, NULL);
        return;
    }
    LW_EACH_BLOCK (block, function)
        add_member_to_group_id(function, block);
}
