/* OpenCL C to unoptimised LLVM IR. */
#ifndef LW_OPENCL_COMPILE_H
#define LW_OPENCL_COMPILE_H

#include "frontend/protocol/message.h"

#include <llvm-c/Core.h>
#include <stdio.h>

/* Returns NULL on failure, and then says which kind in *status. */
LLVMModuleRef lw_compile_opencl(LLVMContextRef context, const struct lw_message *request, FILE *log,
                                enum lw_build_status *status);

#endif
