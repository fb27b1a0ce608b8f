/* Image reads, writes and queries. The machine knows an image's shape and format, so one expansion
 * serves every image type. A colour passes through a private variable that all calls share. */
#include "frontend/builtins/builtins.h"

#include <string.h>

enum { AXES = 3, COMPONENTS = 4 };

static const struct lw_scalar word = {LW_UNSIGNED, 32};

static uint32_t colour_region(struct lw_builder *builder)
{
    struct lw_function *function = builder->function;
    if (!function->colour_region)
        function->colour_region =
            lw_add_variable(builder, "(colour)", LW_PRIVATE, COMPONENTS * sizeof(uint32_t));
    return function->colour_region;
}

static struct lw_target colour_component(struct lw_builder *builder, unsigned i)
{
    struct lw_target colour = {lw_region_pointer(builder, colour_region(builder), LW_PRIVATE),
                               LW_PRIVATE, sizeof(uint32_t), false};
    return lw_advance(builder, colour, i * sizeof(uint32_t));
}

/* An image or a sampler. */
static lw_node *handle(const struct lw_call *call, unsigned n)
{
    return lw_convert(call->builder, lw_component(call, n, 0), call->arguments[n].type, word);
}

/* A program can declare a built-in's symbol with other types, which the machine must not see. */
static bool emit_access(const struct lw_call *call, enum lw_opcode opcode)
{
    bool has_sampler = opcode == LW_OP_sample_image;
    const struct lw_call_argument *point = &call->arguments[1 + has_sampler];
    if (point->type.bits != word.bits)
        return false;
    lw_node *operands[LW_MAX_OPERANDS] = {handle(call, 0)};
    for (unsigned d = 0; d < AXES; d++)
        operands[1 + d] = d < point->value.count ? point->value.parts[d].value
                                                 : lw_constant(call->builder, LW_32, 0);
    if (has_sampler)
        operands[1 + AXES] = handle(call, 1);
    union lw_detail detail = {0};
    detail.texel = (struct lw_texel){colour_region(call->builder), point->type.kind == LW_FLOATING};
    lw_emit_with(call->builder, opcode, LW_32, detail, operands);
    return true;
}

static bool is_component(struct lw_scalar type)
{
    return type.bits == word.bits || type.bits == 16;
}

/* The overloads with more arguments are for mipmaps and multisampling, which the device lacks. */
static bool read_image(struct lw_call *call)
{
    bool has_sampler = call->count == 3 && strcmp(call->arguments[1].type_name, "ocl_sampler") == 0;
    if (call->count != 2U + has_sampler || call->result.count > COMPONENTS ||
        !is_component(call->result_type) ||
        !emit_access(call, has_sampler ? LW_OP_sample_image : LW_OP_read_image))
        return false;
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *value = lw_load(call->builder, colour_component(call->builder, i), word).value;
        value->is_optional = true;
        call->result.parts[i].value = lw_pack(call->builder, value, call->result_type);
    }
    return true;
}

static bool write_image(struct lw_call *call)
{
    if (call->count != 3 || !is_component(call->arguments[2].type))
        return false;
    for (unsigned i = 0; i < COMPONENTS; i++)
        lw_store(call->builder, colour_component(call->builder, i), word,
                 lw_unpack(call->builder, lw_component(call, 2, i), call->arguments[2].type));
    return emit_access(call, LW_OP_write_image);
}

static lw_node *property(const struct lw_call *call, enum lw_image_property which)
{
    return lw_emit_immediate(call->builder, LW_OP_query_image, LW_32, which, handle(call, 0));
}

static bool query(struct lw_call *call)
{
    return lw_return(call, property(call, call->variant));
}

static bool query_sizes(struct lw_call *call)
{
    if (call->result_type.bits != word.bits)
        return false;
    for (unsigned d = 0; d < call->result.count; d++)
        call->result.parts[d].value =
            d < AXES ? property(call, LW_IMAGE_WIDTH + d) : lw_constant(call->builder, LW_32, 0);
    return true;
}

static bool make_sampler(struct lw_call *call)
{
    return lw_return(call, lw_component(call, 0, 0));
}

const struct lw_builtin lw_image_builtins[] = {
    {"read_imagef", .whole = read_image},
    {"read_imageh", .whole = read_image},
    {"read_imagei", .whole = read_image},
    {"read_imageui", .whole = read_image},
    {"write_imagef", .whole = write_image},
    {"write_imageh", .whole = write_image},
    {"write_imagei", .whole = write_image},
    {"write_imageui", .whole = write_image},
    {"get_image_width", .whole = query, .variant = LW_IMAGE_WIDTH},
    {"get_image_height", .whole = query, .variant = LW_IMAGE_HEIGHT},
    {"get_image_depth", .whole = query, .variant = LW_IMAGE_DEPTH},
    {"get_image_array_size", .whole = query, .variant = LW_IMAGE_LAYERS},
    {"get_image_channel_order", .whole = query, .variant = LW_IMAGE_ORDER},
    {"get_image_channel_data_type", .whole = query, .variant = LW_IMAGE_TYPE},
    {"get_image_dim", .whole = query_sizes},
    {"__translate_sampler_initializer", .whole = make_sampler},
    {0},
};
