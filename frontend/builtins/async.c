/* Asynchronous copies, and the events that stand for them. */
#include "frontend/builtins/builtins.h"

static bool copy(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    const struct lw_call_argument *to = &call->arguments[0];
    struct lw_part target = to->target.pointer, source = call->arguments[1].target.pointer;
    lw_node *stride = call->count > 4 ? lw_component(call, 3, 0) : lw_constant(builder, LW_64, 1);
    union lw_detail detail = {0};
    detail.async_copy = (struct lw_async_copy){
        .size = to->pointee.bits / 8 * (to->pointee_count == 3 ? 4 : to->pointee_count),
        .is_to_local = to->target.space == LW_LOCAL,
        .has_padding = to->pointee_count == 3,
    };
    lw_emit_with(builder, LW_OP_async_copy, LW_NONE, detail,
                 (lw_node *[]){target.region, target.value, source.region, source.value,
                               lw_component(call, 2, 0), stride});
    call->result.parts->value =
        lw_emit(builder, LW_OP_async_event, lw_component(call, call->count - 1, 0));
    return true;
}

static bool wait_for_events(struct lw_call *call)
{
    struct lw_part list = call->arguments[1].target.pointer;
    lw_emit(call->builder, LW_OP_async_wait, list.region, list.value, lw_component(call, 0, 0));
    return true;
}

const struct lw_builtin lw_async_builtins[] = {
    {"async_work_group_copy", .whole = copy},
    {"async_work_group_strided_copy", .whole = copy},
    {"wait_group_events", .whole = wait_for_events},
    {0},
};
