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

static LLVMTypeRef type_accessed(LLVMValueRef access)
{
    return LLVMTypeOf(LLVMIsAStoreInst(access) ? LLVMGetOperand(access, 0) : access);
}

bool lw_is_atomic_access(struct lw_translator *translator, LLVMValueRef access)
{
    return LLVMGetOrdering(access) != LLVMAtomicOrderingNotAtomic &&
           !lw_is_composite(type_accessed(access)) &&
           lw_element_type(translator, type_accessed(access)).bits >= 32;
}

static struct lw_part part_of(struct lw_builder *builder, struct lw_scalar type, lw_node *value)
{
    return type.kind == LW_POINTER ? lw_loose_pointer(builder, value)
                                   : (struct lw_part){.value = value};
}

static struct lw_value load_or_store(struct lw_translator *translator, LLVMValueRef access)
{
    struct lw_builder *builder = translator->builder;
    bool stores = LLVMIsAStoreInst(access);
    struct lw_scalar type = lw_element_type(translator, type_accessed(access));
    lw_node *value = stores ? lw_operand_value(translator, access, 0).parts->value
                            : lw_constant(builder, lw_machine_type(type), 0);
    lw_node *old =
        lw_atomic(builder, lw_target_of(translator, LLVMGetOperand(access, stores), 1),
                  (struct lw_access){.atomic = stores ? LW_ATOMIC_STORE : LW_ATOMIC_LOAD}, value,
                  NULL, ordering(builder));
    return stores ? (struct lw_value){0} : lw_single(part_of(builder, type, old));
}

struct lw_value lw_translate_atomic(struct lw_translator *translator, LLVMValueRef instruction)
{
    struct lw_builder *builder = translator->builder;
    if (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction))
        return load_or_store(translator, instruction);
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
    result.parts[0] = part_of(builder, type, old);
    if (compares)
        result.parts[1].value = lw_emit(builder, LW_OP_eq, old, expected);
    return result;
}
