/* From an unoptimised LLVM module to bytecode. */
#ifndef LW_LOWER_H
#define LW_LOWER_H

#include "sim/bytecode/bytecode.h"

#include <llvm-c/Core.h>

/* Takes lw_build_flags, and changes the module. Returns NULL if the log has an error. */
const struct lw_bytecode *lw_lower(LLVMModuleRef source, uint32_t flags, FILE *log, size_t *size);

#endif
