/* Statements. Blocks are entered in the order of the source, and a loop's jump back comes after all
 * of its text, which is what makes lanes rejoin at the end of each construct. The current block is
 * always open: code after a jump goes to one that nothing reaches. */
#include "frontend/hlsl/parser.h"

struct lw_switch {
    LLVMValueRef instruction;
    lw_data_type *type;
    struct lw_map labels;
    bool has_default;
};

void lw_enter_block(lw_parser *parser, LLVMBasicBlockRef block)
{
    LLVMBasicBlockRef last = LLVMGetLastBasicBlock(parser->shader->function);
    if (block != last)
        LLVMMoveBasicBlockAfter(block, last);
    LLVMPositionBuilderAtEnd(parser->shader->builder, block);
}

void lw_fall_to(lw_parser *parser, LLVMBasicBlockRef block)
{
    struct lw_source_place place = parser->shader->place;
    lw_move_to(parser->shader, (struct lw_source_place){place.file, 0, 0});
    LLVMBuildBr(parser->shader->builder, block);
    lw_move_to(parser->shader, place);
}

void lw_fall_into(lw_parser *parser, LLVMBasicBlockRef block)
{
    lw_fall_to(parser, block);
    lw_enter_block(parser, block);
}

static void parse_statement(lw_parser *parser);

static void parse_scoped(lw_parser *parser)
{
    lw_open_scope(parser);
    parse_statement(parser);
    lw_close_scope(parser);
}

static void parse_test(lw_parser *parser, LLVMBasicBlockRef passed, LLVMBasicBlockRef failed)
{
    lw_token *start = parser->token;
    lw_operand test = lw_parse_expression(parser);
    lw_emit_at(parser, start);
    if (test.type->scalars != 1)
        LW_ERROR(parser, "a condition is a scalar, not '%s'", lw_spelling(test.type));
    LLVMBuildCondBr(parser->shader->builder,
                    lw_fetch_as(parser, test, parser->shader->bool_type).llvm, passed, failed);
}

/* A chain of `else if` is a loop here, so that it does not count as nesting. */
static void parse_if(lw_parser *parser)
{
    LLVMBasicBlockRef after = lw_new_block(parser->shader);
    bool has_else;
    do {
        LLVMBasicBlockRef passed = lw_new_block(parser->shader),
                          failed = lw_new_block(parser->shader);
        lw_expect(parser, "(");
        parse_test(parser, passed, failed);
        lw_expect(parser, ")");
        lw_enter_block(parser, passed);
        parse_scoped(parser);
        lw_fall_to(parser, after);
        lw_enter_block(parser, failed);
    } while ((has_else = lw_accept(parser, "else")) && lw_accept(parser, "if"));
    if (has_else)
        parse_scoped(parser);
    lw_fall_into(parser, after);
}

/* Returns the header. */
static LLVMBasicBlockRef begin_loop(lw_parser *parser)
{
    LLVMBasicBlockRef header = lw_new_block(parser->shader);
    parser->targets.exit = lw_new_block(parser->shader);
    parser->targets.latch = lw_new_block(parser->shader);
    parser->targets.cases = NULL;
    lw_fall_into(parser, header);
    return header;
}

static void parse_loop_test(lw_parser *parser)
{
    LLVMBasicBlockRef passed = lw_new_block(parser->shader);
    parse_test(parser, passed, parser->targets.exit);
    lw_enter_block(parser, passed);
}

static void parse_loop_body(lw_parser *parser)
{
    parse_scoped(parser);
    lw_fall_into(parser, parser->targets.latch);
}

static void end_loop(lw_parser *parser, LLVMBasicBlockRef header)
{
    lw_fall_to(parser, header);
    lw_enter_block(parser, parser->targets.exit);
}

static void parse_while(lw_parser *parser)
{
    LLVMBasicBlockRef header = begin_loop(parser);
    lw_expect(parser, "(");
    parse_loop_test(parser);
    lw_expect(parser, ")");
    parse_loop_body(parser);
    end_loop(parser, header);
}

static void parse_do(lw_parser *parser)
{
    LLVMBasicBlockRef header = begin_loop(parser);
    parse_loop_body(parser);
    lw_expect(parser, "while");
    lw_expect(parser, "(");
    parse_loop_test(parser);
    lw_expect(parser, ")");
    lw_expect(parser, ";");
    end_loop(parser, header);
}

/* Whatever has a type and then a name is a declaration; float2(a, b).x is not. */
static void parse_simple(lw_parser *parser)
{
    lw_token *start = parser->token;
    if (lw_starts_type(parser, start) && !lw_spells(start + 1, "(")) {
        lw_parse_variables(parser, lw_parse_specifiers(parser), NULL);
        return;
    }
    if (start->kind == LW_TOKEN_NAME && start[1].kind == LW_TOKEN_NAME &&
        !lw_look_up(parser, start->text))
        lw_error_at(parser, start, "'%s' is not a type", start->text);
    if (!lw_spells(start, ";"))
        lw_parse_expression(parser);
    lw_expect(parser, ";");
}

static void parse_for(lw_parser *parser)
{
    lw_token *open = lw_expect(parser, "(");
    lw_open_scope(parser);
    parse_simple(parser);
    LLVMBasicBlockRef header = begin_loop(parser);
    if (!lw_spells(parser->token, ";"))
        parse_loop_test(parser);
    lw_expect(parser, ";");
    lw_token *step = lw_seek(parser, open + open->span + 1);
    parse_loop_body(parser);
    lw_token *end = lw_seek(parser, step);
    if (!lw_spells(step, ")"))
        lw_parse_expression(parser);
    lw_expect(parser, ")");
    lw_seek(parser, end);
    end_loop(parser, header);
    lw_close_scope(parser);
}

