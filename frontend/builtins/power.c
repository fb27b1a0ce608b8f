/* pow and its relatives, which differ from it in their special values and in having an integer for
 * the exponent. */
#include "frontend/builtins/real.h"

enum { MAX_FACTORS = 4 }; /* three multiplications are within 3 ULP */

/* x to a small, whole and constant power, or NULL for any other. */
static lw_node *multiply_out(struct lw_builder *builder, lw_node *x, const lw_node *exponent)
{
    for (unsigned factors = 1; factors <= MAX_FACTORS; factors++) {
        if (exponent != lw_like(builder, exponent, factors))
            continue;
        lw_node *product = x;
        while (--factors)
            product = lw_emit(builder, LW_OP_fmul, product, x);
        return product;
    }
    return NULL;
}

LW_REAL_FUNCTION(power)
{
    lw_node *product = multiply_out(call->builder, x[0], x[1]);
    return product ? product : lw_emit_plain(call->builder, LW_OP_pow, x);
}

static lw_node *is_odd(struct lw_builder *builder, lw_node *n)
{
    return lw_emit_by(builder, LW_OP_ne, lw_emit_by(builder, LW_OP_and, n, 1), 0);
}

/* 2^(y log2 x), which loses as many digits as the result's exponent has, and has the special values
 * of powr. */
LW_REAL_FUNCTION(rough_power)
{
    struct lw_builder *builder = call->builder;
    return lw_emit(builder, LW_OP_exp2,
                   lw_emit(builder, LW_OP_fmul, x[1], lw_emit(builder, LW_OP_log2, x[0])));
}

/* A float cannot hold every int, so it goes through a double unless the exponent is known to fit.
 */
LW_REAL_FUNCTION(integer_power)
{
    struct lw_builder *builder = call->builder;
    bool fits = lw_is_constant(x[1]) && (uint32_t)(x[1]->detail.immediate + (1 << 24)) <= 1 << 25;
    if (fits || x[0]->type == LW_64)
        return power(call, type, (lw_node *[]){x[0], lw_from_int(builder, x[0], x[1])});
    lw_node *wide[] = {lw_emit(builder, LW_OP_f_to_f64, x[0]), x[1]};
    return lw_emit(builder, LW_OP_f_to_f32, integer_power(call, type, wide));
}

/* powr is exp(y log x), so it is NaN wherever that product is. */
LW_REAL_FUNCTION(real_power)
{
    struct lw_builder *builder = call->builder;
    lw_node *like_log =
        lw_select(builder, lw_emit_real(builder, LW_OP_feq, x[0], 0),
                  lw_like(builder, x[0], -INFINITY), lw_emit_real(builder, LW_OP_fsub, x[0], 1));
    lw_node *is_undefined =
        lw_emit(builder, LW_OP_or, lw_emit_real(builder, LW_OP_flt, x[0], 0),
                lw_is_nan(builder, lw_emit(builder, LW_OP_fmul, x[1], like_log)));
    return lw_select(builder, is_undefined, lw_like(builder, x[0], NAN),
                     power(call, type, (lw_node *[]){lw_fabs(builder, x[0]), x[1]}));
}

/* 1/n is rounded, by some e, which pow would magnify by log x. The root is x^(1/n - e) times x^e,
 * and x^e is 1 + e log x. */
static lw_node *positive_root(struct lw_builder *builder, lw_node *x, lw_node *n)
{
    lw_node *one = lw_like(builder, x, 1), *inverse = lw_emit(builder, LW_OP_fdiv, one, n);
    lw_node *error = lw_emit(builder, LW_OP_fmul, inverse,
                             lw_emit(builder, LW_OP_fma, lw_negated(builder, n), inverse, one));
    lw_node *rough = lw_emit(builder, LW_OP_pow, x, inverse);
    lw_node *root =
        lw_emit(builder, LW_OP_fma, rough,
                lw_emit(builder, LW_OP_fmul, error, lw_emit(builder, LW_OP_log, x)), rough);
    return lw_select(builder, lw_is_nan(builder, root), rough, root); /* of 0 or infinity */
}

LW_REAL_FUNCTION(integer_root)
{
    struct lw_builder *builder = call->builder;
    lw_node *root =
        positive_root(builder, lw_fabs(builder, x[0]), lw_from_int(builder, x[0], x[1]));
    lw_node *is_undefined = lw_emit(builder, LW_OP_or, lw_emit_by(builder, LW_OP_eq, x[1], 0),
                                    lw_emit_real(builder, LW_OP_flt, x[0], 0));
    return lw_select(builder, is_odd(builder, x[1]), lw_copy_sign(builder, root, x[0]),
                     lw_select(builder, is_undefined, lw_like(builder, root, NAN), root));
}

const struct lw_builtin lw_power_builtins[] = {
    LW_WITH_INTRINSIC("pow", .each = power), {"pown", .each = integer_power},
    {"llvm.powi.*", .each = integer_power},  {"powr", .each = real_power},
    {"half_powr", .each = rough_power},      {"native_powr", .each = rough_power},
    {"rootn", .each = integer_root},         {0},
};
