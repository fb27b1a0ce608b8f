/* The file: what stands at module scope. */
#include "frontend/hlsl/compile.h"

#include "frontend/hlsl/parser.h"

static void parse_item(lw_parser *parser, struct lw_block *block);

static void parse_items(lw_parser *parser, struct lw_block *block)
{
    lw_expect(parser, "{");
    while (!lw_accept(parser, "}"))
        parse_item(parser, block);
}

static void parse_constant_buffer(lw_parser *parser, lw_token *attributes)
{
    struct lw_declared declared = {.attributes = attributes, .name = lw_expect_name(parser)};
    struct lw_block block = {0};
    lw_parse_annotations(parser, &declared);
    lw_open_block(parser, &block, declared.name->text, &declared);
    parse_items(parser, &block);
    lw_close_block(parser, &block);
}

static void parse_namespace(lw_parser *parser, struct lw_block *block)
{
    const char *outer = parser->prefix;
    if (!lw_spells(parser->token, "{"))
        parser->prefix = lw_format("%s%s::", outer, lw_expect_name(parser)->text);
    parse_items(parser, block);
    parser->prefix = outer;
}

static void open_namespace(lw_parser *parser)
{
    lw_token *name = lw_expect_name(parser);
    if (*parser->prefix)
        lw_refuse_at(parser, name, "'using' directives inside a namespace");
    LW_PUSH(parser->opened, name->text);
    lw_expect(parser, ";");
}

/* using Name = type; */
static void parse_alias(lw_parser *parser)
{
    lw_token *name = lw_expect_name(parser);
    if (!lw_accept(parser, "="))
        lw_refuse_at(parser, name, "'using' declarations of one name");
    lw_data_type *type = lw_parse_type(parser);
    lw_add_symbol(parser, name, name->text)->type = type;
    lw_expect(parser, ";");
}

static void parse_item(lw_parser *parser, struct lw_block *block)
{
    lw_token *attributes = lw_parse_attributes(parser);
    lw_emit_at(parser, parser->token);
    if (lw_accept(parser, "cbuffer")) {
        parse_constant_buffer(parser, attributes);
    } else if (lw_accept(parser, "namespace")) {
        parse_namespace(parser, block);
    } else if (lw_accept(parser, "using")) {
        (lw_accept(parser, "namespace") ? open_namespace : parse_alias)(parser);
    } else if (!lw_accept(parser, ";")) {
        struct lw_declared specifiers = lw_parse_specifiers(parser);
        specifiers.attributes = attributes;
        struct lw_function *function = NULL;
        if (lw_starts_function(parser))
            function = lw_parse_function(parser, specifiers, NULL);
        else
            lw_parse_variables(parser, specifiers, block);
        if (function)
            lw_parse_body(parser, function);
    }
}

static lw_data_type *literal_type(lw_parser *parser, enum lw_data_kind kind, const char *name)
{
    struct lw_data_type *type = LW_NEW(struct lw_data_type, 1);
    *type = *lw_scalar_type(parser, kind, 64);
    type->name = name;
    return type;
}

void lw_translate_hlsl(struct lw_shader *shader)
{
    lw_parser *parser = LW_NEW(lw_parser, 1);
    parser->shader = shader;
    parser->prefix = "";
    parser->literal_int = literal_type(parser, LW_DATA_SIGNED, "literal int");
    parser->literal_float = literal_type(parser, LW_DATA_REAL, "literal float");
    lw_read_tokens(parser);

    lw_begin_initialiser(parser);
    while (parser->token->kind != LW_TOKEN_END)
        parse_item(parser, &parser->loose);
    LLVMBuildRetVoid(shader->builder);
    if (parser->loose.global)
        lw_close_block(parser, &parser->loose);
    lw_add_entry_points(parser);
}
