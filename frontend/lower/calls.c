/* Every call that is left after flattening is to a function without a body: a built-in, an LLVM
 * intrinsic, or a host function. This describes the first two to frontend/builtins, which knows
 * nothing of LLVM. */
#include "frontend/builtins/builtins.h"
#include "frontend/lower/translate.h"

#include <string.h>

static struct lw_call_argument describe_argument(struct lw_translator *translator,
                                                 LLVMValueRef operand)
{
    LLVMTypeRef type = LLVMTypeOf(operand);
    if (LLVMGetTypeKind(type) == LLVMMetadataTypeKind)
        return (struct lw_call_argument){.type_name = ""};
    struct lw_call_argument argument = {
        .value = lw_value_of(translator, operand),
        .type = lw_element_type(translator, type),
        .type_name = "",
    };
    if (LLVMGetTypeKind(type) == LLVMPointerTypeKind)
        argument.target = lw_target_of(translator, operand, 1);
    return argument;
}

/* Built-ins are mangled, or have a name that a program may not use. */
static bool is_plain_name(const char *name)
{
    return !strchr(name, '.') && !lw_consume(&name, "_Z") && !lw_consume(&name, "__");
}

struct lw_value lw_translate_call(struct lw_translator *translator, LLVMValueRef instruction)
{
    LLVMValueRef callee = LLVMGetCalledValue(instruction);
    if (LLVMIsAInlineAsm(callee))
        return lw_translate_assembly(translator, instruction);
    if (!LLVMIsAFunction(callee))
        lw_refuse(translator, "a call through a pointer is not supported");
    if (LLVMIsAMemIntrinsic(instruction)) {
        lw_translate_memory_intrinsic(translator, instruction);
        return (struct lw_value){0};
    }

    const char *symbol = lw_name_of(callee);
    if (strcmp(symbol, "printf") == 0)
        return lw_translate_foreign_call(translator, instruction, LW_OP_print);
    if (is_plain_name(symbol) && translator->module->calls_host)
        return lw_translate_foreign_call(translator, instruction, LW_OP_call_host);

    lw_leaves results = lw_leaves_of(translator, LLVMTypeOf(instruction));
    struct lw_call call = {
        .builder = translator->builder,
        .count = LLVMGetNumArgOperands(instruction),
        .result = lw_new_value(results.count),
        .result_type = results.count ? results.items[0].type : (struct lw_scalar){LW_VOID, 0},
    };
    call.arguments = LW_NEW(struct lw_call_argument, call.count);
    for (unsigned i = 0; i < call.count; i++)
        call.arguments[i] = describe_argument(translator, LLVMGetOperand(instruction, i));

    lw_demangle(&call, symbol);
    uint32_t first_node = call.builder->block->nodes.count;
    if (!is_plain_name(symbol) && !lw_function_attribute(callee, LW_OWN_OVERLOAD) &&
        lw_expand_builtin(&call)) {
        if (translator->module->marks_lines)
            lw_mark_operation(&call, first_node);
        return call.result;
    }
    if (LLVMGetIntrinsicID(callee))
        lw_refuse(translator, "the LLVM intrinsic '%s' is not supported", call.name);
    lw_refuse(translator, "function '%s' is called but never defined", call.name);
}
