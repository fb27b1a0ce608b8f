/* Addresses, loads, stores and block copies. A value is accessed one scalar at a time. */
#include "frontend/lower/translate.h"

enum { MAX_UNROLLED_PIECES = 64 };

static const struct lw_scalar size_type = {LW_UNSIGNED, 64};

struct lw_target lw_target_of(struct lw_translator *translator, LLVMValueRef pointer,
                              unsigned alignment)
{
    struct lw_target target = {.pointer = *lw_value_of(translator, pointer).parts,
                               .space = LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)),
                               .alignment = alignment ? alignment : 1};
    /* Most generic pointers have an origin that is plain to see. */
    const struct lw_variable *origin =
        lw_known_origin(translator->builder->function, target.pointer.region);
    if (origin)
        target.space = origin->space;
    return target;
}

struct lw_value lw_translate_gep(struct lw_translator *translator, LLVMValueRef gep)
{
    struct lw_builder *builder = translator->builder;
    if (lw_is_composite(LLVMTypeOf(gep)))
        lw_refuse(translator, "vectors of pointers are not supported");
    struct lw_part pointer = *lw_operand_value(translator, gep, 0).parts;
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    for (int i = 1; i < LLVMGetNumOperands(gep); i++) {
        struct lw_scalar index_type =
            lw_element_type(translator, LLVMTypeOf(LLVMGetOperand(gep, i)));
        index_type.kind = index_type.kind == LW_BOOLEAN ? LW_BOOLEAN : LW_SIGNED;
        lw_node *index = lw_convert(builder, lw_operand_value(translator, gep, i).parts->value,
                                    index_type, size_type);
        struct lw_gep_step step =
            lw_step_into(translator->module, &type, i, index->detail.immediate);
        lw_node *offset = lw_emit_by(
            builder, LW_OP_add, lw_emit_by(builder, LW_OP_mul, index, step.stride), step.offset);
        pointer.value = lw_emit(builder, LW_OP_add, pointer.value, offset);
    }
    return lw_single(pointer);
}

static struct lw_target target_of_access(struct lw_translator *translator, LLVMValueRef access,
                                         unsigned n)
{
    struct lw_target target =
        lw_target_of(translator, LLVMGetOperand(access, n), LLVMGetAlignment(access));
    target.is_volatile =
        LLVMGetVolatile(access) || LLVMGetOrdering(access) != LLVMAtomicOrderingNotAtomic;
    return target;
}

/* The first scalar answers for the alignment of the whole. */
static struct lw_target target_of_leaf(struct lw_builder *builder, struct lw_target whole,
                                       uint64_t offset)
{
    if (offset > 0)
        whole.alignment = 1;
    return lw_advance(builder, whole, offset);
}

/* Clang reads a whole vector to get at some components, and four to get three. */
static bool is_read_in_part(LLVMValueRef load)
{
    LLVMUseRef use = LLVMGetFirstUse(load);
    if (!use || LLVMGetNextUse(use))
        return false;
    LLVMValueRef user = LLVMGetUser(use);
    return LLVMIsAExtractElementInst(user) || LLVMIsAShuffleVectorInst(user) ||
           LLVMIsAInsertElementInst(user);
}

/* A member of a shader's uniform block is read once for the launch, as an argument is. Returns NULL
 * for any other place. */
static lw_node *uniform_member(struct lw_builder *builder, struct lw_target place,
                               struct lw_scalar type)
{
    const lw_node *base = place.pointer.value;
    struct lw_input input = {.kind = LW_INPUT_CONTENTS, .size = type.bits / 8};
    for (; base->opcode == LW_OP_add && lw_is_constant(lw_operand(base, 1));
         base = lw_operand(base, 0))
        input.value += lw_operand(base, 1)->detail.immediate;
    if (place.space != LW_CONSTANT || base->opcode != LW_OP_INPUT ||
        base->input.kind != LW_INPUT_ARGUMENT || type.kind == LW_POINTER || input.size == 0)
        return NULL;
    const struct lw_function *function = builder->function;
    const struct lw_parameter *block =
        &function->unit->parameters.items[function->kernel->parameters.first + base->input.source];
    input.source = block->region;
    bool is_inside = block->kind == LW_BUFFER && input.value < block->size &&
                     input.size <= block->size - input.value;
    return is_inside ? lw_input(builder, lw_machine_type(type), input) : NULL;
}

