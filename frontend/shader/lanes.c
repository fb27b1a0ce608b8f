/* What involves other invocations: subgroup operations, ids, barriers and atomics. */
#include "frontend/shader/intrinsics.h"

#include <string.h>

enum { MAX_ARGUMENTS = 5 };

lw_datum lw_across_lanes(struct lw_shader *shader, const char *name, const lw_datum *arguments,
                         unsigned count)
{
    lw_data_type *type = arguments->type;
    lw_datum own[MAX_ARGUMENTS];
    memcpy(own, arguments, count * sizeof *own);
    if (type->kind == LW_DATA_BOOL) {
        own[0] = lw_cast(shader, arguments[0], shader->int_type);
        return lw_cast(shader, lw_across_lanes(shader, name, own, count), type);
    }
    if (!lw_has_parts(type))
        return lw_call_builtin(shader, name, type, own, count);

    lw_datum *parts = LW_NEW(lw_datum, type->count);
    for (unsigned i = 0; i < type->count; i++) {
        own[0] = lw_extract(shader, arguments[0], i);
        parts[i] = lw_across_lanes(shader, name, own, count);
    }
    return lw_compose(shader, type, parts);
}

lw_datum lw_all_lanes_equal(struct lw_shader *shader, lw_datum value)
{
    bool is_real = lw_is_made_of(value.type, LW_DATA_REAL);
    lw_datum first = lw_across_lanes(shader, "sub_group_broadcast_first", &value, 1);
    lw_datum is_equal =
        lw_fold(shader, LLVMAnd,
                lw_compare(shader, is_real ? (int)LLVMRealOEQ : (int)LLVMIntEQ, value, first));
    return lw_across_lanes(shader, "sub_group_non_uniform_all", &is_equal, 1);
}

lw_datum lw_read_quad_lane(struct lw_shader *shader, lw_datum value, lw_datum lane)
{
    lw_data_type *type = shader->uint_type;
    lw_datum first = lw_binary(shader, LLVMAnd, lw_identify(shader, "get_sub_group_local_id", type),
                               lw_whole_number(type, ~3));
    lane = lw_binary(shader, LLVMAdd, first, lw_cast(shader, lane, type));
    return lw_across_lanes(shader, "sub_group_shuffle", LW_DATA(value, lane));
}

lw_datum lw_identify(struct lw_shader *shader, const char *name, lw_data_type *type)
{
    enum { DIMENSIONS = 3 };
    if (type->count != DIMENSIONS)
        return lw_call_builtin(shader, name, type, NULL, 0);
    lw_datum parts[DIMENSIONS];
    for (int d = 0; d < DIMENSIONS; d++)
        parts[d] = lw_cast(
            shader,
            LW_CALL(shader, name, shader->ulong_type, lw_whole_number(shader->uint_type, d)), type);
    return lw_compose(shader, type, parts);
}

struct lw_ordering lw_fixed_ordering(struct lw_shader *shader, unsigned order, unsigned scope,
                                     unsigned flags)
{
    lw_data_type *type = shader->uint_type;
    return (struct lw_ordering){lw_whole_number(type, order), lw_whole_number(type, scope),
                                lw_whole_number(type, flags)};
}

/* The built-ins know these arguments by their types. */
static struct lw_ordering as_enums(struct lw_ordering ordering)
{
    ordering.order.type = lw_opaque_type(ordering.order.type->llvm, "memory_order");
    ordering.scope.type = lw_opaque_type(ordering.scope.type->llvm, "memory_scope");
    return ordering;
}

void lw_wait_at_barrier(struct lw_shader *shader, unsigned who, struct lw_ordering ordering)
{
    LW_CALL(shader, who == LW_SCOPE_SUB_GROUP ? "sub_group_barrier" : "work_group_barrier",
            shader->void_type, ordering.flags, as_enums(ordering).scope);
}

void lw_order_memory(struct lw_shader *shader, struct lw_ordering ordering)
{
    ordering = as_enums(ordering);
    LW_CALL(shader, "atomic_work_item_fence", shader->void_type, ordering.flags, ordering.order,
            ordering.scope);
}

lw_datum lw_atomically(struct lw_shader *shader, const char *operation, lw_data_type *result,
                       struct lw_ordering ordering, const lw_datum *arguments, unsigned count)
{
    lw_datum all[MAX_ARGUMENTS];
    memcpy(all, arguments, count * sizeof *all);
    ordering = as_enums(ordering);
    all[count++] = ordering.order;
    all[count++] = ordering.scope;
    return lw_call_builtin(shader, lw_format("atomic_%s_explicit", operation), result, all, count);
}
