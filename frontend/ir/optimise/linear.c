/* Reads sums and multiples through to a fixed depth, and puts them together again. */
#include "frontend/ir/optimise/linear.h"

enum { MAX_DEPTH = 8 };

static void add_terms(struct lw_builder *builder, struct lw_sum *sum, lw_node *node,
                      lw_node *factor, unsigned depth);

/* Returns whether the node is a sum or a multiple, whose terms have then been added. */
static bool add_operands(struct lw_builder *builder, struct lw_sum *sum, const lw_node *node,
                         lw_node *factor, unsigned depth)
{
    if (depth == MAX_DEPTH || !lw_has_trait(node, LW_FOLDS) || node->operands.count != 2)
        return false;
    lw_node *a = lw_operand(node, 0), *b = lw_operand(node, 1);
    if (!node->is_varying && !(node->opcode == LW_OP_add && lw_is_constant(b)))
        return false;

    if (node->opcode == LW_OP_add || node->opcode == LW_OP_sub) {
        add_terms(builder, sum, a, factor, depth + 1);
        add_terms(builder, sum, b,
                  lw_emit_by(builder, LW_OP_mul, factor, node->opcode == LW_OP_add ? 1 : -1),
                  depth + 1);
    } else if ((node->opcode == LW_OP_mul || node->opcode == LW_OP_shl) && !b->is_varying) {
        add_terms(builder, sum, a, lw_emit(builder, node->opcode, factor, b), depth + 1);
    } else if (node->opcode == LW_OP_mul && !a->is_varying) {
        add_terms(builder, sum, b, lw_emit(builder, LW_OP_mul, factor, a), depth + 1);
    } else {
        return false;
    }
    return true;
}

static void add_terms(struct lw_builder *builder, struct lw_sum *sum, lw_node *node,
                      lw_node *factor, unsigned depth)
{
    if (lw_is_constant(node) && lw_is_constant(factor))
        sum->constant += node->detail.immediate * factor->detail.immediate;
    else if (add_operands(builder, sum, node, factor, depth))
        return;
    else if (node->is_varying)
        LW_PUSH(sum->varying, {node, factor});
    else
        LW_PUSH(sum->uniform, {node, factor});
}

struct lw_sum lw_split_terms(struct lw_builder *builder, lw_node *node)
{
    struct lw_sum sum = {0};
    add_terms(builder, &sum, node, lw_constant(builder, node->type, 1), 0);
    return sum;
}

static uint32_t age(const lw_node *node)
{
    return node->block ? node->block->index + 1 : 0;
}

/* Adds the terms from the oldest on, so that as much as can be is outside the loop. */
lw_node *lw_add_up(struct lw_builder *builder, lw_terms terms, enum lw_type type)
{
    lw_nodes products = {0};
    for (uint32_t i = 0; i < terms.count; i++) {
        lw_node *product = lw_emit(builder, LW_OP_mul, terms.items[i].node, terms.items[i].factor);
        LW_PUSH(products, product);
        uint32_t at = i;
        for (; at > 0 && age(products.items[at - 1]) > age(product); at--)
            products.items[at] = products.items[at - 1];
        products.items[at] = product;
    }
    lw_node *total = lw_constant(builder, type, 0);
    LW_EACH_NODE (product, products)
        total = lw_emit(builder, LW_OP_add, total, product);
    return total;
}

lw_node *lw_split_bias(struct lw_builder *builder, lw_node *node, lw_node **bias)
{
    struct lw_sum sum = lw_split_terms(builder, node);
    lw_node *varying = lw_add_up(builder, sum.varying, node->type);
    if (!varying->is_varying) { /* its factors were 0 */
        *bias = lw_constant(builder, node->type, 0);
        return node;
    }
    *bias =
        lw_emit_by(builder, LW_OP_add, lw_add_up(builder, sum.uniform, node->type), sum.constant);
    return varying;
}
