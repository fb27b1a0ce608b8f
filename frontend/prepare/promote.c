/* Promotes scalars, and then runs SROA, the only LLVM pass that we use, on what is left.
 *
 * SROA deletes an access outside its variable, so those are found first, once the scalars have
 * shown which indices are constant. Their variables stay in memory, where the machine checks them.
 */
#include "frontend/prepare/prepare.h"

#include <assert.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <string.h>

enum verdict { SPLITTABLE, IN_MEMORY, FAULTY };

static enum verdict judge_access(uint64_t offset, uint64_t size, uint64_t limit)
{
    return size <= limit && offset <= limit - size ? SPLITTABLE : FAULTY;
}

/* Adds a GEP's offset, and returns whether it is constant. */
static bool add_offset(const struct lw_module *module, LLVMValueRef gep, uint64_t *offset)
{
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    for (int i = 1; i < LLVMGetNumOperands(gep); i++) {
        if (!LLVMIsAConstantInt(LLVMGetOperand(gep, i)))
            return false;
        int64_t index = LLVMConstIntGetSExtValue(LLVMGetOperand(gep, i));
        struct lw_gep_step step = lw_step_into(module, &type, i, index);
        *offset += step.offset + index * step.stride;
    }
    return true;
}

static enum verdict judge_uses(const struct lw_module *module, LLVMValueRef pointer,
                               uint64_t offset, uint64_t limit);

static enum verdict judge_use(const struct lw_module *module, LLVMValueRef user,
                              LLVMValueRef pointer, uint64_t offset, uint64_t limit)
{
    if (LLVMIsAGetElementPtrInst(user))
        return add_offset(module, user, &offset) ? judge_uses(module, user, offset, limit)
                                                 : IN_MEMORY;
    if (LLVMIsAAddrSpaceCastInst(user))
        return judge_uses(module, user, offset, limit);
    if (LLVMIsAMemIntrinsic(user) && LLVMIsAConstantInt(LLVMGetOperand(user, 2)))
        return judge_access(offset, LLVMConstIntGetZExtValue(LLVMGetOperand(user, 2)), limit);
    if (LLVMIsALoadInst(user) || (LLVMIsAStoreInst(user) && LLVMGetOperand(user, 1) == pointer)) {
        LLVMValueRef value = LLVMIsALoadInst(user) ? user : LLVMGetOperand(user, 0);
        return judge_access(offset, LLVMStoreSizeOfType(module->layout, LLVMTypeOf(value)), limit);
    }
    return SPLITTABLE;
}

static enum verdict judge_uses(const struct lw_module *module, LLVMValueRef pointer,
                               uint64_t offset, uint64_t limit)
{
    enum verdict worst = SPLITTABLE;
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        enum verdict verdict = judge_use(module, LLVMGetUser(use), pointer, offset, limit);
        worst = verdict > worst ? verdict : worst;
    }
    return worst;
}

/* Returns whether SROA has anything to do. */
static bool pin_faulty_variables(struct lw_module *module, LLVMValueRef function)
{
    bool has_work = false;
    LLVMBasicBlockRef prologue = LLVMGetEntryBasicBlock(function);
    LLVMPositionBuilderBefore(module->builder, LLVMGetBasicBlockTerminator(prologue));
    LW_EACH_INSTRUCTION (variable, prologue) {
        if (!LLVMIsAAllocaInst(variable))
            continue;
        uint64_t size = LLVMABISizeOfType(module->layout, LLVMGetAllocatedType(variable));
        if (judge_uses(module, variable, 0, size) == SPLITTABLE)
            has_work = true;
        else
            lw_call_marker(module, LW_PIN_MARKER, variable);
    }
    return has_work;
}

static void split_aggregates(struct lw_module *module)
{
    /* The pass skips the functions that were copied from. The copies have no names. */
    LLVMAttributeRef skip =
        LLVMCreateEnumAttribute(module->context, lw_attribute_kind("optnone"), 0);
    for (LLVMValueRef function = LLVMGetFirstFunction(module->module); function;
         function = LLVMGetNextFunction(function))
        if (*lw_name_of(function) && !LLVMIsDeclaration(function))
            LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, skip);

    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error =
        LLVMRunPasses(module->module, "function(sroa<preserve-cfg>)", NULL, options);
    LLVMDisposePassBuilderOptions(options);
    assert(!error && "the name of the pass parses");
    (void)error;
}

void lw_promote(struct lw_module *module, const LLVMValueRef *functions, size_t count)
{
    bool has_work = false;
    for (size_t i = 0; i < count; i++) {
        lw_promote_scalars(module, functions[i]);
        if (module->unit->is_as_written)
            lw_mark_padded_copies(module, functions[i]);
        has_work |= pin_faulty_variables(module, functions[i]);
    }
    if (has_work)
        split_aggregates(module);
}
