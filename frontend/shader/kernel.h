/* The kernel that wraps an entry point. */
#ifndef LW_SHADER_KERNEL_H
#define LW_SHADER_KERNEL_H

#include "frontend/shader/interface.h"

/* Declares it, with clang's metadata, and begins its body. */
LLVMValueRef lw_begin_kernel(struct lw_shader *shader, const struct lw_entry_point *entry,
                             const struct lw_kernel_parameter *parameters, unsigned count);

/* Gives the kernel being defined a list of texts, as frontend/lower/signature.c reads them. */
void lw_describe_kernel(struct lw_shader *shader, const char *key, const char *const *texts,
                        unsigned count);

#endif
