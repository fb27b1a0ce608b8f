/* Expressions, from the comma down to prefix operators and casts, and initialisers. */
#include "frontend/hlsl/parser.h"

#include <inttypes.h>

/* From the loosest to the tightest. */
static const char *const levels[] = {" || ",    " && ",        " | ",     " ^ ",   " & ",
                                     " == != ", " < > <= >= ", " << >> ", " + - ", " * / % "};
enum { BITWISE_OR = 2, ADDITIVE = 8 };

static int level_of(lw_token *token)
{
    for (int level = 0; token->kind == LW_TOKEN_MARK && level < (int)LW_COUNT(levels); level++)
        if (lw_is_among(token->text, levels[level]))
            return level;
    return -1;
}

/* (float4(1, 2, 3, 4) * x) starts as a cast does. */
static bool starts_cast(lw_parser *parser)
{
    lw_token *open = parser->token;
    if (!lw_spells(open, "(") || !lw_starts_type(parser, open + 1))
        return false;
    lw_token *token = open + 1;
    for (bool is_in_template = false; token < open + open->span; token += token->span + 1) {
        if (lw_spells(token, "(") && !is_in_template)
            return false;
        if (*token->text == '<' || *token->text == '>')
            is_in_template = *token->text == '<';
    }
    return true;
}

static lw_operand parse_unary(lw_parser *parser);

static lw_operand parse_cast(lw_parser *parser)
{
    lw_token *open = parser->token++;
    lw_data_type *type = lw_parse_type(parser);
    lw_expect(parser, ")");
    lw_operand operand = parse_unary(parser);
    lw_emit_at(parser, open);
    if (type->kind == LW_DATA_VOID)
        return lw_rvalue(lw_no_value(parser));
    if (lw_is_same_type(operand.type, type))
        return operand;
    return lw_rvalue(lw_convert_explicitly(parser, lw_fetch(parser, operand), type));
}

static lw_operand parse_size(lw_parser *parser)
{
    lw_data_type *type;
    if (starts_cast(parser)) {
        parser->token++;
        type = lw_parse_type(parser);
        lw_expect(parser, ")");
    } else {
        LLVMBasicBlockRef after = lw_new_block(parser->shader);
        lw_fall_to(parser, after);
        lw_enter_block(parser, lw_new_block(parser->shader)); /* which nothing reaches */
        lw_operand operand = parse_unary(parser);
        type = operand.value ? lw_settle(parser, lw_fetch(parser, operand)).type : operand.type;
        lw_fall_into(parser, after);
    }
    if (type->kind == LW_DATA_VOID || lw_has_resources(type))
        LW_ERROR(parser, "'%s' has no size", lw_spelling(type));
    uint64_t size = lw_laid_out(parser, type, LW_IN_ORDER)->size;
    return lw_rvalue(lw_whole_number(parser->shader->uint_type, (int64_t)size));
}

static lw_operand parse_unary(lw_parser *parser)
{
    lw_token *token = parser->token;
    lw_operand result;
    lw_nest(parser);
    if (starts_cast(parser)) {
        result = parse_cast(parser);
    } else if (lw_accept(parser, "sizeof")) {
        result = parse_size(parser);
    } else if (lw_accept(parser, "++") || lw_accept(parser, "--")) {
        result = lw_step_place(parser, token, parse_unary(parser), false);
    } else if (lw_is_among(token->text, " + - ! ~ ")) {
        parser->token++;
        result = parse_unary(parser);
        lw_emit_at(parser, token);
        result = lw_rvalue(lw_operate_on_one(parser, *token->text, lw_fetch(parser, result)));
    } else {
        result = lw_parse_postfix(parser);
    }
    parser->nesting--;
    return result;
}

/* One side of a branch within an expression. Its last block stays open until the type is known. */
struct arm {
    lw_datum value;
    LLVMBasicBlockRef end;
};

static struct arm end_arm(lw_parser *parser, lw_operand operand)
{
    lw_datum value =
        operand.type->kind == LW_DATA_VOID ? lw_no_value(parser) : lw_fetch(parser, operand);
    return (struct arm){value, LLVMGetInsertBlock(parser->shader->builder)};
}

/* Goes on in the block for a true condition, and returns the other. */
static LLVMBasicBlockRef split(lw_parser *parser, lw_datum condition)
{
    LLVMBasicBlockRef taken = lw_new_block(parser->shader), other = lw_new_block(parser->shader);
    LLVMBuildCondBr(parser->shader->builder, condition.llvm, taken, other);
    lw_enter_block(parser, taken);
    return other;
}

