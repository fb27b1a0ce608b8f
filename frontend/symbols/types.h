/* From the types of LLVM's debug information to those of sim/bytecode/symbols.h. */
#ifndef LW_SYMBOL_TYPES_H
#define LW_SYMBOL_TYPES_H

#include "frontend/support/unit.h"
#include "frontend/symbols/metadata.h"

/* Returns the type's row. `known` remembers those that the unit has. A null source is void. */
uint32_t lw_describe_type(struct lw_unit *unit, struct lw_map *known, LLVMMetadataRef source);

static inline uint32_t lw_intern_name(struct lw_unit *unit, struct lw_debug_node node)
{
    return node.name_length ? lw_intern(unit, lw_copy_text(node.name, node.name_length)) : 0;
}

#endif
