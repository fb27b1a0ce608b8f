/* The front ends of shaders and of SPIR-V. They and their libraries are a file of their own, beside
 * the compiler, which loads it on first need: a build of OpenCL C never pays for them. */
#ifndef LW_SHADERS_H
#define LW_SHADERS_H

#include "frontend/protocol/message.h"

#include <llvm-c/Core.h>
#include <stdio.h>

#define LW_SHADERS_FILE "lanewise-shaders.so"

/* Its one symbol. Compiles the request's source, and on failure returns NULL, and
 * says which kind in *status. */
typedef LLVMModuleRef lw_shader_compiler(LLVMContextRef context, const struct lw_message *request,
                                         FILE *log, enum lw_build_status *status);
__attribute__((visibility("default"))) lw_shader_compiler lw_compile_shader;

#endif
