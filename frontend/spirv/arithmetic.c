/* Arithmetic, comparisons and conversions. In SPIR-V the opcode has the sign, not the type. */
#include "frontend/spirv/reader.h"

enum form { BINARY, SHIFT, COMPARISON, FUNCTION, FIELD, CLASS, CONVERSION, DOT, WIDE };
enum { FROM_SIGNED = 1, TO_SIGNED = 2, SATURATES = 4, SECOND_SIGNED = TO_SIGNED };

static const struct row {
    SpvOp opcode;
    enum form form;
    int variant; /* LLVM's opcode or predicate, or the flags above */
    const char *name;
} rows[] = {
#define ROW(opcode, form, variant) {SpvOp##opcode, form, variant, NULL}
#define CALL(opcode, form, name, variant) {SpvOp##opcode, form, variant, name}
    ROW(IAdd, BINARY, LLVMAdd),
    ROW(ISub, BINARY, LLVMSub),
    ROW(IMul, BINARY, LLVMMul),
    ROW(UDiv, BINARY, LLVMUDiv),
    ROW(SDiv, BINARY, LLVMSDiv),
    ROW(UMod, BINARY, LLVMURem),
    ROW(SRem, BINARY, LLVMSRem),
    ROW(FAdd, BINARY, LLVMFAdd),
    ROW(FSub, BINARY, LLVMFSub),
    ROW(FMul, BINARY, LLVMFMul),
    ROW(FDiv, BINARY, LLVMFDiv),
    ROW(FRem, BINARY, LLVMFRem),
    ROW(VectorTimesScalar, BINARY, LLVMFMul),
    ROW(MatrixTimesScalar, BINARY, LLVMFMul),
    ROW(BitwiseOr, BINARY, LLVMOr),
    ROW(BitwiseXor, BINARY, LLVMXor),
    ROW(BitwiseAnd, BINARY, LLVMAnd),
    ROW(LogicalOr, BINARY, LLVMOr),
    ROW(LogicalAnd, BINARY, LLVMAnd),
    ROW(LogicalNotEqual, BINARY, LLVMXor),
    ROW(ShiftLeftLogical, SHIFT, LLVMShl),
    ROW(ShiftRightLogical, SHIFT, LLVMLShr),
    ROW(ShiftRightArithmetic, SHIFT, LLVMAShr),

    ROW(LogicalEqual, COMPARISON, LLVMIntEQ),
    ROW(IEqual, COMPARISON, LLVMIntEQ),
    ROW(INotEqual, COMPARISON, LLVMIntNE),
    ROW(UGreaterThan, COMPARISON, LLVMIntUGT),
    ROW(SGreaterThan, COMPARISON, LLVMIntSGT),
    ROW(UGreaterThanEqual, COMPARISON, LLVMIntUGE),
    ROW(SGreaterThanEqual, COMPARISON, LLVMIntSGE),
    ROW(ULessThan, COMPARISON, LLVMIntULT),
    ROW(SLessThan, COMPARISON, LLVMIntSLT),
    ROW(ULessThanEqual, COMPARISON, LLVMIntULE),
    ROW(SLessThanEqual, COMPARISON, LLVMIntSLE),
    ROW(FOrdEqual, COMPARISON, LLVMRealOEQ),
    ROW(FUnordEqual, COMPARISON, LLVMRealUEQ),
    ROW(FOrdNotEqual, COMPARISON, LLVMRealONE),
    ROW(FUnordNotEqual, COMPARISON, LLVMRealUNE),
    ROW(FOrdLessThan, COMPARISON, LLVMRealOLT),
    ROW(FUnordLessThan, COMPARISON, LLVMRealULT),
    ROW(FOrdGreaterThan, COMPARISON, LLVMRealOGT),
    ROW(FUnordGreaterThan, COMPARISON, LLVMRealUGT),
    ROW(FOrdLessThanEqual, COMPARISON, LLVMRealOLE),
    ROW(FUnordLessThanEqual, COMPARISON, LLVMRealULE),
    ROW(FOrdGreaterThanEqual, COMPARISON, LLVMRealOGE),
    ROW(FUnordGreaterThanEqual, COMPARISON, LLVMRealUGE),
    ROW(LessOrGreater, COMPARISON, LLVMRealONE),
    ROW(Ordered, COMPARISON, LLVMRealORD),
    ROW(Unordered, COMPARISON, LLVMRealUNO),

    CALL(SMod, FUNCTION, "mod", 0),
    CALL(FMod, FUNCTION, "mod", 0),
    CALL(QuantizeToF16, FUNCTION, "quantise", 0),
    CALL(BitReverse, FUNCTION, "bit_reverse", 0),
    CALL(BitCount, FUNCTION, "popcount", 0),
    CALL(BitFieldInsert, FIELD, "bitfield_insert", 0),
    CALL(BitFieldSExtract, FIELD, "bitfield_extract_signed", 0),
    CALL(BitFieldUExtract, FIELD, "bitfield_extract_unsigned", 0),
    CALL(IsNan, CLASS, "isnan", 0),
    CALL(IsInf, CLASS, "isinf", 0),
    CALL(IsFinite, CLASS, "isfinite", 0),
    CALL(IsNormal, CLASS, "isnormal", 0),
    CALL(SignBitSet, CLASS, "signbit", 0),

    ROW(ConvertFToU, CONVERSION, 0),
    ROW(ConvertFToS, CONVERSION, TO_SIGNED),
    ROW(ConvertSToF, CONVERSION, FROM_SIGNED),
    ROW(ConvertUToF, CONVERSION, 0),
    ROW(UConvert, CONVERSION, 0),
    ROW(SConvert, CONVERSION, FROM_SIGNED | TO_SIGNED),
    ROW(FConvert, CONVERSION, 0),
    ROW(SatConvertSToU, CONVERSION, FROM_SIGNED | SATURATES),
    ROW(SatConvertUToS, CONVERSION, TO_SIGNED | SATURATES),

    ROW(UDot, DOT, 0),
    ROW(SDot, DOT, FROM_SIGNED | SECOND_SIGNED),
    ROW(SUDot, DOT, FROM_SIGNED),
    ROW(UDotAccSat, DOT, SATURATES),
    ROW(SDotAccSat, DOT, FROM_SIGNED | SECOND_SIGNED | SATURATES),
    ROW(SUDotAccSat, DOT, FROM_SIGNED | SATURATES),

    ROW(IAddCarry, WIDE, LLVMAdd),
    ROW(ISubBorrow, WIDE, LLVMSub),
    ROW(UMulExtended, WIDE, LLVMMul),
    ROW(SMulExtended, WIDE, LLVMMul),
};

