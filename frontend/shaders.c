/* Chooses a front end by the request's language. */
#include "frontend/shaders.h"

#include "frontend/glsl/compile.h"
#include "frontend/hlsl/compile.h"
#include "frontend/opencl/options.h"
#include "frontend/spirv/translate.h"

static void translate(struct lw_shader *shader)
{
    struct lw_field binary = lw_message_find(shader->request, LW_FIELD_SOURCE, 0);
    enum lw_language language = lw_message_number(shader->request, LW_FIELD_LANGUAGE);
    switch (language) {
    case LW_SPIRV_BINARY:
    case LW_SPIRV_KERNELS:
        lw_translate_spirv(shader, lw_read_spirv(shader, binary.data, binary.size));
        break;
    case LW_SPIRV_TEXT:
        lw_translate_spirv(shader, lw_assemble_spirv(shader, shader->source.text));
        break;
    case LW_HLSL:
        lw_translate_hlsl(shader);
        break;
    default:
        lw_translate_spirv(shader, lw_compile_glsl(shader, language == LW_GLSL_VERTEX));
    }
    shader->place.line = 0;
    lw_check_specialisations(shader);
}

LLVMModuleRef lw_compile_shader(LLVMContextRef context, const struct lw_message *request, FILE *log,
                                enum lw_build_status *status)
{
    struct lw_opencl_options options;
    *status = LW_BAD_OPTIONS;
    if (lw_message_number(request, LW_FIELD_LANGUAGE) != LW_HLSL && /* which has its own */
        !lw_parse_opencl_options(lw_message_text(request, LW_FIELD_OPTIONS), &options, log))
        return NULL;
    *status = LW_BUILD_FAILED;
    return lw_build_shader(context, request, log, translate);
}
