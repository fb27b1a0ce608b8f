/* LLVM's arithmetic, comparisons and numeric casts, for one component. */
#include "frontend/lower/translate.h"

static struct lw_scalar as_signed(struct lw_scalar type)
{
    return (struct lw_scalar){LW_SIGNED, type.bits};
}

/* LLVM's i1 is an integer too, and true is -1 when it is signed. */
static lw_node *unpack_integer(struct lw_builder *builder, lw_node *value, struct lw_scalar type,
                               bool is_signed)
{
    if (type.kind == LW_BOOLEAN)
        return lw_select(builder, value, lw_constant(builder, LW_32, is_signed ? -1 : 1),
                         lw_constant(builder, LW_32, 0));
    return is_signed ? lw_unpack(builder, value, as_signed(type)) : value;
}

static lw_node *pack_integer(struct lw_builder *builder, lw_node *value, struct lw_scalar type)
{
    if (type.kind == LW_BOOLEAN)
        return lw_emit_by(builder, LW_OP_ne, lw_emit_by(builder, LW_OP_and, value, 1), 0);
    return lw_pack(builder, value, type);
}

static lw_node *compare_integers(struct lw_builder *builder, LLVMIntPredicate predicate,
                                 struct lw_scalar type, lw_node *a, lw_node *b)
{
    static const struct {
        enum lw_opcode opcode;
        bool swaps;
    } forms[] = {
        [LLVMIntEQ] = {LW_OP_eq, false},   [LLVMIntNE] = {LW_OP_ne, false},
        [LLVMIntUGT] = {LW_OP_ult, true},  [LLVMIntUGE] = {LW_OP_ule, true},
        [LLVMIntULT] = {LW_OP_ult, false}, [LLVMIntULE] = {LW_OP_ule, false},
        [LLVMIntSGT] = {LW_OP_slt, true},  [LLVMIntSGE] = {LW_OP_sle, true},
        [LLVMIntSLT] = {LW_OP_slt, false}, [LLVMIntSLE] = {LW_OP_sle, false},
    };
    a = unpack_integer(builder, a, type, predicate >= LLVMIntSGT);
    b = unpack_integer(builder, b, type, predicate >= LLVMIntSGT);
    bool swaps = forms[predicate].swaps;
    return lw_emit(builder, forms[predicate].opcode, swaps ? b : a, swaps ? a : b);
}

static lw_node *compare_reals(struct lw_builder *builder, LLVMRealPredicate predicate, lw_node *a,
                              lw_node *b)
{
    switch (predicate) {
    case LLVMRealPredicateFalse:
        return lw_constant(builder, LW_BOOL, false);
    case LLVMRealOEQ:
        return lw_emit(builder, LW_OP_feq, a, b);
    case LLVMRealOGT:
        return lw_emit(builder, LW_OP_flt, b, a);
    case LLVMRealOGE:
        return lw_emit(builder, LW_OP_fle, b, a);
    case LLVMRealOLT:
        return lw_emit(builder, LW_OP_flt, a, b);
    case LLVMRealOLE:
        return lw_emit(builder, LW_OP_fle, a, b);
    case LLVMRealONE:
        return lw_emit(builder, LW_OP_or, lw_emit(builder, LW_OP_flt, a, b),
                       lw_emit(builder, LW_OP_flt, b, a));
    case LLVMRealORD:
        return lw_emit(builder, LW_OP_and, lw_emit(builder, LW_OP_feq, a, a),
                       lw_emit(builder, LW_OP_feq, b, b));
    default: /* Each unordered predicate is numbered as the complement of its opposite. */
        return lw_not(builder, compare_reals(builder, predicate ^ LLVMRealPredicateTrue, a, b));
    }
}