const char *lw_rounding_suffix(uint32_t mode)
{
    static const char *const suffixes[] = {"_rte", "_rtz", "_rtp", "_rtn"};
    return suffixes[mode];
}

static lw_datum convert(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                        int flags)
{
    lw_datum value = lw_signed_as(lw_argument(reader, op, 0), flags & FROM_SIGNED);
    const uint32_t *rounding = lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationFPRoundingMode);
    bool saturates =
        flags & SATURATES || lw_is_decorated(reader, op->id, SpvDecorationSaturatedConversion);
    type = lw_with_sign(type, flags & TO_SIGNED);
    if (!rounding && !saturates)
        return lw_cast(reader->shader, value, type);
    return LW_CALL(reader->shader,
                   lw_format("convert_%s%s%s", lw_type_name(type), saturates ? "_sat" : "",
                             rounding ? lw_rounding_suffix(*rounding) : ""),
                   type, value);
}

static lw_datum integer_dot(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                            int flags)
{
    struct lw_shader *shader = reader->shader;
    lw_datum factors[2];
    type = lw_with_sign(type, flags & FROM_SIGNED);
    for (unsigned n = 0; n < 2; n++) {
        lw_datum factor = lw_argument(reader, op, n);
        if (!lw_has_parts(factor.type))
            factor = lw_reinterpret(
                shader, factor,
                lw_vector_type(lw_basic_type(shader->context, LW_DATA_SIGNED, 8), 4));
        factors[n] =
            lw_cast(shader, lw_signed_as(factor, flags & (n ? SECOND_SIGNED : FROM_SIGNED)), type);
    }
    lw_datum sum = lw_dot(shader, factors[0], factors[1]);
    return flags & SATURATES ? LW_CALL(shader, "add_sat", type, sum, lw_argument(reader, op, 2))
                             : sum;
}

