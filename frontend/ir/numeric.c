/* Conversions and arithmetic that take more than one opcode. */
#include "frontend/ir/numeric.h"

#include "sim/bytecode/arithmetic.h"

static unsigned width_of(const lw_node *value)
{
    return value->type == LW_64 ? 64 : 32;
}

static bool is_half(struct lw_scalar type)
{
    return type.kind == LW_FLOATING && type.bits == 16;
}

lw_node *lw_unpack(struct lw_builder *builder, lw_node *value, struct lw_scalar type)
{
    if (is_half(type))
        return lw_emit(builder, LW_OP_from_half, value);
    if (type.kind != LW_SIGNED)
        return value;
    unsigned spare = width_of(value) - type.bits;
    return lw_emit_by(builder, LW_OP_sshr, lw_emit_by(builder, LW_OP_shl, value, spare), spare);
}

lw_node *lw_pack(struct lw_builder *builder, lw_node *value, struct lw_scalar type)
{
    if (is_half(type))
        return lw_emit_immediate(builder, LW_OP_to_half, value->type, LW_TO_NEAREST, value);
    if (type.kind == LW_BOOLEAN || type.kind == LW_FLOATING)
        return value;
    return lw_emit_by(builder, LW_OP_and, value, lw_low_bits(type.bits));
}

lw_node *lw_resize(struct lw_builder *builder, lw_node *value, enum lw_type type)
{
    if (value->type == type)
        return value;
    return lw_emit(builder, type == LW_64 ? LW_OP_uwiden : LW_OP_narrow, value);
}

lw_node *lw_convert(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                    struct lw_scalar to)
{
    /* By the kind converted from, the kind converted to, and whether that has 64 bits. */
    static const enum lw_opcode opcodes[][LW_POINTER][2] = {
        [LW_UNSIGNED][LW_FLOATING] = {LW_OP_u_to_f32, LW_OP_u_to_f64},
        [LW_SIGNED][LW_FLOATING] = {LW_OP_s_to_f32, LW_OP_s_to_f64},
        [LW_FLOATING] = {[LW_UNSIGNED] = {LW_OP_f_to_u32, LW_OP_f_to_u64},
                         [LW_SIGNED] = {LW_OP_f_to_s32, LW_OP_f_to_s64},
                         [LW_FLOATING] = {LW_OP_f_to_f32, LW_OP_f_to_f64}},
    };
    if (from.kind == to.kind && from.bits == to.bits)
        return value;
    if (to.kind == LW_BOOLEAN)
        return lw_emit_by(builder, LW_OP_ne, value, 0);
    if (from.kind == LW_BOOLEAN) {
        value = lw_select(builder, value, lw_constant(builder, LW_32, 1),
                          lw_constant(builder, LW_32, 0));
        from = (struct lw_scalar){LW_UNSIGNED, 32};
    }

    enum lw_type type = lw_machine_type(to);
    value = lw_unpack(builder, value, from);
    if (from.kind == LW_FLOATING && to.kind == LW_FLOATING && (is_half(to) || value->type == type))
        return lw_pack(builder, value, to); /* a double rounds to half in one step */
    if (from.kind == LW_FLOATING || to.kind == LW_FLOATING)
        value = lw_emit(builder, opcodes[from.kind][to.kind][type == LW_64], value);
    else if (from.kind == LW_SIGNED && value->type == LW_32 && type == LW_64)
        value = lw_emit(builder, LW_OP_swiden, value);
    else if (from.kind != LW_SIGNED && from.bits <= to.bits)
        return lw_resize(builder, value, type);
    return lw_pack(builder, lw_resize(builder, value, type), to);
}

lw_node *lw_real(struct lw_builder *builder, enum lw_type type, double value)
{
    return lw_constant(builder, type,
                       type == LW_64 ? lw_double_bits(value) : lw_float_bits((float)value));
}

/* The logarithm of a constant that is a power of two, above 1 and below the sign bit; or else 0. */
static unsigned exact_log2(const lw_node *node)
{
    uint64_t value = node->detail.immediate;
    if (!lw_is_constant(node) || __builtin_popcountll(value) != 1)
        return 0;
    return __builtin_ctzll(value) % (width_of(node) - 1);
}

lw_node *lw_divide(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed)
{
    unsigned shift = exact_log2(b), width = width_of(a);
    if (!is_signed || shift == 0)
        return lw_emit(builder, is_signed ? LW_OP_sdiv : LW_OP_udiv, a, b);
    /* A shift rounds down, so a negative dividend is first raised by b - 1. */
    lw_node *bias = lw_emit_by(builder, LW_OP_ushr, lw_emit_by(builder, LW_OP_sshr, a, width - 1),
                               width - shift);
    return lw_emit_by(builder, LW_OP_sshr, lw_emit(builder, LW_OP_add, a, bias), shift);
}

lw_node *lw_remainder(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed)
{
    if (!is_signed && exact_log2(b))
        return lw_emit_by(builder, LW_OP_and, a, b->detail.immediate - 1);
    lw_node *whole = lw_emit(builder, LW_OP_mul, lw_divide(builder, a, b, is_signed), b);
    return lw_emit(builder, LW_OP_sub, a, whole);
}