struct lw_value lw_translate_load(struct lw_translator *translator, LLVMValueRef load)
{
    struct lw_builder *builder = translator->builder;
    struct lw_target source = target_of_access(translator, load, 0);
    lw_leaves leaves = lw_leaves_of(translator, LLVMTypeOf(load));
    struct lw_value value = lw_new_value(leaves.count);
    for (unsigned i = 0; i < leaves.count; i++) {
        struct lw_leaf leaf = leaves.items[i];
        lw_node *known =
            uniform_member(builder, target_of_leaf(builder, source, leaf.offset), leaf.type);
        if (known) {
            value.parts[i].value = known;
            continue;
        }
        value.parts[i] = lw_load(builder, target_of_leaf(builder, source, leaf.offset), leaf.type);
        if (leaves.count > 1 && is_read_in_part(load) && value.parts[i].value->opcode == LW_OP_load)
            value.parts[i].value->is_optional = true;
    }
    return value;
}

void lw_translate_store(struct lw_translator *translator, LLVMValueRef store)
{
    struct lw_builder *builder = translator->builder;
    LLVMValueRef stored = LLVMGetOperand(store, 0);
    struct lw_target target = target_of_access(translator, store, 1);
    struct lw_value value = lw_value_of(translator, stored);
    lw_leaves leaves = lw_leaves_of(translator, LLVMTypeOf(stored));
    for (unsigned i = 0; i < leaves.count; i++) {
        /* The padding of a 3-vector. */
        if (LLVMIsAShuffleVectorInst(stored) &&
            LLVMGetMaskValue(stored, i) == LLVMGetUndefMaskElem())
            continue;
        lw_store(builder, target_of_leaf(builder, target, leaves.items[i].offset),
                 leaves.items[i].type, value.parts[i].value);
    }
}

/* Copies or fills a small block with plain accesses, which vectorise. Returns whether it could. */
static bool unroll(struct lw_builder *builder, struct lw_target to, const struct lw_target *from,
                   lw_node *byte, const lw_node *size)
{
    uint64_t bytes = size->detail.immediate;
    unsigned piece = bytes % 4 == 0 ? 4 : bytes % 2 == 0 ? 2 : 1;
    if (!lw_is_constant(size) || bytes / piece > MAX_UNROLLED_PIECES)
        return false;

    struct lw_scalar type = {LW_UNSIGNED, 8 * piece};
    lw_node *values[MAX_UNROLLED_PIECES];
    for (uint64_t i = 0; i < bytes / piece; i++)
        values[i] = from
                        ? lw_load(builder, lw_advance(builder, *from, i * piece), type).value
                        : lw_emit_by(builder, LW_OP_mul, byte, 0x01010101 & lw_low_bits(type.bits));
    for (uint64_t i = 0; i < bytes / piece; i++)
        lw_store(builder, lw_advance(builder, to, i * piece), type, values[i]);
    return true;
}

void lw_translate_memory_intrinsic(struct lw_translator *translator, LLVMValueRef call)
{
    struct lw_builder *builder = translator->builder;
    struct lw_target to = lw_target_of(translator, LLVMGetOperand(call, 0), 1);
    lw_node *size = lw_resize(builder, lw_operand_value(translator, call, 2).parts->value, LW_64);
    if (LLVMIsAMemSetInst(call)) {
        lw_node *byte = lw_operand_value(translator, call, 1).parts->value;
        if (!unroll(builder, to, NULL, byte, size))
            lw_emit(builder, LW_OP_fill_memory, to.pointer.region, to.pointer.value, byte, size);
        return;
    }
    struct lw_target from = lw_target_of(translator, LLVMGetOperand(call, 1), 1);
    if (!unroll(builder, to, &from, NULL, size))
        lw_emit(builder, LW_OP_copy_memory, to.pointer.region, to.pointer.value,
                from.pointer.region, from.pointer.value, size);
}
