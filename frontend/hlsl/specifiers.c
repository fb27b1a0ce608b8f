/* The parts of a declaration: attributes, qualifiers, the type, and what follows the name. */
#include "frontend/hlsl/parser.h"

#include <stdlib.h>
#include <strings.h>

static const struct qualifier_row {
    const char *words;
    unsigned flags;
} qualifiers[] = {
    {" static ", LW_IS_STATIC},
    {" const ", LW_IS_CONST},
    {" groupshared ", LW_IS_GROUPSHARED},
    {" in ", LW_IS_IN},
    {" out ", LW_IS_OUT},
    {" inout ", LW_IS_IN | LW_IS_OUT},
    {" row_major ", LW_IS_ROW_MAJOR},
    {" column_major ", LW_IS_COLUMN_MAJOR},
    {" typedef ", LW_IS_TYPEDEF},
    /* No optimisation reorders arithmetic or keeps a cache, and nothing is interpolated. */
    {" inline export extern uniform precise volatile globallycoherent linear centroid sample "
     "nointerpolation noperspective ",
     0},
};

/* What a name that starts so belongs to. */
static const struct {
    const char *start, *feature;
} refusals[] = {
    {"Texture1D", "textures"},
    {"Texture2D", "textures"},
    {"Texture3D", "textures"},
    {"TextureCube", "textures"},
    {"TextureBuffer", "texture buffers"},
    {"RWTexture", "textures"},
    {"FeedbackTexture", "textures"},
    {"vk::SampledTexture", "textures"},
    {"SamplerState", "textures and samplers"},
    {"SamplerComparisonState", "textures and samplers"},
    {"RasterizerOrdered", "rasteriser-ordered views"},
    {"RaytracingAccelerationStructure", "ray tracing types"},
    {"RayQuery", "ray tracing types"},
    {"RayDesc", "ray tracing types"},
};

/* Attributes have one or two brackets, and are read when someone asks for them. */
lw_token *lw_parse_attributes(lw_parser *parser)
{
    lw_token *first = parser->token;
    while (lw_spells(parser->token, "["))
        parser->token += parser->token->span + 1;
    return parser->token == first ? NULL : first;
}

lw_token *lw_find_attribute(lw_token *attributes, const char *name)
{
    for (lw_token *open = attributes; open && lw_spells(open, "["); open += open->span + 1)
        for (lw_token *token = open + 1 + lw_spells(open + 1, "["); token < open + open->span;
             token += token->span + 1)
            if (strcasecmp(token->text, name) == 0)
                return token;
    return NULL;
}

unsigned lw_attribute_numbers(lw_parser *parser, lw_token *attribute, uint32_t *numbers,
                              unsigned most)
{
    lw_token *next = lw_seek(parser, attribute + 1);
    unsigned count = 0;
    lw_expect(parser, "(");
    do
        numbers[count++] = lw_parse_integer(parser, 0, UINT32_MAX);
    while (count < most && lw_accept(parser, ","));
    lw_expect(parser, ")");
    lw_seek(parser, next);
    return count;
}

/* Some of these words, such as `sample`, are also fine names. */
static const struct qualifier_row *qualifier_of(lw_token *token)
{
    if (token->kind != LW_TOKEN_NAME || token[1].kind != LW_TOKEN_NAME)
        return NULL;
    for (size_t i = 0; i < LW_COUNT(qualifiers); i++)
        if (lw_is_among(token->text, qualifiers[i].words))
            return &qualifiers[i];
    return NULL;
}

static void refuse_foreign(lw_parser *parser, lw_token *token)
{
    for (size_t i = 0; i < LW_COUNT(refusals); i++)
        if (strncmp(token->text, refusals[i].start, strlen(refusals[i].start)) == 0)
            lw_refuse_at(parser, token, refusals[i].feature);
    if (lw_spells(token, "template"))
        lw_refuse_at(parser, token, "templates");
    if (lw_is_among(token->text, " snorm unorm interface union tbuffer auto string sampler "))
        lw_refuse_at(parser, token, lw_format("'%s' types", token->text));
}

