/* The types that have names of their own, and questions about any type. Two structs are the same if
 * their names are at one address. An enum is the integer under it. */
#include "frontend/hlsl/parser.h"

#include <inttypes.h>

enum { MAX_TYPE_DEPTH = 64, MAX_TYPE_PARTS = 1 << 14 };
#define MAX_TYPE_BYTES UINT32_MAX

/* The first name of each type is the one that errors use. */
static const struct scalar_row {
    const char *name;
    enum lw_data_kind kind;
    unsigned bits;
} scalars[] = {
    {"float", LW_DATA_REAL, 32},
    {"uint", LW_DATA_UNSIGNED, 32},
    {"int", LW_DATA_SIGNED, 32},
    {"bool", LW_DATA_BOOL, 32},
    {"half", LW_DATA_REAL, 16},
    {"double", LW_DATA_REAL, 64},
    {"int16_t", LW_DATA_SIGNED, 16},
    {"uint16_t", LW_DATA_UNSIGNED, 16},
    {"int64_t", LW_DATA_SIGNED, 64},
    {"uint64_t", LW_DATA_UNSIGNED, 64},
    {"int32_t", LW_DATA_SIGNED, 32},
    {"uint32_t", LW_DATA_UNSIGNED, 32},
    {"dword", LW_DATA_UNSIGNED, 32},
    {"float16_t", LW_DATA_REAL, 16},
    {"float32_t", LW_DATA_REAL, 32},
    {"float64_t", LW_DATA_REAL, 64},
    {"min16float", LW_DATA_REAL, 16},
    {"min10float", LW_DATA_REAL, 16},
    {"min16int", LW_DATA_SIGNED, 16},
    {"min12int", LW_DATA_SIGNED, 16},
    {"min16uint", LW_DATA_UNSIGNED, 16},
    {"int8_t4_packed", LW_DATA_UNSIGNED, 32},
    {"uint8_t4_packed", LW_DATA_UNSIGNED, 32},
};

lw_data_type *lw_scalar_type(lw_parser *parser, enum lw_data_kind kind, unsigned bits)
{
    return lw_basic_type(parser->shader->context, kind, bits);
}

static unsigned side_of(char digit)
{
    return digit >= '1' && digit <= '0' + LW_MAX_SIDE ? digit - '0' : 0;
}

lw_data_type *lw_numeric_type(lw_parser *parser, const char *name, bool is_row_major)
{
    for (const struct scalar_row *row = scalars; row < scalars + LW_COUNT(scalars); row++) {
        if (*name != *row->name || strncmp(name, row->name, strlen(row->name)) != 0)
            continue;
        const char *size = name + strlen(row->name);
        lw_data_type *scalar = lw_scalar_type(parser, row->kind, row->bits);
        if (!*size)
            return scalar;
        if (side_of(size[0]) && !size[1])
            return lw_tight_vector(scalar, side_of(size[0]));
        if (side_of(size[0]) && size[1] == 'x' && side_of(size[2]) && !size[3])
            return lw_tight_matrix(scalar, side_of(size[0]), side_of(size[2]), is_row_major);
    }
    return NULL;
}

bool lw_is_same_type(lw_data_type *a, lw_data_type *b)
{
    if (a->kind != b->kind || a->llvm != b->llvm)
        return false;
    if (a->kind == LW_DATA_POINTER &&
        strcmp(lw_shape_text(a->element), lw_shape_text(b->element)) != 0)
        return false;
    if (a->kind == LW_DATA_STRUCT)
        return a->name == b->name;
    return strcmp(a->name, b->name) == 0 &&
           (!a->element || lw_is_same_type(a->element, b->element));
}

bool lw_has_resources(lw_data_type *type)
{
    type = lw_scalar_of(type);
    for (unsigned i = 0; i < type->count; i++)
        if (lw_has_resources(type->members[i].type))
            return true;
    return type->kind == LW_DATA_POINTER;
}

const char *lw_spelling(lw_data_type *type)
{
    const char *dimensions = "";
    for (; type->kind == LW_DATA_ARRAY; type = type->element)
        dimensions = lw_format("%s[%.0" PRIu64 "]", dimensions, type->count);
    if (*dimensions)
        return lw_format("%s%s", lw_spelling(type), dimensions);
    if (type->kind == LW_DATA_VECTOR)
        return lw_format("%s%" PRIu64, lw_spelling(type->element), type->count);
    if (type->kind == LW_DATA_MATRIX)
        return lw_format("%s%" PRIu64 "x%" PRIu64, lw_spelling(lw_scalar_of(type)), type->count,
                         type->element->count);
    if (type->kind == LW_DATA_POINTER && lw_resource_kind(type->name)->form != LW_RAW)
        return lw_format("%s<%s>", type->name,
                         lw_spelling(type->element->kind == LW_DATA_ARRAY ? type->element->element
                                                                          : type->element));
    for (size_t i = 0; i < LW_COUNT(scalars) && !*type->name; i++)
        if (scalars[i].kind == type->kind && scalars[i].bits == 8 * type->size)
            return scalars[i].name;
    return *type->name ? type->name : "void";
}

const struct lw_record *lw_record_of(lw_parser *parser, lw_data_type *type)
{
    return type->kind == LW_DATA_STRUCT ? lw_map_get(&parser->records, type->name) : NULL;
}

static bool is_simple_enough(lw_data_type *type, unsigned depth, unsigned *parts)
{
    if (depth > MAX_TYPE_DEPTH || ++*parts > MAX_TYPE_PARTS)
        return false;
    for (unsigned i = 0; type->kind == LW_DATA_STRUCT && i < type->count; i++)
        if (!is_simple_enough(type->members[i].type, depth + 1, parts))
            return false;
    return lw_is_numeric(type) || !type->element ||
           is_simple_enough(type->element, depth + 1, parts);
}

void lw_need_complete(lw_parser *parser, lw_token *token, lw_data_type *type)
{
    const struct lw_record *record = lw_record_of(parser, type);
    if (record && !record->is_complete)
        lw_error_at(parser, token, "'%s' is used before its end", type->name);
}

/* Whatever walks a type relies on these limits. */
void lw_limit_type(lw_parser *parser, lw_token *token, lw_data_type *type)
{
    if (!is_simple_enough(type, 0, &(unsigned){0}))
        lw_error_at(parser, token, "a type is limited to %d levels, and to %d members in all",
                    MAX_TYPE_DEPTH, MAX_TYPE_PARTS);
    if (type->size > MAX_TYPE_BYTES)
        lw_error_at(parser, token, "a type is limited to 4 GiB");
    if (type->kind == LW_DATA_ARRAY && type->element->size == 0)
        lw_error_at(parser, token, "an array cannot be made of '%s', which has no size",
                    lw_spelling(type->element));
}
