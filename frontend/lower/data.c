/* Variables in global and constant memory. Their initialisers are translated like any constant, and
 * must fold to a number or to an address plus a number. */
#include "frontend/lower/translate.h"

#include <string.h>

static void write_scalar(struct lw_translator *translator, LLVMValueRef constant, uint32_t offset)
{
    struct lw_unit *unit = translator->module->unit;
    const lw_node *node = lw_value_of(translator, constant).parts->value;
    uint64_t bits = lw_is_constant(node) ? node->detail.immediate : 0;
    if (node->opcode == LW_OP_add && lw_is_constant(lw_operand(node, 1))) {
        bits = lw_operand(node, 1)->detail.immediate;
        node = lw_operand(node, 0);
    }
    if (node->opcode != LW_OP_INPUT)
        lw_refuse(translator,
                  "an initialiser computes with an address in a way that is not supported");
    if (node->input.kind == LW_INPUT_ADDRESS)
        LW_PUSH(unit->relocations, {offset, node->input.source});
    memcpy(unit->data.items + offset, &bits,
           LLVMStoreSizeOfType(translator->module->layout, LLVMTypeOf(constant)));
}

static void write_constant(struct lw_translator *translator, LLVMValueRef constant, uint32_t offset)
{
    if (LLVMIsNull(constant) || LLVMIsUndef(constant))
        return;
    if (!lw_is_composite(LLVMTypeOf(constant)))
        write_scalar(translator, constant, offset);
    for (uint64_t i = 0; i < lw_member_count(LLVMTypeOf(constant)); i++) {
        LLVMTypeRef type = LLVMTypeOf(constant);
        write_constant(translator, LLVMGetAggregateElement(constant, i),
                       offset + lw_member_offset(translator->module, &type, i));
    }
}

static void place_variable(struct lw_translator *translator, LLVMValueRef variable,
                           enum lw_space space)
{
    struct lw_unit *unit = translator->module->unit;
    LLVMTargetDataRef layout = translator->module->layout;
    uint64_t size = LLVMABISizeOfType(layout, LLVMGlobalGetValueType(variable));
    uint64_t alignment = LLVMPreferredAlignmentOfGlobal(layout, variable);
    uint64_t offset = unit->data.count + -(uint64_t)unit->data.count % alignment;
    if (alignment > LW_DATA_ALIGNMENT || offset + size > LW_MAX_DATA_BYTES)
        lw_refuse(translator,
                  "'%s' is past the limits of program-scope variables: %d bytes in all, aligned to "
                  "at most %d",
                  lw_variable_name(variable), LW_MAX_DATA_BYTES, LW_DATA_ALIGNMENT);
    LW_PUSH(unit->variables, {lw_intern(unit, lw_variable_name(variable)), 0, space, offset, size,
                              lw_layout_of(translator->module, variable, 0)});
    unit->data.count = offset + size;
}

void lw_translate_data(struct lw_translator *translator, struct lw_map *program_regions)
{
    struct lw_unit *unit = translator->module->unit;
    LW_VECTOR(LLVMValueRef) variables = {0};
    for (LLVMValueRef variable = LLVMGetFirstGlobal(translator->module->module); variable;
         variable = LLVMGetNextGlobal(variable)) {
        enum lw_space space = LLVMGetPointerAddressSpace(LLVMTypeOf(variable));
        if (space == LW_LOCAL || LLVMIsDeclaration(variable) || lw_is_annotation(variable))
            continue;
        place_variable(translator, variable, space == LW_GLOBAL ? LW_GLOBAL : LW_CONSTANT);
        uint32_t *region = LW_NEW(uint32_t, 1);
        *region = ++unit->program_variables;
        lw_map_put(program_regions, variable, region);
        LW_PUSH(variables, variable);
    }
    unit->data.items = lw_allocate(unit->data.count);
    for (uint32_t i = 0; i < variables.count; i++)
        write_constant(translator, LLVMGetInitializer(variables.items[i]),
                       unit->variables.items[i].offset);
}
