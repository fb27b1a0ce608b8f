/* The common functions. min, max and clamp are with their integer forms. */
#include "frontend/builtins/real.h"

LW_REAL_FUNCTION(to_degrees)
{
    return lw_emit_real(call->builder, LW_OP_fmul, x[0], 180 / M_PI);
}

LW_REAL_FUNCTION(to_radians)
{
    return lw_emit_real(call->builder, LW_OP_fmul, x[0], M_PI / 180);
}

LW_REAL_FUNCTION(mix)
{
    struct lw_builder *builder = call->builder;
    return lw_emit(builder, LW_OP_fma, lw_emit(builder, LW_OP_fsub, x[1], x[0]), x[2], x[0]);
}

LW_REAL_FUNCTION(step)
{
    struct lw_builder *builder = call->builder;
    return lw_select(builder, lw_emit(builder, LW_OP_flt, x[1], x[0]), lw_like(builder, x[1], 0),
                     lw_like(builder, x[1], 1));
}

LW_REAL_FUNCTION(smooth_step)
{
    struct lw_builder *builder = call->builder;
    lw_node *t = lw_emit(builder, LW_OP_fdiv, lw_emit(builder, LW_OP_fsub, x[2], x[0]),
                         lw_emit(builder, LW_OP_fsub, x[1], x[0]));
    t = lw_emit_real(builder, LW_OP_fmin, lw_emit_real(builder, LW_OP_fmax, t, 0), 1);
    return lw_emit(builder, LW_OP_fmul, lw_emit(builder, LW_OP_fmul, t, t),
                   lw_emit(builder, LW_OP_fma, t, lw_like(builder, t, -2), lw_like(builder, t, 3)));
}

/* A zero keeps its sign, and a NaN gives +0. */
LW_REAL_FUNCTION(sign)
{
    struct lw_builder *builder = call->builder;
    lw_node *zero = lw_like(builder, x[0], 0);
    lw_node *unit = lw_select(builder, lw_emit(builder, LW_OP_feq, x[0], zero), x[0],
                              lw_copy_sign(builder, lw_like(builder, x[0], 1), x[0]));
    return lw_select(builder, lw_is_nan(builder, x[0]), zero, unit);
}

const struct lw_builtin lw_common_builtins[] = {
    {"degrees", .each = to_degrees},
    {"radians", .each = to_radians},
    {"mix", .each = mix},
    {"step", .each = step},
    {"smoothstep", .each = smooth_step},
    {"sign", .each = sign},
    {0},
};
