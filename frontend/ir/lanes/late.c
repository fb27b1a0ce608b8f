/* Makes a function right whichever of its lanes run next, for late reconvergence.
 *
 * Elsewhere an instruction may overwrite its inactive lanes, because those wait further on and need
 * only what was merged for them. Here they may wait anywhere, so each value is merged, into a
 * register that nothing else has. What is still uniform is a function of the launch and the group,
 * and so the same whoever computes it. */
#include "frontend/ir/builder.h"

static bool needs_every_lane(const lw_node *node)
{
    return node->opcode == LW_OP_require_all || node->opcode == LW_OP_subgroup_barrier ||
           (lw_has_trait(node, LW_SUSPENDS) && node->opcode != LW_OP_yield);
}

/* A survey describes the lanes that made it and cannot be merged, so each access makes its own. */
static void survey_again(struct lw_builder *builder, lw_node *access)
{
    if (lw_operand(access, LW_SURVEY)->opcode == LW_OP_survey)
        access->operands.items[LW_SURVEY] =
            lw_emit(builder, LW_OP_survey, lw_operand(access, LW_INDEX));
}

/* The node becomes the merge of a copy of itself, so that its users need not change. */
static void add_merged(struct lw_block *block, lw_node *node)
{
    lw_node *value = LW_NEW(lw_node, 1);
    *value = *node;
    *node = (lw_node){
        .opcode = LW_OP_merge,
        .operand_type = value->type,
        .type = value->type,
        .site = value->site,
        .block = block,
        .is_varying = true,
    };
    LW_PUSH(node->operands, value);
    LW_PUSH(block->nodes, value);
    LW_PUSH(block->nodes, node);
}

void lw_allow_late_rejoining(struct lw_function *function)
{
    function->kernel->flags |= LW_KERNEL_REJOINS_LATE;
    LW_EACH_BLOCK (block, function) {
        if (block->index == 0)
            continue; /* all lanes run the set-up together */
        lw_nodes nodes = block->nodes;
        block->nodes = (lw_nodes){0};
        LW_EACH_NODE (node, nodes) {
            struct lw_builder builder = {.function = function, .block = block, .site = node->site};
            if (node->opcode == LW_OP_survey)
                continue;
            if (needs_every_lane(node))
                lw_emit_immediate(&builder, LW_OP_meet, LW_NONE, 0, NULL);
            if (lw_has_trait(node, LW_ACCESSES))
                survey_again(&builder, node);
            if (node->is_varying && node->type != LW_NONE && node->opcode != LW_OP_merge)
                add_merged(block, node);
            else
                LW_PUSH(block->nodes, node);
        }
    }
}
