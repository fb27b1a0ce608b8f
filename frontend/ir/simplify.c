/* Constant folding and algebra. Every rule holds for all bit patterns, so none can change a result.
 * Of a commutative pair, a constant is the second. */
#include "frontend/ir/ranges.h"
#include "sim/bytecode/arithmetic.h"

enum { NARROWING_DEPTH = 4 };

static bool is_power_of_two(uint64_t value)
{
    return value != 0 && (value & (value - 1)) == 0;
}

static bool is_widening(const lw_node *node)
{
    return node->opcode == LW_OP_uwiden || node->opcode == LW_OP_swiden;
}

static bool has_constant(const lw_node *node, enum lw_opcode opcode)
{
    return node->opcode == opcode && lw_is_constant(lw_operand(node, 1));
}

static uint64_t constant_of(const lw_node *node, unsigned n)
{
    return n < node->operands.count ? lw_operand(node, n)->detail.immediate : 0;
}

static bool is_choice_of_constants(const lw_node *node)
{
    return has_constant(node, LW_OP_select) && lw_is_constant(lw_operand(node, 0));
}

/* The node's value if its first operand were `a`; the others are constant. */
static lw_node *fold(struct lw_builder *builder, const lw_node *node, uint64_t a)
{
    return lw_constant(builder, node->type,
                       lw_evaluate(node->opcode, node->operand_type, a, constant_of(node, 1),
                                   constant_of(node, 2)));
}

static lw_node *fold_constants(struct lw_builder *builder, const lw_node *node)
{
    for (uint32_t i = 1; i < node->operands.count; i++)
        if (!lw_is_constant(lw_operand(node, i)))
            return NULL;
    const lw_node *a = lw_operand(node, 0);
    if (lw_is_constant(a))
        return fold(builder, node, a->detail.immediate);
    if (is_choice_of_constants(a)) /* as from a comparison that went through an int */
        return lw_select(builder, lw_operand(a, 2), fold(builder, node, constant_of(a, 0)),
                         fold(builder, node, constant_of(a, 1)));
    return NULL;
}

/* Whether the low half of a node's result depends only on the low halves of its operands. */
static bool keeps_low_half(const lw_node *node)
{
    return node->opcode == LW_OP_add || node->opcode == LW_OP_sub || node->opcode == LW_OP_mul ||
           node->opcode == LW_OP_and || node->opcode == LW_OP_or || node->opcode == LW_OP_xor ||
           (has_constant(node, LW_OP_shl) && constant_of(node, 1) < 32);
}

/* Whether 64-bit arithmetic can be redone in 32 bits without narrowing any varying value. */
static bool narrows_freely(const lw_node *node, unsigned depth)
{
    if (is_widening(node) || !node->is_varying)
        return true;
    return depth > 0 && keeps_low_half(node) && narrows_freely(lw_operand(node, 0), depth - 1) &&
           narrows_freely(lw_operand(node, 1), depth - 1);
}

static lw_node *simplify_narrow(struct lw_builder *builder, const lw_node *a)
{
    if (is_widening(a))
        return lw_operand(a, 0);
    if (a->opcode == LW_OP_geometry)
        return lw_emit_immediate(builder, LW_OP_geometry, LW_32, a->detail.immediate, NULL);
    /* Whether a phi varies is not yet known when an int is first stepped by a size_t. */
    bool is_worth_it = a->is_varying || (keeps_low_half(a) && is_widening(lw_operand(a, 0)));
    if (!is_worth_it || !narrows_freely(a, NARROWING_DEPTH))
        return NULL;
    return lw_emit(builder, a->opcode, lw_emit(builder, LW_OP_narrow, lw_operand(a, 0)),
                   lw_emit(builder, LW_OP_narrow, lw_operand(a, 1)));
}

static lw_node *invert_comparison(struct lw_builder *builder, const lw_node *comparison)
{
    static const enum lw_opcode pairs[][2] = {{LW_OP_eq, LW_OP_ne},
                                              {LW_OP_ult, LW_OP_ule},
                                              {LW_OP_slt, LW_OP_sle},
                                              {LW_OP_feq, LW_OP_fne}};
    for (size_t i = 0; i < LW_COUNT(pairs); i++)
        for (unsigned side = 0; side < 2; side++)
            if (comparison->opcode == pairs[i][side])
                return lw_emit(builder, pairs[i][!side], lw_operand(comparison, 1),
                               lw_operand(comparison, 0));
    return NULL;
}

