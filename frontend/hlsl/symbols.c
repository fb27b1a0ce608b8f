/* Names and scopes. What is in a namespace, a struct or an enum is known by its full name. */
#include "frontend/hlsl/parser.h"

struct lw_symbol *lw_find_symbol(lw_parser *parser, const char *name)
{
    struct lw_symbol *symbol = lw_map_find(&parser->symbols, lw_hash_text(name));
    while (symbol && strcmp(symbol->name, name) != 0)
        symbol = symbol->hidden;
    return symbol;
}

struct lw_symbol *lw_find_in_record(lw_parser *parser, const struct lw_record *record,
                                    const char *name)
{
    struct lw_symbol *symbol = NULL;
    for (; record && !symbol; record = record->base)
        symbol = lw_find_symbol(parser, lw_format("%s::%s", record->type->name, name));
    return symbol;
}

struct lw_symbol *lw_look_up(lw_parser *parser, const char *name)
{
    struct lw_symbol *plain = lw_find_symbol(parser, name);
    if (plain && plain->depth > 0)
        return plain;
    struct lw_symbol *symbol =
        parser->function ? lw_find_in_record(parser, parser->function->owner, name) : NULL;
    for (int end = (int)strlen(parser->prefix); end > 1 && !symbol; end--)
        if (parser->prefix[end - 1] == ':' && parser->prefix[end - 2] == ':')
            symbol = lw_find_symbol(parser, lw_format("%.*s%s", end, parser->prefix, name));
    symbol = symbol ? symbol : plain;
    for (uint32_t i = 0; i < parser->opened.count; i++) {
        struct lw_symbol *other =
            lw_find_symbol(parser, lw_format("%s::%s", parser->opened.items[i], name));
        if (symbol && other && other != symbol)
            lw_error_at(parser, parser->token, "'%s' could be %s or %s", name, symbol->name,
                        other->name);
        symbol = symbol ? symbol : other;
    }
    return symbol;
}

const char *lw_qualified(lw_parser *parser, const char *name)
{
    return lw_format("%s%s", parser->depth > 0 ? "" : parser->prefix, name);
}

struct lw_symbol *lw_add_symbol(lw_parser *parser, lw_token *token, const char *name)
{
    name = lw_qualified(parser, name);
    struct lw_symbol *symbol = lw_find_symbol(parser, name);
    if (symbol && symbol->depth == parser->depth)
        lw_error_at(parser, token, "'%s' is declared twice", name);
    symbol = LW_NEW(struct lw_symbol, 1);
    *symbol = (struct lw_symbol){.name = name,
                                 .depth = parser->depth,
                                 .hidden = lw_map_find(&parser->symbols, lw_hash_text(name))};
    lw_map_set(&parser->symbols, lw_hash_text(name), symbol);
    if (parser->depth > 0)
        LW_PUSH(parser->locals, symbol);
    return symbol;
}

void lw_open_scope(lw_parser *parser)
{
    parser->depth++;
}

void lw_close_scope(lw_parser *parser)
{
    for (; parser->locals.count > 0; parser->locals.count--) {
        struct lw_symbol *symbol = parser->locals.items[parser->locals.count - 1];
        if (symbol->depth < parser->depth)
            break;
        lw_map_set(&parser->symbols, lw_hash_text(symbol->name), symbol->hidden);
    }
    parser->depth--;
}