/* A result, and what did not fit in it. */
static lw_datum widen(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                      LLVMOpcode opcode)
{
    struct lw_shader *shader = reader->shader;
    lw_datum a = lw_signed_as(lw_argument(reader, op, 0), op->opcode == SpvOpSMulExtended);
    lw_datum b = lw_signed_as(lw_argument(reader, op, 1), op->opcode == SpvOpSMulExtended);
    lw_datum low = lw_binary(shader, opcode, a, b);
    lw_datum high =
        opcode == LLVMMul
            ? LW_CALL(shader, "mul_hi", a.type, a, b)
            : lw_cast(shader, lw_compare(shader, LLVMIntULT, opcode == LLVMAdd ? low : a, b),
                      a.type);
    return lw_compose(shader, type, (lw_datum[]){low, high});
}

static lw_datum by_row(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                       const struct row *row)
{
    struct lw_shader *shader = reader->shader;
    if (row->form == DOT)
        return integer_dot(reader, op, type, row->variant);
    lw_datum *x = lw_arguments(reader, op, 0);
    switch (row->form) {
    case BINARY:
        return lw_binary(shader, row->variant, x[0], x[1]);
    case SHIFT:
        return lw_binary(shader, row->variant, x[0], lw_cast(shader, x[1], x->type));
    case COMPARISON:
        return lw_compare(shader, row->variant, x[0], x[1]);
    case FIELD:
        for (unsigned n = op->count - 2; n < op->count; n++)
            x[n] = lw_cast(shader, lw_signed_as(x[n], false), shader->uint_type);
        x[0] = lw_signed_as(x[0], false);
        return lw_call_builtin(shader, row->name, type, x, op->count);
    case FUNCTION:
        return lw_cast(shader, lw_apply(shader, row->name, x->type, x, op->count), type);
    case CLASS:
        return lw_cast(shader,
                       LW_CALL(shader, row->name, lw_reshaped(type, shader->int_type), x[0]), type);
    case CONVERSION:
        return convert(reader, op, type, row->variant);
    default:
        return widen(reader, op, type, row->variant);
    }
}

lw_datum lw_arithmetic_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    for (size_t i = 0; i < LW_COUNT(rows); i++)
        if (rows[i].opcode == op->opcode)
            return by_row(reader, op, type, &rows[i]);

    switch (op->opcode) {
    case SpvOpSNegate:
        return lw_binary(shader, LLVMSub, lw_whole_number(type, 0), lw_argument(reader, op, 0));
    case SpvOpFNegate:
        return (lw_datum){LLVMBuildFNeg(shader->builder, lw_argument(reader, op, 0).llvm, ""), type,
                          false};
    case SpvOpNot:
    case SpvOpLogicalNot:
        return lw_binary(shader, LLVMXor, lw_argument(reader, op, 0), lw_whole_number(type, -1));
    case SpvOpAny:
    case SpvOpAll:
        return lw_fold(shader, op->opcode == SpvOpAny ? LLVMOr : LLVMAnd,
                       lw_argument(reader, op, 0));
    case SpvOpSelect:
        return lw_choose(shader, lw_argument(reader, op, 0), lw_argument(reader, op, 1),
                         lw_argument(reader, op, 2));
    case SpvOpDot:
        return lw_dot(shader, lw_argument(reader, op, 0), lw_argument(reader, op, 1));
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
        return lw_multiply(shader, lw_argument(reader, op, 0), lw_argument(reader, op, 1));
    case SpvOpOuterProduct:
        return lw_outer_product(shader, lw_argument(reader, op, 0), lw_argument(reader, op, 1));
    case SpvOpTranspose:
        return lw_transpose(shader, lw_argument(reader, op, 0));
    default:
        return (lw_datum){0};
    }
}