static lw_node *translate_integer(struct lw_builder *builder, LLVMOpcode opcode,
                                  struct lw_scalar type, lw_node *a, lw_node *b)
{
    static const enum lw_opcode direct[] = {
        [LLVMAdd] = LW_OP_add, [LLVMSub] = LW_OP_sub,   [LLVMMul] = LW_OP_mul,
        [LLVMShl] = LW_OP_shl, [LLVMLShr] = LW_OP_ushr, [LLVMAShr] = LW_OP_sshr,
    };
    bool is_signed = opcode == LLVMSDiv || opcode == LLVMSRem || opcode == LLVMAShr;
    a = unpack_integer(builder, a, type, is_signed);
    b = unpack_integer(builder, b, type, is_signed);
    lw_node *result = opcode == LLVMSDiv || opcode == LLVMUDiv ? lw_divide(builder, a, b, is_signed)
                      : opcode == LLVMSRem || opcode == LLVMURem
                          ? lw_remainder(builder, a, b, is_signed)
                          : lw_emit(builder, direct[opcode], a, b);
    return pack_integer(builder, result, type);
}

static lw_node *translate_cast(struct lw_builder *builder, LLVMOpcode opcode, lw_node *a,
                               struct lw_scalar from, struct lw_scalar to)
{
    if (opcode == LLVMSExt || opcode == LLVMSIToFP) {
        a = unpack_integer(builder, a, from, true);
        from = (struct lw_scalar){LW_SIGNED, a->type == LW_64 ? 64 : 32};
    }
    if (to.kind == LW_BOOLEAN)
        return pack_integer(builder,
                            lw_convert(builder, a, from, (struct lw_scalar){LW_SIGNED, 32}), to);
    return lw_convert(builder, a, from, opcode == LLVMFPToSI ? as_signed(to) : to);
}

lw_node *lw_translate_component(struct lw_translator *translator, LLVMValueRef instruction,
                                LLVMOpcode opcode, lw_node *a, lw_node *b)
{
    static const enum lw_opcode direct[] = {
        [LLVMFAdd] = LW_OP_fadd, [LLVMFSub] = LW_OP_fsub, [LLVMFMul] = LW_OP_fmul,
        [LLVMFDiv] = LW_OP_fdiv, [LLVMAnd] = LW_OP_and,   [LLVMOr] = LW_OP_or,
        [LLVMXor] = LW_OP_xor,   [LLVMFRem] = LW_OP_fmod,
    };
    struct lw_builder *builder = translator->builder;
    struct lw_scalar type = lw_element_type(translator, LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    switch (opcode) {
    case LLVMAnd:
    case LLVMOr:
    case LLVMXor:
        return lw_emit(builder, direct[opcode], a, b);
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul:
    case LLVMUDiv:
    case LLVMSDiv:
    case LLVMURem:
    case LLVMSRem:
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        return translate_integer(builder, opcode, type, a, b);
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv:
    case LLVMFRem:
        /* A float has enough digits that rounding twice still gives the nearest half. */
        a = lw_emit(builder, direct[opcode], lw_unpack(builder, a, type),
                    lw_unpack(builder, b, type));
        return lw_pack(builder, a, type);
    case LLVMFNeg:
        return lw_emit_by(builder, LW_OP_xor, a, (uint64_t)1 << (type.bits - 1));
    case LLVMICmp:
        return compare_integers(builder, LLVMGetICmpPredicate(instruction), type, a, b);
    case LLVMFCmp:
        return compare_reals(builder, LLVMGetFCmpPredicate(instruction),
                             lw_unpack(builder, a, type), lw_unpack(builder, b, type));
    case LLVMTrunc:
    case LLVMZExt:
    case LLVMSExt:
    case LLVMFPToUI:
    case LLVMFPToSI:
    case LLVMUIToFP:
    case LLVMSIToFP:
    case LLVMFPTrunc:
    case LLVMFPExt:
    case LLVMPtrToInt:
    case LLVMIntToPtr:
        return translate_cast(builder, opcode, a, type,
                              lw_element_type(translator, LLVMTypeOf(instruction)));
    default:
        return NULL;
    }
}
