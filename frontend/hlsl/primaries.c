/* Names, literals and constructors, and the postfix operators on them. */
#include "frontend/hlsl/parser.h"

#include <inttypes.h>

static lw_operand use_variable(lw_parser *parser, const struct lw_symbol *symbol)
{
    struct lw_shader *shader = parser->shader;
    if (!symbol->global)
        return symbol->variable;
    return lw_place_at(
        lw_point_at_byte(parser, lw_point_at_global(shader, symbol->global),
                         lw_whole_number(shader->ulong_type, (int64_t)symbol->offset),
                         symbol->variable.type),
        symbol->variable.is_writable);
}

static lw_datum parse_constructor(lw_parser *parser)
{
    lw_token *start = parser->token;
    lw_data_type *type = lw_parse_specifiers(parser).type;
    struct lw_call call = lw_parse_call(parser, start);
    if (!lw_is_numeric(type))
        LW_ERROR(parser, "'%s' has no constructor; use a list in braces", lw_spelling(type));
    if (call.arguments.count == 1 && !lw_has_parts(type))
        return lw_convert_explicitly(parser, lw_argument_value(parser, &call, 0), type);
    lw_values scalars = {0};
    for (uint32_t i = 0; i < call.arguments.count; i++)
        lw_list_scalars(parser, lw_argument_value(parser, &call, i), &scalars);
    if (scalars.count != type->scalars)
        LW_ERROR(parser, "'%s' has %" PRIu64 " scalars, but is given %u", lw_spelling(type),
                 type->scalars, scalars.count);
    return lw_from_scalars(parser, type, scalars.items);
}

static _Noreturn void fail_to_match(lw_parser *parser, const struct lw_call *call)
{
    const char *types = "";
    for (uint32_t i = 0; i < call->arguments.count; i++)
        types =
            lw_format("%s%s%s", types, i ? ", " : "", lw_spelling(call->arguments.items[i].type));
    LW_ERROR(parser, "no function '%s' takes (%s)", call->name->text, types);
}

/* A program's own overloads of an intrinsic join it, and win only where they fit exactly or it
 * cannot be meant. */
static bool hides_intrinsic(lw_parser *parser, const struct lw_call *call,
                            const struct lw_function *function)
{
    bool is_exact = true;
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        lw_data_type *type = call->arguments.items[i].type;
        if (!lw_is_numeric(type))
            return true;
        is_exact &= lw_conversion_cost(parser, type, function->parameters.items[i].type) == 0;
    }
    return is_exact || function->owner || *function->prefix ||
           function->parameters.count != lw_intrinsic_arity(call->name->text);
}

static lw_operand parse_named_call(lw_parser *parser, lw_token *name, struct lw_function *overloads)
{
    struct lw_call call = lw_parse_call(parser, name);
    struct lw_function *function = lw_choose_overload(parser, &call, overloads);
    if (function && hides_intrinsic(parser, &call, function))
        return lw_call_function(parser, &call, function, parser->self);
    lw_datum result = lw_call_intrinsic(parser, &call);
    if (result.type)
        return lw_rvalue(result);
    if (function)
        return lw_call_function(parser, &call, function, parser->self);
    if (overloads)
        fail_to_match(parser, &call);
    LW_ERROR(parser, "'%s' is not declared, nor an intrinsic that is supported", name->text);
}

static lw_operand parse_name(lw_parser *parser)
{
    lw_token *name = lw_expect_name(parser);
    const struct lw_symbol *symbol = lw_look_up(parser, name->text);
    if (symbol && !symbol->function)
        return use_variable(parser, symbol);
    if (lw_spells(parser->token, "("))
        return parse_named_call(parser, name, symbol ? symbol->function : NULL);
    if (lw_is_among(name->text, " ResourceDescriptorHeap SamplerDescriptorHeap "))
        lw_refuse_at(parser, name, "descriptor heaps");
    lw_error_at(parser, name, symbol ? "'%s' is a function" : "'%s' is not declared", name->text);
}

static lw_operand parse_primary(lw_parser *parser)
{
    lw_token *token = parser->token;
    lw_emit_at(parser, token);
    if (token->kind == LW_TOKEN_NUMBER)
        return lw_rvalue(lw_number_of(parser, parser->token++));
    if (lw_accept(parser, "true") || lw_accept(parser, "false"))
        return lw_rvalue(lw_whole_number(parser->shader->bool_type, -lw_spells(token, "true")));
    if (parser->self.type && lw_accept(parser, "this"))
        return parser->self;
    if (lw_accept(parser, "(")) {
        lw_operand inner = lw_parse_expression(parser);
        lw_expect(parser, ")");
        return inner;
    }
    if (token->kind == LW_TOKEN_STRING)
        lw_refuse_at(parser, token, "strings and characters");
    if (token->kind != LW_TOKEN_NAME)
        lw_error_at(parser, token, "expected an expression");
    return lw_starts_type(parser, token) ? lw_rvalue(parse_constructor(parser))
                                         : parse_name(parser);
}

static lw_operand parse_member(lw_parser *parser, lw_operand whole)
{
    lw_token *name = lw_expect_name(parser);
    lw_emit_at(parser, name);
    whole = lw_open_constants(parser, whole);
    if (whole.type->kind == LW_DATA_POINTER)
        return lw_parse_resource_method(parser, whole, name);
    const struct lw_symbol *symbol =
        lw_find_in_record(parser, lw_record_of(parser, whole.type), name->text);
    if (symbol && symbol->variable.type)
        return use_variable(parser, symbol);
    if (!symbol || !lw_spells(parser->token, "("))
        return lw_select_member(parser, whole, name->text);
    struct lw_call call = lw_parse_call(parser, name);
    struct lw_function *method = lw_choose_overload(parser, &call, symbol->function);
    if (!method)
        fail_to_match(parser, &call);
    return lw_call_function(parser, &call, method, whole);
}

lw_operand lw_step_place(lw_parser *parser, lw_token *mark, lw_operand place, bool gives_old)
{
    lw_emit_at(parser, mark);
    lw_datum old = lw_fetch(parser, place);
    lw_datum next =
        lw_operate(parser, mark->text + 1, old, lw_whole_number(parser->literal_int, 1));
    if (lw_is_made_of(place.type, LW_DATA_BOOL))
        LW_ERROR(parser, "'%s' cannot be applied to a bool", mark->text);
    lw_assign(parser, place, lw_rvalue(next));
    return lw_rvalue(gives_old ? old : next);
}

lw_operand lw_parse_postfix(lw_parser *parser)
{
    lw_operand result = parse_primary(parser);
    for (;;) {
        lw_token *mark = parser->token;
        if (lw_accept(parser, ".")) {
            result = parse_member(parser, result);
        } else if (lw_accept(parser, "++") || lw_accept(parser, "--")) {
            result = lw_step_place(parser, mark, result, true);
        } else if (lw_accept(parser, "[")) {
            lw_datum index = lw_fetch(parser, lw_parse_expression(parser));
            lw_expect(parser, "]");
            lw_emit_at(parser, mark);
            result = lw_subscript(parser, result, index);
        } else {
            return result;
        }
    }
}
