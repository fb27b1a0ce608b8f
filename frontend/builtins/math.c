/* The maths functions, but for those of representation.c and power.c. Most are one opcode; the rest
 * are built on those. The half_ and native_ forms here are the plain ones. */
#include "frontend/builtins/real.h"

bool lw_expand_pair(struct lw_call *call, lw_component_expansion *returned,
                    lw_component_expansion *stored)
{
    struct lw_builder *builder = call->builder;
    const struct lw_call_argument *pointer = &call->arguments[call->count - 1];
    struct lw_scalar type = call->result_type, pointee = pointer->pointee;
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *x[] = {lw_unpacked(call, 0, i), lw_unpacked(call, call->count - 2, i)};
        call->result.parts[i].value = lw_pack(builder, returned(call, type, x), type);
        lw_store(builder, lw_advance(builder, pointer->target, i * pointee.bits / 8), pointee,
                 lw_pack(builder, stored(call, type, x), pointee));
    }
    return true;
}

/* In float, a half would be rounded twice. */
static bool fused(struct lw_call *call)
{
    enum lw_opcode opcode = call->result_type.bits == 16 ? LW_OP_half_fma : LW_OP_fma;
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value = lw_emit(call->builder, opcode, lw_component(call, 0, i),
                                              lw_component(call, 1, i), lw_component(call, 2, i));
    return true;
}

LW_REAL_FUNCTION(reciprocal)
{
    return lw_emit(call->builder, LW_OP_fdiv, lw_like(call->builder, x[0], 1), x[0]);
}

LW_REAL_FUNCTION(reciprocal_root)
{
    return reciprocal(call, type, (lw_node *[]){lw_emit(call->builder, LW_OP_sqrt, x[0])});
}

LW_REAL_FUNCTION(positive_difference)
{
    struct lw_builder *builder = call->builder;
    return lw_select(builder, lw_emit_plain(builder, LW_OP_fle, x), lw_like(builder, x[0], 0),
                     lw_emit_plain(builder, LW_OP_fsub, x));
}

/* The variant, fmin or fmax, picks between the magnitudes, and breaks a tie. */
LW_REAL_FUNCTION(by_magnitude)
{
    struct lw_builder *builder = call->builder;
    lw_node *a = lw_fabs(builder, x[0]), *b = lw_fabs(builder, x[1]);
    lw_node *is_first = lw_emit(builder, LW_OP_feq, lw_emit(builder, call->variant, a, b), a);
    return lw_select(builder, lw_emit(builder, LW_OP_feq, a, b),
                     lw_emit_plain(builder, call->variant, x),
                     lw_select(builder, is_first, x[0], x[1]));
}

/* IEEE 754's minimum and maximum: a NaN wins, and -0 is below +0. */
LW_REAL_FUNCTION(strict_extreme)
{
    struct lw_builder *builder = call->builder;
    lw_node *tie = lw_emit_plain(builder, call->variant == LW_OP_fmin ? LW_OP_or : LW_OP_and, x);
    lw_node *extreme = lw_select(builder, lw_emit_plain(builder, LW_OP_feq, x), tie,
                                 lw_emit_plain(builder, call->variant, x));
    return lw_select(builder,
                     lw_emit(builder, LW_OP_or, lw_is_nan(builder, x[0]), lw_is_nan(builder, x[1])),
                     lw_like(builder, extreme, NAN), extreme);
}

/* Adding a whole 0.5 would carry the number just below it up to 1. */
LW_REAL_FUNCTION(round_away)
{
    struct lw_builder *builder = call->builder;
    lw_node *under_half = lw_emit_by(builder, LW_OP_sub, lw_like(builder, x[0], 0.5), 1);
    return lw_emit(builder, LW_OP_trunc,
                   lw_emit(builder, LW_OP_fadd, x[0], lw_copy_sign(builder, under_half, x[0])));
}

/* C's lround and lrint. */
LW_REAL_FUNCTION(round_to_integer)
{
    lw_node *whole = call->variant ? lw_expand_opcode(call, type, x) : round_away(call, type, x);
    return lw_emit(call->builder, call->result_type.bits > 32 ? LW_OP_f_to_s64 : LW_OP_f_to_s32,
                   whole);
}

