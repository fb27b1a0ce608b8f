/* Clang compiles `v[i].x = 1` to a load of the whole vector, an insertion and a store. Work-items
 * that write different components would then undo each other's work. This finds that pattern in
 * clang's own output, where it cannot be mistaken for a copy that the user wrote. */
#include "frontend/prepare/prepare.h"

static bool has_one_use(LLVMValueRef value)
{
    return LLVMGetFirstUse(value) && !LLVMGetNextUse(LLVMGetFirstUse(value));
}

static void store_component(struct lw_module *module, LLVMValueRef store, LLVMValueRef index,
                            LLVMValueRef value)
{
    LLVMTypeRef type = LLVMTypeOf(value);
    LLVMValueRef address =
        LLVMBuildGEP2(module->builder, type, LLVMGetOperand(store, 1), &index, 1, "");
    LLVMValueRef narrow = LLVMBuildStore(module->builder, value, address);
    unsigned size = LLVMABISizeOfType(module->layout, type);
    LLVMSetAlignment(narrow, size < LLVMGetAlignment(store) ? size : LLVMGetAlignment(store));
    LLVMSetVolatile(narrow, LLVMGetVolatile(store));
}

/* A swizzle such as `v.xz = u` is a shuffle that keeps the other components where they are. */
static void store_swizzle(struct lw_module *module, LLVMValueRef store, LLVMValueRef shuffle)
{
    LLVMTypeRef index_type = LLVMInt32TypeInContext(module->context);
    for (unsigned i = 0; i < LLVMGetNumMaskElements(shuffle); i++) {
        int source = LLVMGetMaskValue(shuffle, i);
        if (source == (int)i || source == LLVMGetUndefMaskElem())
            continue;
        LLVMValueRef index = LLVMConstInt(index_type, i, false);
        store_component(module, store, index,
                        LLVMBuildExtractElement(module->builder, shuffle, index, ""));
    }
}

/* A swizzle that names every component, as in `v.wzyx = u`, starts with a load that nothing uses.
 */
static void drop_needless_load(LLVMValueRef store)
{
    LLVMValueRef value = LLVMGetOperand(store, 0), load = LLVMGetPreviousInstruction(store);
    if (load == value && LLVMIsAShuffleVectorInst(value))
        load = LLVMGetPreviousInstruction(load);
    if (load && LLVMIsALoadInst(load) && !LLVMGetFirstUse(load) &&
        LLVMGetTypeKind(LLVMTypeOf(load)) == LLVMVectorTypeKind &&
        LLVMTypeOf(load) == LLVMTypeOf(value) &&
        LLVMGetOperand(load, 0) == LLVMGetOperand(store, 1))
        LLVMInstructionEraseFromParent(load);
}

static void narrow_store(struct lw_module *module, LLVMValueRef store)
{
    LLVMValueRef changed = LLVMGetOperand(store, 0), pointer = LLVMGetOperand(store, 1);
    drop_needless_load(store);
    if (LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)) == LW_PRIVATE ||
        !(LLVMIsAInsertElementInst(changed) || LLVMIsAShuffleVectorInst(changed)))
        return;
    LLVMValueRef load = LLVMGetOperand(changed, 0);
    if (!LLVMIsALoadInst(load) || LLVMGetOperand(load, 0) != pointer || !has_one_use(load) ||
        !has_one_use(changed) || LLVMTypeOf(load) != LLVMTypeOf(changed) ||
        LLVMGetNextInstruction(changed) != store)
        return;
    /* `v = v.yxzw` has this shape too, but takes nothing from the second operand. */
    if (LLVMIsAShuffleVectorInst(changed) && LLVMIsUndef(LLVMGetOperand(changed, 1)))
        return;

    LLVMPositionBuilderBefore(module->builder, store);
    if (LLVMIsAInsertElementInst(changed))
        store_component(module, store, LLVMGetOperand(changed, 2), LLVMGetOperand(changed, 1));
    else
        store_swizzle(module, store, changed);
    LLVMInstructionEraseFromParent(store);
}

void lw_narrow_component_stores(struct lw_module *module, LLVMValueRef function)
{
    LLVMBasicBlockRef current = LLVMGetInsertBlock(module->builder);
    LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(module->builder);
    LW_EACH_IN_FUNCTION (instruction, function)
        if (LLVMIsAStoreInst(instruction))
            narrow_store(module, instruction);
    LLVMPositionBuilderAtEnd(module->builder, current);
    LLVMSetCurrentDebugLocation2(module->builder, location);
}
