/* Dispatches on LLVM's opcode, and does those that rearrange the parts of values, mostly for free.
 */
#include "frontend/lower/translate.h"

#include <string.h>

static struct lw_value copy_value(struct lw_value value)
{
    struct lw_value copy = lw_new_value(value.count);
    memcpy(copy.parts, value.parts, value.count * sizeof *value.parts);
    return copy;
}

static struct lw_part select_part(struct lw_builder *builder, lw_node *condition, struct lw_part a,
                                  struct lw_part b)
{
    return (struct lw_part){lw_select(builder, condition, a.value, b.value),
                            a.region ? lw_select(builder, condition, a.region, b.region) : NULL};
}

static struct lw_value translate_select(struct lw_translator *translator, LLVMValueRef select)
{
    struct lw_value condition = lw_operand_value(translator, select, 0);
    struct lw_value result = copy_value(lw_operand_value(translator, select, 1));
    struct lw_value other = lw_operand_value(translator, select, 2);
    for (unsigned i = 0; i < result.count; i++)
        result.parts[i] =
            select_part(translator->builder, condition.parts[i % condition.count].value,
                        result.parts[i], other.parts[i]);
    return result;
}

/* With a constant index, the selects of the next two fold away. */
static struct lw_value extract_element(struct lw_translator *translator, LLVMValueRef instruction)
{
    struct lw_builder *builder = translator->builder;
    struct lw_value vector = lw_operand_value(translator, instruction, 0);
    lw_node *index = lw_operand_value(translator, instruction, 1).parts->value;
    struct lw_part part = vector.parts[0];
    for (unsigned i = 1; i < vector.count; i++)
        part = select_part(builder, lw_emit_by(builder, LW_OP_eq, index, i), vector.parts[i], part);
    return lw_single(part);
}

static struct lw_value insert_element(struct lw_translator *translator, LLVMValueRef instruction)
{
    struct lw_builder *builder = translator->builder;
    struct lw_value vector = copy_value(lw_operand_value(translator, instruction, 0));
    struct lw_part part = *lw_operand_value(translator, instruction, 1).parts;
    lw_node *index = lw_operand_value(translator, instruction, 2).parts->value;
    for (unsigned i = 0; i < vector.count; i++)
        vector.parts[i] =
            select_part(builder, lw_emit_by(builder, LW_OP_eq, index, i), part, vector.parts[i]);
    return vector;
}

static struct lw_value shuffle_vector(struct lw_translator *translator, LLVMValueRef shuffle)
{
    struct lw_value a = lw_operand_value(translator, shuffle, 0),
                    b = lw_operand_value(translator, shuffle, 1);
    struct lw_value result =
        copy_value(lw_value_of(translator, LLVMGetPoison(LLVMTypeOf(shuffle))));
    for (unsigned i = 0; i < result.count; i++) {
        int source = LLVMGetMaskValue(shuffle, i);
        if (source != LLVMGetUndefMaskElem())
            result.parts[i] =
                (unsigned)source < a.count ? a.parts[source] : b.parts[source - a.count];
    }
    return result;
}

/* The parts of `whole` that an extractvalue or insertvalue names. */
static struct lw_value named_member(struct lw_translator *translator, LLVMValueRef instruction,
                                    struct lw_value whole)
{
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(instruction, 0));
    for (unsigned level = 0; level < LLVMGetNumIndices(instruction); level++) {
        LLVMTypeRef outer = type;
        for (unsigned i = 0; i <= LLVMGetIndices(instruction)[level]; i++) {
            whole.parts += i > 0 ? whole.count : 0;
            type = outer;
            lw_member_offset(translator->module, &type, i);
            whole.count = lw_leaves_of(translator, type).count;
        }
    }
    return whole;
}

static struct lw_value insert_value(struct lw_translator *translator, LLVMValueRef instruction)
{
    struct lw_value whole = copy_value(lw_operand_value(translator, instruction, 0));
    struct lw_value member = lw_operand_value(translator, instruction, 1);
    memcpy(named_member(translator, instruction, whole).parts, member.parts,
           member.count * sizeof *member.parts);
    return whole;
}

/* Builds each part of the result from the bits of the parts that it overlaps. */
static struct lw_value translate_bitcast(struct lw_translator *translator, LLVMValueRef cast)
{
    struct lw_builder *builder = translator->builder;
    struct lw_value source = lw_operand_value(translator, cast, 0);
    struct lw_scalar from = lw_element_type(translator, LLVMTypeOf(LLVMGetOperand(cast, 0)));
    struct lw_scalar to = lw_element_type(translator, LLVMTypeOf(cast));
    if (from.bits == to.bits)
        return source;

