/* Types, laid out as their decorations say, and otherwise as in OpenCL C. */
#include "frontend/spirv/reader.h"

enum { IMAGE_DIM = 1, IMAGE_DEPTH, IMAGE_ARRAYED, IMAGE_PROPERTIES = 7 };

static lw_data_type *struct_type(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_member *members = LW_NEW(struct lw_member, op->count);
    enum lw_packing packing =
        lw_is_decorated(reader, op->id, SpvDecorationCPacked) ? LW_PACKED : LW_PADDED;
    for (unsigned i = 0; i < op->count; i++) {
        const char *name = (const char *)lw_decoration(reader, op->id, i, LW_NAME_DECORATION);
        const uint32_t *offset = lw_decoration(reader, op->id, i, SpvDecorationOffset);
        const uint32_t *stride = lw_decoration(reader, op->id, i, SpvDecorationMatrixStride);
        lw_data_type *type = lw_id_type(reader, op->operands[i]);
        if (stride)
            type = lw_with_matrix_layout(type, *stride,
                                         lw_decoration(reader, op->id, i, SpvDecorationRowMajor));
        members[i] = (struct lw_member){name ? name : "", type, offset ? *offset : 0};
        packing = offset ? LW_AS_PLACED : packing;
    }
    return lw_struct_type(reader->shader->context, lw_id_name(reader, op->id), members, op->count,
                          packing);
}

static enum lw_space space_of(struct lw_reader *reader, SpvStorageClass storage)
{
    switch (storage) {
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate:
    case SpvStorageClassInput:
    case SpvStorageClassOutput:
        return LW_PRIVATE;
    case SpvStorageClassWorkgroup:
        return LW_LOCAL;
    case SpvStorageClassCrossWorkgroup:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassUniform:
    case SpvStorageClassPushConstant:
        return LW_GLOBAL;
    case SpvStorageClassUniformConstant:
        return LW_CONSTANT;
    case SpvStorageClassGeneric:
        return LW_GENERIC;
    default:
        lw_shader_fail(reader->shader, "the storage class %s is not supported",
                       lw_spirv_name("StorageClass", storage));
    }
}

/* It is known before its element is, which may lead back to it. */
static lw_data_type *pointer_type(struct lw_reader *reader, const struct lw_op *op, uint32_t stride)
{
    struct lw_data_type *type =
        lw_pointer_type(reader->shader->void_type, space_of(reader, op->operands[0]));
    reader->ids[op->id].type = type;
    type->stride = stride;
    type->element = lw_id_type(reader, op->operands[1]);
    /* Only a shader's buffers are laid out by decorations. Elsewhere a type may have just some. */
    if (!reader->is_kernel && type->space != LW_GLOBAL) {
        type->element = lw_with_natural_layout(type->element);
        type->stride = 0;
    }
    return type;
}

const char *lw_image_name(const struct lw_op *type)
{
    SpvDim dim = type->operands[IMAGE_DIM];
    return lw_format("image%s%s%s",
                     dim == SpvDimBuffer ? "1d_buffer" : lw_format("%dd", (int)dim + 1),
                     type->operands[IMAGE_ARRAYED] ? "_array" : "",
                     type->operands[IMAGE_DEPTH] == 1 ? "_depth" : "");
}

/* The LLVM types are clang's, so that a module links with one of OpenCL C. */
static lw_data_type *handle_type(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_shader *shader = reader->shader;
    if (!reader->is_kernel)
        lw_shader_fail(shader, "textures, images and samplers are not supported in shaders");
    if (op->opcode != SpvOpTypeImage) {
        bool is_event = op->opcode == SpvOpTypeEvent;
        return lw_opaque_type(LLVMTargetExtTypeInContext(shader->context,
                                                         is_event ? "spirv.Event" : "spirv.Sampler",
                                                         NULL, 0, NULL, 0),
                              is_event ? "ocl_event" : "ocl_sampler");
    }
    LLVMTypeRef texel = shader->void_type->llvm;
    unsigned properties[IMAGE_PROPERTIES] = {0};
    for (unsigned i = 1; i < op->count; i++)
        properties[i - 1] = op->operands[i];
    return lw_opaque_type(LLVMTargetExtTypeInContext(shader->context, "spirv.Image", &texel, 1,
                                                     properties, IMAGE_PROPERTIES),
                          lw_format("ocl_%s", lw_image_name(op)));
}

static lw_data_type *sampled_image_type(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_member *pair = LW_NEW(struct lw_member, 2);
    pair[0] = (struct lw_member){"image", lw_id_type(reader, op->operands[0]), 0};
    pair[1] = (struct lw_member){
        "sampler", handle_type(reader, &(struct lw_op){.opcode = SpvOpTypeSampler}), 0};
    return lw_struct_type(reader->shader->context, "", pair, 2, LW_PADDED);
}

static lw_data_type *array_type(struct lw_reader *reader, const struct lw_op *op, uint32_t stride)
{
    uint64_t count = op->opcode == SpvOpTypeArray ? lw_id_number(reader, op->operands[1]) : 0;
    if (op->opcode == SpvOpTypeArray && count == 0)
        lw_shader_fail(reader->shader, "an array's length is specialised to 0");
    return lw_sequence_type(LW_DATA_ARRAY, lw_id_type(reader, op->operands[0]), count, stride);
}

static lw_data_type *translate_type(struct lw_reader *reader, const struct lw_op *op)
{
    LLVMContextRef context = reader->shader->context;
    const uint32_t *words = op->operands;
    uint32_t stride = lw_decorating_number(reader, op->id, SpvDecorationArrayStride);
    switch (op->opcode) {
    case SpvOpTypeVoid:
        return reader->shader->void_type;
    case SpvOpTypeBool:
        return lw_basic_type(context, LW_DATA_BOOL, reader->is_kernel ? 8 : 32);
    case SpvOpTypeInt: /* A kernel's integers have no sign, and go by the names of signed ones. */
        return lw_basic_type(
            context, words[1] || reader->is_kernel ? LW_DATA_SIGNED : LW_DATA_UNSIGNED, words[0]);
    case SpvOpTypeFloat:
        return lw_basic_type(context, LW_DATA_REAL, words[0]);
    case SpvOpTypeVector:
        return lw_vector_type(lw_id_type(reader, words[0]), words[1]);
    case SpvOpTypeMatrix:
        return lw_sequence_type(LW_DATA_MATRIX, lw_id_type(reader, words[0]), words[1], 0);
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        return array_type(reader, op, stride);
    case SpvOpTypeStruct:
        return struct_type(reader, op);
    case SpvOpTypeOpaque:
        return lw_struct_type(context, (const char *)words, NULL, 0, LW_PADDED);
    case SpvOpTypePointer:
        return pointer_type(reader, op, stride);
    case SpvOpTypeImage:
    case SpvOpTypeSampler:
    case SpvOpTypeEvent:
        return handle_type(reader, op);
    case SpvOpTypeSampledImage:
        return sampled_image_type(reader, op);
    default:
        lw_shader_fail(reader->shader, "Op%s is not supported here", lw_op_name(op->opcode));
    }
}

lw_data_type *lw_id_type(struct lw_reader *reader, uint32_t id)
{
    struct lw_id *known = &reader->ids[id];
    if (!known->type)
        known->type = translate_type(reader, known->op);
    return known->type;
}