static lw_datum join(lw_parser *parser, lw_datum condition, struct arm *arms, lw_data_type *type)
{
    LLVMBuilderRef builder = parser->shader->builder;
    LLVMBasicBlockRef after = lw_new_block(parser->shader);
    for (struct arm *arm = arms; arm < arms + 2; arm++) {
        LLVMPositionBuilderAtEnd(builder, arm->end);
        arm->value = lw_convert_implicitly(parser, arm->value, type);
        lw_fall_to(parser, after);
    }
    lw_enter_block(parser, after);
    lw_datum known = arms[LLVMIsNull(condition.llvm)].value;
    if (type->kind == LW_DATA_VOID ||
        (LLVMIsAConstantInt(condition.llvm) && LLVMIsConstant(known.llvm)))
        return known;
    LLVMValueRef phi = LLVMBuildPhi(builder, type->llvm, "");
    for (struct arm *arm = arms; arm < arms + 2; arm++)
        LLVMAddIncoming(phi, &arm->value.llvm, &arm->end, 1);
    return (lw_datum){phi, type, false};
}

static lw_operand parse_binary(lw_parser *parser, int loosest);

static lw_datum parse_short_circuit(lw_parser *parser, lw_token *mark, lw_datum left)
{
    lw_data_type *truth = parser->shader->bool_type;
    bool is_or = lw_spells(mark, "||");
    left = lw_convert_implicitly(parser, left, truth);
    lw_datum goes_on = is_or ? lw_operate_on_one(parser, '!', left) : left;
    LLVMBasicBlockRef decided = split(parser, goes_on);
    struct arm right = end_arm(parser, parse_binary(parser, level_of(mark) + 1));
    lw_emit_at(parser, mark);
    if (right.value.type->scalars != 1)
        LW_ERROR(parser, "'%s' cannot join a scalar and '%s'; use %s()", mark->text,
                 lw_spelling(right.value.type), is_or ? "or" : "and");
    lw_enter_block(parser, decided);
    return join(parser, goes_on, (struct arm[]){right, {lw_whole_number(truth, -is_or), decided}},
                truth);
}

/* && and || on vectors, which only older HLSL has, evaluate both sides as it does. So does ?:. */
static lw_operand parse_binary(lw_parser *parser, int loosest)
{
    lw_operand left = parse_unary(parser);
    for (int level; (level = level_of(parser->token)) >= loosest;) {
        lw_token *mark = parser->token++;
        lw_datum value = lw_fetch(parser, left);
        if (level < BITWISE_OR && value.type->scalars == 1) {
            lw_emit_at(parser, mark);
            left = lw_rvalue(parse_short_circuit(parser, mark, value));
            continue;
        }
        lw_datum right = lw_fetch(parser, parse_binary(parser, level + 1));
        lw_emit_at(parser, mark);
        left = lw_rvalue(lw_operate(parser, mark->text, value, right));
    }
    return left;
}

static lw_datum parse_arms(lw_parser *parser, lw_token *mark, lw_datum condition)
{
    bool branches = condition.type->scalars == 1;
    LLVMBasicBlockRef other = NULL;
    lw_emit_at(parser, mark);
    if (branches) {
        condition = lw_convert_implicitly(parser, condition, parser->shader->bool_type);
        other = split(parser, condition);
    }
    struct arm arms[2];
    arms[0] = end_arm(parser, lw_parse_expression(parser));
    lw_expect(parser, ":");
    if (branches)
        lw_enter_block(parser, other);
    arms[1] = end_arm(parser, lw_parse_assignment(parser));
    lw_emit_at(parser, mark);

    lw_data_type *type = arms[0].value.type;
    if (branches && !lw_is_numeric(type))
        return join(parser, condition, arms, type);
    type = lw_common_type(parser, type, arms[1].value.type);
    return branches ? join(parser, condition, arms, type)
                    : lw_select_each(parser, condition, arms[0].value, arms[1].value);
}

static lw_operand parse_conditional(lw_parser *parser)
{
    lw_operand result = parse_binary(parser, 0);
    lw_token *mark = parser->token;
    if (!lw_accept(parser, "?"))
        return result;
    lw_nest(parser);
    result = lw_rvalue(parse_arms(parser, mark, lw_fetch(parser, result)));
    parser->nesting--;
    return result;
}

/* The operator of the assignment that starts at the token, or NULL. */
static lw_token *find_assignment(lw_token *token)
{
    for (; token->kind != LW_TOKEN_END; token += token->span + 1) {
        if (token->kind != LW_TOKEN_MARK)
            continue;
        if (lw_is_among(token->text, " = += -= *= /= %= &= |= ^= <<= >>= "))
            return token;
        if (strchr(",;?:)]}", *token->text))
            break;
    }
    return NULL;
}

