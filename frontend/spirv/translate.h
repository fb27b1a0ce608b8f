/* SPIR-V, of the Kernel or the Shader flavour, to LLVM IR. */
#ifndef LW_SPIRV_TRANSLATE_H
#define LW_SPIRV_TRANSLATE_H

#include "frontend/spirv/binary.h"

void lw_translate_spirv(struct lw_shader *shader, struct lw_spirv module);

#endif
