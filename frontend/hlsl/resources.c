/* Resources and their registers, and constant buffers. A register is named as "u0", or outside
 * space 0 as "1:u0". A resource that has none goes by its name, or by its vk::binding. */
#include "frontend/hlsl/parser.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_RESOURCES = 1024 /* in one variable */ };

static const struct lw_resource_kind kinds[] = {
    {"Buffer", LW_TYPED, 't'},
    {"RWBuffer", LW_TYPED, 'u'},
    {"StructuredBuffer", LW_OF_STRUCTS, 't'},
    {"RWStructuredBuffer", LW_OF_STRUCTS, 'u'},
    {"AppendStructuredBuffer", LW_QUEUE, 'u'},
    {"ConsumeStructuredBuffer", LW_QUEUE, 'u'},
    {"ByteAddressBuffer", LW_RAW, 't'},
    {"RWByteAddressBuffer", LW_RAW, 'u'},
    {"ConstantBuffer", LW_CONSTANTS, 'b'},
};

const struct lw_resource_kind *lw_resource_kind(const char *name)
{
    for (size_t i = 0; i < LW_COUNT(kinds); i++)
        if (strcmp(kinds[i].name, name) == 0)
            return &kinds[i];
    return NULL;
}

lw_data_type *lw_parse_resource_type(lw_parser *parser, const struct lw_resource_kind *kind)
{
    lw_token *name = parser->token - 1;
    lw_data_type *element = parser->shader->uint_type;
    if (kind->form == LW_TYPED && !lw_spells(parser->token, "<")) {
        element = lw_tight_vector(parser->shader->float_type, LW_MAX_SIDE);
    } else if (kind->form != LW_RAW) {
        lw_expect(parser, "<");
        element = lw_parse_type(parser);
        lw_close_template(parser);
    }
    if (element->size == 0 || lw_has_resources(element) ||
        (kind->form == LW_TYPED && !lw_is_numeric(element)) ||
        (kind->form == LW_CONSTANTS && element->kind != LW_DATA_STRUCT))
        lw_error_at(parser, name, "a %s cannot hold '%s'", kind->name, lw_spelling(element));
    struct lw_data_type *type = lw_pointer_type(
        kind->form == LW_CONSTANTS ? lw_laid_out(parser, element, LW_CONSTANT_BUFFER)
                                   : lw_array_of(element, 0),
        LW_GLOBAL);
    type->name = kind->name;
    return type;
}

lw_operand lw_contents_of(lw_parser *parser, lw_operand resource)
{
    return lw_place_at(lw_fetch(parser, resource),
                       lw_resource_kind(resource.type->name)->letter == 'u');
}

lw_operand lw_open_constants(lw_parser *parser, lw_operand operand)
{
    return operand.type->kind == LW_DATA_POINTER &&
                   lw_resource_kind(operand.type->name)->form == LW_CONSTANTS
               ? lw_contents_of(parser, operand)
               : operand;
}

static unsigned number_after(lw_parser *parser, lw_token *token, size_t length)
{
    char *end;
    unsigned long number = strtoul(token->text + length, &end, 10);
    if (!isdigit((unsigned char)token->text[length]) || *end || number > UINT32_MAX)
        lw_error_at(parser, token, "expected a register and perhaps a space, as in (u0, space1)");
    return number;
}

/* The binding of the variable's resource that has `skip` others of its letter before it. */
static const char *binding_of(lw_parser *parser, const struct lw_declared *declared, char letter,
                              unsigned skip)
{
    for (uint32_t i = 0; i < declared->registers.count; i++) {
        lw_token *word = declared->registers.items[i];
        if (tolower((unsigned char)*word->text) != letter)
            continue;
        unsigned number = number_after(parser, word, 1) + skip, space = 0;
        if (lw_spells(word + 1, ","))
            space = number_after(parser, word + 2,
                                 strncmp(word[2].text, "space", 5) == 0 ? strlen("space") : 0);
        return lw_format("%.0u%s%c%u", space, space ? ":" : "", letter, number);
    }
    if (declared->registers.count > 0 && !lw_record_of(parser, lw_scalar_of(declared->type)) &&
        strncmp(declared->registers.items[0]->text, "space", 5) != 0)
        lw_error_at(parser, declared->registers.items[0], "'%s' needs a '%c' register",
                    declared->name->text, letter);
    lw_token *attribute = lw_find_attribute(declared->attributes, "vk::binding");
    if (!attribute || lw_is_aggregate(declared->type))
        return "";
    uint32_t numbers[2] = {0};
    lw_attribute_numbers(parser, attribute, numbers, LW_COUNT(numbers));
    return lw_format("%u:%u", numbers[1], numbers[0]);
}

