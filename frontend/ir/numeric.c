/* Conversions and arithmetic that take more than one opcode. */
#include "frontend/ir/numeric.h"

#include "frontend/ir/ranges.h"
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
    return lw_emit_by(builder, LW_OP_extend, value, width_of(value) - type.bits);
}

lw_node *lw_pack(struct lw_builder *builder, lw_node *value, struct lw_scalar type)
{
    if (is_half(type))
        return lw_emit_immediate(builder, LW_OP_to_half, value->type, LW_TO_NEAREST, value);
    if (type.kind == LW_BOOLEAN || type.kind == LW_FLOATING)
        return value;
    return lw_emit_by(builder, LW_OP_and, lw_with_low_bits(builder, value, type.bits),
                      lw_low_bits(type.bits));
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

lw_node *lw_divide(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed)
{
    return lw_emit(builder, is_signed ? LW_OP_sdiv : LW_OP_udiv, a, b);
}

lw_node *lw_remainder(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed)
{
    return lw_emit(builder, is_signed ? LW_OP_srem : LW_OP_urem, a, b);
}
