/* Reductions and scans of a subgroup, a cluster or a work-group. A name is a scope, a mode and an
 * operation: sub_group_non_uniform_ scan_exclusive_ min. */
#include "frontend/builtins/builtins.h"

#include <math.h>
#include <string.h>

enum scope { WHOLE_SUBGROUP, ACTIVE_LANES, WORK_GROUP };
enum identity { ZERO, ONE, ALL_BITS, LOWEST, HIGHEST };

static const struct operation {
    const char *name;
    enum lw_opcode on_unsigned, on_signed, on_floating;
    enum identity identity;
    bool is_logical;
} operations[] = {
    {"add", LW_OP_add, LW_OP_add, LW_OP_fadd, ZERO, false},
    {"mul", LW_OP_mul, LW_OP_mul, LW_OP_fmul, ONE, false},
    {"min", LW_OP_umin, LW_OP_smin, LW_OP_fmin, HIGHEST, false},
    {"max", LW_OP_umax, LW_OP_smax, LW_OP_fmax, LOWEST, false},
    {"and", LW_OP_and, LW_OP_and, LW_OP_and, ALL_BITS, false},
    {"or", LW_OP_or, LW_OP_or, LW_OP_or, ZERO, false},
    {"xor", LW_OP_xor, LW_OP_xor, LW_OP_xor, ZERO, false},
    {"logical_and", LW_OP_and, LW_OP_and, LW_OP_and, ONE, true},
    {"logical_or", LW_OP_or, LW_OP_or, LW_OP_or, ZERO, true},
    {"logical_xor", LW_OP_xor, LW_OP_xor, LW_OP_xor, ZERO, true},
};

/* Unpacked. */
static lw_node *identity_of(struct lw_builder *builder, enum identity identity,
                            struct lw_scalar type)
{
    uint64_t highest = lw_highest(type);
    const uint64_t integers[] = {0, 1, UINT64_MAX, type.kind == LW_SIGNED ? ~highest : 0, highest};
    const double reals[] = {0, 1, 0, -INFINITY, INFINITY};
    if (type.kind == LW_FLOATING)
        return lw_real(builder, lw_machine_type(type), reals[identity]);
    return lw_constant(builder, lw_machine_type(type), integers[identity]);
}

static lw_node *emit_scan(const struct lw_call *call, struct lw_scan scan, lw_node *value,
                          lw_node *identity)
{
    bool is_clustered = call->variant != WORK_GROUP && call->count > 1;
    lw_node *cluster =
        is_clustered ? lw_component(call, 1, 0) : lw_constant(call->builder, LW_32, 0);
    if (call->variant == WHOLE_SUBGROUP)
        lw_require_all_lanes(call);
    if (is_clustered)
        lw_require_cluster(call, cluster);
    union lw_detail detail = {0};
    detail.scan = scan;
    return lw_emit_with(call->builder,
                        call->variant == WORK_GROUP ? LW_OP_group_scan : LW_OP_subgroup_scan,
                        value->type, detail, (lw_node *[]){value, identity, cluster});
}

static bool expand(struct lw_call *call, enum lw_scan_mode mode, const char *name)
{
    struct lw_builder *builder = call->builder;
    const struct operation *operation = operations;
    while (strcmp(name, operation->name) != 0)
        if (++operation == operations + LW_COUNT(operations))
            return false;

    struct lw_scalar type = call->arguments[0].type;
    lw_node *value = lw_unpacked(call, 0, 0);
    if (operation->is_logical)
        value = lw_emit_by(builder, LW_OP_umin, value, 1);
    struct lw_scan scan = {
        .combiner = lw_opcode_for(type, operation->on_unsigned, operation->on_signed,
                                  operation->on_floating),
        .mode = mode,
    };
    value = emit_scan(call, scan, value, identity_of(builder, operation->identity, type));
    call->result.parts->value = lw_pack(builder, value, type);
    return true;
}

static bool by_name(struct lw_call *call)
{
    const char *rest = call->suffix;
    if (lw_consume(&rest, "reduce_"))
        return expand(call, LW_REDUCE, rest);
    if (lw_consume(&rest, "scan_inclusive_"))
        return expand(call, LW_INCLUSIVE, rest);
    return lw_consume(&rest, "scan_exclusive_") && expand(call, LW_EXCLUSIVE, rest);
}

static bool group_vote(struct lw_call *call)
{
    return expand(call, LW_REDUCE,
                  strcmp(call->name, "work_group_all") == 0 ? "logical_and" : "logical_or");
}

/* All but the source contribute zeros to an `or`. */
static bool group_broadcast(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *ids[3], *value = lw_component(call, 0, 0),
                     *zero = lw_constant(builder, value->type, 0);
    for (unsigned d = 0; d < 3; d++)
        ids[d] = d + 1 < call->count ? lw_resize(builder, lw_component(call, d + 1, 0), LW_32)
                                     : lw_constant(builder, LW_32, 0);
    for (unsigned d = 0; d + 1 < call->count; d++)
        lw_require_below(
            call, LW_ITEM_EXISTS, lw_resize(builder, lw_component(call, d + 1, 0), LW_64),
            lw_emit_immediate(builder, LW_OP_geometry, LW_64, LW_LOCAL_SIZE + d, NULL));
    lw_node *source = lw_linear_local_id(builder, ids);
    lw_require_uniform(call, source);
    lw_node *is_source =
        lw_emit(builder, LW_OP_eq, source,
                lw_emit_immediate(builder, LW_OP_local_id, LW_32, LW_LINEAR, NULL));
    call->result.parts->value = emit_scan(call, (struct lw_scan){LW_OP_or, LW_REDUCE},
                                          lw_select(builder, is_source, value, zero), zero);
    return true;
}

const struct lw_builtin lw_collective_builtins[] = {
    {"sub_group_*", .whole = by_name, .variant = WHOLE_SUBGROUP},
    {"sub_group_non_uniform_*", .whole = by_name, .variant = ACTIVE_LANES},
    {"sub_group_clustered_*", .whole = by_name, .variant = ACTIVE_LANES},
    {"work_group_*", .whole = by_name, .variant = WORK_GROUP},
    {"work_group_all", .whole = group_vote, .variant = WORK_GROUP},
    {"work_group_any", .whole = group_vote, .variant = WORK_GROUP},
    {"work_group_broadcast", .whole = group_broadcast, .variant = WORK_GROUP},
    {0},
};
