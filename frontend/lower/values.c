/* What each LLVM value has become. Constants and variables are translated where they are used. */
#include "frontend/lower/translate.h"

#include <ctype.h>
#include <string.h>

struct lw_value lw_single(struct lw_part part)
{
    struct lw_value value = lw_new_value(1);
    value.parts[0] = part;
    return value;
}

void lw_define(struct lw_translator *translator, LLVMValueRef name, struct lw_value value)
{
    struct lw_value *kept = LW_NEW(struct lw_value, 1);
    *kept = value;
    lw_map_put(&translator->values, name, kept);
}

/* Clang calls a function's static variable "function.name", and LLVM keeps globals of one name
 * apart as "name.1". In a private variable's, all from the first dot on is added. */
const char *lw_variable_name(LLVMValueRef variable)
{
    char *name = lw_format("%s", lw_name_of(variable)), *dot = strrchr(name, '.');
    if (LLVMIsAGlobalVariable(variable)) {
        for (; dot && isdigit((unsigned char)dot[1]); dot = strrchr(name, '.'))
            *dot = '\0';
        name = dot && dot != name ? dot + 1 : name;
    }
    name[strcspn(name, ".")] = '\0';
    return *name ? name : "(unnamed)";
}

bool lw_is_annotation(LLVMValueRef value)
{
    const char *section = LLVMIsAGlobalVariable(value) ? LLVMGetSection(value) : NULL;
    return section && strcmp(section, "llvm.metadata") == 0;
}

static struct lw_part translate_variable(struct lw_translator *translator, LLVMValueRef variable)
{
    enum lw_space space = LLVMGetPointerAddressSpace(LLVMTypeOf(variable));
    const uint32_t *region = lw_map_get(translator->program_regions, variable);
    if (region)
        return lw_region_pointer(translator->builder, *region, LW_GLOBAL);
    if (!LLVMIsAAllocaInst(variable) && (space != LW_LOCAL || LLVMIsDeclaration(variable)))
        lw_refuse(translator, "variable '%s' is declared but never defined", lw_name_of(variable));

    LLVMTypeRef type =
        space == LW_LOCAL ? LLVMGlobalGetValueType(variable) : LLVMGetAllocatedType(variable);
    uint32_t added = lw_add_variable(translator->builder, lw_variable_name(variable), space,
                                     LLVMABISizeOfType(translator->module->layout, type));
    if (space == LW_PRIVATE)
        LW_PUSH(translator->builder->function->arrays, added);
    struct lw_part pointer = lw_region_pointer(translator->builder, added, space);
    lw_define(translator, variable, lw_single(pointer));
    return pointer;
}

static struct lw_value zeros(struct lw_translator *translator, LLVMTypeRef type)
{
    lw_leaves leaves = lw_leaves_of(translator, type);
    struct lw_value value = lw_new_value(leaves.count);
    for (unsigned i = 0; i < leaves.count; i++) {
        struct lw_scalar scalar = leaves.items[i].type;
        value.parts[i].value = lw_constant(translator->builder, lw_machine_type(scalar), 0);
        if (scalar.kind == LW_POINTER)
            value.parts[i] = lw_loose_pointer(translator->builder, value.parts[i].value);
    }
    return value;
}

static struct lw_value translate_aggregate(struct lw_translator *translator, LLVMValueRef constant)
{
    LW_VECTOR(struct lw_part) parts = {0};
    for (uint64_t i = 0; i < lw_member_count(LLVMTypeOf(constant)); i++) {
        struct lw_value member = lw_value_of(translator, LLVMGetAggregateElement(constant, i));
        for (unsigned j = 0; j < member.count; j++)
            LW_PUSH(parts, member.parts[j]);
    }
    return (struct lw_value){parts.count, parts.items};
}

static struct lw_part translate_number(struct lw_translator *translator, LLVMValueRef number)
{
    struct lw_scalar type = lw_element_type(translator, LLVMTypeOf(number));
    if (type.kind == LW_FLOATING)
        number =
            LLVMConstBitCast(number, LLVMIntTypeInContext(translator->module->context, type.bits));
    return (struct lw_part){.value = lw_constant(translator->builder, lw_machine_type(type),
                                                 LLVMConstIntGetZExtValue(number))};
}

struct lw_value lw_value_of(struct lw_translator *translator, LLVMValueRef value)
{
    const struct lw_value *known = lw_map_get(&translator->values, value);
    if (known)
        return *known;
    if (lw_is_annotation(value) || LLVMIsAFunction(value)) /* a block holds its own, unread */
        return zeros(translator, LLVMTypeOf(value));
    if (LLVMIsAAllocaInst(value) || LLVMIsAGlobalVariable(value))
        return lw_single(translate_variable(translator, value));
    if (LLVMIsAConstantInt(value) || LLVMIsAConstantFP(value))
        return lw_single(translate_number(translator, value));
    if (LLVMIsUndef(value) || LLVMIsNull(value))
        return zeros(translator, LLVMTypeOf(value));
    if (LLVMIsAConstantExpr(value))
        return lw_translate(translator, value);
    if (LLVMIsConstant(value) && lw_is_composite(LLVMTypeOf(value)))
        return translate_aggregate(translator, value);
    lw_refuse(translator,
              "a value is used where it is not defined, or is of a kind that is not supported");
}

struct lw_value lw_operand_value(struct lw_translator *translator, LLVMValueRef user, unsigned n)
{
    return lw_value_of(translator, LLVMGetOperand(user, n));
}
