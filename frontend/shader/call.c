/* Calls of built-ins. Their symbols are mangled as clang's are, but that a repeated type is spelled
 * out again; frontend/builtins reads either form. */
#include "frontend/shader/shader.h"

#include <inttypes.h>
#include <string.h>

static const char *counted(const char *name)
{
    return lw_format("%zu%s", strlen(name), name);
}

static const char *mangled(lw_data_type *type)
{
    static const char *const numbers[][4] = {
        [LW_DATA_BOOL] = {"b", "b", "b", "b"},
        [LW_DATA_SIGNED] = {"c", "s", "i", "l"},
        [LW_DATA_UNSIGNED] = {"h", "t", "j", "m"},
        [LW_DATA_REAL] = {"", "Dh", "f", "d"},
    };
    switch (type->kind) {
    case LW_DATA_BOOL:
    case LW_DATA_SIGNED:
    case LW_DATA_UNSIGNED:
    case LW_DATA_REAL:
        return numbers[type->kind][__builtin_ctz(type->size)];
    case LW_DATA_POINTER:
        return lw_format("PU3AS%d%s", type->space, mangled(type->element));
    case LW_DATA_VECTOR:
        return lw_format("Dv%" PRIu64 "_%s", type->count, mangled(type->element));
    case LW_DATA_OPAQUE:
        return counted(type->name);
    default:
        return "v";
    }
}

lw_datum lw_call_builtin(struct lw_shader *shader, const char *name, lw_data_type *result,
                         const lw_datum *arguments, unsigned count)
{
    const char *symbol = lw_format("_Z%s%s", counted(name), count ? "" : "v");
    LLVMTypeRef *types = LW_NEW(LLVMTypeRef, count);
    LLVMValueRef *values = LW_NEW(LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++) {
        symbol = lw_format("%s%s", symbol, mangled(arguments[i].type));
        types[i] = LLVMTypeOf(values[i] = arguments[i].llvm);
    }
    LLVMTypeRef type = LLVMFunctionType(result->llvm, types, count, false);
    return (lw_datum){
        lw_build_call_by_name(shader->builder, shader->module, symbol, type, values, count), result,
        false};
}
