/* Instructions that take values apart and put them together. */
#include "frontend/spirv/reader.h"

/* A vector may be made of smaller ones. */
static lw_datum construct(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    lw_datum *given = lw_arguments(reader, op, 0);
    if (type->kind != LW_DATA_VECTOR)
        return lw_compose(reader->shader, type, given);
    LW_VECTOR(lw_datum) parts = {0};
    for (unsigned n = 0; n < op->count; n++)
        for (unsigned i = 0; i < given[n].type->scalars; i++)
            LW_PUSH(parts, lw_has_parts(given[n].type) ? lw_extract(reader->shader, given[n], i)
                                                       : given[n]);
    return lw_compose(reader->shader, type, parts.items);
}

static lw_datum shuffle(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    lw_datum a = lw_argument(reader, op, 0), b = lw_argument(reader, op, 1);
    lw_datum *parts = LW_NEW(lw_datum, type->count);
    for (unsigned i = 0; i < type->count; i++) {
        uint32_t source = op->operands[2 + i];
        parts[i] = source == UINT32_MAX
                       ? (lw_datum){LLVMGetUndef(type->element->llvm), type->element, false}
                   : source < a.type->count ? lw_extract(reader->shader, a, source)
                                            : lw_extract(reader->shader, b, source - a.type->count);
    }
    return lw_compose(reader->shader, type, parts);
}

/* The validator does not look inside OpSpecConstantOp. */
static unsigned checked_index(struct lw_shader *shader, lw_datum whole, uint32_t index)
{
    if (!lw_has_parts(whole.type) || index >= whole.type->count)
        lw_shader_fail(shader, "a value of type %s has no part %u", lw_type_name(whole.type),
                       index);
    return index;
}

static lw_datum insert(struct lw_shader *shader, lw_datum whole, lw_datum part,
                       const uint32_t *path, const uint32_t *end)
{
    if (path == end)
        return part;
    unsigned index = checked_index(shader, whole, *path);
    return lw_insert(shader, whole, index,
                     insert(shader, lw_extract(shader, whole, index), part, path + 1, end));
}

static lw_datum extract(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_shader *shader = reader->shader;
    lw_datum held = reader->ids[op->operands[0]].held;
    for (unsigned n = 1; held.llvm && n < op->count; n++)
        held = lw_point_into(shader, held, lw_whole_number(shader->uint_type, op->operands[n]));
    if (held.llvm)
        return lw_read(shader, held);

    lw_datum value = lw_argument(reader, op, 0);
    for (unsigned n = 1; n < op->count; n++)
        value = lw_extract(reader->shader, value,
                           checked_index(reader->shader, value, op->operands[n]));
    return value;
}

lw_datum lw_composite_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    LLVMBuilderRef builder = reader->shader->builder;
    const lw_datum *x;
    switch (op->opcode) {
    case SpvOpCompositeConstruct:
    case SpvOpSampledImage:
        return construct(reader, op, type);
    case SpvOpCompositeExtract:
        return extract(reader, op);
    case SpvOpCompositeInsert:
        return insert(reader->shader, lw_argument(reader, op, 1), lw_argument(reader, op, 0),
                      op->operands + 2, op->operands + op->count);
    case SpvOpVectorShuffle:
        return shuffle(reader, op, type);
    case SpvOpVectorExtractDynamic:
        x = lw_arguments(reader, op, 0);
        return (lw_datum){LLVMBuildExtractElement(builder, x[0].llvm, x[1].llvm, ""), type, false};
    case SpvOpVectorInsertDynamic:
        x = lw_arguments(reader, op, 0);
        return (lw_datum){LLVMBuildInsertElement(builder, x[0].llvm, x[1].llvm, x[2].llvm, ""),
                          type, false};
    case SpvOpCopyObject:
    case SpvOpCopyLogical:
        reader->ids[op->id].held = reader->ids[op->operands[0]].held;
        return reader->ids[op->id].held.llvm ? lw_nothing(reader) : lw_argument(reader, op, 0);
    case SpvOpExpectKHR:
        return lw_argument(reader, op, 0);
    default:
        return (lw_datum){0};
    }
}
