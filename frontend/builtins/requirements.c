/* The rules that a call must keep, as instructions that check them when it runs. */
#include "frontend/builtins/builtins.h"

static void require(const struct lw_call *call, enum lw_opcode opcode, lw_node *value)
{
    lw_emit_immediate(call->builder, opcode, value ? LW_32 : LW_NONE,
                      lw_intern(call->builder->function->unit, call->name), value);
}

void lw_require_all_lanes(const struct lw_call *call)
{
    require(call, LW_OP_require_all, NULL);
}

void lw_require_uniform(const struct lw_call *call, lw_node *value)
{
    if (!lw_is_constant(value))
        require(call, LW_OP_require_uniform, value);
}

static void require_rule(const struct lw_call *call, enum lw_rule rule, lw_node *value,
                         lw_node *limit, lw_node *holds)
{
    if (lw_is_constant(holds) && !lw_equals(holds, false))
        return;
    uint32_t name =
        rule == LW_INDEX_IN_ARRAY ? 0 : lw_intern(call->builder->function->unit, call->name);
    lw_emit_with(call->builder, LW_OP_require, value->type,
                 (union lw_detail){.requirement = {rule, name}},
                 (lw_node *[]){value, limit, holds});
}

void lw_require_below(const struct lw_call *call, enum lw_rule rule, lw_node *value, lw_node *limit)
{
    require_rule(call, rule, value, limit, lw_emit(call->builder, LW_OP_ult, value, limit));
}

void lw_require_cluster(const struct lw_call *call, lw_node *size)
{
    struct lw_builder *builder = call->builder;
    lw_node *width = lw_subgroup_width(builder);
    lw_node *is_power = lw_emit_by(builder, LW_OP_eq, lw_emit(builder, LW_OP_popcount, size), 1);
    lw_require_uniform(call, size);
    require_rule(call, LW_CLUSTER_FITS, size, width,
                 lw_emit(builder, LW_OP_and, is_power, lw_emit(builder, LW_OP_ule, size, width)));
}
