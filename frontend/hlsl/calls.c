/* Calls. Arguments are evaluated from left to right, but whether one is read at all is known only
 * once the overload is chosen; its reading is then put back where its code ends.
 *
 * A parameter is a copy. An array, a struct or an out parameter is passed as the address of the
 * caller's copy, and so is the room for a result that is an array or a struct. Before those comes a
 * method's object, which is not copied. */
#include "frontend/hlsl/parser.h"

enum { MAX_ARGUMENTS = 1000 };

struct lw_call lw_parse_call(lw_parser *parser, lw_token *name)
{
    struct lw_call call = {.name = name};
    lw_expect(parser, "(");
    while (!lw_accept(parser, ")")) {
        if (call.arguments.count > 0 && !lw_accept(parser, ","))
            lw_expect(parser, ")");
        lw_token *start = parser->token;
        if (call.arguments.count == MAX_ARGUMENTS)
            lw_error_at(parser, start, "a call is limited to %d arguments", MAX_ARGUMENTS);
        lw_operand argument = lw_parse_assignment(parser);
        argument.token = start;
        argument.block = LLVMGetInsertBlock(parser->shader->builder);
        argument.last = LLVMGetLastInstruction(argument.block);
        LW_PUSH(call.arguments, argument);
    }
    lw_emit_at(parser, name);
    return call;
}

void lw_count_arguments(lw_parser *parser, const struct lw_call *call, unsigned least,
                        unsigned most)
{
    unsigned count = call->arguments.count;
    if (count < least || count > most)
        LW_ERROR(parser, "'%s' takes %s%u argument%s, not %u", call->name->text,
                 least < most ? lw_format("%u to ", least) : "", most, most == 1 ? "" : "s", count);
}

/* Returns the block to come back to. */
static LLVMBasicBlockRef go_back(lw_parser *parser, const lw_operand *argument)
{
    LLVMBuilderRef builder = parser->shader->builder;
    LLVMBasicBlockRef current = LLVMGetInsertBlock(builder);
    if (!argument->block)
        return current;
    LLVMValueRef next = argument->last ? LLVMGetNextInstruction(argument->last)
                                       : LLVMGetFirstInstruction(argument->block);
    LLVMPositionBuilder(builder, argument->block, next);
    lw_emit_at(parser, argument->token);
    return current;
}

static void come_back(lw_parser *parser, const struct lw_call *call, LLVMBasicBlockRef block)
{
    LLVMPositionBuilderAtEnd(parser->shader->builder, block);
    lw_emit_at(parser, call->name);
}

lw_datum lw_argument_value(lw_parser *parser, const struct lw_call *call, unsigned index)
{
    LLVMBasicBlockRef block = go_back(parser, &call->arguments.items[index]);
    lw_datum value = lw_fetch(parser, call->arguments.items[index]);
    come_back(parser, call, block);
    return value;
}

lw_datum lw_argument_as(lw_parser *parser, const struct lw_call *call, unsigned index,
                        lw_data_type *type)
{
    return lw_convert_implicitly(parser, lw_argument_value(parser, call, index), type);
}

bool lw_is_passed_by_address(const struct lw_declared *parameter)
{
    return parameter->qualifiers & LW_IS_OUT || lw_is_aggregate(parameter->type);
}

bool lw_takes_object(const struct lw_function *function)
{
    return function->owner && !(function->head.qualifiers & LW_IS_STATIC);
}

static uint64_t cost_of(lw_parser *parser, const struct lw_call *call,
                        const struct lw_function *function)
{
    unsigned given = call->arguments.count, wanted = function->parameters.count;
    if (given > wanted || (given < wanted && !function->parameters.items[given].usual))
        return LW_NO_CONVERSION;
    uint64_t total = 0;
    for (unsigned i = 0; i < given; i++) {
        const struct lw_declared *parameter = &function->parameters.items[i];
        lw_data_type *type = call->arguments.items[i].type;
        uint64_t in = parameter->qualifiers & LW_IS_IN
                          ? lw_conversion_cost(parser, type, parameter->type)
                          : 0;
        uint64_t out = parameter->qualifiers & LW_IS_OUT
                           ? lw_conversion_cost(parser, parameter->type, type)
                           : 0;
        if (in == LW_NO_CONVERSION || out == LW_NO_CONVERSION)
            return LW_NO_CONVERSION;
        total += in + out;
    }
    return total;
}

