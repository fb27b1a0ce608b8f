/* Carries the variables of LLVM's debug information through inlining and promotion, to the tables
 * of sim/bytecode/symbols.h. A front end has only to declare its variables as clang does.
 *
 * A variable that is only ever read and written whole is promoted as in any build, and each write
 * also goes to a mirror that the debugger reads. A pointer thus keeps its origin, and checks find
 * what they would without the debugger. Any other variable stays in memory. */
#ifndef LW_FRONTEND_SYMBOLS_H
#define LW_FRONTEND_SYMBOLS_H

#include "frontend/support/unit.h"

#include <llvm-c/Core.h>

struct lw_module;

/* Starts zeroed. */
struct lw_symbols {
    struct lw_map types;
    uint32_t program_scope; /* of the kernel that is being flattened */
    /* For each symbol, the flat function that it belongs to, and its alloca or global variable. */
    LW_VECTOR(struct lw_home {
        LLVMValueRef function;
        LLVMValueRef storage;
    })
    homes;
};

/* In the rest, `scopes` belongs to one inlined call, and the module's builder is at its place in
 * the flat function. */

void lw_start_symbols(struct lw_module *module);

uint32_t lw_scope_of(struct lw_module *module, struct lw_map *scopes, LLVMMetadataRef scope);

/* Takes in the declarations before an instruction. `copies` maps its function's values. */
void lw_declare_variables(struct lw_module *module, struct lw_map *scopes,
                          const struct lw_map *copies, LLVMValueRef instruction);

void lw_declare_result(struct lw_module *module, struct lw_map *scopes, LLVMValueRef function,
                       LLVMValueRef storage);

/* Once the function is flat, and before it is promoted. */
void lw_keep_symbols(struct lw_module *module, LLVMValueRef flat);

#endif
