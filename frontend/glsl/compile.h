/* GLSL, desktop or ES, to SPIR-V with lines and names. */
#ifndef LW_GLSL_COMPILE_H
#define LW_GLSL_COMPILE_H

#include "frontend/spirv/binary.h"

/* Of the request's source, for the compute or the vertex stage. */
struct lw_spirv lw_compile_glsl(struct lw_shader *shader, bool is_vertex);

#endif
