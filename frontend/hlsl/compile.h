/* HLSL compute shaders. */
#ifndef LW_HLSL_COMPILE_H
#define LW_HLSL_COMPILE_H

#include "frontend/shader/shader.h"

void lw_translate_hlsl(struct lw_shader *shader);

#endif
