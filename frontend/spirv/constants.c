/* Constants, and their specialisation by the request's LW_FIELD_CONSTANTs. */
#include "frontend/spirv/reader.h"

#include <stdlib.h>
#include <string.h>

static lw_datum from_bits(struct lw_shader *shader, lw_data_type *type, uint64_t bits)
{
    if (type->kind == LW_DATA_BOOL)
        return lw_whole_number(type, bits != 0);
    LLVMValueRef integer =
        LLVMConstInt(LLVMIntTypeInContext(shader->context, 8 * type->size), bits, false);
    return (lw_datum){LLVMConstBitCast(integer, type->llvm), type, false};
}

/* The value in NAME=VALUE, if that names the constant by its SpecId or its name. */
static const char *value_for(const struct lw_reader *reader, uint32_t id, const char *setting)
{
    const uint32_t *number = lw_decoration(reader, id, LW_WHOLE, SpvDecorationSpecId);
    const char *name = lw_copy_text(setting, strcspn(setting, "="));
    if (!number || !*name || !setting[strlen(name)] ||
        (strcmp(name, lw_format("%u", *number)) != 0 && strcmp(name, lw_id_name(reader, id)) != 0))
        return NULL;
    return setting + strlen(name) + 1;
}

static lw_datum parse_value(struct lw_shader *shader, lw_data_type *type, const char *text)
{
    static const char pattern[] = "bits(";
    char *end;
    if (strncmp(text, pattern, strlen(pattern)) == 0) {
        uint64_t bits = strtoull(text + strlen(pattern), &end, 0);
        if (strcmp(end, ")") == 0)
            return from_bits(shader, type, bits);
    }
    if (type->kind == LW_DATA_BOOL && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return lw_whole_number(type, *text == 't');

    long double number = strtold(text, &end);
    long double span =
        type->kind == LW_DATA_BOOL ? 2 : (long double)(UINT64_MAX >> (64 - 8 * type->size)) + 1;
    bool is_number = end != text && !*end;
    if (is_number && type->kind == LW_DATA_REAL)
        return lw_real_number(type, (double)number);
    if (is_number && number < span && number >= (type->kind == LW_DATA_SIGNED ? -span / 2 : 0)) {
        uint64_t magnitude = number < 0 ? -number : number;
        if (magnitude == (number < 0 ? -number : number))
            return from_bits(shader, type, number < 0 ? -magnitude : magnitude);
    }
    lw_shader_fail(shader, "'%s' is not a value for a specialisation constant of type %s", text,
                   lw_type_name(type));
}

static lw_datum scalar_constant(struct lw_reader *reader, const struct lw_op *op,
                                lw_data_type *type)
{
    const char *text = NULL;
    struct lw_field setting;
    for (size_t i = 0;
         (setting = lw_message_find(reader->shader->request, LW_FIELD_CONSTANT, i)).data; i++) {
        const char *value = value_for(reader, op->id, setting.data);
        text = value ? value : text;
    }
    if (text)
        return parse_value(reader->shader, type, text);
    uint64_t bits = op->opcode == SpvOpConstantTrue || op->opcode == SpvOpSpecConstantTrue;
    memcpy(&bits, op->operands, op->count * sizeof *op->operands);
    return from_bits(reader->shader, type, bits);
}

void lw_check_specialisations(struct lw_reader *reader)
{
    struct lw_field setting;
    for (size_t i = 0;
         (setting = lw_message_find(reader->shader->request, LW_FIELD_CONSTANT, i)).data; i++) {
        const char *known = "";
        bool is_found = false;
        for (uint32_t id = 1; id < reader->module.bound; id++) {
            const uint32_t *number = lw_decoration(reader, id, LW_WHOLE, SpvDecorationSpecId);
            const char *name = number ? lw_id_name(reader, id) : "";
            is_found |= value_for(reader, id, setting.data) != NULL;
            if (number)
                known = lw_format("%s%s%u%s", known, *known ? ", " : "", *number,
                                  *name ? lw_format(" (%s)", name) : "");
        }
        if (!is_found)
            lw_shader_fail(reader->shader,
                           "'%s' is not NAME=VALUE for a specialisation constant; there are: %s",
                           setting.data, *known ? known : "none");
    }
}

/* OpenCL C's sampler literal. */
static lw_datum constant_sampler(struct lw_shader *shader, const uint32_t *words,
                                 lw_data_type *type)
{
    enum { ADDRESSING, IS_NORMALISED, FILTER };
    int64_t bits = words[ADDRESSING] << 1 | words[IS_NORMALISED] | 16 << words[FILTER];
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
