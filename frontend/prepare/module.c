/* Small questions about LLVM IR that several steps ask. */
#include "frontend/prepare/order.h"
#include "frontend/prepare/prepare.h"

#include <ctype.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

const struct lw_order *lw_order_of(struct lw_module *module, LLVMValueRef function)
{
    struct lw_order *order = lw_map_get(&module->orders, function);
    if (!order) {
        lw_narrow_component_stores(module, function);
        order = lw_order_blocks(function, module->unit->arm_seed);
        lw_map_put(&module->orders, function, order);
    }
    return order;
}

LLVMValueRef lw_callee_of(LLVMValueRef call)
{
    LLVMValueRef callee = LLVMGetCalledValue(call);
    while (LLVMIsAGlobalAlias(callee))
        callee = LLVMAliasGetAliasee(callee);
    return callee;
}

bool lw_has_metadata(const struct lw_module *module, LLVMValueRef instruction, const char *kind)
{
    return LLVMGetMetadata(instruction, lw_metadata_kind(module->context, kind)) != NULL;
}

LLVMTypeRef lw_by_value_type(LLVMValueRef function, unsigned parameter)
{
    LLVMAttributeRef by_value =
        LLVMGetEnumAttributeAtIndex(function, parameter + 1, lw_attribute_kind("byval"));
    return by_value ? LLVMGetTypeAttributeValue(by_value) : NULL;
}

/* "#line 5", or "# 5" as a preprocessor writes it. */
static bool has_line_directive(const char *text)
{
    for (const char *line = text; *line; line = strchrnul(line, '\n')) {
        line += strspn(line, " \t\n");
        if (*line != '#')
            continue;
        line += 1 + strspn(line + 1, " \t");
        if (isdigit((unsigned char)*line) || strncmp(line, "line", strlen("line")) == 0)
            return true;
    }
    return false;
}

static const char *base_name(LLVMMetadataRef file)
{
    unsigned length = 0;
    const char *name = LLVMDIFileGetFilename(file, &length);
    return basename(lw_copy_text(name, length));
}

/* Clang 19 embeds no text for a file whose first declaration comes from a macro. The compile unit
 * has another entry for the main file. */
static LLVMMetadataRef with_text(LLVMModuleRef module, LLVMMetadataRef file)
{
    unsigned length = 0, count = LLVMGetNamedMetadataNumOperands(module, "llvm.dbg.cu");
    LLVMValueRef *units = LW_NEW(LLVMValueRef, count);
    LLVMGetNamedMetadataOperands(module, "llvm.dbg.cu", units);
    LLVMDIFileGetSource(file, &length);
    for (unsigned i = 0; i < count && length == 0; i++) {
        LLVMMetadataRef other = LLVMDIScopeGetFile(LLVMValueAsMetadata(units[i]));
        if (other && strcmp(base_name(other), base_name(file)) == 0)
            return other;
    }
    return file;
}

/* After a #line directive, the numbers of lines no longer find them in the text. */
static uint32_t source_text(struct lw_module *module, LLVMValueRef value)
{
    LLVMMetadataRef scope = LLVMIsAInstruction(value) ? LLVMInstructionGetDebugLoc(value) : NULL;
    scope = scope                    ? LLVMDILocationGetScope(scope)
            : LLVMIsAFunction(value) ? LLVMGetSubprogram(value)
                                     : NULL;
    LLVMMetadataRef file = scope ? LLVMDIScopeGetFile(scope) : NULL;
    if (!file)
        return 0;
    uint32_t *offset = lw_map_get(&module->sources, file);
    if (!offset) {
        unsigned length = 0;
        const char *text = LLVMDIFileGetSource(with_text(module->module, file), &length);
        text = lw_copy_text(length ? text : "", length);
        offset = LW_NEW(uint32_t, 1);
        *offset = has_line_directive(text) ? 0 : lw_intern(module->unit, text);
        lw_map_put(&module->sources, file, offset);
    }
    return *offset;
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
                           .source = source_text(module, value),
                           .line = LLVMGetDebugLocLine(value),
                           .column = is_instruction ? LLVMGetDebugLocColumn(value) : 0,
                           .caller = caller,
                       });
}

LLVMValueRef lw_call_with(struct lw_module *module, const char *name, LLVMTypeRef result,
                          LLVMValueRef *arguments, unsigned count)
{
    LLVMTypeRef type = LLVMFunctionType(result, NULL, 0, true);
    return lw_build_call_by_name(module->builder, module->module, name, type, arguments, count);
}

void lw_call_marker(struct lw_module *module, const char *name, LLVMValueRef argument)
{
    lw_call_with(module, name, LLVMVoidTypeInContext(module->context), &argument, argument ? 1 : 0);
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
