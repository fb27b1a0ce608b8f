/* Instructions on variables and pointers.
 *
 * SPIR-V moves whole arrays as values. A large one stays in memory here, and is read only if
 * something other than a store or an extraction wants it. */
#include "frontend/spirv/reader.h"

enum { MOST_SCALARS_UNHELD = 256 };

/* A pointer operand, as the memory operands from word `mask` on describe it. */
static lw_datum accessed(struct lw_reader *reader, const struct lw_op *op, unsigned n,
                         unsigned mask)
{
    lw_datum pointer = lw_argument(reader, op, n);
    if (mask + 1 < op->count && op->operands[mask] & SpvMemoryAccessAlignedMask)
        pointer.is_packed = op->operands[mask + 1] < lw_scalar_of(pointer.type->element)->alignment;
    return pointer;
}

static lw_datum load(struct lw_reader *reader, const struct lw_op *op)
{
    lw_datum pointer = accessed(reader, op, 0, 1), *held = &reader->ids[op->id].held;
    if (pointer.type->element->scalars <= MOST_SCALARS_UNHELD)
        return lw_read(reader->shader, pointer);
    *held = lw_new_local(reader->shader, "", pointer.type->element);
    lw_copy(reader->shader, *held, pointer);
    return lw_nothing(reader);
}

static void store(struct lw_reader *reader, const struct lw_op *op)
{
    lw_datum pointer = accessed(reader, op, 0, 2), held = reader->ids[op->operands[1]].held;
    if (pointer.type->space == LW_CONSTANT && !reader->is_kernel)
        return; /* a table, which has the value already */
    if (held.llvm)
        lw_copy(reader->shader, pointer, held);
    else
        lw_write(reader->shader, pointer, lw_argument(reader, op, 1));
}

static bool mentions(const struct lw_op *op, uint32_t id)
{
    for (unsigned n = 0; n < op->count; n++)
        if (op->operands[n] == id)
            return true;
    return false;
}

/* The constant, if the function does nothing with the variable but store that, and load from it or
 * from one part of it; or else 0. */
static uint32_t only_contents(const struct lw_reader *reader, const struct lw_op *variable)
{
    uint32_t constant = variable->count > 1 ? variable->operands[1] : 0, element = 0;
    for (const struct lw_op *op = variable + 1; op->opcode != SpvOpFunctionEnd; op++) {
        if (op->opcode == SpvOpLine || op->opcode == SpvOpLoad)
            continue;
        if (op->opcode == SpvOpStore && op->operands[0] == variable->id && !constant)
            constant = op->operands[1];
        else if (op->opcode == SpvOpAccessChain && op->operands[0] == variable->id && constant &&
                 !element)
            element = op->id;
        else if (mentions(op, variable->id) || (element && mentions(op, element)))
            return 0;
    }
    return constant && reader->ids[constant].op->opcode == SpvOpConstantComposite ? constant : 0;
}

/* SPIR-V can index only memory, so compilers copy a constant array to a variable at each use. */
static lw_datum local_variable(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    const char *name = lw_id_name(reader, op->id);
    bool may_be_table = !reader->is_kernel && type->element->kind == LW_DATA_ARRAY;
    uint32_t table = may_be_table ? only_contents(reader, op) : 0;
    if (table)
        return lw_new_static(reader->shader, name, type->element, LW_CONSTANT,
                             lw_id_value(reader, table).llvm);
    lw_datum pointer = lw_new_local(reader->shader, name, type->element);
    if (op->count > 1)
        lw_write(reader->shader, pointer, lw_argument(reader, op, 1));
    else
        lw_leave_undefined(reader->shader, lw_id_name(reader, op->id), pointer);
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
    lw_datum stride = lw_whole_number(bytes.type, (int64_t)lw_step_of(pointer));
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
        return load(reader, op);
    case SpvOpStore:
        store(reader, op);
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
