/* Linear algebra, written out component by component. */
#include "frontend/shader/intrinsics.h"

enum { MAX_SIDE = 16 }; /* SPIR-V lets a column be a vector of any length */

static bool is_real(lw_datum value)
{
    return lw_is_made_of(value.type, LW_DATA_REAL);
}

static lw_datum times(struct lw_shader *shader, lw_datum a, lw_datum b)
{
    return lw_binary(shader, is_real(a) ? LLVMFMul : LLVMMul, a, b);
}

static lw_datum entry(struct lw_shader *shader, lw_datum matrix, unsigned column, unsigned row)
{
    return lw_extract(shader, lw_extract(shader, matrix, column), row);
}

/* Scalars make a vector, and vectors a matrix. */
static lw_datum gather(struct lw_shader *shader, const lw_datum *parts, unsigned count)
{
    enum lw_data_kind kind = lw_has_parts(parts->type) ? LW_DATA_MATRIX : LW_DATA_VECTOR;
    lw_data_type *part = lw_reshaped(parts->type, lw_scalar_of(parts->type));
    return lw_compose(shader, lw_sequence_type(kind, part, count, 0), parts);
}

lw_datum lw_dot(struct lw_shader *shader, lw_datum a, lw_datum b)
{
    if (is_real(a))
        return LW_CALL(shader, "dot", lw_scalar_of(a.type), a, b);
    return lw_fold(shader, LLVMAdd, times(shader, a, b));
}

/* The dot product of a vector with each column. */
static lw_datum row_times_matrix(struct lw_shader *shader, lw_datum row, lw_datum matrix)
{
    lw_datum parts[MAX_SIDE];
    for (unsigned i = 0; i < matrix.type->count; i++)
        parts[i] = lw_dot(shader, row, lw_extract(shader, matrix, i));
    return gather(shader, parts, matrix.type->count);
}

lw_datum lw_multiply(struct lw_shader *shader, lw_datum a, lw_datum b)
{
    if (a.type->kind == LW_DATA_VECTOR)
        return row_times_matrix(shader, a, b);
    lw_datum rows = lw_transpose(shader, a), columns[MAX_SIDE];
    if (b.type->kind == LW_DATA_VECTOR)
        return row_times_matrix(shader, b, rows);
    for (unsigned i = 0; i < b.type->count; i++)
        columns[i] = row_times_matrix(shader, lw_extract(shader, b, i), rows);
    return gather(shader, columns, b.type->count);
}

lw_datum lw_outer_product(struct lw_shader *shader, lw_datum column, lw_datum row)
{
    lw_datum columns[MAX_SIDE];
    for (unsigned i = 0; i < row.type->count; i++)
        columns[i] = times(shader, column, lw_extract(shader, row, i));
    return gather(shader, columns, row.type->count);
}

lw_datum lw_transpose(struct lw_shader *shader, lw_datum matrix)
{
    lw_datum rows[MAX_SIDE], parts[MAX_SIDE];
    for (unsigned row = 0; row < matrix.type->element->count; row++) {
        for (unsigned column = 0; column < matrix.type->count; column++)
            parts[column] = entry(shader, matrix, column, row);
        rows[row] = gather(shader, parts, matrix.type->count);
    }
    return gather(shader, rows, matrix.type->element->count);
}

/* The determinant of some columns and rows, given as sets of bits, expanded along the first column.
 * The compiler shares the minors that repeat. */
static lw_datum minor_of(struct lw_shader *shader, lw_datum matrix, unsigned columns, unsigned rows)
{
    unsigned column = __builtin_ctz(columns), others = columns & (columns - 1);
    if (!others)
        return entry(shader, matrix, column, __builtin_ctz(rows));
    lw_datum sum = {0};
    bool subtracts = false;
    for (unsigned left = rows; left; left &= left - 1, subtracts = !subtracts) {
        unsigned row = __builtin_ctz(left);
        lw_datum term = times(shader, entry(shader, matrix, column, row),
                              minor_of(shader, matrix, others, rows & ~(1U << row)));
        LLVMOpcode opcode =
            is_real(matrix) ? (subtracts ? LLVMFSub : LLVMFAdd) : (subtracts ? LLVMSub : LLVMAdd);
        sum = sum.llvm ? lw_binary(shader, opcode, sum, term) : term;
    }
    return sum;
}

lw_datum lw_determinant(struct lw_shader *shader, lw_datum matrix)
{
    unsigned all = (1U << matrix.type->count) - 1;
    return minor_of(shader, matrix, all, all);
}

lw_datum lw_inverse(struct lw_shader *shader, lw_datum matrix)
{
    unsigned side = matrix.type->count, all = (1U << side) - 1;
    lw_datum columns[MAX_SIDE], parts[MAX_SIDE];
    for (unsigned column = 0; column < side; column++) {
        for (unsigned row = 0; row < side; row++) {
            parts[row] = minor_of(shader, matrix, all & ~(1U << row), all & ~(1U << column));
            if ((row + column) % 2)
                parts[row].llvm = LLVMBuildFNeg(shader->builder, parts[row].llvm, "");
        }
        columns[column] = gather(shader, parts, side);
    }
    return lw_binary(shader, LLVMFDiv, gather(shader, columns, side),
                     lw_determinant(shader, matrix));
}
