/* Direct3D's two layouts. In a structured buffer, everything is aligned as its scalars are. A
 * constant buffer is made of 16-byte rows: no vector straddles two, and a struct, an element of an
 * array and each vector of a matrix start one. What follows them may fill the rest of their last.
 */
#include "frontend/hlsl/parser.h"

/* With no padding after the last element. */
static lw_data_type *sequence(enum lw_data_kind kind, lw_data_type *element, uint64_t count,
                              uint64_t stride)
{
    struct lw_data_type *type = LW_NEW(struct lw_data_type, 1);
    *type = *lw_sequence_type(kind, element, count, stride);
    type->size = count ? (count - 1) * stride + element->size : 0;
    type->alignment = element->alignment;
    type->is_plain &= kind == LW_DATA_ARRAY;
    return type;
}

lw_data_type *lw_tight_vector(lw_data_type *scalar, unsigned count)
{
    return sequence(LW_DATA_VECTOR, scalar, count, scalar->size);
}

static lw_data_type *matrix(lw_data_type *scalar, unsigned rows, unsigned columns,
                            bool is_row_major, uint64_t alignment)
{
    uint64_t minor = scalar->size;
    uint64_t major = lw_round_up((is_row_major ? columns : rows) * minor, alignment);
    return sequence(LW_DATA_MATRIX,
                    sequence(LW_DATA_VECTOR, scalar, columns, is_row_major ? minor : major), rows,
                    is_row_major ? major : minor);
}

lw_data_type *lw_tight_matrix(lw_data_type *scalar, unsigned rows, unsigned columns,
                              bool is_row_major)
{
    return matrix(scalar, rows, columns, is_row_major, 1);
}

static bool is_row_major(lw_data_type *type)
{
    uint64_t size = lw_scalar_of(type)->size;
    return type->element->stride == size && (type->stride != size || type->element->count == 1);
}

lw_data_type *lw_array_of(lw_data_type *element, uint64_t count)
{
    return sequence(LW_DATA_ARRAY, element, count, element->size);
}

lw_data_type *lw_laid_out(lw_parser *parser, lw_data_type *type, enum lw_layout_rule rule)
{
    uint64_t alignment = rule == LW_CONSTANT_BUFFER ? LW_ROW_BYTES : 1;
    if (rule == LW_STRUCTURED)
        return type;
    if (type->kind == LW_DATA_STRUCT)
        return lw_lay_out_struct(parser, type->name, lw_record_of(parser, type)->members, rule);
    if (type->kind == LW_DATA_VECTOR)
        return lw_tight_vector(type->element, type->count);
    if (type->kind == LW_DATA_MATRIX)
        return matrix(lw_scalar_of(type), type->count, type->element->count,
                      rule == LW_IN_ORDER || is_row_major(type), alignment);
    if (type->kind != LW_DATA_ARRAY)
        return type;
    lw_data_type *element = lw_laid_out(parser, type->element, rule);
    return sequence(LW_DATA_ARRAY, element, type->count, lw_round_up(element->size, alignment));
}

struct lw_member lw_place_member(lw_parser *parser, const struct lw_declared *member,
                                 enum lw_layout_rule rule, uint64_t *size)
{
    lw_data_type *type = lw_laid_out(parser, member->type, rule);
    uint64_t offset = lw_round_up(*size, type->alignment);
    if (rule != LW_IN_ORDER && member->is_placed)
        offset = member->offset;
    else if (rule == LW_CONSTANT_BUFFER && type->size > 0 &&
             (lw_is_aggregate(type) || offset % LW_ROW_BYTES + type->size > LW_ROW_BYTES))
        offset = lw_round_up(offset, LW_ROW_BYTES);
    if (*size < offset + type->size)
        *size = offset + type->size;
    return (struct lw_member){member->name ? member->name->text : "", type, offset};
}

lw_data_type *lw_lay_out_struct(lw_parser *parser, const char *name, lw_declarations members,
                                enum lw_layout_rule rule)
{
    struct lw_member *placed = LW_NEW(struct lw_member, members.count);
    uint64_t size = 0;
    for (uint32_t i = 0; i < members.count; i++)
        placed[i] = lw_place_member(parser, &members.items[i], rule, &size);
    struct lw_data_type *type = LW_NEW(struct lw_data_type, 1);
    *type = *lw_struct_type(parser->shader->context, name, placed, members.count, LW_AS_PLACED);
    if (rule == LW_CONSTANT_BUFFER) {
        type->is_plain &= type->size == size;
        type->size = size;
    }
    return type;
}

lw_data_type *lw_as_declared(lw_parser *parser, lw_data_type *type)
{
    return type->kind == LW_DATA_STRUCT ? lw_record_of(parser, type)->type
           : type->kind == LW_DATA_ARRAY
               ? lw_array_of(lw_as_declared(parser, type->element), type->count)
           : type->kind == LW_DATA_MATRIX
               ? lw_tight_matrix(lw_scalar_of(type), type->count, type->element->count,
                                 is_row_major(type))
           : type->kind == LW_DATA_VECTOR ? lw_tight_vector(type->element, type->count)
                                          : type;
}
