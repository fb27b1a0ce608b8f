/* LLVM types as lists of scalars. */
#include "frontend/lower/translate.h"

struct lw_scalar lw_element_type(struct lw_translator *translator, LLVMTypeRef type)
{
    switch (LLVMGetTypeKind(type)) {
    case LLVMVectorTypeKind:
        return lw_element_type(translator, LLVMGetElementType(type));
    case LLVMVoidTypeKind:
        return (struct lw_scalar){LW_VOID, 0};
    case LLVMHalfTypeKind:
        return (struct lw_scalar){LW_FLOATING, 16};
    case LLVMFloatTypeKind:
        return (struct lw_scalar){LW_FLOATING, 32};
    case LLVMDoubleTypeKind:
        return (struct lw_scalar){LW_FLOATING, 64};
    case LLVMPointerTypeKind:
        return (struct lw_scalar){LW_POINTER, 64};
    case LLVMTargetExtTypeKind: /* an image, a sampler or an event */
        return (struct lw_scalar){LW_UNSIGNED, 64};
    case LLVMIntegerTypeKind: {
        unsigned bits = LLVMGetIntTypeWidth(type);
        if (bits <= 64)
            return (struct lw_scalar){bits == 1 ? LW_BOOLEAN : LW_UNSIGNED, bits};
        break;
    }
    default:
        break;
    }
    char *text = LLVMPrintTypeToString(type);
    const char *name = lw_format("%s", text);
    LLVMDisposeMessage(text);
    lw_refuse(translator, "values of type '%s' are not supported", name);
}

static void add_leaves(struct lw_translator *translator, lw_leaves *leaves, LLVMTypeRef type,
                       uint64_t offset)
{
    uint64_t count = lw_member_count(type);
    if (!lw_is_composite(type) && LLVMGetTypeKind(type) != LLVMVoidTypeKind)
        LW_PUSH(*leaves, {lw_element_type(translator, type), offset});
    for (uint64_t i = 0; i < count; i++) {
        LLVMTypeRef member = type;
        uint64_t member_offset = lw_member_offset(translator->module, &member, i);
        add_leaves(translator, leaves, member, offset + member_offset);
    }
}

lw_leaves lw_leaves_of(struct lw_translator *translator, LLVMTypeRef type)
{
    lw_leaves leaves = {0};
    add_leaves(translator, &leaves, type, 0);
    return leaves;
}

bool lw_is_composite(LLVMTypeRef type)
{
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind || kind == LLVMVectorTypeKind;
}

uint64_t lw_member_count(LLVMTypeRef type)
{
    switch (LLVMGetTypeKind(type)) {
    case LLVMStructTypeKind:
        return LLVMCountStructElementTypes(type);
    case LLVMArrayTypeKind:
        return LLVMGetArrayLength2(type);
    case LLVMVectorTypeKind:
        return LLVMGetVectorSize(type);
    default:
        return 0;
    }
}

uint64_t lw_member_offset(const struct lw_module *module, LLVMTypeRef *type, uint64_t index)
{
    struct lw_gep_step step = lw_step_into(module, type, 2, index);
    return step.offset + index * step.stride;
}