/* x less the nearest even number, which is exact. */
static lw_node *wrap_turns(struct lw_builder *builder, lw_node *x)
{
    lw_node *turns = lw_emit(builder, LW_OP_rint, lw_emit_real(builder, LW_OP_fmul, x, 0.5));
    return lw_emit(builder, LW_OP_fma, turns, lw_like(builder, x, -2), x);
}

LW_REAL_FUNCTION(sine_pi)
{
    struct lw_builder *builder = call->builder;
    lw_node *sine = lw_emit(builder, LW_OP_sinpi, wrap_turns(builder, x[0]));
    return lw_select(builder, lw_emit_real(builder, LW_OP_feq, sine, 0),
                     lw_signed_zero(builder, x[0]), sine);
}

LW_REAL_FUNCTION(cosine_pi)
{
    struct lw_builder *builder = call->builder;
    return lw_emit(builder, LW_OP_sinpi,
                   lw_emit(builder, LW_OP_fsub, lw_like(builder, x[0], 0.5),
                           lw_fabs(builder, wrap_turns(builder, x[0]))));
}

LW_REAL_FUNCTION(tangent_pi)
{
    return lw_emit(call->builder, LW_OP_fdiv, sine_pi(call, type, x), cosine_pi(call, type, x));
}

/* Dividing, unlike multiplying by 1/pi, makes the quarter turns exact. */
LW_REAL_FUNCTION(over_pi)
{
    return lw_emit_real(call->builder, LW_OP_fdiv, lw_expand_opcode(call, type, x), M_PI);
}

LW_REAL_FUNCTION(cosine)
{
    return lw_emit(call->builder, LW_OP_cos, x[0]);
}

static bool sine_and_cosine(struct lw_call *call)
{
    return lw_expand_pair(call, lw_expand_opcode, cosine);
}

/* Gamma is negative between each odd negative number and the next integer, and has no sign at its
 * poles. */
LW_REAL_FUNCTION(gamma_sign)
{
    struct lw_builder *builder = call->builder;
    lw_node *below = lw_emit(builder, LW_OP_floor, x[0]);
    lw_node *is_even = lw_emit_real(builder, LW_OP_feq, wrap_turns(builder, below), 0);
    lw_node *one = lw_constant(builder, LW_32, 1);
    lw_node *sign =
        lw_select(builder, lw_emit(builder, LW_OP_feq, below, x[0]), lw_constant(builder, LW_32, 0),
                  lw_select(builder, is_even, one, lw_constant(builder, LW_32, -1)));
    return lw_select(builder, lw_emit_real(builder, LW_OP_fle, x[0], 0), sign, one);
}

static bool log_gamma_and_sign(struct lw_call *call)
{
    return lw_expand_pair(call, lw_expand_opcode, gamma_sign);
}

/* The sign and the low seven bits of the quotient that `remainder` takes away. With whole multiples
 * of 128 y out of x, the quotient is small enough for rounded divisions to find. */
LW_REAL_FUNCTION(low_quotient)
{
    struct lw_builder *builder = call->builder;
    lw_node *rest =
        lw_emit(builder, LW_OP_fmod, x[0], lw_emit_real(builder, LW_OP_fmul, x[1], 128));
    lw_node *quotient =
        lw_emit(builder, LW_OP_fsub, lw_emit(builder, LW_OP_fdiv, rest, x[1]),
                lw_emit(builder, LW_OP_fdiv, lw_emit_plain(builder, LW_OP_remainder, x), x[1]));
    return lw_remainder(builder,
                        lw_emit(builder, LW_OP_f_to_s32, lw_emit(builder, LW_OP_rint, quotient)),
                        lw_constant(builder, LW_32, 128), true);
}

static bool remainder_and_quotient(struct lw_call *call)
{
    return lw_expand_pair(call, lw_expand_opcode, low_quotient);
}

#define OPCODE(opcode) .each = lw_expand_opcode, .variant = LW_OP_##opcode
#define WITH_FAST_FORMS(name, ...)  \
    {"half_" name, __VA_ARGS__},    \
    {                               \
        "native_" name, __VA_ARGS__ \
    }
