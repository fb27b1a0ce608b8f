/* What the operators do to values. All of them work component by component. */
#include "frontend/hlsl/parser.h"

enum family { ARITHMETIC, BITWISE, SHIFT, COMPARISON, LOGICAL };

/* An LLVMOpcode or a predicate for each kind of operand. */
static const struct operator_row {
    const char *mark;
    enum family family;
    int of_signed, of_unsigned, of_real;
} operators[] = {
    {"+", ARITHMETIC, LLVMAdd, LLVMAdd, LLVMFAdd},
    {"-", ARITHMETIC, LLVMSub, LLVMSub, LLVMFSub},
    {"*", ARITHMETIC, LLVMMul, LLVMMul, LLVMFMul},
    {"/", ARITHMETIC, LLVMSDiv, LLVMUDiv, LLVMFDiv},
    {"%", ARITHMETIC, LLVMSRem, LLVMURem, LLVMFRem},
    {"&", BITWISE, LLVMAnd, LLVMAnd, 0},
    {"|", BITWISE, LLVMOr, LLVMOr, 0},
    {"^", BITWISE, LLVMXor, LLVMXor, 0},
    {"<<", SHIFT, LLVMShl, LLVMShl, 0},
    {">>", SHIFT, LLVMAShr, LLVMLShr, 0},
    {"==", COMPARISON, LLVMIntEQ, LLVMIntEQ, LLVMRealOEQ},
    {"!=", COMPARISON, LLVMIntNE, LLVMIntNE, LLVMRealUNE},
    {"<", COMPARISON, LLVMIntSLT, LLVMIntULT, LLVMRealOLT},
    {">", COMPARISON, LLVMIntSGT, LLVMIntUGT, LLVMRealOGT},
    {"<=", COMPARISON, LLVMIntSLE, LLVMIntULE, LLVMRealOLE},
    {">=", COMPARISON, LLVMIntSGE, LLVMIntUGE, LLVMRealOGE},
    {"&&", LOGICAL, LLVMAnd, LLVMAnd, 0},
    {"||", LOGICAL, LLVMOr, LLVMOr, 0},
};

/* A literal that is shifted becomes a uint if the count is one, and otherwise an int. */
static lw_data_type *shifted_type(lw_parser *parser, lw_data_type *value, lw_data_type *count)
{
    if (value != parser->literal_int)
        return value;
    return lw_is_same_type(count, parser->shader->uint_type) ? count : parser->shader->int_type;
}

lw_datum lw_operate(lw_parser *parser, const char *mark, lw_datum a, lw_datum b)
{
    struct lw_shader *shader = parser->shader;
    const struct operator_row *row = operators;
    while (strcmp(row->mark, mark) != 0)
        row++;
    lw_data_type *type = lw_common_type(parser, a.type, b.type), *scalar = lw_scalar_of(type);
    if (scalar->kind == LW_DATA_REAL && (row->family == BITWISE || row->family == SHIFT))
        LW_ERROR(parser, "'%s' takes integers, not '%s'", mark, lw_spelling(type));
    if (row->family == SHIFT && scalar != parser->literal_int)
        scalar = shifted_type(parser, lw_scalar_of(a.type), lw_scalar_of(b.type));
    if (row->family == LOGICAL)
        scalar = shader->bool_type;
    else if (scalar->kind == LW_DATA_BOOL)
        scalar = shader->int_type;
    type = lw_reshaped(type, scalar);
    a = lw_convert_implicitly(parser, a, type);
    b = lw_convert_implicitly(parser, b, type);

    int code = scalar->kind == LW_DATA_REAL     ? row->of_real
               : scalar->kind == LW_DATA_SIGNED ? row->of_signed
                                                : row->of_unsigned;
    if (row->family == SHIFT)
        b = lw_binary(shader, LLVMAnd, b, lw_whole_number(type, 8 * (int64_t)scalar->size - 1));
    if (row->family == COMPARISON)
        return lw_compare(shader, code, a, b);
    lw_datum result = lw_binary(shader, code, a, b);
    /* Direct3D defines an unsigned division by zero. */
    if ((code == LLVMUDiv || code == LLVMURem) &&
        (!LLVMIsAConstantInt(b.llvm) || LLVMIsNull(b.llvm)))
        return lw_choose(shader, lw_cast(shader, b, shader->bool_type), result,
                         lw_whole_number(type, -1));
    return result;
}

lw_datum lw_operate_on_one(lw_parser *parser, char mark, lw_datum value)
{
    struct lw_shader *shader = parser->shader;
    lw_data_type *type = lw_common_type(parser, value.type, value.type);
    if (mark == '!')
        return lw_binary(shader, LLVMXor, lw_cast(shader, value, shader->bool_type),
                         lw_whole_number(shader->bool_type, -1));
    if (lw_is_made_of(type, LW_DATA_BOOL))
        value = lw_cast(shader, value, shader->int_type);
    if (mark == '+')
        return value;
    if (mark == '~')
        return lw_operate(parser, "^", value, lw_whole_number(parser->literal_int, -1));
    if (!lw_is_made_of(type, LW_DATA_REAL))
        return lw_binary(shader, LLVMSub, lw_whole_number(value.type, 0), value);
    if (type->kind == LW_DATA_MATRIX)
        return lw_binary(shader, LLVMFMul, value, lw_real_number(type, -1));
    return (lw_datum){LLVMBuildFNeg(shader->builder, value.llvm, ""), type, false};
}

lw_datum lw_select_each(lw_parser *parser, lw_datum condition, lw_datum a, lw_datum b)
{
    lw_data_type *truth = parser->shader->bool_type, *type = a.type;
    if (lw_is_numeric(type)) {
        type = lw_common_type(parser, type, b.type);
        type = lw_reshaped(lw_common_type(parser, type, condition.type), lw_scalar_of(type));
        truth = lw_reshaped(type, truth);
    }
    condition = lw_convert_implicitly(parser, condition, truth);
    a = lw_convert_implicitly(parser, a, type);
    return lw_choose(parser->shader, condition, a, lw_convert_implicitly(parser, b, type));
}
