/* convert_TYPE[_sat][_ROUNDING]. The machine rounds to nearest, so the other modes are built from
 * steps that are exact. Adding 1 to a float's bits gives the next float away from zero. */
#include "frontend/builtins/builtins.h"

#include <string.h>

enum lw_rounding lw_named_rounding(const char *name, enum lw_rounding otherwise)
{
    static const char *const suffixes[] = {
        [LW_TO_NEAREST] = "_rte",
        [LW_TO_ZERO] = "_rtz",
        [LW_UPWARD] = "_rtp",
        [LW_DOWNWARD] = "_rtn",
    };
    for (size_t i = 0; i < LW_COUNT(suffixes); i++)
        if (strstr(name, suffixes[i]))
            return i;
    return otherwise;
}

lw_node *lw_saturate(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                     struct lw_scalar to)
{
    if (from.kind == LW_SIGNED && (to.kind != LW_SIGNED || to.bits < from.bits))
        value = lw_emit_by(builder, LW_OP_smax, value, to.kind == LW_SIGNED ? ~lw_highest(to) : 0);
    if (lw_highest(to) < lw_highest(from))
        value = lw_emit_by(builder, from.kind == LW_SIGNED ? LW_OP_smin : LW_OP_umin, value,
                           lw_highest(to));
    return value;
}

/* Makes a float that was rounded towards zero follow a directed mode. */
static lw_node *round_outwards(struct lw_builder *builder, lw_node *truncated, lw_node *is_inexact,
                               enum lw_rounding rounding)
{
    if (rounding == LW_TO_ZERO)
        return truncated;
    lw_node *is_negative = lw_emit_by(builder, LW_OP_slt, truncated, 0);
    lw_node *grows = rounding == LW_DOWNWARD ? is_negative : lw_not(builder, is_negative);
    return lw_select(builder, lw_emit(builder, LW_OP_and, is_inexact, grows),
                     lw_emit_by(builder, LW_OP_add, truncated, 1), truncated);
}

static lw_node *double_to_float(struct lw_builder *builder, lw_node *value,
                                enum lw_rounding rounding)
{
    lw_node *nearest = lw_emit(builder, LW_OP_f_to_f32, value);
    lw_node *size = lw_emit_by(builder, LW_OP_and, value, INT64_MAX);
    lw_node *rounded_size =
        lw_emit_by(builder, LW_OP_and, lw_emit(builder, LW_OP_f_to_f64, nearest), INT64_MAX);
    lw_node *grew = lw_emit(builder, LW_OP_flt, size, rounded_size);
    lw_node *shrank = lw_emit(builder, LW_OP_flt, rounded_size, size);
    return round_outwards(
        builder, lw_select(builder, grew, lw_emit_by(builder, LW_OP_sub, nearest, 1), nearest),
        lw_emit(builder, LW_OP_or, grew, shrank), rounding);
}

/* Clears the bits that the float has no room for, so that the conversion itself is exact. */
static lw_node *integer_to_real(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                                struct lw_scalar to, enum lw_rounding rounding)
{
    if (from.bits <= lw_precision(to))
        return lw_convert(builder, value, from, to);
    lw_node *size = from.kind == LW_SIGNED ? lw_magnitude(builder, value) : value;
    lw_node *spare = lw_constant(builder, size->type, lw_low_bits(from.bits - lw_precision(to)));
    lw_node *zeros = lw_emit(builder, LW_OP_clz, lw_emit_by(builder, LW_OP_or, size, 1));
    lw_node *lost = lw_emit(builder, LW_OP_and, size, lw_emit(builder, LW_OP_ushr, spare, zeros));
    lw_node *real = lw_convert(builder, lw_emit(builder, LW_OP_xor, size, lost),
                               (struct lw_scalar){LW_UNSIGNED, from.bits}, to);
    if (from.kind == LW_SIGNED)
        real = lw_select(builder, lw_emit_by(builder, LW_OP_slt, value, 0),
                         lw_emit_by(builder, LW_OP_or, real, (uint64_t)1 << (to.bits - 1)), real);
    return round_outwards(builder, real, lw_emit_by(builder, LW_OP_ne, lost, 0), rounding);
}

lw_node *lw_round_to_real(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                          struct lw_scalar to, enum lw_rounding rounding)
{
    if (rounding == LW_TO_NEAREST || (from.kind == LW_FLOATING && from.bits <= to.bits))
        return lw_convert(builder, value, from, to);
    if (to.bits == 16) {
        /* Two roundings in one direction are as good as one. */
        if (from.kind != LW_FLOATING)
            value = integer_to_real(builder, value, from, (struct lw_scalar){LW_FLOATING, 32},
                                    rounding);
        return lw_emit_immediate(builder, LW_OP_to_half, value->type, rounding, value);
    }
    return from.kind == LW_FLOATING ? double_to_float(builder, value, rounding)
                                    : integer_to_real(builder, value, from, to, rounding);
}

static lw_node *round_to_integer(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                                 struct lw_scalar to, enum lw_rounding rounding, bool saturates)
{
    static const enum lw_opcode rounders[] = {
        [LW_TO_NEAREST] = LW_OP_rint, [LW_UPWARD] = LW_OP_ceil, [LW_DOWNWARD] = LW_OP_floor};
    if (from.kind != LW_FLOATING && !saturates)
        return lw_convert(builder, value, from, to);

    value = lw_unpack(builder, value, from);
    struct lw_scalar unpacked = {from.kind, from.bits + lw_spare_bits(from)};
    if (from.kind == LW_FLOATING) {
        if (rounding != LW_TO_ZERO)
            value = lw_emit(builder, rounders[rounding], value);
        from = (struct lw_scalar){to.kind, to.bits + lw_spare_bits(to)};
        value = lw_convert(builder, value, unpacked, from); /* which saturates to that type */
        unpacked = from;
    }
    if (saturates)
        value = lw_saturate(builder, value, from, to);
    return lw_convert(builder, value, unpacked, to);
}

static bool convert(struct lw_call *call)
{
    if (call->count != 1 || call->result.count != call->arguments[0].value.count)
        return false;
    struct lw_scalar from = call->arguments[0].type, to = call->result_type;
    if (to.kind != LW_FLOATING && call->suffix[0] != 'u')
        to.kind = LW_SIGNED;
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value =
            to.kind == LW_FLOATING
                ? lw_round_to_real(call->builder, lw_component(call, 0, i), from, to,
                                   lw_named_rounding(call->suffix, LW_TO_NEAREST))
                : round_to_integer(call->builder, lw_component(call, 0, i), from, to,
                                   lw_named_rounding(call->suffix, LW_TO_ZERO),
                                   strstr(call->suffix, "_sat"));
    return true;
}

const struct lw_builtin lw_conversion_builtins[] = {
    {"convert_*", .whole = convert},
    {0},
};