static lw_node *simplify_with_constant(struct lw_builder *builder, enum lw_opcode opcode,
                                       lw_node *a, lw_node *b)
{
    uint64_t k = b->detail.immediate, ones = lw_all_ones(b->type);
    bool associates =
        opcode == LW_OP_add || opcode == LW_OP_and || opcode == LW_OP_or || opcode == LW_OP_xor;
    if (associates && has_constant(a, opcode))
        return lw_emit(builder, opcode, lw_operand(a, 0),
                       lw_emit(builder, opcode, lw_operand(a, 1), b));

    switch (opcode) {
    case LW_OP_sub:
        return lw_emit_by(builder, LW_OP_add, a, -k);
    case LW_OP_mul:
        return k == 0               ? b
               : is_power_of_two(k) ? lw_emit_by(builder, LW_OP_shl, a, __builtin_ctzll(k))
                                    : NULL;
    case LW_OP_udiv:
        return is_power_of_two(k) ? lw_emit_by(builder, LW_OP_ushr, a, __builtin_ctzll(k)) : NULL;
    case LW_OP_urem:
        return is_power_of_two(k) ? lw_emit_by(builder, LW_OP_and, a, k - 1) : NULL;
    case LW_OP_and:
        return k == 0 ? b : k == ones ? a : NULL;
    case LW_OP_or:
        return k == 0 ? a : k == ones ? b : NULL;
    case LW_OP_xor:
        return k == 0 ? a : b->type == LW_BOOL ? invert_comparison(builder, a) : NULL;
    case LW_OP_add:
    case LW_OP_shl:
    case LW_OP_ushr:
    case LW_OP_sshr:
    case LW_OP_extend:
        return k == 0 ? a : NULL;
    default:
        return NULL;
    }
}

/* Whether a 64-bit value is a 32-bit one, widened by `widening`. */
static bool is_widened(const lw_node *node, enum lw_opcode widening)
{
    return node->opcode == widening ||
           (lw_is_constant(node) &&
            node->detail.immediate == lw_evaluate(widening, LW_32, node->detail.immediate, 0, 0));
}

static lw_node *narrow_comparison(struct lw_builder *builder, enum lw_opcode opcode, lw_node *a,
                                  lw_node *b)
{
    if (is_widened(a, LW_OP_uwiden) && is_widened(b, LW_OP_uwiden))
        opcode = opcode == LW_OP_slt ? LW_OP_ult : opcode == LW_OP_sle ? LW_OP_ule : opcode;
    else if (!is_widened(a, LW_OP_swiden) || !is_widened(b, LW_OP_swiden))
        return NULL;
    return lw_emit(builder, opcode, lw_emit(builder, LW_OP_narrow, a),
                   lw_emit(builder, LW_OP_narrow, b));
}

static lw_node *simplify_binary(struct lw_builder *builder, enum lw_opcode opcode, lw_node *a,
                                lw_node *b)
{
    switch (opcode) {
    case LW_OP_eq:
    case LW_OP_ne:
    case LW_OP_ult:
    case LW_OP_ule:
    case LW_OP_slt:
    case LW_OP_sle:
        return a->type == LW_64 ? narrow_comparison(builder, opcode, a, b) : NULL;
    case LW_OP_shl:
    case LW_OP_ushr:
    case LW_OP_sshr:
        /* OpenCL C masks the count, as the machine does. */
        if (has_constant(b, LW_OP_and) && constant_of(b, 1) == (a->type == LW_64 ? 63 : 31))
            return lw_emit(builder, opcode, a, lw_operand(b, 0));
        break;
    default:
        break;
    }
    return lw_is_constant(b) ? simplify_with_constant(builder, opcode, a, b) : NULL;
}

lw_node *lw_simplify(struct lw_builder *builder, const lw_node *node)
{
    if (node->operands.count == 0)
        return NULL;
    lw_node *a = lw_operand(node, 0);
    if (node->opcode == LW_OP_select) {
        lw_node *b = lw_operand(node, 1), *condition = lw_operand(node, 2);
        return lw_equals(condition, 0) ? b : lw_is_constant(condition) || a == b ? a : NULL;
    }
    if (!lw_has_trait(node, LW_FOLDS))
        return NULL;

    lw_node *folded = fold_constants(builder, node);
    if (folded)
        return folded;
    if (node->opcode == LW_OP_narrow)
        return simplify_narrow(builder, a);
    if (node->operands.count != 2)
        return NULL;
    lw_node *simpler = simplify_binary(builder, node->opcode, a, lw_operand(node, 1));
    return simpler ? simpler : lw_simplify_by_range(builder, node);
}
