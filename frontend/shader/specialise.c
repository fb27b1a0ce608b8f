/* Specialisation constants, which the request's LW_FIELD_CONSTANTs set. */
#include "frontend/shader/shader.h"

#include <stdlib.h>
#include <string.h>

struct lw_specialisation {
    const char *name;
    uint32_t id;
};

lw_datum lw_from_bits(struct lw_shader *shader, lw_data_type *type, uint64_t bits)
{
    if (type->kind == LW_DATA_BOOL)
        return lw_whole_number(type, bits != 0);
    LLVMValueRef integer =
        LLVMConstInt(LLVMIntTypeInContext(shader->context, 8 * type->size), bits, false);
    return (lw_datum){LLVMConstBitCast(integer, type->llvm), type, false};
}

static lw_datum parse_value(struct lw_shader *shader, lw_data_type *type, const char *text)
{
    static const char pattern[] = "bits(";
    char *end;
    if (strncmp(text, pattern, strlen(pattern)) == 0) {
        uint64_t bits = strtoull(text + strlen(pattern), &end, 0);
        if (strcmp(end, ")") == 0)
            return lw_from_bits(shader, type, bits);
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
            return lw_from_bits(shader, type, number < 0 ? -magnitude : magnitude);
    }
    lw_shader_fail(shader, "'%s' is not a value for a specialisation constant of type %s", text,
                   lw_type_name(type));
}

/* The value in NAME=VALUE, if that names the constant by its id or its name. */
static const char *value_for(const struct lw_specialisation *constant, const char *setting)
{
    const char *name = lw_copy_text(setting, strcspn(setting, "="));
    if (!*name || !setting[strlen(name)] ||
        (strcmp(name, lw_format("%u", constant->id)) != 0 && strcmp(name, constant->name) != 0))
        return NULL;
    return setting + strlen(name) + 1;
}

lw_datum lw_specialise(struct lw_shader *shader, lw_datum usual, const char *name, uint32_t id)
{
    const char *text = NULL;
    struct lw_field setting;
    struct lw_specialisation constant = {name, id};
    LW_PUSH(shader->specialisations, constant);
    for (size_t i = 0; (setting = lw_message_find(shader->request, LW_FIELD_CONSTANT, i)).data;
         i++) {
        const char *value = value_for(&constant, setting.data);
        text = value ? value : text;
    }
    return text ? parse_value(shader, usual.type, text) : usual;
}

void lw_check_specialisations(struct lw_shader *shader)
{
    struct lw_field setting;
    for (size_t i = 0; (setting = lw_message_find(shader->request, LW_FIELD_CONSTANT, i)).data;
         i++) {
        const char *known = "";
        bool is_found = false;
        for (uint32_t n = 0; n < shader->specialisations.count; n++) {
            const struct lw_specialisation *constant = &shader->specialisations.items[n];
            is_found |= value_for(constant, setting.data) != NULL;
            known = lw_format("%s%s%u%s", known, *known ? ", " : "", constant->id,
                              *constant->name ? lw_format(" (%s)", constant->name) : "");
        }
        if (!is_found)
            lw_shader_fail(shader,
                           "'%s' is not NAME=VALUE for a specialisation constant; there are: %s",
                           setting.data, *known ? known : "none");
    }
}
