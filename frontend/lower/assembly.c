/* Inline assembly without instructions, which programs write to restrain an optimiser. It does
 * nothing, and each operand that is both read and written keeps its value. */
#include "frontend/lower/translate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

static bool has_instructions(const char *text)
{
    while (strncmp(text += strspn(text, SPACES ";"), "//", 2) == 0)
        text = strchrnul(text, '\n');
    return *text;
}

/* Constraints have commas between them. An input that starts with a number is tied to that output,
 * and an output takes an argument only if it is in memory, as "=*m" is. */
static LLVMValueRef tied_input(LLVMValueRef call, const char *constraints, unsigned output)
{
    unsigned argument = 0;
    for (const char *at = constraints; at; at = strchr(at, ',')) {
        at += *at == ',';
        if (isdigit((unsigned char)*at) && strtoul(at, NULL, 10) == output)
            return LLVMGetOperand(call, argument);
        argument += *at != '=' || at[1] == '*';
    }
    return NULL;
}

struct lw_value lw_translate_assembly(struct lw_translator *translator, LLVMValueRef call)
{
    size_t length;
    const char *text = LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &length);
    if (has_instructions(lw_copy_text(text, length)))
        lw_refuse(translator, "inline assembly is not supported, unless it is empty");
    text = LLVMGetInlineAsmConstraintString(LLVMGetCalledValue(call), &length);
    const char *constraints = lw_copy_text(text, length);

    LLVMTypeRef whole = LLVMTypeOf(call);
    struct lw_value result = lw_new_value(lw_leaves_of(translator, whole).count);
    const char *at = constraints;
    for (unsigned output = 0, member = 0, filled = 0; filled < result.count;
         output++, at = strchrnul(at, ',') + 1) {
        if (at[1] == '*')
            continue;
        LLVMValueRef input = tied_input(call, constraints, output);
        LLVMTypeRef type = LLVMGetTypeKind(whole) == LLVMStructTypeKind
                               ? LLVMStructGetTypeAtIndex(whole, member++)
                               : whole;
        if (!input || LLVMTypeOf(input) != type)
            lw_refuse(translator, "this empty inline assembly gives its output no value");
        struct lw_value value = lw_value_of(translator, input);
        memcpy(result.parts + filled, value.parts, value.count * sizeof *value.parts);
        filled += value.count;
    }
    return result;
}
