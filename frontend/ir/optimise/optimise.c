/* Builds the function again, now that loops, dominators and divergence are known: the builder
 * shares and hoists pure nodes, and each address and guard gets its cheapest form. */
#include "frontend/ir/builder.h"

void lw_optimise(struct lw_function *function)
{
    struct lw_map known = {0};
    struct lw_builder builder = {.function = function, .known = &known};
    LW_EACH_BLOCK (block, function) {
        lw_nodes nodes = block->nodes;
        block->nodes = (lw_nodes){0};
        builder.block = block;
        LW_EACH_NODE (node, nodes) {
            builder.site = node->site;
            if (lw_has_trait(node, LW_PURE)) {
                node->replacement = lw_emit_with(&builder, node->opcode, node->operand_type,
                                                 node->detail, node->operands.items);
                if (!function->unit->is_as_written)
                    node->replacement = lw_select_guard(&builder, node->replacement);
                continue;
            }
            if (lw_has_trait(node, LW_ACCESSES))
                lw_select_address(&builder, node);
            LW_PUSH(block->nodes, node);
        }
    }
}
