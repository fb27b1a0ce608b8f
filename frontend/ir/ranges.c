/* What is known of the high bits of an integer, and what is not needed of them. C widens each char
 * and short before it computes and cuts the result down again, and most of that can go. Both
 * searches look only a few nodes deep, so each takes constant time. */
#include "frontend/ir/ranges.h"

#include "frontend/ir/numeric.h"

enum { BOUND_DEPTH = 5, STRIP_DEPTH = 3 };

static unsigned width_of(const lw_node *node)
{
    return node->type == LW_64 ? 64 : 32;
}

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t greater(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* Whether the second operand is a constant count of a shift, which it then gives. */
static bool shifts_by(const lw_node *node, unsigned *count)
{
    *count = lw_operand(node, 1)->detail.immediate % width_of(node);
    return lw_is_constant(lw_operand(node, 1));
}

static uint64_t bound(const lw_node *node, unsigned depth);

static uint64_t bound_pair(const lw_node *node, unsigned depth)
{
    const lw_node *second = lw_operand(node, 1);
    uint64_t a = bound(lw_operand(node, 0), depth), b = bound(second, depth), result;
    uint64_t any = lw_all_ones(node->type), largest_signed = any / 2;
    unsigned count;
    switch (node->opcode) {
    case LW_OP_add:
        return __builtin_add_overflow(a, b, &result) ? any : lesser(result, any);
    case LW_OP_mul:
        return __builtin_mul_overflow(a, b, &result) ? any : lesser(result, any);
    case LW_OP_shl:
        return shifts_by(node, &count) && a <= any >> count ? a << count : any;
    case LW_OP_ushr:
        return shifts_by(node, &count) ? a >> count : a;
    case LW_OP_udiv:
        return lw_is_constant(second) && b > 0 ? a / b : a;
    case LW_OP_urem:
        return lw_is_constant(second) && b > 0 ? lesser(a, b - 1) : a;
    case LW_OP_or:
    case LW_OP_xor:
        return UINT64_MAX >> __builtin_clzll(a | b | 1);
    case LW_OP_and:
    case LW_OP_umin:
        return lesser(a, b);
    case LW_OP_smin:
        return greater(a, b) <= largest_signed ? lesser(a, b) : any;
    default: /* The result is one of the two. */
        return node->opcode == LW_OP_smax && lesser(a, b) <= largest_signed
                   ? lesser(greater(a, b), largest_signed)
                   : greater(a, b);
    }
}

static uint64_t bound(const lw_node *node, unsigned depth)
{
    uint64_t any = lw_all_ones(node->type);
    if (lw_is_constant(node))
        return node->detail.immediate;
    if (depth == 0)
        return any;
    switch (node->opcode) {
    case LW_OP_load:
        return lw_low_bits(8 * node->detail.access.size);
    case LW_OP_local_id:
    case LW_OP_to_half:
        return UINT16_MAX;
    case LW_OP_popcount:
    case LW_OP_clz:
    case LW_OP_ctz:
        return width_of(node);
    case LW_OP_uwiden:
    case LW_OP_narrow:
        return lesser(bound(lw_operand(node, 0), depth - 1), any);
    case LW_OP_add:
    case LW_OP_mul:
    case LW_OP_shl:
    case LW_OP_ushr:
    case LW_OP_udiv:
    case LW_OP_urem:
    case LW_OP_and:
    case LW_OP_or:
    case LW_OP_xor:
    case LW_OP_umin:
    case LW_OP_umax:
    case LW_OP_smin:
    case LW_OP_smax:
    case LW_OP_select:
        return bound_pair(node, depth - 1);
    default:
        return any;
    }
}

uint64_t lw_bound(const lw_node *node)
{
    return bound(node, BOUND_DEPTH);
}

static bool fits(const lw_node *node, unsigned bits)
{
    return lw_bound(node) <= lw_low_bits(bits);
}

/* The operand of a node that changes none of its low bits, or NULL. */
static lw_node *passed_through(const lw_node *node, unsigned bits)
{
    unsigned count;
    if (node->opcode == LW_OP_extend && shifts_by(node, &count) && bits + count <= width_of(node))
        return lw_operand(node, 0);
    if (node->opcode == LW_OP_and && lw_is_constant(lw_operand(node, 1)) &&
        (~lw_operand(node, 1)->detail.immediate & lw_low_bits(bits)) == 0)
        return lw_operand(node, 0);
    return NULL;
}

static lw_node *strip(struct lw_builder *builder, lw_node *node, unsigned bits, unsigned depth)
{
    for (lw_node *inner; (inner = passed_through(node, bits));)
        node = inner;
    bool goes_upwards = node->opcode == LW_OP_shl || lw_has_trait(node, LW_CARRIES | LW_BITWISE);
    if (depth == 0 || !goes_upwards || node->operands.count != 2)
        return node;
    lw_node *a = lw_operand(node, 0), *b = lw_operand(node, 1);
    lw_node *low_a = strip(builder, a, bits, depth - 1);
    lw_node *low_b = node->opcode == LW_OP_shl ? b : strip(builder, b, bits, depth - 1);
    return low_a == a && low_b == b ? node : lw_emit(builder, node->opcode, low_a, low_b);
}

lw_node *lw_with_low_bits(struct lw_builder *builder, lw_node *value, unsigned bits)
{
    if (bits >= width_of(value) || builder->function->unit->is_as_written)
        return value;
    return strip(builder, value, bits, STRIP_DEPTH);
}

/* For a node that keeps only the low bits of its first operand, and does nothing to one that fits
 * in `harmless` bits. */
static lw_node *simplify_cut(struct lw_builder *builder, const lw_node *node, unsigned bits,
                             unsigned harmless)
{
    lw_node *a = lw_operand(node, 0);
    return fits(a, harmless) ? a
           : passed_through(a, bits)
               ? lw_emit(builder, node->opcode, passed_through(a, bits), lw_operand(node, 1))
               : NULL;
}

lw_node *lw_simplify_by_range(struct lw_builder *builder, const lw_node *node)
{
    /* The check of undefined values follows bits, and knows less about them than this. */
    if (node->type == LW_BOOL || builder->function->unit->is_as_written)
        return NULL;
    lw_node *a = lw_operand(node, 0), *b = lw_operand(node, 1);
    unsigned width = width_of(node), count, ones = __builtin_popcountll(b->detail.immediate);
    switch (node->opcode) {
    case LW_OP_and:
        return lw_equals(b, lw_low_bits(ones)) ? simplify_cut(builder, node, ones, ones) : NULL;
    case LW_OP_extend:
        return shifts_by(node, &count)
                   ? simplify_cut(builder, node, width - count, width - count - 1)
                   : NULL;
    case LW_OP_sshr:
        return fits(a, width - 1) ? lw_emit(builder, LW_OP_ushr, a, b) : NULL;
    case LW_OP_sdiv:
    case LW_OP_srem:
        return fits(a, width - 1) && fits(b, width - 1)
                   ? lw_emit(builder, node->opcode == LW_OP_sdiv ? LW_OP_udiv : LW_OP_urem, a, b)
                   : NULL;
    case LW_OP_umin:
        return lw_is_constant(b) && bound(a, BOUND_DEPTH) <= b->detail.immediate ? a : NULL;
    case LW_OP_smax:
        return lw_equals(b, 0) && fits(a, width - 1) ? a : NULL;
    default:
        return NULL;
    }
}