    struct lw_scalar bits = {LW_UNSIGNED, to.bits};
    struct lw_value result = lw_new_value(source.count * from.bits / to.bits);
    for (unsigned i = 0; i < result.count; i++) {
        unsigned start = i * to.bits;
        lw_node *value = lw_constant(builder, lw_machine_type(bits), 0);
        for (unsigned j = start / from.bits; j * from.bits < start + to.bits; j++) {
            lw_node *piece = source.parts[j].value;
            unsigned at = j * from.bits;
            if (from.kind == LW_BOOLEAN)
                piece = lw_convert(builder, piece, from, bits);
            piece = lw_emit_by(builder, LW_OP_ushr, piece, at < start ? start - at : 0);
            piece = lw_resize(builder, piece, value->type);
            piece = lw_emit_by(builder, LW_OP_shl, piece, at > start ? at - start : 0);
            value = lw_emit(builder, LW_OP_or, value, piece);
        }
        value = lw_pack(builder, value, bits);
        result.parts[i].value =
            to.kind == LW_BOOLEAN ? lw_convert(builder, value, bits, to) : value;
    }
    return result;
}

static _Noreturn void refuse_instruction(struct lw_translator *translator, LLVMValueRef instruction)
{
    char *text = LLVMPrintValueToString(instruction);
    const char *assignment = strstr(text, " = "), *start = assignment ? assignment + 3 : text;
    start += strspn(start, " ");
    const char *name = lw_copy_text(start, strcspn(start, " "));
    LLVMDisposeMessage(text);
    lw_refuse(translator, "the LLVM instruction '%s' is not supported", name);
}

static struct lw_value translate_components(struct lw_translator *translator,
                                            LLVMValueRef instruction, LLVMOpcode opcode)
{
    int operands = LLVMGetNumOperands(instruction);
    if (operands == 0 || LLVMGetTypeKind(LLVMTypeOf(instruction)) == LLVMVoidTypeKind)
        refuse_instruction(translator, instruction);
    struct lw_value a = lw_operand_value(translator, instruction, 0);
    struct lw_value b = operands > 1 ? lw_operand_value(translator, instruction, 1) : a;
    struct lw_value result = lw_new_value(a.count);
    for (unsigned i = 0; i < a.count; i++) {
        lw_node *value = lw_translate_component(translator, instruction, opcode, a.parts[i].value,
                                                b.parts[i].value);
        if (!value)
            refuse_instruction(translator, instruction);
        result.parts[i] = opcode == LLVMIntToPtr ? lw_loose_pointer(translator->builder, value)
                                                 : (struct lw_part){.value = value};
    }
    return result;
}

struct lw_value lw_translate(struct lw_translator *translator, LLVMValueRef instruction)
{
    LLVMOpcode opcode = LLVMIsAConstantExpr(instruction) ? LLVMGetConstOpcode(instruction)
                                                         : LLVMGetInstructionOpcode(instruction);
    switch (opcode) {
    case LLVMCall:
        return lw_translate_call(translator, instruction);
    case LLVMGetElementPtr:
        return lw_translate_gep(translator, instruction);
    case LLVMLoad:
    case LLVMStore:
        if (lw_is_atomic_access(translator, instruction))
            return lw_translate_atomic(translator, instruction);
        if (LLVMIsALoadInst(instruction))
            return lw_translate_load(translator, instruction);
        lw_translate_store(translator, instruction);
        return (struct lw_value){0};
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg:
    case LLVMFence:
        return lw_translate_atomic(translator, instruction);
    case LLVMAddrSpaceCast:
    case LLVMFreeze:
        return lw_operand_value(translator, instruction, 0);
    case LLVMBitCast:
        return translate_bitcast(translator, instruction);
    case LLVMSelect:
        return translate_select(translator, instruction);
    case LLVMExtractElement:
        return extract_element(translator, instruction);
    case LLVMInsertElement:
        return insert_element(translator, instruction);
    case LLVMShuffleVector:
        return shuffle_vector(translator, instruction);
    case LLVMExtractValue:
        return named_member(translator, instruction, lw_operand_value(translator, instruction, 0));
    case LLVMInsertValue:
        return insert_value(translator, instruction);
    default:
        return translate_components(translator, instruction, opcode);
    }
}
