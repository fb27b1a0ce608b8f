/* Drives glslang, under the relaxed Vulkan rules that also take shaders written for OpenGL. */
#include "frontend/glsl/compile.h"

#include "frontend/opencl/options.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <string.h>
#include <unistd.h>

enum { MAX_GROUP_SIZE = 1024 };

/* Extensions that are newer than some glslangs. An older one stands in for each, with macros that
 * make the new words out of it. */
static const struct {
    const char *name, *stand_in, *macros;
} newer_extensions[] = {
    {"GL_EXT_maximal_reconvergence", "GL_EXT_subgroup_uniform_control_flow",
     "#define maximally_reconverges subgroup_uniform_control_flow\n"},
    {"GL_KHR_shader_subgroup_rotate", "GL_KHR_shader_subgroup_shuffle",
     "#define subgroupClusteredRotate(value, delta, size) subgroupShuffle(value, "
     "(gl_SubgroupInvocationID & ~(uint(size) - 1u)) | "
     "((gl_SubgroupInvocationID + uint(delta)) & (uint(size) - 1u)))\n"
     "#define subgroupRotate(value, delta) subgroupClusteredRotate(value, delta, "
     "gl_SubgroupSize)\n"},
};

struct job {
    const char *source, *preamble;
    const char *folder; /* of the file, with its slash; or "" */
};

static bool is_extension_line(const char *text, const char *name)
{
    const char *start = memrchr(text, '\n', name - text), *keyword;
    start = start ? start + 1 : text;
    start += strspn(start, " \t");
    return *start == '#' && (keyword = strstr(start, "extension")) && keyword < name;
}

static void use_stand_ins(struct job *job)
{
    for (size_t i = 0; i < LW_COUNT(newer_extensions); i++) {
        const char *name = newer_extensions[i].name, *at = job->source;
        bool is_used = false;
        for (; (at = strstr(at, name)); at++) {
            if (!is_extension_line(job->source, at))
                continue;
            int offset = (int)(at - job->source);
            job->source = lw_format("%.*s%s%s", offset, job->source, newer_extensions[i].stand_in,
                                    at + strlen(name));
            at = job->source + offset;
            is_used = true;
        }
        job->preamble = lw_format("%s#define %s 1\n%s", job->preamble, name,
                                  is_used ? newer_extensions[i].macros : "");
    }
}

static void define_macros(struct lw_shader *shader, struct job *job)
{
    struct lw_opencl_options options;
    lw_parse_opencl_options(lw_message_text(shader->request, LW_FIELD_OPTIONS), &options,
                            shader->log);
    for (uint32_t i = 0; i < options.arguments.count; i++) {
        const char *option = options.arguments.items[i];
        if (option[1] != 'D' && option[1] != 'U')
            lw_shader_fail(shader,
                           "GLSL takes -D and -U, and finds headers beside the file; it "
                           "does not take '%s'",
                           option);
        const char *text = option[2] ? option + 2 : options.arguments.items[++i];
        int length = (int)strcspn(text, "=");
        job->preamble = option[1] == 'U' ? lw_format("%s#undef %s\n", job->preamble, text)
                                         : lw_format("%s#define %.*s %s\n", job->preamble, length,
                                                     text, text[length] ? text + length + 1 : "1");
    }
}

/* glslang names the file "0", and a header by its path from the file's folder. */
static const char *path_of(struct lw_shader *shader, const struct job *job, const char *name)
{
    const char *file = lw_message_text(shader->request, LW_FIELD_FILE_NAME);
    if (name[strspn(name, "-0123456789")] == '\0' || strcmp(name, file) == 0)
        return file;
    return name[0] == '/' ? name
                          : lw_format("%s%s", job->folder, name + (strncmp(name, "./", 2) ? 0 : 2));
}

/* Turns "ERROR: 0:12: text" into a line like clang's, and leaves out the summaries. */
static void log_messages(struct lw_shader *shader, const struct job *job, const char *messages)
{
    char *rest = lw_format("%s", messages);
    for (char *line; (line = strsep(&rest, "\n"));) {
        char severity[8], name[256];
        unsigned number;
        int length = 0;
        if (!*line || strstr(line, "compilation errors.") || strstr(line, "compilation terminated"))
            continue;
        if (sscanf(line, "%7[A-Z]: %255[^:]:%u: %n", severity, name, &number, &length) == 3 &&
            length)
            fprintf(shader->log, "%s:%u:1: %s: %s\n", path_of(shader, job, name), number,
                    *severity == 'W' ? "warning" : "error", line + length);
        else if (sscanf(line, "%7[A-Z]: %n", severity, &length) == 1 && length)
            fprintf(shader->log, "%s: %s: %s\n", shader->place.file,
                    *severity == 'W' ? "warning" : "error", line + length);
        else
            fprintf(shader->log, "%s\n", line);
    }
}

static bool parse(struct lw_shader *shader, const struct job *job, glslang_shader_t *unit,
                  const glslang_input_t *input)
{
    glslang_shader_set_preamble(unit, job->preamble);
    glslang_shader_set_options(unit, GLSLANG_SHADER_AUTO_MAP_BINDINGS |
                                         GLSLANG_SHADER_AUTO_MAP_LOCATIONS |
                                         GLSLANG_SHADER_VULKAN_RULES_RELAXED);
    bool is_parsed = glslang_shader_preprocess(unit, input) && glslang_shader_parse(unit, input);
    log_messages(shader, job, glslang_shader_get_info_log(unit));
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
        glslang_program_set_source_file(program, input->stage, shader->place.file);
        glslang_program_SPIRV_generate_with_options(
            program, input->stage,
            &(glslang_spv_options_t){.generate_debug_info = true, .disable_optimizer = true});
        binary.size = glslang_program_SPIRV_get_size(program) * sizeof(uint32_t);
        binary.data =
            memcpy(lw_allocate(binary.size), glslang_program_SPIRV_get_ptr(program), binary.size);
    }
    log_messages(shader, job, glslang_program_get_info_log(program));
    glslang_program_delete(program);
    glslang_shader_delete(unit);
    return binary;
}

struct lw_spirv lw_compile_glsl(struct lw_shader *shader, bool is_vertex)
{
    static bool is_initialised;
    if (!is_initialised)
        is_initialised = glslang_initialize_process();

    const char *file = shader->place.file, *slash = strrchr(file, '/');
    struct job job = {.source = lw_message_text(shader->request, LW_FIELD_SOURCE),
                      .preamble = "",
                      .folder = lw_copy_text(file, slash ? slash + 1 - file : 0)};
    use_stand_ins(&job);
    define_macros(shader, &job);
    /* The C interface looks for headers in the working directory, which each request sets anew. */
    if (*job.folder && chdir(job.folder) != 0)
        lw_shader_fail(shader, "cannot enter the file's folder");

    glslang_resource_t limits = *glslang_default_resource();
    limits.max_compute_work_group_size_z = MAX_GROUP_SIZE;
    const glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = is_vertex ? GLSLANG_STAGE_VERTEX : GLSLANG_STAGE_COMPUTE,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_2,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_5,
        .code = job.source,
        .default_version = 450,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT,
        .resource = &limits,
    };
    struct lw_field binary = generate(shader, &job, &input);
    if (!binary.data)
        lw_shader_give_up(shader);

    struct lw_spirv module = lw_read_spirv(shader, binary.data, binary.size);
    for (uint32_t i = 0; i < module.ops.count; i++) {
        struct lw_op *op = &module.ops.items[i];
        if (op->opcode == SpvOpString)
            op->operands = (const uint32_t *)path_of(shader, &job, (const char *)op->operands);
    }
    return module;
}
