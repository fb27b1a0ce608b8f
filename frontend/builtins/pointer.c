/* Functions of pointers: vector loads and stores, and the questions about a generic address. */
#include "frontend/builtins/builtins.h"

enum { AS_VECTORS = 1 }; /* the variant of vloada and vstorea: memory holds aligned vectors */

/* Where component `i` of a vector of `count` lies. The last two arguments are an index and a
 * pointer. */
static struct lw_target locate(const struct lw_call *call, unsigned count, unsigned i)
{
    const struct lw_call_argument *pointer = &call->arguments[call->count - 1];
    uint64_t size = pointer->pointee.bits / 8;
    uint64_t stride = size * (call->variant == AS_VECTORS && count == 3 ? 4 : count);
    struct lw_target target = lw_index_target(call->builder, pointer->target,
                                              lw_component(call, call->count - 2, 0), stride);
    /* The first component answers for the alignment of the whole. */
    target.alignment = i > 0 ? 1 : call->variant == AS_VECTORS ? stride : size;
    return lw_advance(call->builder, target, i * size);
}

static bool load_vector(struct lw_call *call)
{
    if (call->count != 2 || call->arguments[1].pointee.bits < 8)
        return false;
    struct lw_scalar stored = call->arguments[1].pointee;
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *value = lw_load(call->builder, locate(call, call->result.count, i), stored).value;
        call->result.parts[i].value =
            stored.kind == LW_FLOATING ? lw_convert(call->builder, value, stored, call->result_type)
                                       : value;
    }
    return true;
}

static bool store_vector(struct lw_call *call)
{
    if (call->count != 3 || call->arguments[2].pointee.bits < 8)
        return false;
    struct lw_scalar stored = call->arguments[2].pointee;
    for (unsigned i = 0, count = call->arguments[0].value.count; i < count; i++) {
        lw_node *value = lw_component(call, 0, i);
        if (stored.kind == LW_FLOATING)
            value = lw_round_to_real(call->builder, value, call->arguments[0].type, stored,
                                     lw_named_rounding(call->suffix, LW_TO_NEAREST));
        lw_store(call->builder, locate(call, count, i), stored, value);
    }
    return true;
}

static lw_node *is_in_space(const struct lw_call *call, enum lw_space space)
{
    struct lw_builder *builder = call->builder;
    lw_node *window = lw_emit_by(builder, LW_OP_ushr, lw_component(call, 0, 0), LW_WINDOW_SHIFT);
    if (space == LW_GLOBAL)
        return lw_emit_by(builder, LW_OP_ult, window, LW_PRIVATE_WINDOW);
    return lw_emit_by(builder, LW_OP_eq, window, lw_window_address(space, 0) >> LW_WINDOW_SHIFT);
}

/* The pointer if it is in the variant's address space, or else null. */
static bool to_space(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    struct lw_part pointer = call->arguments[0].target.pointer;
    struct lw_part null = lw_loose_pointer(builder, lw_constant(builder, LW_64, 0));
    lw_node *is_inside = is_in_space(call, call->variant);
    call->result.parts->value = lw_select(builder, is_inside, pointer.value, null.value);
    call->result.parts->region = lw_select(builder, is_inside, pointer.region, null.region);
    return true;
}

static bool fence_flags(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    return lw_return(call, lw_select(builder, is_in_space(call, LW_LOCAL),
                                     lw_constant(builder, LW_32, LW_FENCE_LOCAL),
                                     lw_constant(builder, LW_32, LW_FENCE_GLOBAL)));
}

static bool mask_address(struct lw_call *call)
{
    *call->result.parts = call->arguments[0].target.pointer;
    call->result.parts->value =
        lw_emit(call->builder, LW_OP_and, lw_component(call, 0, 0), lw_component(call, 1, 0));
    return true;
}

/* The choice folds away wherever the pointer's origin is plain. */
static bool buffer_size(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    const struct lw_function *function = builder->function;
    const struct lw_parameter *parameters =
        function->unit->parameters.items + function->kernel->parameters.first;
    lw_node *region = call->count == 1 ? call->arguments[0].target.pointer.region : NULL;
    lw_node *size = lw_constant(builder, LW_64, 0);
    for (uint32_t i = 0; region && i < function->kernel->parameters.count; i++) {
        struct lw_input input = {.kind = LW_INPUT_SIZE, .source = parameters[i].region};
        size = lw_select(builder, lw_emit_by(builder, LW_OP_eq, region, input.source),
                         lw_input(builder, LW_64, input), size);
    }
    return region && lw_return(call, size);
}

const struct lw_builtin lw_pointer_builtins[] = {
    {"vload*", .whole = load_vector},
    {"vloada_half*", .whole = load_vector, .variant = AS_VECTORS},
    {"vstore*", .whole = store_vector},
    {"vstorea_half*", .whole = store_vector, .variant = AS_VECTORS},
    {"__to_global", .whole = to_space, .variant = LW_GLOBAL},
    {"__to_local", .whole = to_space, .variant = LW_LOCAL},
    {"__to_private", .whole = to_space, .variant = LW_PRIVATE},
    {"__buffer_size", .whole = buffer_size},
    {"get_fence", .whole = fence_flags},
    {"llvm.ptrmask.*", .whole = mask_address},
    {0},
};
