/* Small questions about LLVM IR that several steps ask. */
#include "frontend/prepare/prepare.h"

#include <string.h>

const char *lw_name_of(LLVMValueRef value)
{
    size_t length;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

bool lw_has_metadata(const struct lw_module *module, LLVMValueRef instruction, const char *kind)
{
    return LLVMGetMetadata(instruction,
                           LLVMGetMDKindIDInContext(module->context, kind, strlen(kind))) != NULL;
}

LLVMTypeRef lw_by_value_type(LLVMValueRef function, unsigned parameter)
{
    LLVMAttributeRef by_value = LLVMGetEnumAttributeAtIndex(
        function, parameter + 1, LLVMGetEnumAttributeKindForName("byval", strlen("byval")));
    return by_value ? LLVMGetTypeAttributeValue(by_value) : NULL;
}

uint32_t lw_source_site(struct lw_module *module, LLVMValueRef value, uint32_t caller)
{
    bool is_instruction = LLVMIsAInstruction(value);
    LLVMValueRef function =
        is_instruction ? LLVMGetBasicBlockParent(LLVMGetInstructionParent(value)) : value;
    const char *name = lw_name_of(function);
    name = lw_copy_text(name, strcspn(name, ".")); /* what follows keeps symbols apart */
    unsigned length = 0;
    const char *file = LLVMGetDebugLocFilename(value, &length);
    return lw_add_site(module->unit,
                       (struct lw_site){
                           .file = lw_intern(module->unit, length ? file : ""),
                           .function = lw_intern(module->unit, name),
                           .line = LLVMGetDebugLocLine(value),
                           .column = is_instruction ? LLVMGetDebugLocColumn(value) : 0,
                           .caller = caller,
                       });
}

void lw_call_marker(struct lw_module *module, const char *name, LLVMValueRef argument)
{
    LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(module->context), NULL, 0, true);
    LLVMValueRef marker = LLVMGetNamedFunction(module->module, name);
    if (!marker)
        marker = LLVMAddFunction(module->module, name, type);
    LLVMBuildCall2(module->builder, type, marker, &argument, argument ? 1 : 0, "");
}

struct lw_gep_step lw_step_into(const struct lw_module *module, LLVMTypeRef *type, int position,
                                uint64_t index)
{
    if (position > 1 && LLVMGetTypeKind(*type) == LLVMStructTypeKind) {
        uint64_t offset = LLVMOffsetOfElement(module->layout, *type, index);
        *type = LLVMStructGetTypeAtIndex(*type, index);
        return (struct lw_gep_step){.offset = offset};
    }
    if (position > 1)
        *type = LLVMGetElementType(*type);
    return (struct lw_gep_step){.stride = LLVMABISizeOfType(module->layout, *type)};
}
