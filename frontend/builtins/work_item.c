/* Where a work-item is. Subgroups are cut from a group in order of local linear id. */
#include "frontend/builtins/builtins.h"

enum { GLOBAL_ID = LW_GEOMETRY_COUNT, LOCAL_ID };

static lw_node *geometry(struct lw_builder *builder, unsigned what)
{
    return lw_emit_immediate(builder, LW_OP_geometry, LW_64, what, NULL);
}

static lw_node *geometry_32(struct lw_builder *builder, unsigned what)
{
    return lw_resize(builder, geometry(builder, what), LW_32);
}

static lw_node *local_id(struct lw_builder *builder, unsigned dimension)
{
    return lw_emit_immediate(builder, LW_OP_local_id, LW_32, dimension, NULL);
}

static lw_node *coordinate(struct lw_builder *builder, unsigned what, unsigned dimension)
{
    if (what < LW_GEOMETRY_COUNT)
        return geometry(builder, what + dimension);
    bool is_across = what == GLOBAL_ID && dimension == 0;
    lw_node *id = lw_resize(builder, local_id(builder, is_across ? LW_ACROSS : dimension), LW_64);
    return what == LOCAL_ID
               ? id
               : lw_emit(builder, LW_OP_add, geometry(builder, LW_GROUP_START + dimension), id);
}

/* Past the last dimension, a size is 1 and the rest are 0. */
static bool by_dimension(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    bool is_size = call->variant >= LW_GLOBAL_SIZE && call->variant <= LW_GROUP_COUNT;
    lw_node *value = lw_constant(builder, LW_64, is_size);
    for (unsigned d = 0; d < 3; d++) {
        lw_node *is_asked = lw_emit_by(builder, LW_OP_eq, lw_component(call, 0, 0), d);
        if (!lw_equals(is_asked, false))
            value = lw_select(builder, is_asked, coordinate(builder, call->variant, d), value);
    }
    return lw_return(call, value);
}

static bool whole_launch(struct lw_call *call)
{
    return lw_return(call, geometry(call->builder, call->variant));
}

static lw_node *linearise(struct lw_builder *builder, lw_node *const ids[3], unsigned sizes)
{
    lw_node *linear = ids[2];
    for (int d = 1; d >= 0; d--) {
        lw_node *size = lw_resize(builder, geometry(builder, sizes + d), linear->type);
        linear = lw_emit(builder, LW_OP_add, lw_emit(builder, LW_OP_mul, linear, size), ids[d]);
    }
    return linear;
}

lw_node *lw_linear_local_id(struct lw_builder *builder, lw_node *const ids[3])
{
    return linearise(builder, ids, LW_LOCAL_SIZE);
}

static bool global_linear_id(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *ids[3];
    for (unsigned d = 0; d < 3; d++)
        ids[d] = lw_emit(builder, LW_OP_sub, coordinate(builder, GLOBAL_ID, d),
                         geometry(builder, LW_GLOBAL_OFFSET + d));
    return lw_return(call, linearise(builder, ids, LW_GLOBAL_SIZE));
}

static bool local_linear_id(struct lw_call *call)
{
    return lw_return(call, local_id(call->builder, LW_LINEAR));
}

static lw_node *item_count(struct lw_builder *builder, unsigned sizes)
{
    lw_node *area =
        lw_emit(builder, LW_OP_mul, geometry_32(builder, sizes), geometry_32(builder, sizes + 1));
    return lw_emit(builder, LW_OP_mul, area, geometry_32(builder, sizes + 2));
}

lw_node *lw_subgroup_width(struct lw_builder *builder)
{
    return geometry_32(builder, LW_WIDTH);
}

lw_node *lw_lane_id(struct lw_builder *builder)
{
    return lw_emit(builder, LW_OP_and, local_id(builder, LW_LINEAR),
                   lw_emit_by(builder, LW_OP_sub, lw_subgroup_width(builder), 1));
}

lw_node *lw_subgroup_size(struct lw_builder *builder)
{
    lw_node *first = lw_emit(builder, LW_OP_sub, local_id(builder, LW_LINEAR), lw_lane_id(builder));
    lw_node *left = lw_emit(builder, LW_OP_sub, item_count(builder, LW_LOCAL_SIZE), first);
    return lw_emit(builder, LW_OP_umin, left, lw_subgroup_width(builder));
}

static bool subgroup_size(struct lw_call *call)
{
    return lw_return(call, lw_subgroup_size(call->builder));
}

static bool lane_id(struct lw_call *call)
{
    return lw_return(call, lw_lane_id(call->builder));
}

static lw_node *subgroup_of(struct lw_builder *builder, lw_node *item)
{
    return lw_emit(builder, LW_OP_ushr, item, geometry_32(builder, LW_WIDTH_LOG2));
}

static bool subgroup_id(struct lw_call *call)
{
    return lw_return(call, subgroup_of(call->builder, local_id(call->builder, LW_LINEAR)));
}

static bool subgroup_count(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *last_item = lw_emit_by(builder, LW_OP_sub, item_count(builder, call->variant), 1);
    return lw_return(call, lw_emit_by(builder, LW_OP_add, subgroup_of(builder, last_item), 1));
}

const struct lw_builtin lw_work_item_builtins[] = {
    {"get_work_dim", .whole = whole_launch, .variant = LW_DIMENSIONS},
    {"get_global_size", .whole = by_dimension, .variant = LW_GLOBAL_SIZE},
    {"get_global_id", .whole = by_dimension, .variant = GLOBAL_ID},
    {"get_global_offset", .whole = by_dimension, .variant = LW_GLOBAL_OFFSET},
    {"get_local_size", .whole = by_dimension, .variant = LW_LOCAL_SIZE},
    {"get_enqueued_local_size", .whole = by_dimension, .variant = LW_ENQUEUED_SIZE},
    {"get_local_id", .whole = by_dimension, .variant = LOCAL_ID},
    {"get_num_groups", .whole = by_dimension, .variant = LW_GROUP_COUNT},
    {"get_group_id", .whole = by_dimension, .variant = LW_GROUP_ID},
    {"get_global_linear_id", .whole = global_linear_id},
    {"get_local_linear_id", .whole = local_linear_id},
    {"get_max_sub_group_size", .whole = whole_launch, .variant = LW_WIDTH},
    {"get_sub_group_size", .whole = subgroup_size},
    {"get_sub_group_local_id", .whole = lane_id},
    {"get_sub_group_id", .whole = subgroup_id},
    {"get_num_sub_groups", .whole = subgroup_count, .variant = LW_LOCAL_SIZE},
    {"get_enqueued_num_sub_groups", .whole = subgroup_count, .variant = LW_ENQUEUED_SIZE},
    {0},
};
