/* The shuffles and block accesses of cl_intel_subgroups. */
#include "frontend/builtins/builtins.h"

/* Reads from two subgroups' worth of values, laid end to end. The variant is the opcode that moves
 * this lane by the last argument; moving down starts in the first half, and up in the second. */
static bool shuffle_across(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *size = lw_subgroup_width(builder), *lane = lw_lane_id(builder);
    if (call->variant == LW_OP_sub)
        lane = lw_emit(builder, LW_OP_add, lane, size);
    lane = lw_emit(builder, call->variant, lane, lw_component(call, 2, 0));
    lw_node *is_first = lw_emit(builder, LW_OP_ult, lane, size);
    lane = lw_select(builder, is_first, lane, lw_emit(builder, LW_OP_sub, lane, size));
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value = lw_select(
            builder, is_first, lw_emit(builder, LW_OP_shuffle, lw_component(call, 0, i), lane),
            lw_emit(builder, LW_OP_shuffle, lw_component(call, 1, i), lane));
    return true;
}

/* Each component is a row, in which the lanes lie side by side. */
static struct lw_target locate(const struct lw_call *call, unsigned i)
{
    struct lw_builder *builder = call->builder;
    lw_node *row = lw_emit_by(builder, LW_OP_mul, lw_subgroup_width(builder), i);
    return lw_index_target(builder, call->arguments[0].target,
                           lw_emit(builder, LW_OP_add, row, lw_lane_id(builder)),
                           call->arguments[0].pointee.bits / 8);
}

/* The same in an image, where the second argument is the corner of the block. */
static lw_node *access_image(const struct lw_call *call, enum lw_opcode opcode, unsigned i,
                             lw_node *value)
{
    struct lw_builder *builder = call->builder;
    lw_node *across = lw_emit_by(builder, LW_OP_mul, lw_lane_id(builder), sizeof(uint32_t));
    return lw_emit(builder, opcode, lw_resize(builder, lw_component(call, 0, 0), LW_32),
                   lw_emit(builder, LW_OP_add, lw_component(call, 1, 0), across),
                   lw_emit_by(builder, LW_OP_add, lw_component(call, 1, 1), i), value);
}

/* Checks that all lanes name one block, and returns whether it is in an image. */
static bool check_block(const struct lw_call *call)
{
    bool is_image = call->arguments[0].type.kind != LW_POINTER;
    lw_require_all_lanes(call);
    lw_require_uniform(call, lw_resize(call->builder, lw_component(call, 0, 0), LW_32));
    for (unsigned axis = 0; is_image && axis < 2; axis++)
        lw_require_uniform(call, lw_component(call, 1, axis));
    return is_image;
}

static bool read_block(struct lw_call *call)
{
    bool is_image = check_block(call);
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value =
            is_image ? access_image(call, LW_OP_read_image_word, i, NULL)
                     : lw_load(call->builder, locate(call, i), call->result_type).value;
    return true;
}

static bool write_block(struct lw_call *call)
{
    bool is_image = check_block(call);
    const struct lw_call_argument *data = &call->arguments[call->count - 1];
    for (unsigned i = 0; i < data->value.count; i++) {
        if (is_image)
            access_image(call, LW_OP_write_image_word, i, data->value.parts[i].value);
        else
            lw_store(call->builder, locate(call, i), data->type, data->value.parts[i].value);
    }
    return true;
}

const struct lw_builtin lw_intel_builtins[] = {
    {"intel_sub_group_shuffle_down", .whole = shuffle_across, .variant = LW_OP_add},
    {"intel_sub_group_shuffle_up", .whole = shuffle_across, .variant = LW_OP_sub},
    {"intel_sub_group_block_read*", .whole = read_block},
    {"intel_sub_group_block_write*", .whole = write_block},
    {0},
};
