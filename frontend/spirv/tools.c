/* SPIRV-Tools, in the environment that accepts every version and both flavours. */
#include "frontend/spirv/tools.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

uint32_t *lw_run_assembler(struct lw_shader *shader, const char *text, size_t *count)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_binary binary = NULL;
    spv_diagnostic diagnostic = NULL;
    uint32_t *words = NULL;
    const char *complaint = "the text cannot be assembled";
    if (spvTextToBinary(context, text, strlen(text), &binary, &diagnostic) == SPV_SUCCESS) {
        *count = binary->wordCount;
        words = memcpy(LW_NEW(uint32_t, *count), binary->code, *count * sizeof *words);
    } else if (diagnostic) {
        complaint = lw_format("%s", diagnostic->error);
        shader->place.line = diagnostic->position.line + 1;
        shader->place.column = diagnostic->position.column + 1;
    }
    spvDiagnosticDestroy(diagnostic);
    spvBinaryDestroy(binary);
    spvContextDestroy(context);
    if (!words)
        lw_shader_fail(shader, "%s", complaint);
    return words;
}

struct lw_validity lw_run_validator(const uint32_t *words, size_t count)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_validator_options options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetSkipBlockLayout(options, true); /* any offsets will do here */
    spv_diagnostic diagnostic = NULL;
    struct lw_validity verdict = {0};
    if (spvValidateWithOptions(context, options, &(spv_const_binary_t){words, count},
                               &diagnostic)) {
        const char *text = diagnostic ? diagnostic->error : "the module is invalid";
        size_t length = strlen(text);
        while (length > 0 && text[length - 1] == '\n')
            length--;
        verdict = (struct lw_validity){lw_copy_text(text, length),
                                       diagnostic ? diagnostic->position.index : 0};
    }
    spvDiagnosticDestroy(diagnostic);
    spvValidatorOptionsDestroy(options);
    spvContextDestroy(context);
    return verdict;
}

const char *lw_op_name(uint32_t opcode)
{
    return spvOpcodeString(opcode);
}
