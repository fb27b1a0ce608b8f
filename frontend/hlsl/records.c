/* Structs, with their bases and methods, and enums. */
#include "frontend/hlsl/parser.h"

typedef LW_VECTOR(struct lw_function *) function_list;

static void add_member(lw_parser *parser, struct lw_record *record, struct lw_declared member)
{
    lw_need_complete(parser, member.name, member.type);
    for (uint32_t i = record->base != NULL; i < record->members.count; i++)
        if (lw_spells(record->members.items[i].name, member.name->text))
            LW_ERROR(parser, "'%s' is declared twice", member.name->text);
    LW_PUSH(record->members, member);
}

static void parse_members(lw_parser *parser, struct lw_record *record, function_list *methods)
{
    struct lw_declared specifiers = lw_parse_specifiers(parser);
    if (lw_starts_function(parser)) {
        struct lw_function *method = lw_parse_function(parser, specifiers, record);
        if (method)
            LW_PUSH(*methods, method);
    } else if (specifiers.qualifiers & (LW_IS_STATIC | LW_IS_TYPEDEF)) {
        lw_parse_variables(parser, specifiers, NULL);
    } else if (!lw_accept(parser, ";")) {
        do
            add_member(parser, record, lw_parse_declarator(parser, specifiers));
        while (lw_accept(parser, ","));
        lw_expect(parser, ";");
    }
}

static void parse_base(lw_parser *parser, struct lw_record *record)
{
    lw_token *name = parser->token;
    lw_data_type *type = lw_parse_type(parser);
    if (!(record->base = lw_record_of(parser, type)))
        lw_error_at(parser, name, "a base must be a struct");
    LW_PUSH(record->members, {.type = type});
}

static lw_data_type *known_type(lw_parser *parser, lw_token *name)
{
    const struct lw_symbol *symbol = lw_look_up(parser, name->text);
    if (!symbol || !symbol->type)
        lw_error_at(parser, name, "'%s' must be defined before it is named", name->text);
    return symbol->type;
}

/* Methods may take and return their own struct, so its type is filled in as the members come. */
lw_data_type *lw_parse_struct(lw_parser *parser)
{
    lw_token *name = lw_spells(parser->token, "{") ? NULL : lw_expect_name(parser);
    if (name && !lw_is_among(parser->token->text, " { : "))
        return known_type(parser, name);
    struct lw_record *record = LW_NEW(struct lw_record, 1);
    if (lw_accept(parser, ":"))
        parse_base(parser, record);
    lw_token *open = lw_expect(parser, "{");
    const char *outer = parser->prefix;
    const char *title = lw_qualified(
        parser, name ? name->text : lw_format("struct at %u:%u", open->line, open->column));
    struct lw_data_type *type = LW_NEW(struct lw_data_type, 1);
    *type = *lw_lay_out_struct(parser, title, (lw_declarations){0}, LW_STRUCTURED);
    record->type = type;
    lw_map_put(&parser->records, title, record);
    if (name)
        lw_add_symbol(parser, name, name->text)->type = type;

    function_list methods = {0};
    parser->prefix = lw_format("%s::", title);
    while (!lw_accept(parser, "}"))
        if (!lw_accept(parser, ";"))
            parse_members(parser, record, &methods);
    parser->prefix = outer;
    *type = *lw_lay_out_struct(parser, title, record->members, LW_STRUCTURED);
    record->is_complete = true;
    lw_limit_type(parser, open, type);
    for (uint32_t i = 0; i < methods.count; i++)
        lw_parse_body(parser, methods.items[i]);
    return type;
}

lw_data_type *lw_parse_enum(lw_parser *parser)
{
    bool is_scoped = lw_accept(parser, "class") || lw_accept(parser, "struct");
    lw_token *name =
        !is_scoped && lw_is_among(parser->token->text, " { : ") ? NULL : lw_expect_name(parser);
    if (name && !lw_is_among(parser->token->text, " { : "))
        return known_type(parser, name);
    lw_data_type *type = lw_accept(parser, ":") ? lw_parse_type(parser) : parser->shader->int_type;
    if (type->kind != LW_DATA_SIGNED && type->kind != LW_DATA_UNSIGNED)
        lw_error_at(parser, parser->token - 1, "an enum is made of integers");
    if (name)
        lw_add_symbol(parser, name, name->text)->type = type;

    const char *outer = parser->prefix;
    lw_expect(parser, "{");
    for (uint64_t next = 0; !lw_accept(parser, "}"); next++) {
        lw_token *item = lw_expect_name(parser);
        if (name)
            parser->prefix = lw_format("%s::", lw_qualified(parser, name->text));
        if (lw_accept(parser, "="))
            next = lw_parse_integer(parser, INT64_MIN, INT64_MAX);
        parser->prefix = outer;
        lw_operand value = lw_rvalue(
            lw_cast(parser->shader, lw_whole_number(parser->literal_int, (int64_t)next), type));
        if (name)
            lw_add_symbol(parser, item, lw_format("%s::%s", name->text, item->text))->variable =
                value;
        if (!is_scoped)
            lw_add_symbol(parser, item, item->text)->variable = value;
        if (!lw_spells(parser->token, "}"))
            lw_expect(parser, ",");
    }
    return type;
}