#define IN_ALL_FORMS(name) \
    LW_WITH_INTRINSIC(#name, OPCODE(name)), WITH_FAST_FORMS(#name, OPCODE(name))

const struct lw_builtin lw_math_builtins[] = {
    LW_WITH_INTRINSIC("fma", .whole = fused),
    {"mad", .whole = fused},
    {"llvm.fmuladd.*", .whole = fused},
    WITH_FAST_FORMS("divide", OPCODE(fdiv)),
    WITH_FAST_FORMS("recip", .each = reciprocal),
    IN_ALL_FORMS(sqrt),
    {"rsqrt", .each = reciprocal_root},
    WITH_FAST_FORMS("rsqrt", .each = reciprocal_root),
    {"cbrt", OPCODE(cbrt)},
    {"hypot", OPCODE(hypot)},

    {"fdim", .each = positive_difference},
    {"fmin", OPCODE(fmin)},
    {"fmax", OPCODE(fmax)},
    {"llvm.minnum.*", OPCODE(fmin)},
    {"llvm.maxnum.*", OPCODE(fmax)},
    {"llvm.minimum.*", .each = strict_extreme, .variant = LW_OP_fmin},
    {"llvm.maximum.*", .each = strict_extreme, .variant = LW_OP_fmax},
    {"minmag", .each = by_magnitude, .variant = LW_OP_fmin},
    {"maxmag", .each = by_magnitude, .variant = LW_OP_fmax},

    LW_WITH_INTRINSIC("floor", OPCODE(floor)),
    LW_WITH_INTRINSIC("ceil", OPCODE(ceil)),
    LW_WITH_INTRINSIC("trunc", OPCODE(trunc)),
    LW_WITH_INTRINSIC("rint", OPCODE(rint)),
    LW_WITH_INTRINSIC("round", .each = round_away),
    {"llvm.nearbyint.*", OPCODE(rint)},
    {"llvm.roundeven.*", OPCODE(rint)},
    {"llvm.lround.*", .each = round_to_integer},
    {"llvm.llround.*", .each = round_to_integer},
    {"llvm.lrint.*", .each = round_to_integer, .variant = LW_OP_rint},
    {"llvm.llrint.*", .each = round_to_integer, .variant = LW_OP_rint},
    {"fmod", OPCODE(fmod)},
    {"remainder", OPCODE(remainder)},
    {"remquo", .whole = remainder_and_quotient, .variant = LW_OP_remainder},

    IN_ALL_FORMS(sin),
    IN_ALL_FORMS(cos),
    IN_ALL_FORMS(tan),
    {"sincos", .whole = sine_and_cosine, .variant = LW_OP_sin},
    {"sinpi", .each = sine_pi},
    {"cospi", .each = cosine_pi},
    {"tanpi", .each = tangent_pi},
    LW_WITH_INTRINSIC("asin", OPCODE(asin)),
    LW_WITH_INTRINSIC("acos", OPCODE(acos)),
    LW_WITH_INTRINSIC("atan", OPCODE(atan)),
    LW_WITH_INTRINSIC("atan2", OPCODE(atan2)),
    {"asinpi", .each = over_pi, .variant = LW_OP_asin},
    {"acospi", .each = over_pi, .variant = LW_OP_acos},
    {"atanpi", .each = over_pi, .variant = LW_OP_atan},
    {"atan2pi", .each = over_pi, .variant = LW_OP_atan2},
    LW_WITH_INTRINSIC("sinh", OPCODE(sinh)),
    LW_WITH_INTRINSIC("cosh", OPCODE(cosh)),
    LW_WITH_INTRINSIC("tanh", OPCODE(tanh)),
    {"asinh", OPCODE(asinh)},
    {"acosh", OPCODE(acosh)},
    {"atanh", OPCODE(atanh)},

    IN_ALL_FORMS(exp),
    IN_ALL_FORMS(exp2),
    IN_ALL_FORMS(exp10),
    {"expm1", OPCODE(expm1)},
    IN_ALL_FORMS(log),
    IN_ALL_FORMS(log2),
    IN_ALL_FORMS(log10),
    {"log1p", OPCODE(log1p)},

    {"erf", OPCODE(erf)},
    {"erfc", OPCODE(erfc)},
    {"tgamma", OPCODE(tgamma)},
    {"lgamma", OPCODE(lgamma)},
    {"lgamma_r", .whole = log_gamma_and_sign, .variant = LW_OP_lgamma},
    {0},
};