/* `counts` has the resources so far, by letter. Parts are named as buffers.0 and holder.member. */
static struct lw_binding bind(lw_parser *parser, const struct lw_declared *declared,
                              const char *name, lw_data_type *type, unsigned *counts)
{
    struct lw_binding binding = {.name = name, .type = type};
    if (!lw_has_resources(type))
        lw_refuse_at(parser, declared->name, "uniform structs that mix resources and data");
    if (type->kind == LW_DATA_POINTER) {
        char letter = lw_resource_kind(type->name)->letter;
        binding.global = lw_add_global(
            parser->shader,
            (struct lw_global){.name = name,
                               .binding =
                                   binding_of(parser, declared, letter, counts[letter - 'a']++),
                               .type = type->element,
                               .storage = letter == 'b' ? LW_UNIFORM_BUFFER : LW_STORAGE_BUFFER,
                               .is_read_only = letter != 'u'});
    }
    binding.parts = LW_NEW(struct lw_binding, type->count);
    for (unsigned i = 0; i < type->count; i++) {
        struct lw_member part = lw_part_of(type, i);
        const char *inner = type->kind == LW_DATA_ARRAY ? lw_format("%s.%u", name, i)
                            : *part.name                ? lw_format("%s.%s", name, part.name)
                                                        : name;
        binding.parts[i] = bind(parser, declared, inner, part.type, counts);
    }
    return binding;
}

void lw_declare_resource(lw_parser *parser, const struct lw_declared *declared)
{
    if (declared->type->scalars > MAX_RESOURCES)
        LW_ERROR(parser, "a variable is limited to %d resources", MAX_RESOURCES);
    struct lw_symbol *symbol = lw_add_symbol(parser, declared->name, declared->name->text);
    unsigned counts['z' - 'a'] = {0};
    symbol->variable =
        (lw_operand){.type = declared->type, .binding = LW_NEW(struct lw_binding, 1)};
    *symbol->variable.binding = bind(parser, declared, symbol->name, declared->type, counts);
}

void lw_open_block(lw_parser *parser, struct lw_block *block, const char *name,
                   const struct lw_declared *declared)
{
    struct lw_declared whole = *declared;
    whole.type = parser->shader->uint_type; /* until it is closed */
    block->global = lw_add_global(parser->shader,
                                  (struct lw_global){.name = name,
                                                     .binding = binding_of(parser, &whole, 'b', 0),
                                                     .type = whole.type,
                                                     .storage = LW_UNIFORM_BUFFER});
}

void lw_declare_uniform(lw_parser *parser, struct lw_block *block,
                        const struct lw_declared *declared)
{
    struct lw_symbol *symbol = lw_add_symbol(parser, declared->name, declared->name->text);
    struct lw_block own = {0};
    if (lw_find_attribute(declared->attributes, "vk::push_constant")) {
        lw_open_block(parser, &own, symbol->name, declared);
        symbol->global = own.global;
        symbol->variable.type = own.global->type = declared->type;
        return;
    }
    if (!block->global)
        lw_open_block(parser, block, "Globals", &(struct lw_declared){0});
    struct lw_member member = lw_place_member(parser, declared, LW_CONSTANT_BUFFER, &block->size);
    LW_PUSH(block->members, member);
    symbol->global = block->global;
    symbol->offset = member.offset;
    symbol->variable.type = member.type;
}

void lw_close_block(lw_parser *parser, struct lw_block *block)
{
    block->global->type = lw_struct_type(parser->shader->context, block->global->name,
                                         block->members.items, block->members.count, LW_AS_PLACED);
}
