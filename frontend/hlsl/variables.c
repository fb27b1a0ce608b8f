/* Declarations of variables and typedefs. A const variable with a constant initialiser stands for
 * that constant. */
#include "frontend/hlsl/parser.h"

static bool is_constant(lw_operand operand)
{
    return operand.value && LLVMIsConstant(operand.value);
}

void lw_add_local(lw_parser *parser, const struct lw_declared *declared, lw_operand variable)
{
    variable.is_writable = !(declared->qualifiers & LW_IS_CONST);
    lw_add_symbol(parser, declared->name, declared->name->text)->variable = variable;
}

static void declare_local(lw_parser *parser, const struct lw_declared *declared, lw_operand initial)
{
    lw_operand variable =
        lw_place_at(lw_new_local(parser->shader, declared->name->text, declared->type), true);
    if (initial.type)
        lw_assign(parser, variable, initial);
    else if (!lw_has_resources(declared->type))
        lw_leave_undefined(parser->shader, declared->name->text, variable.pointer);
    if (declared->qualifiers & LW_IS_CONST && is_constant(initial))
        variable.value = initial.value;
    lw_add_local(parser, declared, variable);
}

static lw_operand global_place(lw_parser *parser, const struct lw_global *global)
{
    return lw_place_at(lw_point_at_global(parser->shader, global), true);
}

static struct lw_global *add_static(lw_parser *parser, const char *name, lw_data_type *type)
{
    return lw_add_global(parser->shader, (struct lw_global){.name = name,
                                                            .binding = "",
                                                            .type = type,
                                                            .initial = LLVMConstNull(type->llvm)});
}

/* A function's static variable is initialised when an invocation first comes to it. Returns the
 * block that is after that. */
static LLVMBasicBlockRef begin_once(lw_parser *parser)
{
    lw_data_type *truth = parser->shader->bool_type;
    lw_operand is_done = global_place(parser, add_static(parser, "", truth));
    LLVMBasicBlockRef first = lw_new_block(parser->shader), after = lw_new_block(parser->shader);
    LLVMBuildCondBr(parser->shader->builder, lw_fetch(parser, is_done).llvm, after, first);
    lw_enter_block(parser, first);
    lw_assign(parser, is_done, lw_rvalue(lw_whole_number(truth, -1)));
    return after;
}

static lw_operand parse_initial(lw_parser *parser, struct lw_declared *declared)
{
    lw_operand initial =
        lw_accept(parser, "=") ? lw_parse_initialiser(parser, &declared->type) : (lw_operand){0};
    lw_emit_at(parser, declared->name);
    return initial;
}

/* Code outside functions counts only if a variable needs it. */
static void keep_initialiser(lw_parser *parser)
{
    uint32_t count = parser->initialisers.count;
    if (count == 0 || parser->initialisers.items[count - 1] != parser->shader->function)
        LW_PUSH(parser->initialisers, parser->shader->function);
}

static void initialise(lw_parser *parser, struct lw_global *global, lw_operand initial)
{
    if (is_constant(initial)) {
        global->initial = initial.value;
    } else if (initial.type) {
        lw_assign(parser, global_place(parser, global), initial);
        if (!parser->function)
            keep_initialiser(parser);
    }
}

static void declare_static(lw_parser *parser, struct lw_declared *declared)
{
    LLVMBasicBlockRef after =
        parser->function && lw_spells(parser->token, "=") ? begin_once(parser) : NULL;
    lw_operand initial = parse_initial(parser, declared);
    struct lw_symbol *symbol = lw_add_symbol(parser, declared->name, declared->name->text);
    bool is_const = declared->qualifiers & LW_IS_CONST;
    symbol->variable = (lw_operand){.type = declared->type, .is_writable = !is_const};
    if (is_const && is_constant(initial)) {
        symbol->variable.value = initial.value;
    } else {
        symbol->global = add_static(parser, symbol->name, declared->type);
        initialise(parser, symbol->global, initial);
    }
    if (after)
        lw_fall_into(parser, after);
}

/* uint Counter::start = 1; */
static void define_static_member(lw_parser *parser, struct lw_declared *declared)
{
    const struct lw_symbol *symbol = lw_look_up(parser, declared->name->text);
    lw_operand initial = parse_initial(parser, declared);
    if (parser->function || !symbol || !symbol->global ||
        symbol->global->storage != LW_PER_INVOCATION ||
        !lw_is_same_type(symbol->global->type, declared->type))
        LW_ERROR(parser, "'%s' is not a static member of this type that lacks a value",
                 declared->name->text);
    initialise(parser, symbol->global, initial);
}

static void declare_groupshared(lw_parser *parser, const struct lw_declared *declared)
{
    if (parser->function || lw_spells(parser->token, "=") || lw_has_resources(declared->type))
        LW_ERROR(parser, "a groupshared variable is data at module scope, with no initialiser");
    struct lw_symbol *symbol = lw_add_symbol(parser, declared->name, declared->name->text);
    symbol->variable = (lw_operand){.type = declared->type, .is_writable = true};
    symbol->global = lw_add_global(parser->shader, (struct lw_global){.name = symbol->name,
                                                                      .binding = "",
                                                                      .type = declared->type,
                                                                      .storage = LW_PER_GROUP});
}

/* [[vk::constant_id(7)]] const int n = 1; */
static void declare_specialised(lw_parser *parser, struct lw_declared *declared,
                                lw_token *attribute)
{
    uint32_t id;
    lw_attribute_numbers(parser, attribute, &id, 1);
    lw_operand value = parse_initial(parser, declared);
    if (!is_constant(value) || lw_has_parts(value.type))
        LW_ERROR(parser, "a specialisation constant is a scalar with a constant default");
    value.value =
        lw_specialise(parser->shader, lw_fetch(parser, value), declared->name->text, id).llvm;
    lw_add_symbol(parser, declared->name, declared->name->text)->variable = value;
}

static void declare(lw_parser *parser, struct lw_declared *declared, struct lw_block *block)
{
    lw_token *constant_id = lw_find_attribute(declared->attributes, "vk::constant_id");
    lw_need_complete(parser, declared->name, declared->type);
    if (declared->qualifiers & LW_IS_TYPEDEF) {
        lw_add_symbol(parser, declared->name, declared->name->text)->type = declared->type;
    } else if (strchr(declared->name->text, ':')) {
        define_static_member(parser, declared);
    } else if (constant_id) {
        declare_specialised(parser, declared, constant_id);
    } else if (declared->qualifiers & LW_IS_GROUPSHARED) {
        declare_groupshared(parser, declared);
    } else if (declared->qualifiers & LW_IS_STATIC) {
        declare_static(parser, declared);
    } else if (!block) {
        lw_operand initial = parse_initial(parser, declared);
        declare_local(parser, declared, initial);
    } else if (lw_spells(parser->token, "=")) {
        /* DXC would drop the value, which its writer can hardly want. */
        LW_ERROR(parser, "'%s' is uniform, so Direct3D ignores its initialiser; make it static",
                 declared->name->text);
    } else if (lw_has_resources(declared->type)) {
        lw_declare_resource(parser, declared);
    } else {
        lw_declare_uniform(parser, block, declared);
    }
}

void lw_parse_variables(lw_parser *parser, struct lw_declared specifiers, struct lw_block *block)
{
    if (lw_accept(parser, ";"))
        return;
    do {
        struct lw_declared declared = lw_parse_declarator(parser, specifiers);
        declare(parser, &declared, block);
    } while (lw_accept(parser, ","));
    lw_expect(parser, ";");
}
