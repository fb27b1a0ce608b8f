/* The array of tokens, and errors that point into it. Brackets are known to be balanced, and a
 * qualified name such as a::b is one token. */
#include "frontend/hlsl/parser.h"

#include "frontend/support/limits.h"

#include <stdarg.h>

enum { MAX_QUALIFIED_NAME = 4096, WIDEST_QUOTE = 4096 };

struct collector {
    LW_VECTOR(struct lw_token) tokens;
    const char *source; /* clang's copy of the last token's line */
    LW_VECTOR(uint32_t) open;
    const char *fault; /* of the last token */
};

/* The token's line and a caret, as clang shows them. */
static const char *quote(lw_token *token)
{
    if (strlen(token->source) > WIDEST_QUOTE)
        return "";
    char *indent = lw_allocate(token->column), *out = indent;
    for (const char *c = token->source; *c && c + 1 < token->source + token->column; c++)
        if ((*c & 0xc0) != 0x80) /* not the rest of a character */
            *out++ = *c == '\t' ? '\t' : ' ';
    return lw_format("\n%5u | %s\n      | %s^", token->line, token->source, indent);
}

void lw_error_at(lw_parser *parser, lw_token *token, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = lw_format_list(format, arguments);
    va_end(arguments);
    parser->shader->place = (struct lw_source_place){token->file, token->line, token->column};
    lw_shader_fail(parser->shader, "%s%s", message, quote(token));
}

void lw_refuse_at(lw_parser *parser, lw_token *token, const char *feature)
{
    lw_error_at(parser, token, "%s are not supported", feature);
}

void lw_emit_at(lw_parser *parser, lw_token *token)
{
    parser->blamed = token;
    lw_move_to(parser->shader, (struct lw_source_place){token->file, token->line, token->column});
}

static void match_bracket(struct collector *collector)
{
    static const char opening[] = "([{", closing[] = ")]}";
    struct lw_token *tokens = collector->tokens.items;
    uint32_t index = collector->tokens.count - 1;
    const char *closer = strchr(closing, *tokens[index].text);
    if (strchr(opening, *tokens[index].text)) {
        LW_PUSH(collector->open, index);
        if (collector->open.count > LW_MAX_NESTING)
            collector->fault = lw_format("nesting is limited to %d levels", LW_MAX_NESTING);
    } else if (closer && collector->open.count == 0) {
        collector->fault = lw_format("this '%c' closes nothing", *closer);
    } else if (closer) {
        struct lw_token *opener = &tokens[collector->open.items[--collector->open.count]];
        opener->span = &tokens[index] - opener;
        if (*opener->text != opening[closer - closing])
            collector->fault = lw_format("this '%c' does not match the '%s' of line %u", *closer,
                                         opener->text, opener->line);
    }
}

/* To C's preprocessor, 1.xxx and 1.0f.rg are numbers. */
static void split_swizzle(struct collector *collector)
{
    struct lw_token *number = &collector->tokens.items[collector->tokens.count - 1];
    const char *dot = strrchr(number->text, '.');
    if (!dot || dot == number->text || !dot[1] || dot[1 + strspn(dot + 1, "xyzwrgba")])
        return;
    struct lw_token rest = *number;
    rest.column += dot - number->text;
    number->text = lw_copy_text(number->text, dot - number->text);
    rest.kind = LW_TOKEN_MARK;
    rest.text = ".";
    LW_PUSH(collector->tokens, rest);
    rest.kind = LW_TOKEN_NAME;
    rest.text = dot + 1;
    LW_PUSH(collector->tokens, rest);
}

static void join_name(struct collector *collector)
{
    if (collector->tokens.count < 3)
        return;
    struct lw_token *name = &collector->tokens.items[collector->tokens.count - 3];
    if (name->kind != LW_TOKEN_NAME || !lw_spells(name + 1, "::") ||
        strlen(name->text) > MAX_QUALIFIED_NAME)
        return;
    name->text = lw_format("%s::%s", name->text, name[2].text);
    collector->tokens.count -= 2;
}

static bool collect(void *context, lw_token *given)
{
    struct collector *collector = context;
    uint32_t count = collector->tokens.count;
    lw_token *last = count ? &collector->tokens.items[count - 1] : NULL;
    struct lw_token token = *given;
    token.text = lw_copy_text(given->text, strlen(given->text));
    token.file = last && strcmp(last->file, given->file) == 0
                     ? last->file
                     : lw_copy_text(given->file, strlen(given->file));
    token.source = last && collector->source == given->source
                       ? last->source
                       : lw_copy_text(given->source, strcspn(given->source, "\r\n"));
    collector->source = given->source;
    LW_PUSH(collector->tokens, token);

    if (count >= LW_MAX_TOKENS)
        collector->fault = lw_format("a program is limited to %d tokens", LW_MAX_TOKENS);
    else if (token.kind == LW_TOKEN_MARK && *token.text)
        match_bracket(collector);
    else if (token.kind == LW_TOKEN_NUMBER)
        split_swizzle(collector);
    else if (token.kind == LW_TOKEN_NAME)
        join_name(collector);
    return !collector->fault;
}

void lw_read_tokens(lw_parser *parser)
{
    struct lw_shader *shader = parser->shader;
    lw_words arguments = lw_read_hlsl_options(parser);
    LW_PUSH(arguments, shader->source.path);
    struct collector collector = {0};
    if (!lw_clang_preprocess(arguments.items, arguments.count, &shader->source, parser->packs_rows,
                             shader->log, collect, &collector))
        lw_shader_give_up(shader);

    lw_token *tokens = parser->token = parser->blamed = collector.tokens.items;
    if (collector.fault)
        lw_error_at(parser, &tokens[collector.tokens.count - 1], "%s", collector.fault);
    if (collector.open.count > 0) {
        lw_token *opener = &tokens[collector.open.items[collector.open.count - 1]];
        lw_error_at(parser, opener, "this '%s' is never closed", opener->text);
    }
}

bool lw_is_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at + 1, word));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

bool lw_accept(lw_parser *parser, const char *text)
{
    bool is_there = lw_spells(parser->token, text);
    parser->token += is_there;
    return is_there;
}

lw_token *lw_expect(lw_parser *parser, const char *text)
{
    if (!lw_spells(parser->token, text))
        lw_error_at(parser, parser->token, "expected '%s'", text);
    return parser->token++;
}

lw_token *lw_expect_name(lw_parser *parser)
{
    static const char keywords[] =
        " break case cbuffer const continue default do else enum false "
        "for if return static struct switch this true typedef void while ";
    if (lw_spells(parser->token, "operator"))
        lw_refuse_at(parser, parser->token, "overloaded operators");
    if (parser->token->kind != LW_TOKEN_NAME || lw_is_among(parser->token->text, keywords))
        lw_error_at(parser, parser->token, "expected a name");
    return parser->token++;
}

void lw_close_template(lw_parser *parser)
{
    if (!lw_spells(parser->token, ">>"))
        lw_expect(parser, ">");
    else if (!(parser->is_in_shift = !parser->is_in_shift))
        parser->token++;
}

lw_token *lw_seek(lw_parser *parser, lw_token *token)
{
    lw_token *next = parser->token;
    parser->token = token;
    return next;
}

void lw_nest(lw_parser *parser)
{
    if (++parser->nesting > LW_MAX_NESTING)
        lw_error_at(parser, parser->token, "nesting is limited to %d levels", LW_MAX_NESTING);
}
