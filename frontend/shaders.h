/* The front ends of shaders and of SPIR-V. */
#ifndef LW_SHADERS_H
#define LW_SHADERS_H

#include "frontend/protocol/message.h"

#include <llvm-c/Core.h>
#include <stdio.h>

/* Returns NULL on failure, and then says which kind in *status. */
LLVMModuleRef lw_compile_shader(LLVMContextRef context, const struct lw_message *request, FILE *log,
                                enum lw_build_status *status);

#endif
