/* What SPIRV-Tools does for us. Its header defines a variable, so only one file can include it. */
#ifndef LW_SPIRV_TOOLS_H
#define LW_SPIRV_TOOLS_H

#include "frontend/shader/shader.h"

/* Fails on bad text. */
uint32_t *lw_run_assembler(struct lw_shader *shader, const char *text, size_t *count);

struct lw_validity {
    const char *complaint; /* NULL for a valid module */
    size_t ordinal;        /* of the instruction, or 0 */
};

struct lw_validity lw_run_validator(const uint32_t *words, size_t count);

/* Without its "Op". */
const char *lw_op_name(uint32_t opcode);

#endif