/* As in DXC, the right side is evaluated first. */
lw_operand lw_parse_assignment(lw_parser *parser)
{
    lw_token *mark = find_assignment(parser->token);
    if (!mark)
        return parse_conditional(parser);
    lw_token *start = lw_seek(parser, mark + 1);
    lw_nest(parser);
    lw_operand source = lw_parse_assignment(parser);
    parser->nesting--;
    if (!lw_is_aggregate(source.type))
        source = lw_rvalue(lw_fetch(parser, source));
    lw_token *end = lw_seek(parser, start);
    lw_operand place = parse_binary(parser, 0);
    if (parser->token != mark)
        lw_error_at(parser, parser->token, "expected ';'");
    lw_seek(parser, end);

    lw_emit_at(parser, mark);
    if (mark->text[1]) {
        lw_datum old = lw_fetch(parser, place);
        source = lw_rvalue(lw_operate(parser, lw_copy_text(mark->text, strlen(mark->text) - 1), old,
                                      lw_fetch(parser, source)));
    }
    if (!lw_is_aggregate(place.type))
        source = lw_rvalue(lw_fetch_as(parser, source, place.type));
    lw_assign(parser, place, source);
    return lw_is_aggregate(place.type) ? place : source;
}

lw_operand lw_parse_expression(lw_parser *parser)
{
    lw_operand result = lw_parse_assignment(parser);
    while (lw_accept(parser, ","))
        result = lw_parse_assignment(parser);
    return result;
}

int64_t lw_integer_of(lw_datum constant)
{
    return constant.type->kind == LW_DATA_SIGNED ? LLVMConstIntGetSExtValue(constant.llvm)
                                                 : (int64_t)LLVMConstIntGetZExtValue(constant.llvm);
}

static int64_t checked_integer(lw_parser *parser, lw_token *start, lw_operand operand,
                               int64_t least, int64_t most)
{
    if (!operand.value || !LLVMIsAConstantInt(operand.value))
        lw_error_at(parser, start, "expected an integer constant");
    int64_t value = lw_integer_of(lw_fetch(parser, operand));
    if (value < least || value > most)
        lw_error_at(parser, start,
                    "expected a number from %" PRId64 " to %" PRId64 ", not %" PRId64, least, most,
                    value);
    return value;
}

int64_t lw_parse_integer(lw_parser *parser, int64_t least, int64_t most)
{
    lw_token *start = parser->token;
    return checked_integer(parser, start, parse_conditional(parser), least, most);
}

int64_t lw_parse_template_integer(lw_parser *parser, int64_t least, int64_t most)
{
    lw_token *start = parser->token;
    return checked_integer(parser, start, parse_binary(parser, ADDITIVE), least, most);
}

/* Inner braces mean nothing in HLSL: a list is all the scalars of its items. */
static void parse_list(lw_parser *parser, lw_values *scalars)
{
    while (!lw_accept(parser, "}")) {
        if (lw_accept(parser, "{"))
            parse_list(parser, scalars);
        else
            lw_list_scalars(parser, lw_fetch(parser, lw_parse_assignment(parser)), scalars);
        if (!lw_spells(parser->token, "}"))
            lw_expect(parser, ",");
    }
}

lw_operand lw_parse_initialiser(lw_parser *parser, lw_data_type **type)
{
    lw_token *start = parser->token;
    bool is_open = (*type)->kind == LW_DATA_ARRAY && (*type)->count == 0;
    if (!lw_accept(parser, "{")) {
        lw_operand source = lw_parse_assignment(parser);
        lw_emit_at(parser, start);
        if (is_open && source.type->kind == LW_DATA_ARRAY)
            *type = lw_array_of((*type)->element, source.type->count);
        return lw_is_aggregate(*type) && lw_is_same_type(source.type, *type)
                   ? source
                   : lw_rvalue(lw_fetch_as(parser, source, *type));
    }
    lw_values scalars = {0};
    parse_list(parser, &scalars);
    lw_emit_at(parser, start);
    if (is_open)
        *type =
            lw_array_of((*type)->element,
                        scalars.count ? (scalars.count - 1) / (*type)->element->scalars + 1 : 1);
    if (scalars.count != (*type)->scalars)
        LW_ERROR(parser, "'%s' has %" PRIu64 " scalars, but the list has %u", lw_spelling(*type),
                 (*type)->scalars, scalars.count);
    return lw_rvalue(lw_from_scalars(parser, *type, scalars.items));
}
