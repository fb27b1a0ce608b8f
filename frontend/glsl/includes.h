/* #include in GLSL. glslang's C interface would read the files itself, and knows no -I, byte-order
 * mark or limit. */
#ifndef LW_GLSL_INCLUDES_H
#define LW_GLSL_INCLUDES_H

#include <glslang/Include/glslang_c_interface.h>

#ifdef __cplusplus
extern "C" {
#endif

struct lw_glsl_search {
    const char *file; /* the shader's path */
    const char *const *folders;
    size_t folder_count;
    unsigned *stand_ins; /* see lw_use_stand_ins */
};

/* Preprocesses the input. Returns the result, or NULL, and sets *log to glslang's messages. The
 * caller frees both. */
char *lw_expand_glsl_includes(const glslang_input_t *input, const char *preamble,
                              const struct lw_glsl_search *search, char **log);

/* The path of the header that the result and the messages call `name`, or NULL. */
const char *lw_glsl_header_path(const char *name);

#ifdef __cplusplus
}
#endif

#endif
