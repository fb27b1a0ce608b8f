/* Integer functions. */
#include "frontend/builtins/builtins.h"

const struct lw_builtin lw_integer_builtins[] = {
    {"popcount", .each = lw_expand_opcode, .variant = LW_OP_popcount},
    {0},
};
