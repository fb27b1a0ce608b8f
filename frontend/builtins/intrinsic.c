/* LLVM's intrinsics that fit no other family, hints, and the markers of frontend/prepare. */
#include "frontend/builtins/builtins.h"
#include "frontend/support/annotations.h"

static bool ignore(struct lw_call *call)
{
    (void)call;
    return true;
}

static bool pass_first(struct lw_call *call)
{
    call->result = call->arguments[0].value;
    return true;
}

static bool emit_bare(struct lw_call *call)
{
    lw_emit_immediate(call->builder, call->variant, LW_NONE, 0, NULL);
    return true;
}

static uint64_t immediate(const struct lw_call *call, unsigned n)
{
    return lw_component(call, n, 0)->detail.immediate;
}

static bool undefined(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    struct lw_scalar type = call->result_type;
    lw_node *value = lw_emit_immediate(builder, LW_OP_undefined, lw_machine_type(type),
                                       immediate(call, 0), NULL);
    value->is_optional = true;
    value = lw_emit_by(builder, LW_OP_and, value, lw_low_bits(type.bits));
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i] = type.kind == LW_POINTER ? lw_loose_pointer(builder, value)
                                                        : (struct lw_part){.value = value};
    return true;
}

static bool require_index(struct lw_call *call)
{
    lw_require_below(call, LW_INDEX_IN_ARRAY, lw_component(call, 0, 0), lw_component(call, 1, 0));
    return true;
}

static bool copy_padded(struct lw_call *call)
{
    struct lw_part to = call->arguments[0].target.pointer, from = call->arguments[1].target.pointer;
    lw_node *size = lw_resize(call->builder, lw_component(call, 2, 0), LW_64);
    lw_emit_with(call->builder, LW_OP_copy_memory, LW_32,
                 (union lw_detail){.immediate = immediate(call, 3)},
                 (lw_node *[]){to.region, to.value, from.region, from.value, size});
    return true;
}

/* Nothing is optimised before this, so __builtin_constant_p and __builtin_object_size give the
 * answers that are always allowed. */
static bool is_constant(struct lw_call *call)
{
    return lw_return(call, lw_constant(call->builder, LW_BOOL, false));
}

static bool object_size(struct lw_call *call)
{
    bool wants_least = !lw_equals(lw_component(call, 1, 0), false);
    return lw_return(call, lw_constant(call->builder, LW_64, wants_least ? 0 : UINT64_MAX));
}

/* Combines the components of a vector with the variant's opcode. */
static bool reduce(struct lw_call *call)
{
    lw_node *value = lw_unpacked(call, 0, 0);
    for (unsigned i = 1; i < call->arguments[0].value.count; i++)
        value = lw_emit(call->builder, call->variant, value, lw_unpacked(call, 0, i));
    call->result.parts->value = lw_pack(call->builder, value, call->result_type);
    return true;
}

const struct lw_builtin lw_intrinsic_builtins[] = {
    {LW_LINE_MARKER, .whole = emit_bare, .variant = LW_OP_line},
    {LW_PIN_MARKER, .whole = ignore},
    {LW_UNDEFINED_MARKER, .whole = undefined},
    {LW_INDEX_MARKER, .whole = require_index},
    {LW_COPY_MARKER, .whole = copy_padded},
    {"llvm.trap", .whole = emit_bare, .variant = LW_OP_trap},
    {"llvm.debugtrap", .whole = emit_bare, .variant = LW_OP_trap},
    {"llvm.assume", .whole = ignore},
    {"llvm.lifetime.*", .whole = ignore},
    {"llvm.dbg.*", .whole = ignore},
    {"llvm.prefetch.*", .whole = ignore},
    {"prefetch", .whole = ignore},
    {"llvm.var.annotation.*", .whole = ignore},
    {"llvm.annotation.*", .whole = pass_first},
    {"llvm.ptr.annotation.*", .whole = pass_first},
    {"llvm.expect.*", .whole = pass_first},
    {"llvm.is.constant.*", .whole = is_constant},
    {"llvm.objectsize.*", .whole = object_size},
    {"llvm.vector.reduce.add.*", .whole = reduce, .variant = LW_OP_add},
    {"llvm.vector.reduce.mul.*", .whole = reduce, .variant = LW_OP_mul},
    {"llvm.vector.reduce.and.*", .whole = reduce, .variant = LW_OP_and},
    {"llvm.vector.reduce.or.*", .whole = reduce, .variant = LW_OP_or},
    {"llvm.vector.reduce.xor.*", .whole = reduce, .variant = LW_OP_xor},
    {"llvm.vector.reduce.umin.*", .whole = reduce, .variant = LW_OP_umin},
    {"llvm.vector.reduce.umax.*", .whole = reduce, .variant = LW_OP_umax},
    {"llvm.vector.reduce.smin.*", .whole = reduce, .variant = LW_OP_smin, .is_signed = true},
    {"llvm.vector.reduce.smax.*", .whole = reduce, .variant = LW_OP_smax, .is_signed = true},
    {"llvm.vector.reduce.fmin.*", .whole = reduce, .variant = LW_OP_fmin},
    {"llvm.vector.reduce.fmax.*", .whole = reduce, .variant = LW_OP_fmax},
    {0},
};
