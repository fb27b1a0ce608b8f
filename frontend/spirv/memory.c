/* Instructions on variables and pointers. */
#include "frontend/spirv/reader.h"

/* A pointer operand, as the memory operands from word `mask` on describe it. */
static lw_datum accessed(struct lw_reader *reader, const struct lw_op *op, unsigned n,
                         unsigned mask)
{
    lw_datum pointer = lw_argument(reader, op, n);
    if (mask + 1 < op->count && op->operands[mask] & SpvMemoryAccessAlignedMask)
        pointer.is_packed = op->operands[mask + 1] < lw_scalar_of(pointer.type->element)->alignment;
    return pointer;
}

static lw_datum local_variable(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    lw_datum pointer = lw_new_local(reader->shader, lw_id_name(reader, op->id), type->element);
    if (op->count > 1)
        lw_write(reader->shader, pointer, lw_argument(reader, op, 1));
    return pointer;
}

static lw_datum access_chain(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    const struct lw_id *base = &reader->ids[op->operands[0]];
    unsigned n = 1;
    lw_datum pointer;
    if (op->count > 1 && base->globals.count > 0 &&
        base->globals.items[0]->type != lw_id_type(reader, base->op->type)->element)
        pointer = lw_choose_block(reader, op->operands[0], lw_argument(reader, op, n++));
    else
        pointer = lw_argument(reader, op, 0);
    if (op->opcode == SpvOpPtrAccessChain || op->opcode == SpvOpInBoundsPtrAccessChain)
        pointer = lw_point_past(shader, pointer, lw_argument(reader, op, n++));
    for (; n < op->count; n++)
        pointer = lw_point_into(shader, pointer, lw_argument(reader, op, n));

    struct lw_data_type *result = lw_pointer_type(pointer.type->element, pointer.type->space);
    result->stride = type->stride;
    pointer.type = result;
    return pointer;
}

static lw_datum array_length(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    lw_datum block = lw_argument(reader, op, 0);
    struct lw_member array = lw_part_of(block.type->element, op->operands[1]);
    lw_datum bytes = LW_CALL(shader, "sub_sat", shader->ulong_type, lw_buffer_size(shader, block),
                             lw_whole_number(shader->ulong_type, (int64_t)array.offset));
    return lw_cast(shader,
                   lw_binary(shader, LLVMUDiv, bytes,
                             lw_whole_number(bytes.type, (int64_t)array.type->stride)),
                   type);
}

static lw_datum address_of(struct lw_reader *reader, const struct lw_op *op, unsigned n)
{
    return lw_reinterpret(reader->shader, lw_argument(reader, op, n), reader->shader->ulong_type);
}

static lw_datum difference(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    lw_data_type *pointer = lw_argument(reader, op, 0).type;
    lw_datum bytes =
        lw_binary(shader, LLVMSub, address_of(reader, op, 0), address_of(reader, op, 1));
    lw_datum stride = lw_whole_number(
        bytes.type, (int64_t)(pointer->stride ? pointer->stride : pointer->element->size));
    return lw_cast(shader, lw_binary(shader, LLVMSDiv, bytes, stride), type);
}

lw_datum lw_memory_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    static const char *const casts[] = {
        [LW_PRIVATE] = "__to_private", [LW_GLOBAL] = "__to_global", [LW_LOCAL] = "__to_local"};
    enum { FENCE_SHIFT = 8 }; /* from fence flags to memory semantics */
    struct lw_shader *shader = reader->shader;
    switch (op->opcode) {
    case SpvOpVariable:
        return local_variable(reader, op, type);
    case SpvOpLoad:
        return lw_read(shader, accessed(reader, op, 0, 1));
    case SpvOpStore:
        lw_write(shader, accessed(reader, op, 0, 2), lw_argument(reader, op, 1));
        return lw_nothing(reader);
    case SpvOpCopyMemory:
        lw_copy(shader, accessed(reader, op, 0, 2), accessed(reader, op, 1, 2));
        return lw_nothing(reader);
    case SpvOpCopyMemorySized:
        LLVMBuildMemCpy(shader->builder, lw_argument(reader, op, 0).llvm, 1,
                        lw_argument(reader, op, 1).llvm, 1, lw_argument(reader, op, 2).llvm);
        return lw_nothing(reader);
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
    case SpvOpPtrAccessChain:
    case SpvOpInBoundsPtrAccessChain:
        return access_chain(reader, op, type);
    case SpvOpArrayLength:
        return array_length(reader, op, type);
    case SpvOpSizeOf:
        return lw_whole_number(type, (int64_t)lw_argument(reader, op, 0).type->element->size);
    case SpvOpPtrEqual:
    case SpvOpPtrNotEqual:
        return lw_compare(shader, op->opcode == SpvOpPtrEqual ? LLVMIntEQ : LLVMIntNE,
                          address_of(reader, op, 0), address_of(reader, op, 1));
    case SpvOpPtrDiff:
        return difference(reader, op, type);
    case SpvOpConvertPtrToU:
        return lw_cast(shader, address_of(reader, op, 0), type);
    case SpvOpConvertUToPtr:
        return lw_reinterpret(
            shader,
            lw_cast(shader, lw_signed_as(lw_argument(reader, op, 0), false), shader->ulong_type),
            type);
    case SpvOpBitcast:
    case SpvOpPtrCastToGeneric:
    case SpvOpGenericCastToPtr:
        return lw_reinterpret(shader, lw_argument(reader, op, 0), type);
    case SpvOpGenericCastToPtrExplicit:
        return LW_CALL(shader, casts[type->space], type, lw_argument(reader, op, 0));
    case SpvOpGenericPtrMemSemantics:
        return lw_binary(shader, LLVMShl,
                         LW_CALL(shader, "get_fence", type, lw_argument(reader, op, 0)),
                         lw_whole_number(type, FENCE_SHIFT));
    case SpvOpLifetimeStart:
    case SpvOpLifetimeStop:
    case SpvOpNop:
    case SpvOpAssumeTrueKHR:
        return lw_nothing(reader);
    default:
        return (lw_datum){0};
    }
}
