/* Short forms of what LLVM's C API makes long. */
#ifndef LW_LLVM_H
#define LW_LLVM_H

#include <llvm-c/Core.h>
#include <stdbool.h>
#include <string.h>

/* The body may erase the instruction. */
#define LW_EACH_INSTRUCTION(instruction, block)                            \
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block), next_; \
         instruction && (next_ = LLVMGetNextInstruction(instruction), true); instruction = next_)

#define LW_EACH_IN_FUNCTION(instruction, function)                            \
    for (LLVMBasicBlockRef block_ = LLVMGetFirstBasicBlock(function); block_; \
         block_ = LLVMGetNextBasicBlock(block_))                              \
        LW_EACH_INSTRUCTION (instruction, block_)

static inline const char *lw_name_of(LLVMValueRef value)
{
    size_t length;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

static inline unsigned lw_attribute_kind(const char *name)
{
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

/* One that is named by a text; NULL if the function lacks it. */
static inline LLVMAttributeRef lw_function_attribute(LLVMValueRef function, const char *name)
{
    return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, strlen(name));
}

static inline unsigned lw_metadata_kind(LLVMContextRef context, const char *name)
{
    return LLVMGetMDKindIDInContext(context, name, strlen(name));
}

static inline bool lw_is_array_or_struct(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMArrayTypeKind ||
           LLVMGetTypeKind(type) == LLVMStructTypeKind;
}

/* Of a struct type. Only clang's name for it tells. */
static inline bool lw_is_union(LLVMTypeRef type)
{
    const char *name = LLVMGetStructName(type);
    return name && strncmp(name, "union.", strlen("union.")) == 0;
}

static inline LLVMValueRef lw_build_call(LLVMBuilderRef builder, LLVMValueRef function,
                                         LLVMValueRef *arguments, unsigned count)
{
    return LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function, arguments, count,
                          "");
}

/* Declares the function if it is new. Its calls need not all have one type. */
static inline LLVMValueRef lw_build_call_by_name(LLVMBuilderRef builder, LLVMModuleRef module,
                                                 const char *name, LLVMTypeRef type,
                                                 LLVMValueRef *arguments, unsigned count)
{
    LLVMValueRef callee = LLVMGetNamedFunction(module, name);
    return LLVMBuildCall2(builder, type, callee ? callee : LLVMAddFunction(module, name, type),
                          arguments, count, "");
}

#endif
