/* Values: their parts, their arithmetic and their conversions. LLVM's instructions take scalars and
 * vectors, so a matrix is done a vector at a time. */
#include "frontend/shader/shader.h"

static lw_datum datum(LLVMValueRef llvm, lw_data_type *type)
{
    return (lw_datum){llvm, type, false};
}

static lw_datum repeat_constant(lw_data_type *type, LLVMValueRef scalar)
{
    if (!lw_has_parts(type))
        return datum(scalar, type);
    LLVMValueRef *parts = LW_NEW(LLVMValueRef, type->count);
    for (unsigned i = 0; i < type->count; i++)
        parts[i] = repeat_constant(type->element, scalar).llvm;
    return datum(type->kind == LW_DATA_VECTOR
                     ? LLVMConstVector(parts, type->count)
                     : LLVMConstArray2(type->element->llvm, parts, type->count),
                 type);
}

lw_datum lw_whole_number(lw_data_type *type, int64_t value)
{
    if (lw_is_made_of(type, LW_DATA_REAL))
        return lw_real_number(type, (double)value);
    return repeat_constant(type, LLVMConstInt(lw_scalar_of(type)->llvm, value, true));
}

lw_datum lw_real_number(lw_data_type *type, double value)
{
    return repeat_constant(type, LLVMConstReal(lw_scalar_of(type)->llvm, value));
}

lw_datum lw_extract(struct lw_shader *shader, lw_datum whole, unsigned index)
{
    LLVMValueRef part =
        whole.type->kind == LW_DATA_VECTOR
            ? LLVMBuildExtractElement(shader->builder, whole.llvm,
                                      lw_whole_number(shader->int_type, index).llvm, "")
            : LLVMBuildExtractValue(shader->builder, whole.llvm, index, "");
    return datum(part, lw_part_of(whole.type, index).type);
}

lw_datum lw_insert(struct lw_shader *shader, lw_datum whole, unsigned index, lw_datum part)
{
    whole.llvm = whole.type->kind == LW_DATA_VECTOR
                     ? LLVMBuildInsertElement(shader->builder, whole.llvm, part.llvm,
                                              lw_whole_number(shader->int_type, index).llvm, "")
                     : LLVMBuildInsertValue(shader->builder, whole.llvm, part.llvm, index, "");
    return whole;
}

/* The constant parts go in all at once, since each insertion would copy a table. */
lw_datum lw_compose(struct lw_shader *shader, lw_data_type *type, const lw_datum *parts)
{
    LLVMValueRef *known = LW_NEW(LLVMValueRef, type->count);
    for (unsigned i = 0; i < type->count; i++)
        known[i] =
            LLVMIsConstant(parts[i].llvm) ? parts[i].llvm : LLVMConstNull(parts[i].type->llvm);
    lw_datum whole =
        datum(type->kind == LW_DATA_VECTOR ? LLVMConstVector(known, type->count)
              : type->kind == LW_DATA_STRUCT
                  ? LLVMConstStructInContext(shader->context, known, type->count, false)
                  : LLVMConstArray2(type->element->llvm, known, type->count),
              type);
    for (unsigned i = 0; i < type->count; i++)
        if (known[i] != parts[i].llvm)
            whole = lw_insert(shader, whole, i, parts[i]);
    return whole;
}

/* Repeats a scalar in the shape of a vector or a matrix. Any other value stays as it is. */
static lw_datum spread(struct lw_shader *shader, lw_datum value, lw_data_type *shape)
{
    if (lw_has_parts(value.type) || !lw_has_parts(shape))
        return value;
    lw_datum *parts = LW_NEW(lw_datum, shape->count);
    for (unsigned i = 0; i < shape->count; i++)
        parts[i] = i > 0 ? parts[0] : spread(shader, value, shape->element);
    return lw_compose(shader, lw_reshaped(shape, value.type), parts);
}

typedef lw_datum operation(struct lw_shader *shader, int variant, lw_datum a, lw_datum b);

static lw_datum each_vector(struct lw_shader *shader, operation *apply, int variant, lw_datum a,
                            lw_datum b)
{
    a = spread(shader, a, b.type);
    b = spread(shader, b, a.type);
    if (a.type->kind != LW_DATA_MATRIX)
        return apply(shader, variant, a, b);
    lw_datum *parts = LW_NEW(lw_datum, a.type->count);
    for (unsigned i = 0; i < a.type->count; i++)
        parts[i] = apply(shader, variant, lw_extract(shader, a, i), lw_extract(shader, b, i));
    return lw_compose(shader, lw_reshaped(a.type, lw_scalar_of(parts->type)), parts);
}

