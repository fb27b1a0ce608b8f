/* Declarations and definitions of functions; calls.c says how arguments are passed. Between two
 * definitions, code goes to a function of its own, which initialises static variables. */
#include "frontend/hlsl/parser.h"

bool lw_starts_function(lw_parser *parser)
{
    return parser->token->kind == LW_TOKEN_NAME && lw_spells(parser->token + 1, "(");
}

static struct lw_declared parse_parameter(lw_parser *parser)
{
    struct lw_declared parameter = lw_parse_specifiers(parser);
    if (!lw_is_among(parser->token->text, " , ) ") || parameter.type->kind == LW_DATA_VOID)
        parameter = lw_parse_declarator(parser, parameter);
    if (parameter.qualifiers & LW_IS_GROUPSHARED)
        lw_refuse_at(parser, parser->token - 1, "groupshared parameters");
    if (!(parameter.qualifiers & LW_IS_OUT))
        parameter.qualifiers |= LW_IS_IN;
    if (lw_accept(parser, "=")) {
        lw_need_complete(parser, parser->token, parameter.type);
        parameter.usual = lw_parse_initialiser(parser, &parameter.type).value;
        if (!parameter.usual || !LLVMIsConstant(parameter.usual) ||
            parameter.qualifiers & LW_IS_OUT)
            LW_ERROR(parser, "a default is a constant, for a parameter that is not out");
    }
    return parameter;
}

static lw_declarations parse_parameters(lw_parser *parser)
{
    lw_declarations parameters = {0};
    lw_expect(parser, "(");
    if (lw_spells(parser->token + 1, ")"))
        lw_accept(parser, "void");
    for (bool has_default = false; !lw_accept(parser, ")");) {
        if (parameters.count > 0)
            lw_expect(parser, ",");
        struct lw_declared parameter = parse_parameter(parser);
        if (has_default && !parameter.usual)
            lw_error_at(parser, parser->token - 1, "a parameter after a default needs one too");
        has_default = parameter.usual != NULL;
        LW_PUSH(parameters, parameter);
    }
    return parameters;
}

static bool has_parameters(const struct lw_function *function, lw_declarations parameters)
{
    if (function->parameters.count != parameters.count)
        return false;
    for (uint32_t i = 0; i < parameters.count; i++) {
        const struct lw_declared *a = &function->parameters.items[i], *b = &parameters.items[i];
        if (!lw_is_same_type(a->type, b->type) || (a->qualifiers ^ b->qualifiers) & LW_IS_OUT)
            return false;
    }
    return true;
}

/* Its callers so far have the earlier declaration's layouts and defaults. */
static void redeclare(lw_parser *parser, struct lw_function *earlier, struct lw_function later)
{
    bool defines = lw_spells(parser->token, "{");
    if ((earlier->body && defines) || !lw_is_same_type(earlier->head.type, later.head.type))
        lw_error_at(parser, later.head.name, "this conflicts with the '%s' of line %u",
                    earlier->head.name->text, earlier->head.name->line);
    if (!defines)
        return;
    earlier->head.name = later.head.name;
    if (later.head.attributes)
        earlier->head.attributes = later.head.attributes;
    for (uint32_t i = 0; i < later.parameters.count; i++) {
        struct lw_declared *kept = &earlier->parameters.items[i];
        later.parameters.items[i].type = kept->type;
        later.parameters.items[i].usual = kept->usual;
        *kept = later.parameters.items[i];
    }
}

static struct lw_function *declare(lw_parser *parser, struct lw_function function)
{
    lw_token *name = function.head.name;
    struct lw_symbol *symbol = lw_find_symbol(parser, lw_qualified(parser, name->text));
    struct lw_function *known = symbol ? symbol->function : NULL;
    if (!known)
        symbol = lw_add_symbol(parser, name, name->text);
    while (known && !has_parameters(known, function.parameters))
        known = known->overload;
    if (known) {
        redeclare(parser, known, function);
        return known;
    }
    if (strchr(name->text, ':'))
        lw_error_at(parser, name, "no '%s' with these parameters is declared", name->text);
    function.overload = symbol->function;
    symbol->function = LW_NEW(struct lw_function, 1);
    *symbol->function = function;
    return symbol->function;
}

struct lw_function *lw_parse_function(lw_parser *parser, struct lw_declared head,
                                      const struct lw_record *owner)
{
    head.name = lw_expect_name(parser);
    if (parser->function)
        lw_refuse_at(parser, head.name, "methods of a function's own structs");
    lw_declarations parameters = parse_parameters(parser);
    lw_accept(parser, "const");
    lw_parse_annotations(parser, &head);
    struct lw_function *function = declare(parser, (struct lw_function){.head = head,
                                                                        .parameters = parameters,
                                                                        .owner = owner,
                                                                        .prefix = parser->prefix});
    if (lw_accept(parser, ";"))
        return NULL;
    function->body = lw_expect(parser, "{");
    parser->token += function->body->span;
    return function;
}

