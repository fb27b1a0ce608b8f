/* What the floating-point built-ins share. They work on unpacked values, so a half is computed as a
 * float and rounded once at the end. */
#ifndef LW_REAL_H
#define LW_REAL_H

#include "frontend/builtins/builtins.h"

#include <math.h>

/* Starts an lw_component_expansion of the operands x[0], x[1], ... */
#define LW_REAL_FUNCTION(name)                       \
    static lw_node *name(const struct lw_call *call, \
                         __attribute__((unused)) struct lw_scalar type, lw_node *const *x)

/* The rows of a built-in and of the LLVM intrinsic that means the same. */
#define LW_WITH_INTRINSIC(name, ...)   \
    {name, __VA_ARGS__},               \
    {                                  \
        "llvm." name ".*", __VA_ARGS__ \
    }

/* The layout of a half, a float or a double. */
struct lw_real_format {
    unsigned fraction_bits, bias;
    uint64_t sign, infinity, one; /* as bits; an infinity's are also the mask of the exponent */
};

static inline struct lw_real_format lw_real_format(unsigned bits)
{
    unsigned fraction_bits = lw_precision((struct lw_scalar){LW_FLOATING, bits}) - 1;
    uint64_t bias = lw_low_bits(bits - fraction_bits - 2);
    return (struct lw_real_format){fraction_bits, bias, lw_low_bits(bits - 1) + 1,
                                   (2 * bias + 1) << fraction_bits, bias << fraction_bits};
}

static inline struct lw_real_format lw_format_of(const lw_node *x)
{
    return lw_real_format(x->type == LW_64 ? 64 : 32);
}

/* A constant of the same type as x. */
static inline lw_node *lw_like(struct lw_builder *builder, const lw_node *x, double value)
{
    return lw_real(builder, x->type, value);
}

/* opcode(x, constant) */
static inline lw_node *lw_emit_real(struct lw_builder *builder, enum lw_opcode opcode, lw_node *x,
                                    double constant)
{
    return lw_emit(builder, opcode, x, lw_like(builder, x, constant));
}

static inline lw_node *lw_fabs(struct lw_builder *builder, lw_node *x)
{
    return lw_emit_by(builder, LW_OP_and, x, ~lw_format_of(x).sign);
}

/* A zero with the sign of x. */
static inline lw_node *lw_signed_zero(struct lw_builder *builder, lw_node *x)
{
    return lw_emit_by(builder, LW_OP_and, x, lw_format_of(x).sign);
}

static inline lw_node *lw_negated(struct lw_builder *builder, lw_node *x)
{
    return lw_emit_by(builder, LW_OP_xor, x, lw_format_of(x).sign);
}

static inline lw_node *lw_copy_sign(struct lw_builder *builder, lw_node *x, lw_node *sign)
{
    return lw_emit(builder, LW_OP_or, lw_fabs(builder, x), lw_signed_zero(builder, sign));
}

static inline lw_node *lw_is_nan(struct lw_builder *builder, lw_node *x)
{
    return lw_emit(builder, LW_OP_fne, x, x);
}

static inline lw_node *lw_is_infinite(struct lw_builder *builder, lw_node *x)
{
    return lw_emit_real(builder, LW_OP_feq, lw_fabs(builder, x), INFINITY);
}

/* A signed integer, as a number of the same type as x. */
static inline lw_node *lw_from_int(struct lw_builder *builder, const lw_node *x, lw_node *n)
{
    return lw_emit(builder, x->type == LW_64 ? LW_OP_s_to_f64 : LW_OP_s_to_f32, n);
}

/* Expands a function whose last argument points to a second result. Returns true. */
bool lw_expand_pair(struct lw_call *call, lw_component_expansion *returned,
                    lw_component_expansion *stored);

#endif
