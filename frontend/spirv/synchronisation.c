/* Barriers and atomics. A kernel's scopes and semantics need not be constants, so they are turned
 * into OpenCL's by instructions, which fold where they are. */
#include "frontend/spirv/reader.h"

enum { SIGNED = 1 };

static const struct row {
    SpvOp opcode;
    int flags;
    const char *name;
} rows[] = {
    {SpvOpAtomicLoad, 0, "load"},
    {SpvOpAtomicStore, 0, "store"},
    {SpvOpAtomicExchange, 0, "exchange"},
    {SpvOpAtomicCompareExchange, 0, "cmpxchg"},
    {SpvOpAtomicCompareExchangeWeak, 0, "cmpxchg"},
    {SpvOpAtomicIIncrement, 0, "inc"},
    {SpvOpAtomicIDecrement, 0, "dec"},
    {SpvOpAtomicIAdd, 0, "fetch_add"},
    {SpvOpAtomicISub, 0, "fetch_sub"},
    {SpvOpAtomicSMin, SIGNED, "fetch_min"},
    {SpvOpAtomicUMin, 0, "fetch_min"},
    {SpvOpAtomicSMax, SIGNED, "fetch_max"},
    {SpvOpAtomicUMax, 0, "fetch_max"},
    {SpvOpAtomicAnd, 0, "fetch_and"},
    {SpvOpAtomicOr, 0, "fetch_or"},
    {SpvOpAtomicXor, 0, "fetch_xor"},
    {SpvOpAtomicFAddEXT, 0, "fetch_add"},
    {SpvOpAtomicFMinEXT, 0, "fetch_min"},
    {SpvOpAtomicFMaxEXT, 0, "fetch_max"},
    {SpvOpAtomicFlagTestAndSet, 0, "flag_test_and_set"},
    {SpvOpAtomicFlagClear, 0, "flag_clear"},
};

struct mapping {
    uint32_t from, to;
};

static lw_datum number(struct lw_shader *shader, uint32_t value)
{
    return lw_whole_number(shader->uint_type, value);
}

static lw_datum has_any(struct lw_shader *shader, lw_datum semantics, uint32_t mask)
{
    return lw_cast(shader, lw_binary(shader, LLVMAnd, semantics, number(shader, mask)),
                   shader->bool_type);
}

static struct lw_ordering read_ordering(struct lw_reader *reader, const uint32_t *ids)
{
    static const struct mapping scopes[] = {
        {SpvScopeWorkgroup, LW_SCOPE_WORK_GROUP},
        {SpvScopeSubgroup, LW_SCOPE_SUB_GROUP},
        {SpvScopeInvocation, LW_SCOPE_WORK_ITEM},
    };
    static const struct mapping orders[] = {
        {SpvMemorySemanticsAcquireMask, LW_ORDER_ACQUIRE},
        {SpvMemorySemanticsReleaseMask, LW_ORDER_RELEASE},
        {SpvMemorySemanticsAcquireReleaseMask, LW_ORDER_ACQ_REL},
        {SpvMemorySemanticsSequentiallyConsistentMask, LW_ORDER_SEQ_CST},
    };
    static const struct mapping memories[] = {
        {SpvMemorySemanticsWorkgroupMemoryMask, LW_FENCE_LOCAL},
        {SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsCrossWorkgroupMemoryMask,
         LW_FENCE_GLOBAL},
    };
    struct lw_shader *shader = reader->shader;
    lw_datum scope = lw_id_value(reader, ids[0]), semantics = lw_id_value(reader, ids[1]);
    struct lw_ordering ordering = lw_fixed_ordering(shader, LW_ORDER_RELAXED, LW_SCOPE_DEVICE, 0);
    for (size_t i = 0; i < LW_COUNT(scopes); i++)
        ordering.scope =
            lw_choose(shader, lw_compare(shader, LLVMIntEQ, scope, number(shader, scopes[i].from)),
                      number(shader, scopes[i].to), ordering.scope);
    for (size_t i = 0; i < LW_COUNT(orders); i++)
        ordering.order = lw_choose(shader, has_any(shader, semantics, orders[i].from),
                                   number(shader, orders[i].to), ordering.order);
    for (size_t i = 0; i < LW_COUNT(memories); i++)
        ordering.flags =
            lw_choose(shader, has_any(shader, semantics, memories[i].from),
                      lw_binary(shader, LLVMOr, ordering.flags, number(shader, memories[i].to)),
                      ordering.flags);
    return ordering;
}

void lw_note_memory_barrier(struct lw_reader *reader, const struct lw_op *op)
{
    if (reader->ids[op->operands[0]].op->opcode == SpvOpConstant &&
        reader->ids[op->operands[1]].op->opcode == SpvOpConstant)
        reader->fenced |= LLVMConstIntGetZExtValue(read_ordering(reader, op->operands).flags.llvm);
}

/* GLSL orders buffers by `memoryBarrierBuffer(); barrier();`, where OpenCL has one call. So a
 * shader's barriers also order what its memory barriers do. */
static void control_barrier(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_shader *shader = reader->shader;
    uint64_t who = lw_id_number(reader, op->operands[0]);
    if (who != SpvScopeWorkgroup && who != SpvScopeSubgroup)
        lw_shader_fail(shader, "a barrier's execution scope must be Workgroup or Subgroup");
    struct lw_ordering ordering = read_ordering(reader, op->operands + 1);
    ordering.flags = lw_binary(shader, LLVMOr, ordering.flags, number(shader, reader->fenced));
    lw_wait_at_barrier(shader, who == SpvScopeSubgroup ? LW_SCOPE_SUB_GROUP : LW_SCOPE_WORK_GROUP,
                       ordering);
}

/* The operands are a pointer, a scope, semantics, and then values. A compare-exchange has second
 * semantics, and its values in the other order from OpenCL's. */
static lw_datum atomic(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                       const struct row *row)
{
    enum { VALUES = 3 };
    lw_datum pointer = lw_argument(reader, op, 0), arguments[3];
    lw_data_type *element = lw_with_sign(pointer.type->element, row->flags & SIGNED);
    if (element->size < sizeof(uint32_t))
        lw_shader_fail(reader->shader, "atomics on %s are not supported", lw_type_name(element));
    pointer.type = lw_pointer_type(element, pointer.type->space);
    unsigned count = 0;
    arguments[count++] = pointer;
    for (unsigned n = op->count; n-- > VALUES && count < LW_COUNT(arguments);)
        arguments[count++] = lw_argument(reader, op, n);
    return lw_atomically(reader->shader, row->name, type, read_ordering(reader, op->operands + 1),
                         arguments, count);
}

lw_datum lw_synchronising_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    for (size_t i = 0; i < LW_COUNT(rows); i++)
        if (rows[i].opcode == op->opcode)
            return atomic(reader, op, type, &rows[i]);
    if (op->opcode == SpvOpControlBarrier)
        control_barrier(reader, op);
    else if (op->opcode == SpvOpMemoryBarrier)
        lw_order_memory(reader->shader, read_ordering(reader, op->operands));
    else
        return (lw_datum){0};
    return lw_nothing(reader);
}
