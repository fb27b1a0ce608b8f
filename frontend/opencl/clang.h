/* The little of clang that has no C API: from source to an LLVM module, in this process. */
#ifndef LW_CLANG_H
#define LW_CLANG_H

#include "frontend/support/headers.h"

#include <llvm-c/Core.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the arguments of `clang -cc1`. Returns NULL if the log has errors. */
LLVMModuleRef lw_clang_compile(LLVMContextRef context, const char *const *arguments,
                               size_t argument_count, const struct lw_memory_file *files,
                               size_t file_count, FILE *log);

#ifdef __cplusplus
}
#endif

#endif
