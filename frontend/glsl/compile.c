/* Drives glslang, under the relaxed Vulkan rules that also take shaders written for OpenGL. */
#include "frontend/glsl/compile.h"

#include "frontend/glsl/includes.h"
#include "frontend/glsl/stand_ins.h"
#include "frontend/opencl/options.h"
#include "frontend/support/death.h"
#include "frontend/support/limits.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_GROUP_SIZE = 1024 };

struct job {
    const char *definitions; /* of -D and -U */
    lw_words folders;        /* of -I */
    unsigned stand_ins;      /* that are used */
    bool is_expanded;
};

static void read_options(struct lw_shader *shader, struct job *job)
{
    struct lw_opencl_options options;
    lw_parse_opencl_options(lw_message_text(shader->request, LW_FIELD_OPTIONS), &options,
                            shader->log);
    for (uint32_t i = 0; i < options.arguments.count; i++) {
        const char *option = options.arguments.items[i];
        if (!strchr("DUI", option[1]))
            lw_shader_fail(shader, "GLSL takes -D, -U and -I; it does not take '%s'", option);
        const char *text = option[2] ? option + 2 : options.arguments.items[++i];
        if (option[1] == 'I') {
            LW_PUSH(job->folders, text);
            continue;
        }
        int length = (int)strcspn(text, "=");
        job->definitions = option[1] == 'U'
                               ? lw_format("%s#undef %s\n", job->definitions, text)
                               : lw_format("%s#define %.*s %s\n", job->definitions, length, text,
                                           text[length] ? text + length + 1 : "1");
    }
}

/* To glslang the file is "0", since some releases garble a name that is not ASCII. */
static const char *path_of(const struct lw_shader *shader, const char *name)
{
    const char *header = lw_glsl_header_path(name);
    return header ? header : name[strspn(name, "-0123456789")] ? name : shader->source.path;
}

/* Turns "ERROR: 0:12: text" into a line like clang's, and leaves out the summaries. */
static void log_messages(struct lw_shader *shader, const char *messages)
{
    char *rest = lw_format("%s", messages);
    for (char *line; (line = strsep(&rest, "\n"));) {
        char severity[8], name[256];
        unsigned number;
        int length = 0;
        if (!*line || strstr(line, "compilation errors.") || strstr(line, "compilation terminated"))
            continue;
        if (strstr(line, "memory exhausted")) /* the stack of its parser is full */
            line = lw_format("%.*sthe nesting is past glslang's limit of 10000 open symbols",
                             (int)strcspn(line, "'"), line);
        if (sscanf(line, "%7[A-Z]: %255[^:]:%u: %n", severity, name, &number, &length) == 3 &&
            length)
            fprintf(shader->log, "%s:%u:1: %s: %s\n", path_of(shader, name), number,
                    *severity == 'W' ? "warning" : "error", line + length);
        else if (sscanf(line, "%7[A-Z]: %n", severity, &length) == 1 && length)
            fprintf(shader->log, "%s: %s: %s\n", shader->place.file,
                    *severity == 'W' ? "warning" : "error", line + length);
        else
            fprintf(shader->log, "%s\n", line);
    }
}

static void start_preprocessing(const struct lw_shader *shader, const char *source)
{
    lw_start_stage(shader->place.file, "the expansion of macros", LW_GLSL_MACRO_SECONDS,
                   strlen(source));
}

static const char *preamble_of(const struct job *job)
{
    return job->is_expanded
               ? ""
               : lw_format("%s%s", lw_stand_in_macros(job->stand_ins), job->definitions);
}

/* Leaves nothing for a later pass of the preprocessor to do. It starts again if a header turns out
 * to need the macros of a stand-in. */
static void expand_includes(struct lw_shader *shader, struct job *job, glslang_input_t *input)
{
    struct lw_glsl_search search = {shader->place.file, job->folders.items, job->folders.count,
                                    &job->stand_ins};
    char *text = NULL, *log = NULL;
    unsigned known;
    start_preprocessing(shader, input->code);
    do {
        free(text);
        free(log);
        known = job->stand_ins;
        text = lw_expand_glsl_includes(input, preamble_of(job), &search, &log);
    } while (job->stand_ins != known);
    lw_end_stage();
    input->code = text ? lw_format("%s", text) : NULL;
    job->is_expanded = true;
    log_messages(shader, log ? log : "ERROR: out of memory");
    free(text);
    free(log);
    if (!input->code)
        lw_shader_give_up(shader);
}

static bool parse(struct lw_shader *shader, const struct job *job, glslang_shader_t *unit,
                  const glslang_input_t *input)
{
    glslang_shader_set_preamble(unit, preamble_of(job));
    glslang_shader_set_options(unit, GLSLANG_SHADER_AUTO_MAP_BINDINGS |
                                         GLSLANG_SHADER_AUTO_MAP_LOCATIONS |
                                         GLSLANG_SHADER_VULKAN_RULES_RELAXED);
    start_preprocessing(shader, input->code);
    bool is_parsed = glslang_shader_preprocess(unit, input);
    lw_start_stage(shader->place.file, "the translation of GLSL", LW_GLSL_SECONDS,
                   strlen(input->code));
    is_parsed = is_parsed && glslang_shader_parse(unit, input);
    log_messages(shader, glslang_shader_get_info_log(unit));
    return is_parsed;
}

/* Returns no data on failure. */
static struct lw_field generate(struct lw_shader *shader, const struct job *job,
                                const glslang_input_t *input)
{
    struct lw_field binary = {0};
    glslang_shader_t *unit = glslang_shader_create(input);
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, unit);
    if (parse(shader, job, unit, input) && glslang_program_link(program, input->messages) &&
        glslang_program_map_io(program)) {
        glslang_program_set_source_file(program, input->stage, "0");
        glslang_program_SPIRV_generate_with_options(
            program, input->stage,
            &(glslang_spv_options_t){.generate_debug_info = true, .disable_optimizer = true});
        binary.size = glslang_program_SPIRV_get_size(program) * sizeof(uint32_t);
        binary.data =
            memcpy(lw_allocate(binary.size), glslang_program_SPIRV_get_ptr(program), binary.size);
    }
    lw_end_stage();
    log_messages(shader, glslang_program_get_info_log(program));
    glslang_program_delete(program);
    glslang_shader_delete(unit);
    return binary;
}

struct lw_spirv lw_compile_glsl(struct lw_shader *shader, bool is_vertex)
{
    static bool is_initialised;
    if (!is_initialised)
        is_initialised = glslang_initialize_process();

    struct job job = {.definitions = ""};
    const char *source = lw_use_stand_ins(shader->source.text, &job.stand_ins);
    read_options(shader, &job);

    glslang_resource_t limits = *glslang_default_resource();
    limits.max_compute_work_group_size_z = MAX_GROUP_SIZE;
    glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = is_vertex ? GLSLANG_STAGE_VERTEX : GLSLANG_STAGE_COMPUTE,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_2,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_5,
        .code = source,
        .default_version = 450,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT,
        .resource = &limits,
    };
    if (strstr(source, "include"))
        expand_includes(shader, &job, &input);
    struct lw_field binary = generate(shader, &job, &input);
    if (!binary.data)
        lw_shader_give_up(shader);

    struct lw_spirv module = lw_read_generated_spirv(shader, (const uint32_t *)binary.data,
                                                     binary.size / sizeof(uint32_t));
    for (uint32_t i = 0; i < module.ops.count; i++) {
        struct lw_op *op = &module.ops.items[i];
        if (op->opcode == SpvOpString)
            op->operands = (const uint32_t *)path_of(shader, (const char *)op->operands);
    }
    return module;
}