bool lw_starts_type(lw_parser *parser, lw_token *token)
{
    if (token->kind != LW_TOKEN_NAME)
        return false;
    const struct lw_symbol *symbol = lw_look_up(parser, token->text);
    if (symbol)
        return symbol->type != NULL;
    refuse_foreign(parser, token);
    return qualifier_of(token) || lw_resource_kind(token->text) ||
           lw_is_among(token->text, " void vector matrix struct class enum unsigned ") ||
           lw_numeric_type(parser, token->text, false);
}

/* vector<T, N> or matrix<T, R, C>, whose arguments default to float and 4. */
static lw_data_type *parse_generic(lw_parser *parser, lw_token *keyword)
{
    bool is_matrix = lw_spells(keyword, "matrix");
    lw_data_type *scalar = parser->shader->float_type;
    unsigned sides[] = {LW_MAX_SIDE, LW_MAX_SIDE};
    if (lw_accept(parser, "<")) {
        scalar = lw_parse_type(parser);
        if (!lw_is_numeric(scalar) || lw_has_parts(scalar))
            lw_error_at(parser, keyword + 2, "expected a scalar type");
        for (int i = 0; i <= is_matrix && lw_accept(parser, ","); i++)
            sides[i] = lw_parse_template_integer(parser, 1, LW_MAX_SIDE);
        lw_close_template(parser);
    }
    return is_matrix ? lw_tight_matrix(scalar, sides[0], sides[1], keyword->packs_rows)
                     : lw_tight_vector(scalar, sides[0]);
}

static lw_data_type *parse_base_type(lw_parser *parser)
{
    lw_token *token = parser->token;
    if (!lw_starts_type(parser, token))
        lw_error_at(parser, token,
                    token->kind == LW_TOKEN_NAME ? "'%s' is not a type" : "expected a type%.0s",
                    token->text);
    parser->token++;
    const struct lw_symbol *symbol = lw_look_up(parser, token->text);
    if (symbol)
        return symbol->type;
    if (lw_spells(token, "void"))
        return parser->shader->void_type;
    if (lw_is_among(token->text, " vector matrix "))
        return parse_generic(parser, token);
    if (lw_is_among(token->text, " struct class "))
        return lw_parse_struct(parser);
    if (lw_spells(token, "enum"))
        return lw_parse_enum(parser);
    if (lw_resource_kind(token->text))
        return lw_parse_resource_type(parser, lw_resource_kind(token->text));
    if (!lw_spells(token, "unsigned"))
        return lw_numeric_type(parser, token->text, token->packs_rows);
    lw_data_type *type =
        lw_numeric_type(parser, lw_format("u%s", parser->token->text), token->packs_rows);
    parser->token += type != NULL;
    return type ? type : parser->shader->uint_type;
}

static lw_data_type *oriented(lw_data_type *type, bool is_row_major)
{
    if (type->kind == LW_DATA_ARRAY)
        return lw_array_of(oriented(type->element, is_row_major), type->count);
    return type->kind == LW_DATA_MATRIX ? lw_tight_matrix(lw_scalar_of(type), type->count,
                                                          type->element->count, is_row_major)
                                        : type;
}

struct lw_declared lw_parse_specifiers(lw_parser *parser)
{
    struct lw_declared declared = {.attributes = lw_parse_attributes(parser)};
    for (const struct qualifier_row *row; (row = qualifier_of(parser->token)); parser->token++)
        declared.qualifiers |= row->flags;
    lw_nest(parser);
    declared.type = parse_base_type(parser);
    parser->nesting--;
    if (!declared.type)
        lw_error_at(parser, parser->token - 1, "expected a type");
    if (lw_accept(parser, "const"))
        declared.qualifiers |= LW_IS_CONST;
    if (declared.qualifiers & (LW_IS_ROW_MAJOR | LW_IS_COLUMN_MAJOR))
        declared.type = oriented(declared.type, declared.qualifiers & LW_IS_ROW_MAJOR);
    return declared;
}

