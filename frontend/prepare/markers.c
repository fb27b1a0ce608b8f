/* Writes down, for the checks, what promotion would lose: where a variable is fresh, which array an
 * index is for, and which bytes of a copy are padding. */
#include "frontend/prepare/prepare.h"

#include <stdlib.h>
#include <string.h>

static LLVMValueRef number(const struct lw_module *module, uint64_t value)
{
    return LLVMConstInt(LLVMInt64TypeInContext(module->context), value, false);
}

static uint64_t size_of(const struct lw_module *module, LLVMTypeRef type)
{
    return LLVMABISizeOfType(module->layout, type);
}

static bool has_opcode(LLVMValueRef value, LLVMOpcode opcode)
{
    return LLVMIsAConstantExpr(value)
               ? LLVMGetConstOpcode(value) == opcode
               : LLVMIsAInstruction(value) && LLVMGetInstructionOpcode(value) == opcode;
}

static LLVMValueRef without_casts(LLVMValueRef pointer)
{
    while (has_opcode(pointer, LLVMAddrSpaceCast))
        pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

static LLVMTypeRef variable_type(LLVMValueRef pointer)
{
    return LLVMIsAAllocaInst(pointer)       ? LLVMGetAllocatedType(pointer)
           : LLVMIsAGlobalVariable(pointer) ? LLVMGlobalGetValueType(pointer)
                                            : NULL;
}

const char *lw_declared_text(LLVMValueRef instruction)
{
    if (!LLVMIsACallInst(instruction) ||
        !strstr(lw_name_of(LLVMGetCalledValue(instruction)), "llvm.var.annotation"))
        return NULL;
    LLVMValueRef global = LLVMGetOperand(instruction, 1);
    LLVMValueRef text = LLVMIsAGlobalVariable(global) ? LLVMGetInitializer(global) : NULL;
    if (!text || !LLVMIsAConstantDataArray(text) || !LLVMIsConstantString(text))
        return NULL;
    size_t length, prefix = strlen(LW_DECLARATION);
    const char *bytes = LLVMGetAsString(text, &length);
    bytes = lw_copy_text(bytes, length);
    return strncmp(bytes, LW_DECLARATION, prefix) == 0 ? bytes + prefix : NULL;
}

/* lw_promote_scalars takes only a variable that is stored whole, and SROA splits a fill. */
void lw_mark_declaration(struct lw_module *module, LLVMValueRef variable, const char *text)
{
    char *name;
    uint64_t size = strtoull(text, &name, 10);
    LLVMValueRef interned = number(module, lw_intern(module->unit, name + strspn(name, " ")));
    LLVMTypeRef type = variable_type(variable);
    bool is_whole = type && !lw_is_array_or_struct(type);
    LLVMValueRef value =
        lw_call_with(module, LW_UNDEFINED_MARKER,
                     is_whole ? type : LLVMInt8TypeInContext(module->context), &interned, 1);
    if (is_whole)
        LLVMBuildStore(module->builder, value, variable);
    else
        LLVMBuildMemSet(module->builder, variable, value, number(module, size), 1);
}

static uint64_t constant_or_zero(LLVMValueRef index)
{
    return LLVMIsAConstantInt(index) ? LLVMConstIntGetZExtValue(index) : 0;
}

/* What a GEP has selected once it has taken the operands before `end`. */
static LLVMTypeRef selected_type(const struct lw_module *module, LLVMValueRef gep, int end)
{
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    for (int i = 1; i < end; i++)
        lw_step_into(module, &type, i, constant_or_zero(LLVMGetOperand(gep, i)));
    return type;
}

/* By an old habit, a struct's last array has one element and is used as if it had any number. */
static bool is_last_member(const struct lw_module *module, LLVMValueRef gep)
{
    if (!has_opcode(gep, LLVMGetElementPtr))
        return false;
    int last = LLVMGetNumOperands(gep) - 1;
    LLVMTypeRef outer = selected_type(module, gep, last);
    return last > 1 && LLVMGetTypeKind(outer) == LLVMStructTypeKind &&
           constant_or_zero(LLVMGetOperand(gep, last)) + 1 == LLVMCountStructElementTypes(outer);
}

/* An array that is a whole variable is left to the check of bounds. */
static void mark_index(struct lw_module *module, LLVMValueRef gep, int position)
{
    LLVMTypeRef array = selected_type(module, gep, position);
    if (LLVMGetTypeKind(array) != LLVMArrayTypeKind)
        return;
    LLVMValueRef base = without_casts(LLVMGetOperand(gep, 0)),
                 index = LLVMGetOperand(gep, position);
    LLVMTypeRef whole = variable_type(base);
    uint64_t length = LLVMGetArrayLength2(array);
    if (length == 0 || (length == 1 && is_last_member(module, base)) ||
        (whole && size_of(module, whole) == size_of(module, array)) ||
        (LLVMIsAConstantInt(index) && constant_or_zero(index) < length))
        return;
    LLVMValueRef arguments[] = {LLVMBuildIntCast2(module->builder, index,
                                                  LLVMInt64TypeInContext(module->context), true,
                                                  ""),
                                number(module, length)};
    lw_call_with(module, LW_INDEX_MARKER, LLVMVoidTypeInContext(module->context), arguments, 2);
}

/* Pointer arithmetic may come back from one past an array's end, so the walk stops there. */
static void mark_pointer(struct lw_module *module, LLVMValueRef pointer)
{
    for (LLVMValueRef gep = without_casts(pointer); has_opcode(gep, LLVMGetElementPtr);
         gep = without_casts(LLVMGetOperand(gep, 0))) {
        for (int i = 2; i < LLVMGetNumOperands(gep); i++)
            mark_index(module, gep, i);
        if (LLVMGetNumOperands(gep) > 1 && !LLVMIsNull(LLVMGetOperand(gep, 1)))
            return;
    }
}

void lw_mark_indices(struct lw_module *module, LLVMValueRef instruction)
{
    bool is_atomic = LLVMIsACallInst(instruction) && LLVMGetNumArgOperands(instruction) > 0 &&
                     strstr(lw_name_of(LLVMGetCalledValue(instruction)), "atom");
    if (LLVMIsALoadInst(instruction) || LLVMIsAMemIntrinsic(instruction) || is_atomic)
        mark_pointer(module, LLVMGetOperand(instruction, 0));
    if (LLVMIsAStoreInst(instruction) || LLVMIsAMemCpyInst(instruction))
        mark_pointer(module, LLVMGetOperand(instruction, 1));
}

/* Any byte of a union may be unused. Clang spells the padding that an attribute asks for as an
 * array of bytes, which cannot be told from the user's. */
static void paint_payload(const struct lw_module *module, LLVMTypeRef type, char *bytes)
{
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
        if (lw_is_union(type))
            return;
        for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
            paint_payload(module, LLVMStructGetTypeAtIndex(type, i),
                          bytes + LLVMOffsetOfElement(module->layout, type, i));
    } else if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) {
        uint64_t stride = size_of(module, LLVMGetElementType(type));
        for (uint64_t i = 0; stride > 1 && i < LLVMGetArrayLength2(type); i++)
            paint_payload(module, LLVMGetElementType(type), bytes + i * stride);
    } else {
        memset(bytes, LW_PAYLOAD, LLVMStoreSizeOfType(module->layout, type));
    }
}

