/* Calls that leave the machine, to printf or to a host function, in the form that
 * sim/bytecode/call.h describes. */
#include "frontend/lower/translate.h"
#include "sim/bytecode/call.h"

struct foreign_call {
    struct lw_translator *translator;
    LLVMValueRef instruction;
    const char *name;
    bool is_printf;
    LW_VECTOR(char) types;
    LW_VECTOR(struct lw_part) slots;
};

static LLVMAttributeRef attribute(const struct foreign_call *call, LLVMAttributeIndex index,
                                  const char *name)
{
    return LLVMGetCallSiteEnumAttribute(call->instruction, index, lw_attribute_kind(name));
}

static _Noreturn void refuse(const struct foreign_call *call, const char *what)
{
    lw_refuse(call->translator, "'%s' cannot take or return %s by value", call->name, what);
}

static void add_letter(struct foreign_call *call, char letter)
{
    if (call->types.count == LW_MAX_CALL_TYPES)
        refuse(call, "so many scalars");
    LW_PUSH(call->types, letter);
}

static char letter_of(const struct foreign_call *call, struct lw_scalar type, bool is_signed)
{
    if (type.kind == LW_VOID || type.kind == LW_POINTER)
        return type.kind == LW_VOID ? LW_LETTER_VOID : LW_LETTER_POINTER;
    if (type.kind == LW_FLOATING && type.bits == 16 && !call->is_printf)
        refuse(call, "a half");
    if (type.kind == LW_FLOATING)
        return type.bits == 64 ? LW_LETTER_DOUBLE : LW_LETTER_FLOAT;
    if (type.bits > 16)
        return type.bits > 32 ? LW_LETTER_LONG : LW_LETTER_INT;
    if (type.bits > 8)
        return is_signed ? LW_LETTER_SHORT : LW_LETTER_USHORT;
    return is_signed ? LW_LETTER_CHAR : LW_LETTER_UCHAR;
}

/* libffi knows only the structs that C lays out unaided. An array counts as a struct. */
static void add_type(struct foreign_call *call, LLVMTypeRef type, bool is_signed)
{
    if (!lw_is_composite(type)) {
        add_letter(call, letter_of(call, lw_element_type(call->translator, type), is_signed));
        return;
    }
    bool is_vector = LLVMGetTypeKind(type) == LLVMVectorTypeKind;
    if (is_vector != call->is_printf)
        refuse(call, is_vector ? "a vector" : "a struct");
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind &&
        (LLVMIsPackedStruct(type) || lw_is_union(type)))
        refuse(call, "a union or a packed struct");
    if (lw_member_count(type) == 0)
        refuse(call, "an empty struct or array");

    add_letter(call, is_vector ? '<' : '{');
    for (uint64_t i = 0; i < lw_member_count(type); i++) {
        LLVMTypeRef member = type;
        lw_member_offset(call->translator->module, &member, i);
        add_type(call, member, false);
    }
    add_letter(call, is_vector ? '>' : '}');
}

static void add_slots(struct foreign_call *call, LLVMValueRef operand)
{
    struct lw_builder *builder = call->translator->builder;
    struct lw_scalar type = lw_element_type(call->translator, LLVMTypeOf(operand));
    struct lw_value value = lw_value_of(call->translator, operand);
    for (unsigned i = 0; i < value.count; i++) {
        struct lw_part part = value.parts[i];
        part.value = type.kind == LW_BOOLEAN
                         ? lw_convert(builder, part.value, type, (struct lw_scalar){LW_UNSIGNED, 8})
                         : lw_unpack(builder, part.value, type);
        LW_PUSH(call->slots, part);
    }
}

/* Clang passes a struct, and the place for a struct result, as a pointer with an attribute. */
static void describe(struct foreign_call *call)
{
    unsigned count = LLVMGetNumArgOperands(call->instruction);
    if (count == 0 || !attribute(call, 1, "sret"))
        add_type(call, LLVMTypeOf(call->instruction), false);
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef operand = LLVMGetOperand(call->instruction, i);
        LLVMAttributeRef indirect = attribute(call, i + 1, "byval");
        if (!indirect)
            indirect = attribute(call, i + 1, "sret");
        add_type(call, indirect ? LLVMGetTypeAttributeValue(indirect) : LLVMTypeOf(operand),
                 attribute(call, i + 1, "signext") && !call->is_printf);
        add_slots(call, operand);
    }
    LW_PUSH(call->types, '\0');
}

/* Returns the region of the slots. */
static lw_node *store_slots(const struct foreign_call *call)
{
    struct lw_builder *builder = call->translator->builder;
    uint32_t region = lw_add_variable(builder, lw_format("arguments of %s", call->name), LW_PRIVATE,
                                      call->slots.count * sizeof(struct lw_slot));
    struct lw_target block = {lw_region_pointer(builder, region, LW_PRIVATE), LW_PRIVATE, 1, false};
    for (uint32_t i = 0; i < call->slots.count; i++) {
        struct lw_part part = call->slots.items[i];
        struct lw_target slot = lw_advance(builder, block, i * sizeof(struct lw_slot));
        lw_store(builder, slot,
                 (struct lw_scalar){LW_UNSIGNED, part.value->type == LW_64 ? 64 : 32}, part.value);
        if (part.region)
            lw_store(builder, lw_advance(builder, slot, offsetof(struct lw_slot, region)),
                     (struct lw_scalar){LW_UNSIGNED, 32}, part.region);
    }
    return block.pointer.region;
}

struct lw_value lw_translate_foreign_call(struct lw_translator *translator,
                                          LLVMValueRef instruction, enum lw_opcode opcode)
{
    struct lw_builder *builder = translator->builder;
    LLVMValueRef callee = LLVMGetCalledValue(instruction);
    struct foreign_call call = {.translator = translator,
                                .instruction = instruction,
                                .name = lw_name_of(callee),
                                .is_printf = opcode == LW_OP_print};
    describe(&call);
    if (call.is_printf && call.types.items[1] != LW_LETTER_POINTER)
        lw_refuse(translator, "printf needs a format");

    struct lw_unit *unit = translator->module->unit;
    struct lw_callee names = {lw_intern(unit, call.name), lw_intern(unit, call.types.items)};
    lw_node *bits = lw_emit_with(builder, opcode, LW_32, (union lw_detail){.callee = names},
                                 (lw_node *[]){store_slots(&call)});

    struct lw_scalar type = lw_element_type(translator, LLVMTypeOf(instruction));
    if (type.kind == LW_VOID)
        return (struct lw_value){0};
    if (type.kind == LW_POINTER)
        return lw_single(lw_loose_pointer(builder, bits));
    bits = lw_emit_by(builder, LW_OP_and, lw_resize(builder, bits, type.bits > 32 ? LW_64 : LW_32),
                      lw_low_bits(type.bits));
    return lw_single((struct lw_part){
        .value = type.kind == LW_BOOLEAN ? lw_emit_by(builder, LW_OP_ne, bits, 0) : bits});
}
