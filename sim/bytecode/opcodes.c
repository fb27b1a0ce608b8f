/* The opcode table, as data. */
#include "sim/bytecode/opcodes.h"

const struct lw_opcode_info lw_opcodes[LW_OPCODE_COUNT] = {
#define LW_OPCODE(name, operands, result, traits) {#name, operands, LW_##result, traits},
#include "sim/bytecode/opcodes.def"
};
