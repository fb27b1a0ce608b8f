/* Conversions, and the type in which two operands meet. */
#include "frontend/hlsl/parser.h"

#include <assert.h>

enum { MAX_LISTED_SCALARS = 1 << 16 };

/* Any number of one step costs an overload less than one of the next. */
#define SPREADING ((uint64_t)1)
#define PROMOTION ((uint64_t)1 << 10)
#define CHANGE_OF_SIGN ((uint64_t)1 << 20)
#define NARROWING ((uint64_t)1 << 30)
#define CHANGE_OF_KIND ((uint64_t)1 << 40)
#define TRUNCATION ((uint64_t)1 << 50)

static _Noreturn void fail_to_convert(lw_parser *parser, lw_data_type *from, lw_data_type *to)
{
    LW_ERROR(parser, "cannot convert '%s' to '%s'", lw_spelling(from), lw_spelling(to));
}

static void limit_scalars(lw_parser *parser, uint64_t count)
{
    if (count > MAX_LISTED_SCALARS)
        LW_ERROR(parser, "a list or a cast is limited to %d scalars", MAX_LISTED_SCALARS);
}

void lw_list_scalars(lw_parser *parser, lw_datum value, lw_values *scalars)
{
    limit_scalars(parser, scalars->count + value.type->scalars);
    if (!lw_has_parts(value.type))
        LW_PUSH(*scalars, value);
    for (unsigned i = 0; i < value.type->count; i++)
        lw_list_scalars(parser, lw_extract(parser->shader, value, i), scalars);
}

/* A step of 0 repeats one scalar. */
static lw_datum assemble(lw_parser *parser, lw_data_type *type, const lw_datum *scalars,
                         unsigned step)
{
    if (!lw_has_parts(type))
        return lw_convert_implicitly(parser, *scalars, type);
    limit_scalars(parser, type->scalars);
    lw_datum *parts = LW_NEW(lw_datum, type->count);
    for (unsigned i = 0; i < type->count; i++) {
        parts[i] = assemble(parser, lw_part_of(type, i).type, scalars, step);
        scalars += step ? parts[i].type->scalars : 0;
    }
    return lw_compose(parser->shader, type, parts);
}

lw_datum lw_from_scalars(lw_parser *parser, lw_data_type *type, const lw_datum *scalars)
{
    return assemble(parser, type, scalars, 1);
}

static bool is_literal(lw_parser *parser, lw_data_type *scalar)
{
    return scalar == parser->literal_int || scalar == parser->literal_float;
}

static lw_data_type *settled(lw_parser *parser, lw_data_type *scalar)
{
    return scalar == parser->literal_int     ? parser->shader->int_type
           : scalar == parser->literal_float ? parser->shader->float_type
                                             : scalar;
}

static uint64_t scalar_cost(lw_parser *parser, lw_data_type *from, lw_data_type *to)
{
    bool keeps_kind = (from->kind == LW_DATA_REAL) == (to->kind == LW_DATA_REAL);
    from = settled(parser, from);
    if (from->kind == to->kind && from->size == to->size)
        return 0;
    if (!keeps_kind || to->kind == LW_DATA_BOOL)
        return CHANGE_OF_KIND + (to->size != from->size) + (to->kind == LW_DATA_BOOL);
    return to->size < from->size ? NARROWING : from->kind == to->kind ? PROMOTION : CHANGE_OF_SIGN;
}

static bool is_one_line(lw_data_type *type)
{
    return type->kind == LW_DATA_VECTOR || type->count == 1 || type->element->count == 1;
}

static uint64_t shape_cost(lw_data_type *from, lw_data_type *to)
{
    if (from->scalars == 1)
        return lw_has_parts(from) == lw_has_parts(to) && to->scalars == 1 ? 0 : SPREADING;
    if (to->scalars == 1)
        return TRUNCATION;
    if (from->scalars < to->scalars)
        return LW_NO_CONVERSION;
    bool is_whole = from->scalars == to->scalars;
    if (from->kind != to->kind)
        return is_whole                               ? SPREADING
               : is_one_line(from) && is_one_line(to) ? TRUNCATION
                                                      : LW_NO_CONVERSION;
    if (from->count < to->count || from->element->count < to->element->count)
        return LW_NO_CONVERSION;
    return is_whole ? 0 : TRUNCATION;
}

static bool derives_from(lw_parser *parser, lw_data_type *type, lw_data_type *base)
{
    const struct lw_record *record = lw_record_of(parser, type);
    while (record && record->type->name != base->name)
        record = record->base;
    return record != NULL;
}

uint64_t lw_conversion_cost(lw_parser *parser, lw_data_type *from, lw_data_type *to)
{
    if (lw_is_same_type(from, to))
        return 0;
    if (from->kind == LW_DATA_POINTER && lw_resource_kind(from->name)->form == LW_CONSTANTS)
        from = from->element;
    if (!lw_is_numeric(from) || !lw_is_numeric(to))
        return derives_from(parser, from, to) ? PROMOTION : LW_NO_CONVERSION;
    uint64_t cost = shape_cost(from, to);
    return cost == LW_NO_CONVERSION
               ? cost
               : cost + scalar_cost(parser, lw_scalar_of(from), lw_scalar_of(to));
}