static void parse_switch(lw_parser *parser)
{
    struct lw_shader *shader = parser->shader;
    lw_token *open = lw_expect(parser, "(");
    lw_datum value = lw_settle(parser, lw_fetch(parser, lw_parse_expression(parser)));
    lw_expect(parser, ")");
    lw_emit_at(parser, open + 1);
    if (!lw_is_numeric(value.type) || value.type->scalars != 1 ||
        lw_is_made_of(value.type, LW_DATA_REAL))
        LW_ERROR(parser, "a switch is on an integer, not '%s'", lw_spelling(value.type));
    struct lw_switch *cases = parser->targets.cases = LW_NEW(struct lw_switch, 1);
    cases->type = lw_common_type(parser, lw_scalar_of(value.type), shader->int_type);
    value = lw_convert_implicitly(parser, value, cases->type);
    parser->targets.exit = lw_new_block(parser->shader);
    cases->instruction = LLVMBuildSwitch(shader->builder, value.llvm, parser->targets.exit, 0);
    lw_enter_block(parser, lw_new_block(parser->shader));
    parse_scoped(parser);
    lw_fall_into(parser, parser->targets.exit);
}

static void parse_label(lw_parser *parser)
{
    lw_token *keyword = parser->token++;
    struct lw_switch *cases = parser->targets.cases;
    if (!cases)
        lw_error_at(parser, keyword, "'%s' is not directly in a switch", keyword->text);
    LLVMBasicBlockRef block = lw_new_block(parser->shader);
    bool is_repeated;
    if (lw_spells(keyword, "default")) {
        is_repeated = cases->has_default;
        cases->has_default = true;
        LLVMSetSuccessor(cases->instruction, 0, block);
    } else {
        lw_datum number =
            lw_whole_number(parser->literal_int, lw_parse_integer(parser, INT64_MIN, INT64_MAX));
        LLVMValueRef label = lw_cast(parser->shader, number, cases->type).llvm;
        is_repeated = lw_map_get(&cases->labels, label);
        lw_map_put(&cases->labels, label, block);
        LLVMAddCase(cases->instruction, label, block);
    }
    if (is_repeated)
        lw_error_at(parser, keyword, "the switch has this label already");
    lw_expect(parser, ":");
    lw_fall_into(parser, block);
}

static void leave_for(lw_parser *parser, LLVMBasicBlockRef target)
{
    LLVMContextRef context = parser->shader->context;
    LLVMSetMetadata(LLVMBuildBr(parser->shader->builder, target),
                    lw_metadata_kind(context, LW_WRITTEN_JUMP),
                    LLVMMetadataAsValue(context, LLVMMDNodeInContext2(context, NULL, 0)));
    lw_enter_block(parser, lw_new_block(parser->shader));
}

static void parse_jump(lw_parser *parser)
{
    lw_token *keyword = parser->token - 1;
    LLVMBasicBlockRef target =
        lw_spells(keyword, "break") ? parser->targets.exit : parser->targets.latch;
    if (!target)
        LW_ERROR(parser, "'%s' is not in a loop", keyword->text);
    lw_expect(parser, ";");
    leave_for(parser, target);
}

static void parse_return(lw_parser *parser)
{
    lw_token *keyword = parser->token - 1;
    lw_operand value = lw_spells(parser->token, ";") ? lw_rvalue(lw_no_value(parser))
                                                     : lw_parse_expression(parser);
    lw_expect(parser, ";");
    lw_emit_at(parser, keyword);
    if ((value.type->kind == LW_DATA_VOID) != !parser->result.type)
        LW_ERROR(parser, "this function returns '%s'", lw_spelling(parser->function->head.type));
    if (parser->result.type)
        lw_assign(parser, parser->result, value);
    leave_for(parser, parser->targets.end);
}

static const struct {
    const char *keyword;
    void (*parse)(lw_parser *parser);
} statements[] = {
    {"if", parse_if},      {"for", parse_for},       {"while", parse_while},
    {"do", parse_do},      {"switch", parse_switch}, {"return", parse_return},
    {"break", parse_jump}, {"continue", parse_jump},
};

/* Attributes such as [unroll] and [branch] change no result, and no mask. */
static void parse_statement(lw_parser *parser)
{
    struct lw_targets outer = parser->targets;
    while (lw_is_among(parser->token->text, " case default "))
        parse_label(parser);
    lw_parse_attributes(parser);
    lw_emit_at(parser, parser->token);
    if (lw_is_among(parser->token->text, " discard goto "))
        lw_refuse_at(parser, parser->token, lw_format("'%s' statements", parser->token->text));
    if (lw_spells(parser->token, "{")) {
        lw_open_scope(parser);
        lw_parse_statements(parser);
        lw_close_scope(parser);
        return;
    }
    void (*parse)(lw_parser *) = parse_simple;
    for (size_t i = 0; i < LW_COUNT(statements) && parse == parse_simple; i++)
        if (lw_accept(parser, statements[i].keyword))
            parse = statements[i].parse;
    lw_nest(parser);
    parse(parser);
    parser->nesting--;
    parser->targets = outer;
}

void lw_parse_statements(lw_parser *parser)
{
    lw_expect(parser, "{");
    while (!lw_accept(parser, "}"))
        parse_statement(parser);
}