/* The type of the `size` bytes at a pointer, or NULL. */
static LLVMTypeRef copied_type(const struct lw_module *module, LLVMValueRef pointer, uint64_t size)
{
    pointer = without_casts(pointer);
    LLVMTypeRef type = has_opcode(pointer, LLVMGetElementPtr)
                           ? selected_type(module, pointer, LLVMGetNumOperands(pointer))
                           : variable_type(pointer);
    return type && size_of(module, type) == size && size <= LW_MAX_PRIVATE_BYTES ? type : NULL;
}

/* Where the type is not plain to see, any byte may be padding. */
static const char *padding_of(const struct lw_module *module, LLVMValueRef copy)
{
    uint64_t size = constant_or_zero(LLVMGetOperand(copy, 2));
    LLVMTypeRef type = copied_type(module, LLVMGetOperand(copy, 1), size);
    if (!type)
        type = copied_type(module, LLVMGetOperand(copy, 0), size);
    size = type ? size : 1;
    char *bytes = memset(LW_NEW(char, size + 1), LW_PADDING, size);
    if (type)
        paint_payload(module, type, bytes);
    return bytes;
}

static void mark_copy(struct lw_module *module, LLVMValueRef copy)
{
    LLVMValueRef to = LLVMGetOperand(copy, 0);
    unsigned space = LLVMGetPointerAddressSpace(LLVMTypeOf(without_casts(to)));
    if (space == LW_PRIVATE || space == LW_LOCAL)
        return;
    const char *padding = padding_of(module, copy);
    if (!strchr(padding, LW_PADDING))
        return;
    LLVMPositionBuilderBefore(module->builder, copy);
    LLVMValueRef arguments[] = {to, LLVMGetOperand(copy, 1), LLVMGetOperand(copy, 2),
                                number(module, lw_intern(module->unit, padding))};
    lw_call_with(module, LW_COPY_MARKER, LLVMVoidTypeInContext(module->context), arguments,
                 LW_COUNT(arguments));
    LLVMInstructionEraseFromParent(copy);
}

void lw_mark_padded_copies(struct lw_module *module, LLVMValueRef function)
{
    LW_EACH_IN_FUNCTION (instruction, function)
        if (LLVMIsAMemCpyInst(instruction) || LLVMIsAMemMoveInst(instruction))
            mark_copy(module, instruction);
}