/* The first may be left out, which gives an array of no elements. */
static lw_data_type *parse_dimensions(lw_parser *parser, lw_data_type *element)
{
    lw_token *open = parser->token;
    if (!lw_accept(parser, "["))
        return element;
    int64_t count = lw_spells(parser->token, "]") ? 0 : lw_parse_integer(parser, 1, INT32_MAX);
    lw_expect(parser, "]");
    lw_nest(parser);
    lw_data_type *type = lw_array_of(parse_dimensions(parser, element), count);
    parser->nesting--;
    lw_limit_type(parser, open, type);
    return type;
}

lw_data_type *lw_parse_type(lw_parser *parser)
{
    lw_token *start = parser->token;
    lw_data_type *type = parse_dimensions(parser, lw_parse_specifiers(parser).type);
    lw_need_complete(parser, start, type);
    if (type->kind == LW_DATA_ARRAY && type->count == 0)
        lw_error_at(parser, start, "this array needs a length");
    return type;
}

/* packoffset(c2.y) */
static uint64_t parse_offset(lw_parser *parser)
{
    static const char components[] = "xyzw";
    lw_token *row = lw_expect_name(parser);
    char *end;
    uint64_t offset = LW_ROW_BYTES * (uint64_t)(uint32_t)strtoul(row->text + 1, &end, 10);
    const char *component = lw_accept(parser, ".") ? lw_expect_name(parser)->text : "x";
    if (*row->text != 'c' || *end || !lw_is_among(component, " x y z w "))
        lw_error_at(parser, row, "expected an offset such as c2 or c2.y");
    return offset + sizeof(uint32_t) * (strchr(components, *component) - components);
}

void lw_parse_annotations(lw_parser *parser, struct lw_declared *declared)
{
    while (lw_accept(parser, ":")) {
        if (parser->token->kind == LW_TOKEN_NUMBER)
            lw_refuse_at(parser, parser->token, "bit fields");
        lw_token *word = lw_expect_name(parser);
        if (!lw_is_among(word->text, " register packoffset ")) {
            declared->semantic = word;
            continue;
        }
        lw_token *open = lw_expect(parser, "(");
        if (lw_spells(word, "packoffset") || *parser->token->text == 'c') {
            declared->is_placed = true;
            declared->offset = parse_offset(parser);
        } else {
            LW_PUSH(declared->registers, lw_seek(parser, open + open->span));
        }
        lw_expect(parser, ")");
    }
}

struct lw_declared lw_parse_declarator(lw_parser *parser, struct lw_declared specifiers)
{
    struct lw_declared declared = specifiers;
    declared.name = lw_expect_name(parser);
    lw_emit_at(parser, declared.name);
    if (declared.type->kind == LW_DATA_VOID && !(declared.qualifiers & LW_IS_TYPEDEF))
        LW_ERROR(parser, "'%s' cannot be void", declared.name->text);
    declared.type = parse_dimensions(parser, declared.type);
    lw_parse_annotations(parser, &declared);
    lw_emit_at(parser, declared.name);

    if (declared.type->kind == LW_DATA_ARRAY && declared.type->count == 0) {
        if (lw_has_resources(declared.type) && !lw_spells(parser->token, "="))
            lw_refuse_at(parser, declared.name, "unbounded arrays of resources");
        if (!lw_spells(parser->token, "="))
            LW_ERROR(parser, "'%s' needs a length", declared.name->text);
    }
    lw_token *offset = lw_find_attribute(declared.attributes, "vk::offset");
    if (offset) {
        uint32_t bytes;
        lw_attribute_numbers(parser, offset, &bytes, 1);
        declared.is_placed = true;
        declared.offset = bytes;
    }
    return declared;
}
