/* The maths functions that take a number apart or put one together: sign, exponent, fraction and
 * neighbours. All are exact. */
#include "frontend/builtins/real.h"

/* Expands a function of stored forms, for which a half must stay a half. */
static bool expand_stored(struct lw_call *call, lw_component_expansion *expand)
{
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value =
            expand(call, call->arguments[0].type,
                   (lw_node *[]){lw_component(call, 0, i), lw_component(call, call->count - 1, i)});
    return true;
}

/* Makes `name` the expansion of a whole call, from that of a component in its stored form. */
#define STORED_FUNCTION(name)                       \
    LW_REAL_FUNCTION(name##_of_bits);               \
    static bool name(struct lw_call *call)          \
    {                                               \
        return expand_stored(call, name##_of_bits); \
    }                                               \
    LW_REAL_FUNCTION(name##_of_bits)

STORED_FUNCTION(absolute)
{
    return lw_emit_by(call->builder, LW_OP_and, x[0], lw_real_format(type.bits).sign - 1);
}

STORED_FUNCTION(copy_sign)
{
    return lw_emit(call->builder, LW_OP_or, absolute_of_bits(call, type, x),
                   lw_emit_by(call->builder, LW_OP_and, x[1], lw_real_format(type.bits).sign));
}

static uint64_t quiet_nan(struct lw_real_format format)
{
    return format.infinity | format.infinity >> 1;
}

STORED_FUNCTION(make_nan)
{
    return lw_emit_by(call->builder, LW_OP_or, absolute_of_bits(call, type, x),
                      quiet_nan(lw_real_format(type.bits)));
}

/* Numbers of one sign are in the order of their bits. */
STORED_FUNCTION(next_after)
{
    struct lw_builder *builder = call->builder;
    struct lw_real_format format = lw_real_format(type.bits);
    lw_node *from = lw_unpack(builder, x[0], type), *to = lw_unpack(builder, x[1], type);
    lw_node *is_outward = lw_emit(builder, LW_OP_xor, lw_emit(builder, LW_OP_flt, from, to),
                                  lw_emit_real(builder, LW_OP_flt, from, 0));
    lw_node *next = lw_select(builder, is_outward, lw_emit_by(builder, LW_OP_add, x[0], 1),
                              lw_emit_by(builder, LW_OP_sub, x[0], 1));
    lw_node *least =
        lw_emit_by(builder, LW_OP_or, lw_emit_by(builder, LW_OP_and, x[1], format.sign), 1);
    next = lw_select(builder, lw_emit_real(builder, LW_OP_feq, from, 0), least, next);
    next = lw_select(builder, lw_emit(builder, LW_OP_feq, from, to), x[1], next);
    return lw_select(builder,
                     lw_emit(builder, LW_OP_or, lw_is_nan(builder, from), lw_is_nan(builder, to)),
                     lw_constant(builder, next->type, quiet_nan(format)), next);
}

LW_REAL_FUNCTION(canonical)
{
    return lw_select(call->builder, lw_is_nan(call->builder, x[0]),
                     lw_like(call->builder, x[0], NAN), x[0]);
}

/* A number as fraction * 2^exponent, where the fraction's magnitude is from 1/2 up to 1. */
struct parts {
    lw_node *is_ordinary; /* finite and not 0; the rest mean nothing otherwise */
    lw_node *fraction, *exponent;
};

static struct parts take_apart(struct lw_builder *builder, lw_node *x)
{
    struct lw_real_format format = lw_format_of(x);
    uint64_t unit = lw_low_bits(format.fraction_bits) + 1; /* of the exponent's field */
    lw_node *magnitude = lw_fabs(builder, x);
    lw_node *is_subnormal = lw_emit_by(builder, LW_OP_ult, magnitude, unit);

    /* A subnormal is its bits times a power of two, and converting those normalises them. */
    lw_node *normal =
        lw_select(builder, is_subnormal, lw_from_int(builder, x, magnitude), magnitude);
    lw_node *bias =
        lw_select(builder, is_subnormal,
                  lw_constant(builder, LW_32, 2 * format.bias + format.fraction_bits - 2),
                  lw_constant(builder, LW_32, format.bias - 1));
    lw_node *field =
        lw_resize(builder, lw_emit_by(builder, LW_OP_ushr, normal, format.fraction_bits), LW_32);
    lw_node *fraction = lw_emit_by(
        builder, LW_OP_or, lw_emit_by(builder, LW_OP_and, normal, unit - 1), format.one - unit);
    return (struct parts){
        lw_emit_by(builder, LW_OP_ult, lw_emit_by(builder, LW_OP_sub, magnitude, 1),
                   format.infinity - 1),
        lw_emit(builder, LW_OP_or, fraction, lw_signed_zero(builder, x)),
        lw_emit(builder, LW_OP_sub, field, bias),
    };
}

LW_REAL_FUNCTION(binary_fraction)
{
    struct parts parts = take_apart(call->builder, x[0]);
    return lw_select(call->builder, parts.is_ordinary, parts.fraction, x[0]);
}

LW_REAL_FUNCTION(binary_exponent)
{
    struct parts parts = take_apart(call->builder, x[0]);
    return lw_select(call->builder, parts.is_ordinary, parts.exponent,
                     lw_constant(call->builder, LW_32, 0));
}

static bool split_exponent(struct lw_call *call)
{
    return lw_expand_pair(call, binary_fraction, binary_exponent);
}

/* LLVM's frexp returns a structure: the fractions, then the exponents. */
static bool return_both_parts(struct lw_call *call)
{
    struct lw_scalar type = call->result_type;
    for (unsigned i = 0, count = call->result.count / 2; i < count; i++) {
        lw_node *x = lw_unpacked(call, 0, i);
        call->result.parts[i].value = lw_pack(call->builder, binary_fraction(call, type, &x), type);
        call->result.parts[count + i].value = binary_exponent(call, type, &x);
    }
    return true;
}

/* Clang's header has INT_MIN for FP_ILOGB0, and INT_MAX for FP_ILOGBNAN. */
LW_REAL_FUNCTION(integer_logarithm)
{
    struct lw_builder *builder = call->builder;
    struct parts parts = take_apart(builder, x[0]);
    return lw_select(builder, parts.is_ordinary, lw_emit_by(builder, LW_OP_sub, parts.exponent, 1),
                     lw_select(builder, lw_emit_real(builder, LW_OP_feq, x[0], 0),
                               lw_constant(builder, LW_32, INT32_MIN),
                               lw_constant(builder, LW_32, INT32_MAX)));
}

LW_REAL_FUNCTION(whole_logarithm)
{
    struct lw_builder *builder = call->builder;
    struct parts parts = take_apart(builder, x[0]);
    return lw_select(builder, parts.is_ordinary,
                     lw_from_int(builder, x[0], lw_emit_by(builder, LW_OP_sub, parts.exponent, 1)),
                     lw_select(builder, lw_emit_real(builder, LW_OP_feq, x[0], 0),
                               lw_like(builder, x[0], -INFINITY), lw_fabs(builder, x[0])));
}

/* Three normal powers of two span every exponent that matters. The furthest from 1 comes last, so
 * an earlier product is rounded only if the result is 0 anyway. */
static lw_node *scale_in_steps(struct lw_builder *builder, lw_node *x, lw_node *n, unsigned steps)
{
    if (steps == 0 || lw_equals(n, 0))
        return x;
    struct lw_real_format format = lw_format_of(x);
    lw_node *step = lw_emit_by(builder, LW_OP_smax, lw_emit_by(builder, LW_OP_smin, n, format.bias),
                               1 - format.bias);
    lw_node *field = lw_resize(builder, lw_emit_by(builder, LW_OP_add, step, format.bias), x->type);
    return lw_emit(builder, LW_OP_fmul,
                   scale_in_steps(builder, x, lw_emit(builder, LW_OP_sub, n, step), steps - 1),
                   lw_emit_by(builder, LW_OP_shl, field, format.fraction_bits));
}

LW_REAL_FUNCTION(scale)
{
    return scale_in_steps(call->builder, x[0], x[1], type.bits == 16 ? 1 : 3);
}

LW_REAL_FUNCTION(past_truncation)
{
    struct lw_builder *builder = call->builder;
    lw_node *rest = lw_emit(builder, LW_OP_fsub, x[0], lw_emit(builder, LW_OP_trunc, x[0]));
    return lw_copy_sign(
        builder, lw_select(builder, lw_is_infinite(builder, x[0]), lw_like(builder, rest, 0), rest),
        x[0]);
}

static bool split_at_truncation(struct lw_call *call)
{
    return lw_expand_pair(call, past_truncation, lw_expand_opcode);
}

LW_REAL_FUNCTION(past_floor)
{
    struct lw_builder *builder = call->builder;
    lw_node *most =
        lw_like(builder, x[0], 1 - ldexp(0.5, -(int)lw_real_format(type.bits).fraction_bits));
    lw_node *rest = lw_emit(builder, LW_OP_fsub, x[0], lw_emit(builder, LW_OP_floor, x[0]));
    rest = lw_select(builder, lw_emit(builder, LW_OP_flt, most, rest), most, rest);
    return lw_select(builder,
                     lw_emit(builder, LW_OP_or, lw_is_infinite(builder, x[0]),
                             lw_emit_real(builder, LW_OP_feq, x[0], 0)),
                     lw_signed_zero(builder, x[0]), rest);
}

static bool split_at_floor(struct lw_call *call)
{
    return lw_expand_pair(call, past_floor, lw_expand_opcode);
}

const struct lw_builtin lw_representation_builtins[] = {
    LW_WITH_INTRINSIC("fabs", .whole = absolute),
    LW_WITH_INTRINSIC("copysign", .whole = copy_sign),
    {"nan", .whole = make_nan},
    {"nextafter", .whole = next_after},
    {"llvm.canonicalize.*", .each = canonical},
    {"frexp", .whole = split_exponent},
    {"llvm.frexp.*", .whole = return_both_parts},
    {"ilogb", .each = integer_logarithm},
    {"logb", .each = whole_logarithm},
    LW_WITH_INTRINSIC("ldexp", .each = scale),
    {"modf", .whole = split_at_truncation, .variant = LW_OP_trunc},
    {"fract", .whole = split_at_floor, .variant = LW_OP_floor},
    {0},
};
