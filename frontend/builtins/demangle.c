/* The part of the Itanium C++ mangling that clang uses for OpenCL's overloaded functions. */
#include "frontend/builtins/builtins.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct type {
    struct lw_scalar scalar; /* of what it points to, for a pointer */
    unsigned count;
    bool is_pointer;
    const char *name;
};

struct parser {
    const char *text;
    LW_VECTOR(struct type) seen; /* what a substitution can stand for */
};

static unsigned parse_number(struct parser *parser, int base)
{
    char *end;
    unsigned number = strtoul(parser->text, &end, base);
    parser->text = end;
    return number;
}

static const char *parse_name(struct parser *parser)
{
    size_t length = parse_number(parser, 10);
    length = strnlen(parser->text, length);
    parser->text += length;
    return lw_copy_text(parser->text - length, length);
}

static struct type parse_scalar(struct parser *parser)
{
    static const struct {
        const char *code;
        struct lw_scalar scalar;
    } scalars[] = {
        {"b", {LW_BOOLEAN, 1}},   {"c", {LW_SIGNED, 8}},     {"a", {LW_SIGNED, 8}},
        {"h", {LW_UNSIGNED, 8}},  {"s", {LW_SIGNED, 16}},    {"t", {LW_UNSIGNED, 16}},
        {"i", {LW_SIGNED, 32}},   {"j", {LW_UNSIGNED, 32}},  {"l", {LW_SIGNED, 64}},
        {"m", {LW_UNSIGNED, 64}}, {"Dh", {LW_FLOATING, 16}}, {"f", {LW_FLOATING, 32}},
        {"d", {LW_FLOATING, 64}},
    };
    for (size_t i = 0; i < LW_COUNT(scalars); i++)
        if (lw_consume(&parser->text, scalars[i].code))
            return (struct type){scalars[i].scalar, 1, false, ""};
    parser->text += *parser->text != '\0';
    return (struct type){.name = ""};
}

static bool skip_qualifiers(struct parser *parser)
{
    const char *start = parser->text;
    while (lw_consume(&parser->text, "U3AS"))
        parser->text += *parser->text != '\0';
    parser->text += strspn(parser->text, "rVK");
    return parser->text != start;
}

static struct type parse_type(struct parser *parser)
{
    struct type type = {.name = ""};
    if (lw_consume(&parser->text, "S")) {
        unsigned index = *parser->text == '_' ? 0 : parse_number(parser, 36) + 1;
        lw_consume(&parser->text, "_");
        return index < parser->seen.count ? parser->seen.items[index] : type;
    }
    if (lw_consume(&parser->text, "P")) {
        type = parse_type(parser);
        type.is_pointer = true;
    } else if (lw_consume(&parser->text, "Dv")) {
        unsigned count = parse_number(parser, 10);
        lw_consume(&parser->text, "_");
        type = parse_type(parser);
        type.count = count;
    } else if (skip_qualifiers(parser) || lw_consume(&parser->text, "U7_Atomic")) {
        type = parse_type(parser);
    } else if (isdigit((unsigned char)*parser->text)) {
        type.name = parse_name(parser);
    } else {
        return parse_scalar(parser);
    }
    LW_PUSH(parser->seen, type);
    return type;
}

void lw_demangle(struct lw_call *call, const char *symbol)
{
    struct parser parser = {.text = symbol};
    call->name = symbol;
    if (!lw_consume(&parser.text, "_Z"))
        return;
    call->name = parse_name(&parser);
    for (unsigned i = 0; i < call->count && *parser.text; i++) {
        struct lw_call_argument *argument = &call->arguments[i];
        struct type type = parse_type(&parser);
        argument->type_name = type.name;
        if (type.is_pointer) {
            argument->pointee = type.scalar;
            argument->pointee_count = type.count;
            argument->target.alignment = type.scalar.bits >= 8 ? type.scalar.bits / 8 : 1;
        } else if (type.scalar.kind == LW_SIGNED) {
            argument->type.kind = LW_SIGNED;
        }
    }
}