/* Direct3D converts a real that is out of range to the nearest integer there is, and NaN to 0. */
static lw_datum convert_scalar(lw_parser *parser, lw_datum value, lw_data_type *type)
{
    lw_datum result = lw_cast(parser->shader, value, type);
    if (value.type->kind != LW_DATA_REAL || type->kind == LW_DATA_REAL ||
        type->kind == LW_DATA_BOOL || LLVMIsAConstantInt(result.llvm))
        return result;
    if (LLVMIsAInstruction(result.llvm))
        LLVMInstructionEraseFromParent(result.llvm);
    return LW_CALL(parser->shader, lw_format("convert_%s_sat", lw_type_name(type)), type, value);
}

lw_datum lw_convert_implicitly(lw_parser *parser, lw_datum value, lw_data_type *type)
{
    if (lw_is_same_type(value.type, type))
        return (lw_datum){value.llvm, type, false};
    if (lw_conversion_cost(parser, value.type, type) == LW_NO_CONVERSION)
        fail_to_convert(parser, value.type, type);
    if (value.type->kind == LW_DATA_POINTER)
        return lw_fetch_as(parser, lw_contents_of(parser, lw_rvalue(value)), type);
    if (value.type->kind == LW_DATA_STRUCT)
        return lw_convert_implicitly(parser, lw_extract(parser->shader, value, 0), type);
    if (!lw_has_parts(value.type) && !lw_has_parts(type))
        return convert_scalar(parser, value, type);

    lw_values scalars = {0};
    if (value.type->kind == LW_DATA_MATRIX && type->kind == LW_DATA_MATRIX &&
        value.type->scalars > 1) {
        for (unsigned row = 0; row < type->count; row++)
            LW_PUSH(scalars, lw_convert_implicitly(parser, lw_extract(parser->shader, value, row),
                                                   type->element));
        return lw_compose(parser->shader, type, scalars.items);
    }
    lw_list_scalars(parser, value, &scalars);
    assert(scalars.items && "a number has a scalar");
    return assemble(parser, type, scalars.items, scalars.count > 1);
}

/* A cast sees an array or a struct as the list of its scalars. */
lw_datum lw_convert_explicitly(lw_parser *parser, lw_datum value, lw_data_type *type)
{
    if (lw_conversion_cost(parser, value.type, type) != LW_NO_CONVERSION ||
        (!lw_is_aggregate(value.type) && !lw_is_aggregate(type)))
        return lw_convert_implicitly(parser, value, type);
    bool spreads = lw_is_numeric(value.type) && value.type->scalars == 1;
    if (spreads && LLVMIsNull(value.llvm))
        return (lw_datum){LLVMConstNull(type->llvm), type, false};
    if (type->kind == LW_DATA_VOID || (!spreads && value.type->scalars < type->scalars))
        fail_to_convert(parser, value.type, type);
    lw_values scalars = {0};
    lw_list_scalars(parser, value, &scalars);
    return assemble(parser, type, scalars.items, !spreads);
}

lw_datum lw_settle(lw_parser *parser, lw_datum value)
{
    if (!lw_is_numeric(value.type) || !is_literal(parser, lw_scalar_of(value.type)))
        return value;
    lw_data_type *scalar = settled(parser, lw_scalar_of(value.type));
    int64_t number = LLVMIsAConstantInt(value.llvm) ? lw_integer_of(value) : 0;
    if (number < INT32_MIN || number > UINT32_MAX)
        scalar = lw_scalar_type(parser, LW_DATA_SIGNED, 64);
    else if (number > INT32_MAX)
        scalar = parser->shader->uint_type;
    return lw_cast(parser->shader, value, scalar);
}

/* Unlike C, HLSL leaves 16-bit integers as they are, and any unsigned operand makes the result so.
 */
static lw_data_type *common_scalar(lw_parser *parser, lw_data_type *a, lw_data_type *b)
{
    if (a->kind == LW_DATA_BOOL || b->kind == LW_DATA_BOOL)
        return settled(parser, a->kind == LW_DATA_BOOL ? b : a);
    if (is_literal(parser, a) && is_literal(parser, b))
        return a->kind == LW_DATA_REAL ? a : b;
    if ((a->kind == LW_DATA_REAL) != (b->kind == LW_DATA_REAL))
        return settled(parser, a->kind == LW_DATA_REAL ? a : b);
    if (is_literal(parser, a) || is_literal(parser, b))
        return is_literal(parser, a) ? b : a;
    lw_data_type *wider = a->size > b->size ? a : b;
    return a->kind == b->kind ? wider : lw_with_sign(wider, false);
}

lw_data_type *lw_common_type(lw_parser *parser, lw_data_type *a, lw_data_type *b)
{
    if (!lw_is_numeric(a) || !lw_is_numeric(b))
        LW_ERROR(parser, "expected a scalar, a vector or a matrix, not '%s'",
                 lw_spelling(lw_is_numeric(a) ? b : a));
    bool takes_b = a->scalars == 1 ? b->scalars > 1 || lw_has_parts(b)
                                   : b->scalars > 1 && b->scalars < a->scalars;
    return lw_reshaped(takes_b ? b : a, common_scalar(parser, lw_scalar_of(a), lw_scalar_of(b)));
}
