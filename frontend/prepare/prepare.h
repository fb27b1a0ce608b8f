/* The work done on LLVM IR. Each kernel becomes one flat function, with its variables in SSA form,
 * that lowering can translate from top to bottom:
 *
 * - It calls only functions that have no body.
 * - Its blocks are in the order of order.h.
 * - A loop is entered only from the block just before it, and its last block, which does nothing
 *   else, has the only edge that goes back.
 * - The "line" of an instruction's debug location is its row in the unit's sites.
 *
 * No step adds a memory access, removes a faulty one, or merges blocks. */
#ifndef LW_PREPARE_H
#define LW_PREPARE_H

#include "frontend/support/annotations.h"
#include "frontend/support/llvm.h"
#include "frontend/support/unit.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

struct lw_module {
    struct lw_unit *unit;
    LLVMModuleRef module;
    LLVMContextRef context;
    LLVMTargetDataRef layout;
    LLVMBuilderRef builder;
    bool marks_lines, calls_host;
    struct lw_symbols *symbols; /* NULL unless variables are described */
    struct lw_map orders;       /* of functions */
    struct lw_map sources;      /* of debug files: their text, as a uint32_t */
};

/* Turns clang's read, change and write of a whole vector into a store of the components named. */
void lw_narrow_component_stores(struct lw_module *module, LLVMValueRef function);

/* markers.c. The first gives what follows LW_DECLARATION in an annotation, or NULL if the
 * instruction is anything else. The next two add to the builder's block. */
const char *lw_declared_text(LLVMValueRef instruction);
void lw_mark_declaration(struct lw_module *module, LLVMValueRef variable, const char *text);
void lw_mark_indices(struct lw_module *module, LLVMValueRef instruction);
void lw_mark_padded_copies(struct lw_module *module, LLVMValueRef function);

/* size.c: fails on a kernel that is too large to flatten. */
void lw_check_flat_sizes(struct lw_module *module, const LLVMValueRef *kernels, size_t count);

/* Returns a new function. */
LLVMValueRef lw_flatten(struct lw_module *module, LLVMValueRef kernel);

/* Moves the variables of flat functions from memory into SSA values. */
void lw_promote(struct lw_module *module, const LLVMValueRef *functions, size_t count);
void lw_promote_scalars(struct lw_module *module, LLVMValueRef function);

/* module.c. The first call for a function also narrows its stores. */
const struct lw_order *lw_order_of(struct lw_module *module, LLVMValueRef function);
LLVMValueRef lw_callee_of(LLVMValueRef call); /* past any aliases */

/* Where a function that is not flat, or one of its instructions, is in the source. */
uint32_t lw_source_site(struct lw_module *module, LLVMValueRef value, uint32_t caller);

/* Operand `position` of a GEP adds offset + index * stride. Moves *type on to what it selects.
 * The index matters only for a struct, where it is constant. */
struct lw_gep_step {
    uint64_t offset, stride;
};
struct lw_gep_step lw_step_into(const struct lw_module *module, LLVMTypeRef *type, int position,
                                uint64_t index);

bool lw_has_metadata(const struct lw_module *module, LLVMValueRef instruction, const char *kind);
LLVMTypeRef lw_by_value_type(LLVMValueRef function, unsigned parameter); /* or NULL */
LLVMValueRef lw_call_with(struct lw_module *module, const char *name, LLVMTypeRef result,
                          LLVMValueRef *arguments, unsigned count);
void lw_call_marker(struct lw_module *module, const char *name, LLVMValueRef argument);

#endif
