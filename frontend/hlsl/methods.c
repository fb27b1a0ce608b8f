/* The methods of buffers. */
#include "frontend/hlsl/parser.h"

struct method {
    struct lw_call call;
    lw_operand resource;
    const struct lw_resource_kind *kind;
    lw_data_type *type; /* in angle brackets, or NULL */
};

static lw_datum first_as_index(lw_parser *parser, const struct method *method)
{
    return lw_argument_as(parser, &method->call, 0, parser->shader->uint_type);
}

/* Direct3D asks no more than 4-byte alignment of a raw access. */
static lw_operand raw_place(lw_parser *parser, const struct method *method, lw_data_type *type)
{
    if (type->size == 0 || lw_has_resources(type))
        LW_ERROR(parser, "a buffer cannot hold '%s'", lw_spelling(type));
    lw_operand whole = lw_contents_of(parser, method->resource);
    lw_datum pointer =
        lw_point_at_byte(parser, whole.pointer, first_as_index(parser, method), type);
    pointer.is_packed = type->alignment > sizeof(uint32_t);
    return lw_place_at(pointer, whole.is_writable);
}

/* What Load, Store3 and their kin move if they are given no type. */
static lw_data_type *words_of(lw_parser *parser, const struct method *method)
{
    const char *digit = strpbrk(method->call.name->text, "234");
    lw_data_type *word = parser->shader->uint_type;
    return digit ? lw_tight_vector(word, *digit - '0') : word;
}

static lw_operand load(lw_parser *parser, struct method *method)
{
    if (method->call.arguments.count == 2)
        lw_refuse_at(parser, method->call.name, "loads with a status, for tiled resources,");
    lw_count_arguments(parser, &method->call, 1, 1);
    lw_operand place =
        method->kind->form == LW_RAW
            ? raw_place(parser, method, method->type ? method->type : words_of(parser, method))
            : lw_subscript(parser, method->resource, first_as_index(parser, method));
    return lw_rvalue(lw_fetch(parser, place));
}

static lw_operand store(lw_parser *parser, struct method *method)
{
    lw_count_arguments(parser, &method->call, 2, 2);
    lw_datum value = lw_argument_value(parser, &method->call, 1);
    lw_data_type *type = method->type ? method->type : words_of(parser, method);
    if (!method->type && !lw_has_parts(type)) {
        type = lw_settle(parser, value).type;
        if (type->kind == LW_DATA_MATRIX)
            type = lw_tight_matrix(lw_scalar_of(type), type->count, type->element->count,
                                   method->call.name->packs_rows);
        else
            type = lw_as_declared(parser, type);
    }
    lw_assign(parser, raw_place(parser, method, type), lw_rvalue(value));
    return lw_rvalue(lw_no_value(parser));
}

static lw_operand measure(lw_parser *parser, struct method *method)
{
    struct lw_shader *shader = parser->shader;
    bool has_stride = method->kind->form == LW_OF_STRUCTS || method->kind->form == LW_QUEUE;
    lw_count_arguments(parser, &method->call, 1 + has_stride, 1 + has_stride);
    lw_operand whole = lw_contents_of(parser, method->resource);
    lw_datum stride = lw_whole_number(
        shader->ulong_type, method->kind->form == LW_RAW ? 1 : (int64_t)whole.type->stride);
    lw_assign(parser, method->call.arguments.items[0],
              lw_rvalue(lw_operate(parser, "/", lw_buffer_size(shader, whole.pointer), stride)));
    if (has_stride)
        lw_assign(parser, method->call.arguments.items[1], lw_rvalue(stride));
    return lw_rvalue(lw_no_value(parser));
}

