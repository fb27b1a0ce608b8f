/* Constants. */
#include "frontend/spirv/reader.h"

#include <string.h>

static lw_datum scalar_constant(struct lw_reader *reader, const struct lw_op *op,
                                lw_data_type *type)
{
    uint64_t bits = op->opcode == SpvOpConstantTrue || op->opcode == SpvOpSpecConstantTrue;
    memcpy(&bits, op->operands, op->count * sizeof *op->operands);
    lw_datum value = lw_from_bits(reader->shader, type, bits);
    const uint32_t *id = lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationSpecId);
    return id ? lw_specialise(reader->shader, value, lw_id_name(reader, op->id), *id) : value;
}

/* OpenCL C's sampler literal. */
static lw_datum constant_sampler(struct lw_shader *shader, const uint32_t *words,
                                 lw_data_type *type)
{
    enum { ADDRESSING, IS_NORMALISED, FILTER };
    enum { FILTER_NEAREST = 0x10 }; /* and CLK_FILTER_LINEAR is the next bit */
    int64_t bits = words[ADDRESSING] << 1 | words[IS_NORMALISED] | FILTER_NEAREST << words[FILTER];
    return LW_CALL(shader, "__translate_sampler_initializer", type,
                   lw_whole_number(shader->int_type, bits));
}

lw_datum lw_constant_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    switch (op->opcode) {
    case SpvOpConstant:
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpSpecConstant:
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
        return scalar_constant(reader, op, type);
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
        return lw_compose(reader->shader, type, lw_arguments(reader, op, 0));
    case SpvOpConstantNull:
        return (lw_datum){LLVMConstNull(type->llvm), type, false};
    case SpvOpUndef:
        return (lw_datum){LLVMGetUndef(type->llvm), type, false};
    case SpvOpConstantSampler:
        return constant_sampler(reader->shader, op->operands, type);
    case SpvOpSpecConstantOp:
        return lw_translate_op(reader,
                               &(struct lw_op){op->operands[0], op->type, op->id, op->operands + 1,
                                               op->count - 1, op->place, NULL});
    default:
        return (lw_datum){0};
    }
}
