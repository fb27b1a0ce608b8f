/* Barriers, fences and atomics, in their OpenCL 1.x and C11 spellings. */
#include "frontend/builtins/builtins.h"

#include <string.h>

/* Takes the order and the scope from the arguments where the call has them. Of a compare-exchange's
 * two orders, the first is the stronger. */
static lw_node *ordering(const struct lw_call *call, unsigned default_order, unsigned default_scope)
{
    struct lw_builder *builder = call->builder;
    lw_node *order = lw_constant(builder, LW_32, default_order);
    lw_node *scope = lw_constant(builder, LW_32, default_scope);
    for (unsigned n = call->count; n-- > 0;) {
        if (strcmp(call->arguments[n].type_name, "memory_order") == 0)
            order = lw_component(call, n, 0);
        if (strcmp(call->arguments[n].type_name, "memory_scope") == 0)
            scope = lw_component(call, n, 0);
    }
    return lw_emit(builder, LW_OP_or, order, lw_emit_by(builder, LW_OP_shl, scope, LW_SCOPE_SHIFT));
}

static bool barrier(struct lw_call *call)
{
    lw_emit(call->builder, call->variant, lw_component(call, 0, 0),
            ordering(call, LW_ORDER_ACQ_REL,
                     call->variant == LW_OP_barrier ? LW_SCOPE_WORK_GROUP : LW_SCOPE_SUB_GROUP));
    return true;
}

static bool fence(struct lw_call *call)
{
    lw_emit(call->builder, LW_OP_fence, lw_component(call, 0, 0),
            ordering(call, call->variant, LW_SCOPE_WORK_GROUP));
    return true;
}

enum operand_source { GIVEN, ZERO, ONE };

struct operation {
    const char *name;
    bool is_c11;
    enum lw_atomic atomic;
    enum operand_source operand;
    enum lw_opcode combiner, signed_combiner, floating_combiner;
};

/* A name comes before any that is a prefix of it. */
static const struct operation operations[] = {
    {"load", true, LW_ATOMIC_LOAD, ZERO, 0, 0, 0},
    {"store", true, LW_ATOMIC_STORE, GIVEN, 0, 0, 0},
    {"exchange", true, LW_ATOMIC_EXCHANGE, GIVEN, 0, 0, 0},
    {"compare_exchange_", true, LW_ATOMIC_COMPARE_EXCHANGE, GIVEN, 0, 0, 0},
    {"flag_test_and_set", true, LW_ATOMIC_EXCHANGE, ONE, 0, 0, 0},
    {"flag_clear", true, LW_ATOMIC_STORE, ZERO, 0, 0, 0},
    {"xchg", false, LW_ATOMIC_EXCHANGE, GIVEN, 0, 0, 0},
    {"cmpxchg", false, LW_ATOMIC_COMPARE_EXCHANGE, GIVEN, 0, 0, 0},
    {"inc", false, LW_ATOMIC_UPDATE, ONE, LW_OP_add, LW_OP_add, LW_OP_fadd},
    {"dec", false, LW_ATOMIC_UPDATE, ONE, LW_OP_sub, LW_OP_sub, LW_OP_fsub},
    {"add", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_add, LW_OP_add, LW_OP_fadd},
    {"sub", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_sub, LW_OP_sub, LW_OP_fsub},
    {"min", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_umin, LW_OP_smin, LW_OP_fmin},
    {"max", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_umax, LW_OP_smax, LW_OP_fmax},
    {"and", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_and, LW_OP_and, LW_OP_and},
    {"or", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_or, LW_OP_or, LW_OP_or},
    {"xor", false, LW_ATOMIC_UPDATE, GIVEN, LW_OP_xor, LW_OP_xor, LW_OP_xor},
};

/* The target for lanes where the condition is false, and a private variable for the others. */
static struct lw_target divert(struct lw_builder *builder, struct lw_target target,
                               lw_node *condition)
{
    struct lw_part spare = lw_region_pointer(
        builder, lw_add_variable(builder, "(discarded)", LW_PRIVATE, sizeof(uint64_t)), LW_PRIVATE);
    target.pointer.value = lw_select(builder, condition, spare.value, target.pointer.value);
    target.pointer.region = lw_select(builder, condition, spare.region, target.pointer.region);
    target.space = LW_GENERIC;
    return target;
}

/* C11's form passes the expected value by pointer, and gets the one found there. Only a failure
 * may write it, which matters where other work-items can see it. */
static bool compare_exchange(struct lw_call *call, struct lw_access access, lw_node *order)
{
    struct lw_builder *builder = call->builder;
    const struct lw_call_argument *slot = &call->arguments[1];
    lw_node *expected = lw_load(builder, slot->target, slot->pointee).value;
    lw_node *old = lw_atomic(builder, call->arguments[0].target, access, lw_component(call, 2, 0),
                             expected, order);
    lw_node *succeeded = lw_emit(builder, LW_OP_eq, old, expected);
    lw_store(builder,
             slot->target.space == LW_PRIVATE ? slot->target
                                              : divert(builder, slot->target, succeeded),
             slot->pointee, old);
    return lw_return(call, succeeded);
}

static bool atomic(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    const char *name = call->suffix;
    bool is_c11 = lw_consume(&name, "fetch_");
    const struct operation *operation = operations;
    while (!lw_consume(&name, operation->name))
        if (++operation == operations + LW_COUNT(operations))
            return false;
    if (call->count == 0 || call->arguments[0].pointee.bits < 32)
        return false;
    is_c11 |= operation->is_c11;

    struct lw_scalar type = call->arguments[0].pointee;
    struct lw_access access = {
        .atomic = operation->atomic,
        .combiner = lw_opcode_for(type, operation->combiner, operation->signed_combiner,
                                  operation->floating_combiner),
    };
    lw_node *order = ordering(call, is_c11 ? LW_ORDER_SEQ_CST : LW_ORDER_RELAXED, LW_SCOPE_DEVICE);
    bool compares = operation->atomic == LW_ATOMIC_COMPARE_EXCHANGE;
    if (compares && is_c11)
        return compare_exchange(call, access, order);

    lw_node *value = operation->operand == GIVEN
                         ? lw_component(call, compares ? 2 : 1, 0)
                         : lw_constant(builder, lw_machine_type(type), operation->operand == ONE);
    lw_node *old = lw_atomic(builder, call->arguments[0].target, access, value,
                             compares ? lw_component(call, 1, 0) : NULL, order);
    if (call->result_type.kind == LW_BOOLEAN)
        return lw_return(call, old);
    if (call->result.count > 0)
        call->result.parts->value = old;
    return true;
}

static bool initialise(struct lw_call *call)
{
    lw_store(call->builder, call->arguments[0].target, call->arguments[0].pointee,
             lw_component(call, 1, 0));
    return true;
}

const struct lw_builtin lw_synchronisation_builtins[] = {
    {"barrier", .whole = barrier, .variant = LW_OP_barrier},
    {"work_group_barrier", .whole = barrier, .variant = LW_OP_barrier},
    {"sub_group_barrier", .whole = barrier, .variant = LW_OP_subgroup_barrier},
    {"mem_fence", .whole = fence, .variant = LW_ORDER_ACQ_REL},
    {"read_mem_fence", .whole = fence, .variant = LW_ORDER_ACQUIRE},
    {"write_mem_fence", .whole = fence, .variant = LW_ORDER_RELEASE},
    {"atomic_work_item_fence", .whole = fence},
    {"atomic_init", .whole = initialise},
    {"atomic_*", .whole = atomic},
    {"atom_*", .whole = atomic},
    {0},
};
