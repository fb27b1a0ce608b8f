/* Entry points: each function with [numthreads] becomes a kernel. */
#include "frontend/hlsl/parser.h"

#include <strings.h>

static const struct {
    const char *semantic, *function;
    bool has_dimensions;
} identities[] = {
    {"SV_DispatchThreadID", "get_global_id", true},
    {"SV_GroupThreadID", "get_local_id", true},
    {"SV_GroupID", "get_group_id", true},
    {"SV_GroupIndex", "get_local_linear_id", false},
};

/* [WaveSize(width)], or [WaveSize(least, most)] with perhaps the preferred width. */
static uint32_t parse_width(lw_parser *parser, lw_token *attribute)
{
    enum { LEAST = 4, USUAL = 32, MOST = 64 };
    uint32_t sizes[3];
    unsigned count = lw_attribute_numbers(parser, attribute, sizes, LW_COUNT(sizes));
    uint32_t width = sizes[count - 1];
    if (count == 2 || (count == 3 && width > MOST))
        width = sizes[0] > USUAL ? sizes[0] : sizes[1] < USUAL ? sizes[1] : USUAL;
    if (width < LEAST || width > MOST || width & (width - 1))
        lw_refuse_at(parser, attribute, lw_format("waves of %u lanes", width));
    return width;
}

void lw_note_entry_point(lw_parser *parser, struct lw_function *function)
{
    lw_token *attributes = function->head.attributes;
    lw_token *stage = lw_find_attribute(attributes, "shader");
    lw_token *threads = lw_find_attribute(attributes, "numthreads");
    lw_token *width = lw_find_attribute(attributes, "WaveSize");
    if (lw_find_attribute(attributes, "outputtopology") ||
        (stage && !lw_spells(stage + 2, "\"compute\"")))
        lw_refuse_at(parser, function->head.name, "stages other than compute");
    parser->last_definition = function->head.name;
    if (!threads)
        return;
    uint32_t *size = function->entry.size;
    if (lw_attribute_numbers(parser, threads, size, 3) != 3 || !size[0] || !size[1] || !size[2])
        lw_error_at(parser, threads, "numthreads takes three numbers, each at least 1");
    if (function->head.type->kind != LW_DATA_VOID || function->owner)
        lw_error_at(parser, function->head.name, "an entry point is a plain function, and void");
    function->entry.name = function->head.name->text;
    function->entry.width = width ? parse_width(parser, width) : 0;
    LW_PUSH(parser->entries, function);
}

static lw_datum input_of(lw_parser *parser, const struct lw_declared *input, lw_token *entry)
{
    struct lw_shader *shader = parser->shader;
    const struct lw_record *record = lw_record_of(parser, input->type);
    if (record) {
        lw_datum *parts = LW_NEW(lw_datum, record->members.count);
        for (uint32_t i = 0; i < record->members.count; i++)
            parts[i] = input_of(parser, &record->members.items[i], entry);
        return lw_compose(shader, input->type, parts);
    }
    parser->blamed = input->semantic ? input->semantic : input->name ? input->name : entry;
    for (size_t i = 0; i < LW_COUNT(identities) && input->semantic; i++) {
        if (strcasecmp(identities[i].semantic, input->semantic->text) != 0)
            continue;
        lw_datum id =
            lw_identify(shader, identities[i].function,
                        identities[i].has_dimensions ? lw_vector_type(shader->uint_type, 3)
                                                     : shader->uint_type);
        return lw_convert_implicitly(parser, id, input->type);
    }
    LW_ERROR(parser, "an input of a compute shader is SV_DispatchThreadID, SV_GroupThreadID, "
                     "SV_GroupID or SV_GroupIndex");
}

/* Wraps the function in one with no parameters. None of that code has a line. */
static void add_entry_point(lw_parser *parser, struct lw_function *function)
{
    struct lw_shader *shader = parser->shader;
    struct lw_token *name = LW_NEW(struct lw_token, 1);
    *name = *function->head.name;
    function->entry.function =
        lw_declare_function(shader, lw_format("%s.entry", name->text), shader->void_type, NULL, 0);
    shader->place = (struct lw_source_place){name->file, name->line, name->column};
    lw_begin_function(shader, function->entry.function);
    for (uint32_t i = 0; i < parser->initialisers.count; i++) {
        LLVMValueRef initialiser = parser->initialisers.items[i];
        lw_build_call(shader->builder, initialiser, NULL, 0);
    }

    name->line = 0;
    struct lw_call call = {.name = name};
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const struct lw_declared *input = &function->parameters.items[i];
        if (input->qualifiers & LW_IS_OUT)
            lw_error_at(parser, function->head.name, "a compute shader has no outputs");
        LW_PUSH(call.arguments, lw_rvalue(input_of(parser, input, function->head.name)));
    }
    lw_call_function(parser, &call, function, (lw_operand){0});
    LLVMBuildRetVoid(shader->builder);
    lw_add_shader(shader, &function->entry);
}

static void check_calls(lw_parser *parser, lw_call_sites sites, unsigned depth)
{
    for (uint32_t i = 0; i < sites.count; i++) {
        struct lw_function *callee = sites.items[i].callee;
        lw_token *name = sites.items[i].name;
        if (!callee->body)
            lw_error_at(parser, name, "'%s' is called but never defined", name->text);
        if (callee->state == LW_BEING_WALKED)
            lw_error_at(parser, name, "HLSL does not allow this recursive call of '%s'",
                        name->text);
        if (depth == LW_MAX_NESTING)
            lw_error_at(parser, name, "calls are limited to %d levels", LW_MAX_NESTING);
        if (callee->state == LW_UNSEEN) {
            callee->state = LW_BEING_WALKED;
            check_calls(parser, callee->calls, depth + 1);
            callee->state = LW_WALKED;
        }
    }
}

void lw_add_entry_points(lw_parser *parser)
{
    if (parser->entries.count == 0)
        lw_error_at(
            parser, parser->last_definition ? parser->last_definition : parser->token,
            "no function has [numthreads], and stages other than compute are not supported");
    check_calls(parser, parser->initial_calls, 0);
    for (uint32_t i = 0; i < parser->entries.count; i++) {
        check_calls(parser, parser->entries.items[i]->calls, 0);
        add_entry_point(parser, parser->entries.items[i]);
    }
}