struct lw_function *lw_choose_overload(lw_parser *parser, const struct lw_call *call,
                                       struct lw_function *overloads)
{
    struct lw_function *best = NULL, *rival = NULL;
    uint64_t least = LW_NO_CONVERSION;
    for (struct lw_function *function = overloads; function; function = function->overload) {
        uint64_t cost = cost_of(parser, call, function);
        if (cost > least || cost == LW_NO_CONVERSION)
            continue;
        rival = cost == least ? best : NULL;
        best = function;
        least = cost;
    }
    if (rival)
        LW_ERROR(parser, "this call fits the '%s' of line %u as well as that of line %u",
                 call->name->text, best->head.name->line, rival->head.name->line);
    return best;
}

static LLVMValueRef pass_object(lw_parser *parser, const struct lw_function *method,
                                lw_operand object)
{
    lw_data_type *type = method->owner->type;
    while (object.type && lw_record_of(parser, object.type) != method->owner)
        object = lw_record_of(parser, object.type)->base ? lw_operand_part(parser, object, 0)
                                                         : (lw_operand){0};
    if (!object.type)
        LW_ERROR(parser, "this method needs an object of type '%s'", type->name);
    if (!object.is_writable) { /* and so perhaps no place, or one of another layout */
        lw_operand copy = lw_temporary(parser, type);
        lw_assign(parser, copy, object);
        object = copy;
    }
    return lw_reinterpret(parser->shader, object.pointer, lw_pointer_type(type, LW_GENERIC)).llvm;
}

static lw_operand copy_in(lw_parser *parser, const struct lw_call *call,
                          const struct lw_declared *parameter, const lw_operand *argument)
{
    lw_operand copy = lw_temporary(parser, parameter->type);
    if (parameter->qualifiers & LW_IS_OUT && !argument->is_writable)
        lw_error_at(parser, argument->token, "an out argument must be one that can be assigned to");
    if (parameter->qualifiers & LW_IS_IN) {
        LLVMBasicBlockRef block = go_back(parser, argument);
        lw_assign(parser, copy, *argument);
        come_back(parser, call, block);
    } else if (parameter->name && !lw_has_resources(parameter->type)) {
        lw_leave_undefined(parser->shader, parameter->name->text, copy.pointer);
    }
    return copy;
}

lw_operand lw_call_function(lw_parser *parser, const struct lw_call *call,
                            struct lw_function *function, lw_operand object)
{
    LLVMValueRef callee = lw_llvm_function(parser, function);
    lw_call_sites *sites = parser->function ? &parser->function->calls : &parser->initial_calls;
    LW_PUSH(*sites, {function, call->name});
    LW_VECTOR(LLVMValueRef) values = {0};
    lw_operand result = {.type = function->head.type};
    if (lw_takes_object(function))
        LW_PUSH(values, pass_object(parser, function, object));
    if (lw_is_aggregate(result.type)) {
        result.pointer = lw_temporary(parser, result.type).pointer;
        LW_PUSH(values, result.pointer.llvm);
    }

    lw_operand *copies = LW_NEW(lw_operand, function->parameters.count);
    for (unsigned i = 0; i < function->parameters.count; i++) {
        const struct lw_declared *parameter = &function->parameters.items[i];
        bool is_given = i < call->arguments.count;
        lw_operand usual = {.type = parameter->type, .value = parameter->usual};
        if (lw_is_passed_by_address(parameter))
            copies[i] =
                copy_in(parser, call, parameter, is_given ? &call->arguments.items[i] : &usual);
        LW_PUSH(values, copies[i].type ? copies[i].pointer.llvm
                        : is_given     ? lw_argument_as(parser, call, i, parameter->type).llvm
                                       : usual.value);
    }
    LLVMValueRef value = lw_build_call(parser->shader->builder, callee, values.items, values.count);
    for (unsigned i = 0; i < call->arguments.count; i++)
        if (function->parameters.items[i].qualifiers & LW_IS_OUT)
            lw_assign(parser, call->arguments.items[i], copies[i]);
    result.value = result.pointer.llvm ? NULL : value;
    return result;
}
