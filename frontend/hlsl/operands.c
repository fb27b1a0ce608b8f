/* Reads, writes and takes apart operands. A part of a place is a place, so an access touches only
 * the scalars that the source names. */
#include "frontend/hlsl/parser.h"

#include <inttypes.h>

static lw_datum index_of(lw_parser *parser, unsigned index)
{
    return lw_whole_number(parser->shader->int_type, index);
}

lw_datum lw_point_at_byte(lw_parser *parser, lw_datum pointer, lw_datum offset, lw_data_type *type)
{
    enum lw_space space = pointer.type->space;
    pointer.type = lw_pointer_type(lw_scalar_type(parser, LW_DATA_UNSIGNED, 8), space);
    if (!LLVMIsNull(offset.llvm))
        pointer = lw_point_past(parser->shader, pointer, offset);
    pointer.type = lw_pointer_type(type, space);
    return pointer;
}

/* Counting a matrix row by row. */
static lw_operand scalar_at(lw_parser *parser, lw_operand whole, unsigned index)
{
    if (whole.type->kind == LW_DATA_MATRIX) {
        unsigned columns = whole.type->element->count;
        return lw_operand_part(parser, lw_operand_part(parser, whole, index / columns),
                               index % columns);
    }
    return lw_has_parts(whole.type) ? lw_operand_part(parser, whole, index) : whole;
}

lw_operand lw_operand_part(lw_parser *parser, lw_operand whole, unsigned index)
{
    struct lw_shader *shader = parser->shader;
    if (whole.value)
        return lw_rvalue(lw_extract(shader, lw_fetch(parser, whole), index));
    if (whole.binding)
        return (lw_operand){.type = whole.binding->parts[index].type,
                            .binding = &whole.binding->parts[index]};
    if (whole.pick_count)
        return scalar_at(parser, lw_place_at(whole.pointer, whole.is_writable), whole.picks[index]);
    return lw_place_at(lw_point_into(shader, whole.pointer, index_of(parser, index)),
                       whole.is_writable);
}

lw_datum lw_fetch(lw_parser *parser, lw_operand operand)
{
    struct lw_shader *shader = parser->shader;
    if (operand.type->kind == LW_DATA_VOID)
        LW_ERROR(parser, "this expression has no value");
    if (operand.value)
        return (lw_datum){operand.value, operand.type, false};
    if (operand.binding && operand.binding->global)
        return (lw_datum){lw_point_at_global(shader, operand.binding->global).llvm, operand.type,
                          false};
    if (!operand.binding && !operand.pick_count)
        return lw_read(shader, operand.pointer);
    lw_datum *parts = LW_NEW(lw_datum, operand.type->count);
    for (unsigned i = 0; i < operand.type->count; i++)
        parts[i] = lw_fetch(parser, lw_operand_part(parser, operand, i));
    return lw_compose(shader, operand.type, parts);
}

lw_datum lw_fetch_as(lw_parser *parser, lw_operand operand, lw_data_type *type)
{
    return lw_convert_implicitly(parser, lw_fetch(parser, operand), type);
}

void lw_assign(lw_parser *parser, lw_operand place, lw_operand source)
{
    if (!place.is_writable)
        LW_ERROR(parser, "this expression cannot be assigned to");
    if (lw_is_aggregate(place.type) && !source.value && source.pointer.llvm &&
        lw_is_same_type(place.type, source.type)) {
        lw_copy(parser->shader, place.pointer, source.pointer);
        return;
    }
    lw_datum value = lw_fetch_as(parser, source, place.type);
    if (!place.pick_count)
        lw_write(parser->shader, place.pointer, value);
    for (unsigned i = 0; i < place.pick_count; i++)
        lw_write(parser->shader, lw_operand_part(parser, place, i).pointer,
                 lw_extract(parser->shader, value, i));
}

lw_operand lw_temporary(lw_parser *parser, lw_data_type *type)
{
    return lw_place_at(lw_new_local(parser->shader, "", type), true);
}

/* A constant lies in one table for all invocations. */
static lw_datum table_of(lw_parser *parser, lw_datum constant)
{
    lw_data_type *type = lw_laid_out(parser, constant.type, LW_IN_ORDER);
    LLVMValueRef table = lw_map_get(&parser->tables, constant.llvm);
    if (!table) {
        table = lw_new_static(parser->shader, "table", type, LW_CONSTANT, constant.llvm).llvm;
        lw_map_put(&parser->tables, constant.llvm, table);
    }
    return (lw_datum){table, lw_pointer_type(type, LW_CONSTANT), false};
}