LLVMValueRef lw_llvm_function(lw_parser *parser, struct lw_function *function)
{
    if (function->llvm)
        return function->llvm;
    LW_VECTOR(lw_data_type *) types = {0};
    lw_data_type *result = function->head.type;
    lw_need_complete(parser, function->head.name, result);
    if (lw_takes_object(function))
        LW_PUSH(types, lw_pointer_type(function->owner->type, LW_GENERIC));
    if (lw_is_aggregate(result)) {
        LW_PUSH(types, lw_pointer_type(result, LW_PRIVATE));
        result = parser->shader->void_type;
    }
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const struct lw_declared *parameter = &function->parameters.items[i];
        lw_need_complete(parser, function->head.name, parameter->type);
        LW_PUSH(types, lw_is_passed_by_address(parameter)
                           ? lw_pointer_type(parameter->type, LW_PRIVATE)
                           : parameter->type);
    }
    const char *symbol = lw_format("%s.function", function->head.name->text);
    return function->llvm =
               lw_declare_function(parser->shader, symbol, result, types.items, types.count);
}

void lw_begin_initialiser(lw_parser *parser)
{
    struct lw_shader *shader = parser->shader;
    parser->function = NULL;
    parser->self = parser->result = (lw_operand){0};
    lw_begin_function(shader,
                      lw_declare_function(shader, "initialiser.", shader->void_type, NULL, 0));
}

static lw_operand place_of_parameter(lw_parser *parser, unsigned index, lw_data_type *type,
                                     enum lw_space space)
{
    LLVMValueRef pointer = LLVMGetParam(parser->shader->function, index);
    return lw_place_at((lw_datum){pointer, lw_pointer_type(type, space), false}, true);
}

/* Opens a scope for each struct, from the furthest base inwards. */
static void expose_members(lw_parser *parser, const struct lw_record *record, lw_operand object)
{
    if (record->base)
        expose_members(parser, record->base, lw_operand_part(parser, object, 0));
    lw_open_scope(parser);
    for (uint32_t i = record->base != NULL; i < record->members.count; i++) {
        lw_token *name = record->members.items[i].name;
        lw_add_symbol(parser, name, name->text)->variable = lw_operand_part(parser, object, i);
    }
}

/* In case the function ends with no `return`. */
static void leave_result_undefined(lw_parser *parser, const struct lw_function *function)
{
    struct lw_source_place place = parser->shader->place;
    lw_emit_at(parser, function->head.name);
    lw_leave_undefined(parser->shader, lw_format("%s()", function->head.name->text),
                       parser->result.pointer);
    lw_move_to(parser->shader, place);
}

static void receive_arguments(lw_parser *parser, const struct lw_function *function)
{
    struct lw_shader *shader = parser->shader;
    lw_data_type *result = function->head.type;
    unsigned next = 0;
    if (lw_takes_object(function)) {
        parser->self = place_of_parameter(parser, next++, function->owner->type, LW_GENERIC);
        expose_members(parser, function->owner, parser->self);
    }
    if (lw_is_aggregate(result))
        parser->result = place_of_parameter(parser, next++, result, LW_PRIVATE);
    else if (result->kind != LW_DATA_VOID)
        parser->result = lw_temporary(parser, result);
    if (lw_is_numeric(result))
        leave_result_undefined(parser, function);

    lw_open_scope(parser);
    for (uint32_t i = 0; i < function->parameters.count; i++, next++) {
        const struct lw_declared *parameter = &function->parameters.items[i];
        if (!parameter->name)
            continue;
        lw_operand variable;
        if (lw_is_passed_by_address(parameter)) {
            variable = place_of_parameter(parser, next, parameter->type, LW_PRIVATE);
        } else {
            variable =
                lw_place_at(lw_new_local(shader, parameter->name->text, parameter->type), true);
            lw_write(shader, variable.pointer,
                     (lw_datum){LLVMGetParam(shader->function, next), parameter->type, false});
        }
        lw_name_variable(shader, parameter->name->text, LW_OF_CALLER, variable.pointer);
        lw_add_local(parser, parameter, variable);
    }
}

void lw_parse_body(lw_parser *parser, struct lw_function *function)
{
    struct lw_shader *shader = parser->shader;
    const char *outer = parser->prefix;
    lw_token *next = lw_seek(parser, function->body);
    lw_note_entry_point(parser, function);
    lw_emit_at(parser, function->head.name);
    LLVMBuildRetVoid(shader->builder);

    parser->function = function;
    parser->prefix = function->prefix;
    lw_begin_function(shader, lw_llvm_function(parser, function));
    receive_arguments(parser, function);
    parser->targets.end = lw_new_block(parser->shader);
    lw_parse_statements(parser);
    lw_fall_into(parser, parser->targets.end);
    lw_emit_at(parser, parser->token - 1);
    if (!parser->result.type || lw_is_aggregate(parser->result.type))
        LLVMBuildRetVoid(shader->builder);
    else
        LLVMBuildRet(shader->builder, lw_fetch(parser, parser->result).llvm);
    while (parser->depth > 0)
        lw_close_scope(parser);

    parser->prefix = outer;
    lw_seek(parser, next);
    lw_begin_initialiser(parser);
}