/* A counter is a resource of its own. Returns the smaller of its two values. */
static lw_datum count(lw_parser *parser, const struct method *method, int step)
{
    struct lw_shader *shader = parser->shader;
    struct lw_binding *binding = method->resource.binding;
    if (!binding)
        lw_refuse_at(parser, method->call.name,
                     "counters of buffers that are copied or chosen at run time");
    if (!binding->counter)
        binding->counter =
            lw_add_global(shader, (struct lw_global){.name = lw_format("%s.counter", binding->name),
                                                     .binding = "",
                                                     .type = shader->uint_type,
                                                     .storage = LW_STORAGE_BUFFER});
    lw_datum change = lw_whole_number(shader->uint_type, step);
    lw_datum old = lw_atomically(shader, "fetch_add", shader->uint_type,
                                 lw_fixed_ordering(shader, LW_ORDER_RELAXED, LW_SCOPE_DEVICE, 0),
                                 LW_DATA(lw_point_at_global(shader, binding->counter), change));
    return step > 0 ? old : lw_operate(parser, "+", old, change);
}

static lw_operand step_counter(lw_parser *parser, struct method *method)
{
    lw_count_arguments(parser, &method->call, 0, 0);
    return lw_rvalue(count(parser, method, *method->call.name->text == 'I' ? 1 : -1));
}

static lw_operand use_queue(lw_parser *parser, struct method *method)
{
    bool appends = lw_spells(method->call.name, "Append");
    lw_count_arguments(parser, &method->call, appends, appends);
    lw_datum index = count(parser, method, appends ? 1 : -1);
    lw_datum start = lw_contents_of(parser, method->resource).pointer;
    lw_operand element = lw_place_at(lw_point_into(parser->shader, start, index), true);
    if (!appends)
        return lw_rvalue(lw_fetch(parser, element));
    lw_assign(parser, element, method->call.arguments.items[0]);
    return lw_rvalue(lw_no_value(parser));
}

/* The operand gives the sign. */
static lw_operand update(lw_parser *parser, struct method *method)
{
    const char *name = method->call.name->text;
    size_t length = strcspn(name, "6F");
    lw_count_arguments(parser, &method->call, 2, 4);
    lw_data_type *type = method->call.arguments.items[1].type;
    enum lw_data_kind kind = name[length] == 'F'            ? LW_DATA_REAL
                             : type->kind == LW_DATA_SIGNED ? LW_DATA_SIGNED
                                                            : LW_DATA_UNSIGNED;
    lw_operand place =
        raw_place(parser, method, lw_scalar_type(parser, kind, name[length] == '6' ? 64 : 32));
    lw_datum result = lw_call_interlocked(parser, &method->call, lw_copy_text(name, length), place);
    if (!result.type || (name[length] && !lw_is_among(name + length, " 64 Float FloatBitwise ")))
        LW_ERROR(parser, "'%s' has no method '%s'", method->kind->name, name);
    return lw_rvalue(result);
}

static const struct {
    const char *names;
    const char *owners; /* or NULL for all */
    lw_operand (*emit)(lw_parser *parser, struct method *method);
} methods[] = {
    {" Load ", NULL, load},
    {" GetDimensions ", NULL, measure},
    {" Load2 Load3 Load4 ", " ByteAddressBuffer RWByteAddressBuffer ", load},
    {" Store Store2 Store3 Store4 ", " RWByteAddressBuffer ", store},
    {" Interlocked ", " RWByteAddressBuffer ", update},
    {" IncrementCounter DecrementCounter ", " RWStructuredBuffer ", step_counter},
    {" Append ", " AppendStructuredBuffer ", use_queue},
    {" Consume ", " ConsumeStructuredBuffer ", use_queue},
};

lw_operand lw_parse_resource_method(lw_parser *parser, lw_operand resource, lw_token *name)
{
    struct method method = {.resource = resource, .kind = lw_resource_kind(resource.type->name)};
    if (method.kind->form == LW_RAW && lw_is_among(name->text, " Load Store ") &&
        lw_accept(parser, "<")) {
        method.type = lw_parse_type(parser);
        lw_close_template(parser);
    }
    const char *family =
        strstr(name->text, "Interlocked") == name->text ? "Interlocked" : name->text;
    for (size_t i = 0; i < LW_COUNT(methods); i++) {
        if (lw_is_among(family, methods[i].names) &&
            (!methods[i].owners || lw_is_among(method.kind->name, methods[i].owners))) {
            method.call = lw_parse_call(parser, name);
            return methods[i].emit(parser, &method);
        }
    }
    lw_error_at(parser, name, "'%s' has no method '%s'", method.kind->name, name->text);
}
