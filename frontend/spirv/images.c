/* A kernel's images. A sampled image is a struct of the image and the sampler. */
#include "frontend/spirv/reader.h"

#include <CL/cl.h>
#include <string.h>

/* The machine converts a texel by the image's format, so the sign of an integer does not matter. */
static const char *texel_suffix(lw_data_type *texel)
{
    lw_data_type *scalar = lw_scalar_of(texel);
    return scalar->kind != LW_DATA_REAL ? "i" : scalar->size == 2 ? "h" : "f";
}

static lw_datum query_size(struct lw_shader *shader, lw_datum image, lw_data_type *type)
{
    static const char *const axes[] = {"get_image_width", "get_image_height", "get_image_depth"};
    lw_datum *sizes = LW_NEW(lw_datum, type->scalars);
    for (unsigned i = 0; i < type->scalars; i++) {
        bool is_layers = i + 1 == type->scalars && strstr(image.type->name, "_array");
        sizes[i] =
            lw_cast(shader,
                    is_layers ? LW_CALL(shader, "get_image_array_size", shader->ulong_type, image)
                              : LW_CALL(shader, axes[i % 3], shader->int_type, image),
                    type);
    }
    return lw_has_parts(type) ? lw_compose(shader, type, sizes) : sizes[0];
}

/* SPIR-V numbers these in OpenCL's order, but from 0. */
static lw_datum query_enum(struct lw_shader *shader, const char *name, lw_datum image, int first)
{
    return lw_binary(shader, LLVMSub, LW_CALL(shader, name, shader->int_type, image),
                     lw_whole_number(shader->int_type, first));
}

lw_datum lw_image_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    lw_datum first, texel;
    switch (op->opcode) {
    case SpvOpImage:
        return lw_extract(shader, lw_argument(reader, op, 0), 0);
    case SpvOpImageSampleExplicitLod:
        first = lw_argument(reader, op, 0);
        return lw_call_builtin(shader, lw_format("read_image%s", texel_suffix(type)), type,
                               LW_DATA(lw_extract(shader, first, 0), lw_extract(shader, first, 1),
                                       lw_argument(reader, op, 1)));
    case SpvOpImageRead:
        return LW_CALL(shader, lw_format("read_image%s", texel_suffix(type)), type,
                       lw_argument(reader, op, 0), lw_argument(reader, op, 1));
    case SpvOpImageWrite:
        texel = lw_argument(reader, op, 2);
        return LW_CALL(shader, lw_format("write_image%s", texel_suffix(texel.type)), type,
                       lw_argument(reader, op, 0), lw_argument(reader, op, 1), texel);
    case SpvOpImageQuerySize:
    case SpvOpImageQuerySizeLod:
        return query_size(shader, lw_argument(reader, op, 0), type);
    case SpvOpImageQueryFormat:
        return query_enum(shader, "get_image_channel_data_type", lw_argument(reader, op, 0),
                          CL_SNORM_INT8);
    case SpvOpImageQueryOrder:
        return query_enum(shader, "get_image_channel_order", lw_argument(reader, op, 0), CL_R);
    default:
        return (lw_datum){0};
    }
}