static lw_datum address_of(lw_parser *parser, lw_operand operand)
{
    if (operand.value && LLVMIsConstant(operand.value) && !lw_has_resources(operand.type))
        return table_of(parser, lw_fetch(parser, operand));
    if (operand.pointer.llvm && !operand.pick_count)
        return operand.pointer;
    lw_operand copy = lw_temporary(parser, operand.type);
    lw_assign(parser, copy, operand);
    return copy.pointer;
}

lw_operand lw_subscript(lw_parser *parser, lw_operand whole, lw_datum index)
{
    struct lw_shader *shader = parser->shader;
    lw_data_type *type = whole.type;
    if (type->kind == LW_DATA_POINTER && lw_resource_kind(type->name)->form <= LW_OF_STRUCTS)
        whole = lw_contents_of(parser, whole);
    else if (!lw_has_parts(type) || type->kind == LW_DATA_STRUCT)
        LW_ERROR(parser, "'%s' cannot be indexed", lw_spelling(type));
    if (index.type->scalars != 1)
        LW_ERROR(parser, "an index is a scalar, not '%s'", lw_spelling(index.type));
    index = lw_convert_implicitly(parser, index, shader->int_type);

    if (LLVMIsAConstantInt(index.llvm) && type->count > 0) {
        if ((uint64_t)lw_integer_of(index) >= type->count)
            LW_ERROR(parser, "index %" PRId64 " is outside '%s'", lw_integer_of(index),
                     lw_spelling(type));
        return lw_operand_part(parser, whole, lw_integer_of(index));
    }
    return lw_place_at(lw_point_into(shader, address_of(parser, whole), index),
                       whole.is_writable && !whole.pick_count);
}

/* Reads one component of a swizzle: x or r, or for a matrix _m00 or _11. Returns -1 for none. */
static int take_component(lw_data_type *type, const char **text, const char *letters)
{
    const char *at = *text;
    if (type->kind != LW_DATA_MATRIX) {
        const char *letter = strchr(letters, *(*text)++);
        return letter && (uint64_t)(letter - letters) < type->scalars ? (int)(letter - letters)
                                                                      : -1;
    }
    if (*at++ != '_')
        return -1;
    char first = *at == 'm' ? '0' : '1';
    at += *at == 'm';
    if (!at[0] || !at[1])
        return -1;
    unsigned row = at[0] - first, column = at[1] - first;
    *text = at + 2;
    return row < type->count && column < type->element->count
               ? (int)(row * type->element->count + column)
               : -1;
}

static lw_operand swizzle(lw_parser *parser, lw_operand whole, const char *name)
{
    lw_operand result = {.pointer = whole.pointer, .is_writable = whole.is_writable};
    unsigned count = 0, seen = 0;
    for (const char *text = name; *text; count++) {
        int pick = take_component(whole.type, &text, strchr("xyzw", *name) ? "xyzw" : "rgba");
        if (pick < 0 || count == LW_MAX_SIDE)
            LW_ERROR(parser, "'%s' has no component '%s'", lw_spelling(whole.type), name);
        result.is_writable &= !(seen >> pick & 1);
        seen |= 1U << pick;
        result.picks[count] = pick;
    }
    if (count == 1)
        return scalar_at(parser, whole, result.picks[0]);

    result.type = lw_tight_vector(lw_scalar_of(whole.type), count);
    if (whole.value) {
        lw_datum parts[LW_MAX_SIDE];
        for (unsigned i = 0; i < count; i++)
            parts[i] = lw_fetch(parser, scalar_at(parser, whole, result.picks[i]));
        return lw_rvalue(lw_compose(parser->shader, result.type, parts));
    }
    for (unsigned i = 0; i < count && whole.pick_count; i++)
        result.picks[i] = whole.picks[result.picks[i]];
    result.pick_count = count;
    return result;
}

lw_operand lw_select_member(lw_parser *parser, lw_operand whole, const char *name)
{
    lw_data_type *type = whole.type;
    if (lw_is_numeric(type))
        return swizzle(parser, whole, name);
    for (const struct lw_record *record = lw_record_of(parser, type); record;
         record = record->base) {
        for (unsigned i = 0; i < whole.type->count; i++)
            if (strcmp(whole.type->members[i].name, name) == 0)
                return lw_operand_part(parser, whole, i);
        if (record->base)
            whole = lw_operand_part(parser, whole, 0);
    }
    LW_ERROR(parser, "'%s' has no member '%s'", lw_spelling(type), name);
}
