/* The order of the work for a module, and its entry points. */
#include "frontend/spirv/translate.h"

#include "frontend/spirv/reader.h"

#include <string.h>

enum { MODEL, FUNCTION, NAME }; /* the operands of OpEntryPoint */

#define EACH_OP(op, reader)                                   \
    for (const struct lw_op *op = (reader)->module.ops.items; \
         op < (reader)->module.ops.items + (reader)->module.ops.count; op++)

static bool is_runnable(const struct lw_reader *reader, const struct lw_op *op)
{
    if (op->opcode != SpvOpEntryPoint)
        return false;
    SpvExecutionModel model = op->operands[MODEL];
    return reader->is_kernel
               ? model == SpvExecutionModelKernel
               : model == SpvExecutionModelGLCompute || model == SpvExecutionModelVertex;
}

static void read_mode(struct lw_reader *reader, const struct lw_op *op,
                      struct lw_entry_point *entry)
{
    SpvExecutionMode mode = op->operands[1];
    bool is_size = mode == SpvExecutionModeLocalSize || mode == SpvExecutionModeLocalSizeId;
    bool is_hint = mode == SpvExecutionModeLocalSizeHint || mode == SpvExecutionModeLocalSizeHintId;
    for (unsigned d = 0; d < 3 && (is_size || is_hint); d++)
        (is_size ? entry->size : entry->size_hint)[d] =
            op->opcode == SpvOpExecutionModeId ? lw_id_number(reader, op->operands[2 + d])
                                               : op->operands[2 + d];
    if (mode == SpvExecutionModeSubgroupSize)
        entry->width = op->operands[2];
}

/* A constant that is decorated as the built-in overrides the modes. */
static void read_size_constant(struct lw_reader *reader, const struct lw_op *op, uint32_t *size)
{
    const uint32_t *builtin = lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationBuiltIn);
    if (!builtin || *builtin != SpvBuiltInWorkgroupSize || op->count != 3 ||
        (op->opcode != SpvOpConstantComposite && op->opcode != SpvOpSpecConstantComposite))
        return;
    for (unsigned d = 0; d < 3; d++)
        size[d] = lw_id_number(reader, op->operands[d]);
}

static struct lw_entry_point describe_entry(struct lw_reader *reader, const struct lw_op *entry)
{
    struct lw_entry_point point = {.name = (const char *)&entry->operands[NAME],
                                   .function = lw_id_function(reader, entry->operands[FUNCTION])};
    if (entry->operands[MODEL] == SpvExecutionModelVertex)
        return point;
    EACH_OP(op, reader)
    {
        if ((op->opcode == SpvOpExecutionMode || op->opcode == SpvOpExecutionModeId) &&
            op->operands[0] == entry->operands[FUNCTION])
            read_mode(reader, op, &point);
        read_size_constant(reader, op, point.size);
    }
    return point;
}

static struct lw_kernel_parameter describe_parameter(struct lw_reader *reader,
                                                     const struct lw_op *op, unsigned index)
{
    static const char *const accesses[] = {"read_only", "write_only", "read_write"};
    enum { IMAGE_ACCESS = 7 };
    const struct lw_op *type = reader->ids[op->type].op;
    const char *name = lw_id_name(reader, op->id);
    struct lw_kernel_parameter parameter = {
        .name = *name ? name : lw_format("arg%u", index),
        .type = lw_id_type(reader, op->type),
        .is_by_value = type->opcode == SpvOpTypePointer &&
                       lw_has_attribute(reader, op->id, SpvFunctionParameterAttributeByVal),
        .qualifiers = lw_format(
            "%s%s%s",
            lw_has_attribute(reader, op->id, SpvFunctionParameterAttributeNoWrite) ? "const " : "",
            lw_has_attribute(reader, op->id, SpvFunctionParameterAttributeNoAlias) ? "restrict "
                                                                                   : "",
            lw_is_decorated(reader, op->id, SpvDecorationVolatile) ? "volatile" : ""),
    };
    if (type->opcode == SpvOpTypeSampler)
        parameter.type_name = "sampler_t";
    if (type->opcode == SpvOpTypeImage) {
        parameter.type_name = lw_format("%s_t", lw_image_name(type));
        parameter.access = accesses[type->count > IMAGE_ACCESS ? type->operands[IMAGE_ACCESS] : 0];
    }
    return parameter;
}

static void add_entry(struct lw_reader *reader, const struct lw_op *entry)
{
    struct lw_shader *shader = reader->shader;
    struct lw_entry_point point = describe_entry(reader, entry);
    shader->place = entry->place;
    if (LLVMIsDeclaration(point.function))
        lw_shader_fail(shader, "entry point '%s' has no body", point.name);
    if (entry->operands[MODEL] == SpvExecutionModelGLCompute &&
        (point.size[0] == 0 || point.size[1] == 0 || point.size[2] == 0))
        lw_shader_fail(shader, "entry point '%s' has no work-group size, or one of 0", point.name);
    if (!reader->is_kernel) {
        lw_add_shader(shader, &point);
        return;
    }
    LW_VECTOR(struct lw_kernel_parameter) parameters = {0};
    for (const struct lw_op *op = reader->ids[entry->operands[FUNCTION]].op;
         op->opcode != SpvOpLabel; op++)
        if (op->opcode == SpvOpFunctionParameter)
            LW_PUSH(parameters, describe_parameter(reader, op, parameters.count));
    lw_add_kernel(shader, &point, parameters.items, parameters.count);
}

/* Declares what must exist whether or not anything here uses it. */
static void declare_root(struct lw_reader *reader, const struct lw_op *op)
{
    const uint32_t *linkage =
        lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationLinkageAttributes);
    bool is_exported =
        reader->is_kernel && linkage && *lw_past_string(linkage) != SpvLinkageTypeImport;
    reader->shader->place = op->place;
    if (is_runnable(reader, op))
        lw_id_function(reader, op->operands[FUNCTION]);
    else if (op->opcode == SpvOpFunction && is_exported)
        lw_id_function(reader, op->id);
    else if (op->opcode == SpvOpVariable && is_exported)
        lw_id_value(reader, op->id);
    else if (op->opcode == SpvOpVariable && !reader->is_kernel &&
             op->operands[0] != SpvStorageClassFunction)
        lw_declare_shader_variable(reader, op);
    else if (op->opcode == SpvOpMemoryBarrier && !reader->is_kernel)
        lw_note_memory_barrier(reader, op);
}

void lw_translate_spirv(struct lw_shader *shader, struct lw_spirv module)
{
    struct lw_reader reader = {.shader = shader, .module = module};
    lw_index_ids(&reader);
    if (!reader.is_kernel &&
        lw_message_number(shader->request, LW_FIELD_LANGUAGE) == LW_SPIRV_KERNELS)
        lw_shader_fail(shader,
                       "the module lacks the Kernel capability; shaders are for 'lanewise run'");
    EACH_OP(op, &reader)
    declare_root(&reader, op);
    for (uint32_t i = 0; i < reader.pending.count; i++)
        lw_define_function(&reader, reader.pending.items[i]);
    EACH_OP(op, &reader)
    if (is_runnable(&reader, op))
        add_entry(&reader, op);
}