static lw_datum compute(struct lw_shader *shader, int opcode, lw_datum a, lw_datum b)
{
    return datum(LLVMBuildBinOp(shader->builder, opcode, a.llvm, b.llvm, ""), a.type);
}

lw_datum lw_binary(struct lw_shader *shader, LLVMOpcode opcode, lw_datum a, lw_datum b)
{
    return each_vector(shader, compute, opcode, a, b);
}

static lw_datum compare(struct lw_shader *shader, int predicate, lw_datum a, lw_datum b)
{
    return datum(lw_is_made_of(a.type, LW_DATA_REAL)
                     ? LLVMBuildFCmp(shader->builder, predicate, a.llvm, b.llvm, "")
                     : LLVMBuildICmp(shader->builder, predicate, a.llvm, b.llvm, ""),
                 lw_reshaped(a.type, shader->bool_type));
}

lw_datum lw_compare(struct lw_shader *shader, int predicate, lw_datum a, lw_datum b)
{
    return each_vector(shader, compare, predicate, a, b);
}

lw_datum lw_choose(struct lw_shader *shader, lw_datum condition, lw_datum a, lw_datum b)
{
    a = spread(shader, spread(shader, a, b.type), condition.type);
    b = spread(shader, b, a.type);
    if (condition.type->kind != LW_DATA_MATRIX)
        return (lw_datum){LLVMBuildSelect(shader->builder, condition.llvm, a.llvm, b.llvm, ""),
                          a.type, a.is_packed || b.is_packed};
    for (unsigned i = 0; i < a.type->count; i++)
        a = lw_insert(shader, a, i,
                      lw_choose(shader, lw_extract(shader, condition, i), lw_extract(shader, a, i),
                                lw_extract(shader, b, i)));
    return a;
}

lw_datum lw_cast(struct lw_shader *shader, lw_datum value, lw_data_type *type)
{
    lw_data_type *from = lw_scalar_of(value.type), *to = lw_scalar_of(type);
    type = lw_reshaped(value.type, to);
    if (from->llvm == to->llvm)
        return datum(value.llvm, type);
    if (to->kind == LW_DATA_BOOL)
        return lw_compare(shader, from->kind == LW_DATA_REAL ? (int)LLVMRealUNE : (int)LLVMIntNE,
                          value, lw_whole_number(from, 0));
    if (type->kind == LW_DATA_MATRIX) {
        lw_datum *parts = LW_NEW(lw_datum, type->count);
        for (unsigned i = 0; i < type->count; i++)
            parts[i] = lw_cast(shader, lw_extract(shader, value, i), to);
        return lw_compose(shader, type, parts);
    }
    LLVMOpcode opcode = LLVMGetCastOpcode(value.llvm, from->kind == LW_DATA_SIGNED, type->llvm,
                                          to->kind == LW_DATA_SIGNED);
    return datum(LLVMBuildCast(shader->builder, opcode, value.llvm, type->llvm, ""), type);
}

lw_datum lw_reinterpret(struct lw_shader *shader, lw_datum value, lw_data_type *type)
{
    LLVMBuilderRef builder = shader->builder;
    LLVMTypeRef address = shader->ulong_type->llvm;
    LLVMValueRef bits = value.llvm;
    if (value.type->kind == LW_DATA_POINTER && type->kind == LW_DATA_POINTER)
        return datum(LLVMBuildPointerCast(builder, bits, type->llvm, ""), type);
    if (value.type->kind == LW_DATA_POINTER)
        bits = LLVMBuildPtrToInt(builder, bits, address, "");
    if (type->kind == LW_DATA_POINTER)
        return datum(LLVMBuildIntToPtr(builder, LLVMBuildBitCast(builder, bits, address, ""),
                                       type->llvm, ""),
                     type);
    return datum(LLVMBuildBitCast(builder, bits, type->llvm, ""), type);
}

lw_datum lw_fold(struct lw_shader *shader, LLVMOpcode opcode, lw_datum value)
{
    if (!lw_has_parts(value.type))
        return value;
    lw_datum total = lw_fold(shader, opcode, lw_extract(shader, value, 0));
    for (unsigned i = 1; i < value.type->count; i++)
        total =
            lw_binary(shader, opcode, total, lw_fold(shader, opcode, lw_extract(shader, value, i)));
    return total;
}
