/* Functions that count, move and pick the bits of an integer. */
#include "frontend/builtins/builtins.h"

/* The bits of an operand without the copies of its sign that unpacking added. */
static lw_node *own_bits(const struct lw_call *call, struct lw_scalar type, lw_node *a)
{
    return type.kind == LW_SIGNED ? lw_pack(call->builder, a, type) : a;
}

static lw_node *count_ones(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return lw_emit(call->builder, LW_OP_popcount, own_bits(call, type, x[0]));
}

static lw_node *leading_zeros(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    lw_node *zeros = lw_emit(call->builder, LW_OP_clz, own_bits(call, type, x[0]));
    return lw_emit_by(call->builder, LW_OP_sub, zeros, lw_spare_bits(type));
}

static lw_node *trailing_zeros(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return lw_emit(call->builder, LW_OP_ctz,
                   lw_emit_by(call->builder, LW_OP_or, x[0], ~lw_low_bits(type.bits)));
}

/* Shifts the pair x[0]:x[1] by x[2], and keeps the half that it shifts towards. The variant is the
 * shift's opcode. The other half moves in two steps, as its whole width is not a valid count. */
static lw_node *funnel_shift(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    bool goes_left = call->variant == LW_OP_shl;
    enum lw_opcode back = goes_left ? LW_OP_ushr : LW_OP_shl;
    lw_node *count =
        lw_remainder(builder, x[2], lw_constant(builder, x[2]->type, type.bits), false);
    lw_node *rest =
        lw_emit(builder, LW_OP_sub, lw_constant(builder, count->type, type.bits - 1), count);
    return lw_emit(builder, LW_OP_or, lw_emit(builder, call->variant, x[!goes_left], count),
                   lw_emit(builder, back, lw_emit_by(builder, back, x[goes_left], 1), rest));
}

static lw_node *rotate(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    if (lw_spare_bits(type) == 0)
        return lw_emit(call->builder, LW_OP_rotate, x[0], x[1]);
    lw_node *bits = own_bits(call, type, x[0]);
    return funnel_shift(call, type, (lw_node *[]){bits, bits, x[1]});
}

/* Reverses the order of pieces, whose bits the variant counts, by swapping ever larger ones. */
static lw_node *reverse(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    lw_node *value = x[0];
    unsigned piece = call->variant;
    for (; piece < type.bits; piece *= 2) {
        uint64_t evens = UINT64_MAX / (((uint64_t)1 << piece) + 1);
        lw_node *up =
            lw_emit_by(builder, LW_OP_shl, lw_emit_by(builder, LW_OP_and, value, evens), piece);
        lw_node *down =
            lw_emit_by(builder, LW_OP_and, lw_emit_by(builder, LW_OP_ushr, value, piece), evens);
        value = lw_emit(builder, LW_OP_or, up, down);
    }
    return lw_emit_by(builder, LW_OP_ushr, value, piece - type.bits);
}

/* How far a field of `count` bits falls short of the machine type of `value`. */
static lw_node *unused_bits(struct lw_builder *builder, const lw_node *value, lw_node *count)
{
    return lw_emit(builder, LW_OP_sub, lw_constant(builder, value->type, 0),
                   lw_resize(builder, count, value->type)); /* shifts count modulo the width */
}

/* The variant is the shift that brings the field down from the top. */
static lw_node *extract_field(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    (void)type;
    struct lw_builder *builder = call->builder;
    lw_node *end = lw_emit(builder, LW_OP_add, x[1], x[2]);
    lw_node *top = lw_emit(builder, LW_OP_shl, x[0], unused_bits(builder, x[0], end));
    return lw_select(builder, lw_emit_by(builder, LW_OP_eq, x[2], 0),
                     lw_constant(builder, top->type, 0),
                     lw_emit(builder, call->variant, top, unused_bits(builder, top, x[2])));
}

static lw_node *insert_field(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    enum lw_type width = lw_machine_type(type);
    lw_node *offset = lw_resize(builder, x[2], width);
    lw_node *ones = lw_emit(builder, LW_OP_ushr, lw_constant(builder, width, UINT64_MAX),
                            unused_bits(builder, x[0], x[3]));
    lw_node *merged = lw_blend(builder, x[0], lw_emit(builder, LW_OP_shl, x[1], offset),
                               lw_emit(builder, LW_OP_shl, ones, offset));
    return lw_select(builder, lw_emit_by(builder, LW_OP_eq, x[3], 0), x[0], merged);
}

const struct lw_builtin lw_bits_builtins[] = {
    {"popcount", .each = count_ones},
    {"clz", .each = leading_zeros},
    {"ctz", .each = trailing_zeros},
    {"rotate", .each = rotate, .variant = LW_OP_shl},
    {"bit_reverse", .each = reverse, .variant = 1},
    {"bitfield_extract_signed", .each = extract_field, .variant = LW_OP_sshr},
    {"bitfield_extract_unsigned", .each = extract_field, .variant = LW_OP_ushr},
    {"bitfield_insert", .each = insert_field},
    {"llvm.ctpop.*", .each = count_ones},
    {"llvm.ctlz.*", .each = leading_zeros},
    {"llvm.cttz.*", .each = trailing_zeros},
    {"llvm.fshl.*", .each = funnel_shift, .variant = LW_OP_shl},
    {"llvm.fshr.*", .each = funnel_shift, .variant = LW_OP_ushr},
    {"llvm.bitreverse.*", .each = reverse, .variant = 1},
    {"llvm.bswap.*", .each = reverse, .variant = 8},
    {0},
};
