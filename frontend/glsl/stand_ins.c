/* The name of an extension is replaced in the text itself, since glslang has no other way in. */
#include "frontend/glsl/stand_ins.h"

#include "frontend/support/arena.h"

#include <stdbool.h>
#include <string.h>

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

static bool is_extension_line(const char *text, const char *name)
{
    const char *start = memrchr(text, '\n', name - text), *keyword;
    start = start ? start + 1 : text;
    start += strspn(start, " \t");
    return *start == '#' && (keyword = strstr(start, "extension")) && keyword < name;
}

const char *lw_use_stand_ins(const char *text, unsigned *used)
{
    for (size_t i = 0; i < LW_COUNT(newer_extensions); i++) {
        const char *name = newer_extensions[i].name;
        for (const char *at = text; (at = strstr(at, name)); at++) {
            if (!is_extension_line(text, at))
                continue;
            int offset = (int)(at - text);
            text = lw_format("%.*s%s%s", offset, text, newer_extensions[i].stand_in,
                             at + strlen(name));
            at = text + offset;
            *used |= 1U << i;
        }
    }
    return text;
}

const char *lw_stand_in_macros(unsigned used)
{
    const char *macros = "";
    for (size_t i = 0; i < LW_COUNT(newer_extensions); i++)
        macros = lw_format("%s#define %s 1\n%s", macros, newer_extensions[i].name,
                           used >> i & 1 ? newer_extensions[i].macros : "");
    return macros;
}
