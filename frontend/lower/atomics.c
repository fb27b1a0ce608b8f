/* LLVM's own atomic instructions, which clang's __atomic, __sync and __opencl_atomic built-ins
 * give. Each counts as sequentially consistent across the device. */
#include "frontend/lower/translate.h"

static lw_node *ordering(struct lw_builder *builder)
{
    return lw_constant(builder, LW_32, LW_ORDER_SEQ_CST | LW_SCOPE_DEVICE << LW_SCOPE_SHIFT);
}

static struct lw_access operation_of(struct lw_translator *translator, LLVMValueRef instruction)
{
    static const uint8_t combiners[] = {
        [LLVMAtomicRMWBinOpAdd] = LW_OP_add,   [LLVMAtomicRMWBinOpSub] = LW_OP_sub,
        [LLVMAtomicRMWBinOpAnd] = LW_OP_and,   [LLVMAtomicRMWBinOpOr] = LW_OP_or,
        [LLVMAtomicRMWBinOpXor] = LW_OP_xor,   [LLVMAtomicRMWBinOpMax] = LW_OP_smax,
        [LLVMAtomicRMWBinOpMin] = LW_OP_smin,  [LLVMAtomicRMWBinOpUMax] = LW_OP_umax,
        [LLVMAtomicRMWBinOpUMin] = LW_OP_umin, [LLVMAtomicRMWBinOpFAdd] = LW_OP_fadd,
        [LLVMAtomicRMWBinOpFSub] = LW_OP_fsub, [LLVMAtomicRMWBinOpFMax] = LW_OP_fmax,
        [LLVMAtomicRMWBinOpFMin] = LW_OP_fmin,
    };
    if (LLVMIsAAtomicCmpXchgInst(instruction))
        return (struct lw_access){.atomic = LW_ATOMIC_COMPARE_EXCHANGE};
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(instruction);
    if (operation == LLVMAtomicRMWBinOpXchg)
        return (struct lw_access){.atomic = LW_ATOMIC_EXCHANGE};
    if (operation == LLVMAtomicRMWBinOpNand || operation >= LW_COUNT(combiners))
        lw_refuse(translator, "this atomic operation is not supported");
    return (struct lw_access){.atomic = LW_ATOMIC_UPDATE, .combiner = combiners[operation]};
}

struct lw_value lw_translate_atomic(struct lw_translator *translator, LLVMValueRef instruction)
{
    struct lw_builder *builder = translator->builder;
    if (LLVMIsAFenceInst(instruction)) {
        lw_emit(builder, LW_OP_fence, lw_constant(builder, LW_32, LW_FENCE_LOCAL | LW_FENCE_GLOBAL),
                ordering(builder));
        return (struct lw_value){0};
    }

    bool compares = LLVMIsAAtomicCmpXchgInst(instruction);
    LLVMValueRef given = LLVMGetOperand(instruction, compares ? 2 : 1);
    struct lw_scalar type = lw_element_type(translator, LLVMTypeOf(given));
    if ((type.bits != 32 && type.bits != 64) || lw_is_composite(LLVMTypeOf(given)))
        lw_refuse(translator, "an atomic operation needs a scalar of 32 or 64 bits");
    lw_node *expected = compares ? lw_operand_value(translator, instruction, 1).parts->value : NULL;
    lw_node *old =
        lw_atomic(builder, lw_target_of(translator, LLVMGetOperand(instruction, 0), 1),
                  operation_of(translator, instruction),
                  lw_value_of(translator, given).parts->value, expected, ordering(builder));

    struct lw_value result = lw_new_value(compares ? 2 : 1);
    result.parts[0] =
        type.kind == LW_POINTER ? lw_loose_pointer(builder, old) : (struct lw_part){.value = old};
    if (compares)
        result.parts[1].value = lw_emit(builder, LW_OP_eq, old, expected);
    return result;
}
