/* The translation of one flat function (see prepare.h) from LLVM IR to ours. */
#ifndef LW_TRANSLATE_H
#define LW_TRANSLATE_H

#include "frontend/ir/memory.h"
#include "frontend/prepare/prepare.h"

struct lw_translator {
    struct lw_module *module;
    struct lw_builder *builder;
    const struct lw_map *program_regions; /* of each program-scope variable, as a uint32_t */
    struct lw_map values;                 /* of struct lw_value */
    struct lw_map blocks;                 /* those that edges lead to so far */
    struct lw_map positions;              /* of all blocks, as a uint32_t */
};

#define lw_refuse(translator, ...) \
    lw_fail((translator)->module->unit, (translator)->builder->site, __VA_ARGS__)

/* types.c */
struct lw_leaf {
    struct lw_scalar type; /* an integer counts as unsigned */
    uint64_t offset;
};
typedef LW_VECTOR(struct lw_leaf) lw_leaves;

lw_leaves lw_leaves_of(struct lw_translator *translator, LLVMTypeRef type);
struct lw_scalar lw_element_type(struct lw_translator *translator, LLVMTypeRef type);
bool lw_is_composite(LLVMTypeRef type);
uint64_t lw_member_count(LLVMTypeRef type);
/* Also changes *type to the member's. */
uint64_t lw_member_offset(const struct lw_module *module, LLVMTypeRef *type, uint64_t index);

/* values.c */
struct lw_value lw_value_of(struct lw_translator *translator, LLVMValueRef value);
struct lw_value lw_operand_value(struct lw_translator *translator, LLVMValueRef user, unsigned n);
void lw_define(struct lw_translator *translator, LLVMValueRef name, struct lw_value value);
struct lw_value lw_single(struct lw_part part);
const char *lw_variable_name(LLVMValueRef variable);
bool lw_is_annotation(LLVMValueRef value); /* a variable that only tools read */

/* instructions.c: any but a phi or a terminator, or a constant expression. */
struct lw_value lw_translate(struct lw_translator *translator, LLVMValueRef instruction);

/* arithmetic.c: one component of an instruction that works on each; NULL if it is of another kind.
 */
lw_node *lw_translate_component(struct lw_translator *translator, LLVMValueRef instruction,
                                LLVMOpcode opcode, lw_node *a, lw_node *b);

/* assembly.c */
struct lw_value lw_translate_assembly(struct lw_translator *translator, LLVMValueRef call);

/* accesses.c */
struct lw_target lw_target_of(struct lw_translator *translator, LLVMValueRef pointer,
                              unsigned alignment);
struct lw_value lw_translate_gep(struct lw_translator *translator, LLVMValueRef gep);
struct lw_value lw_translate_load(struct lw_translator *translator, LLVMValueRef load);
void lw_translate_store(struct lw_translator *translator, LLVMValueRef store);
void lw_translate_memory_intrinsic(struct lw_translator *translator, LLVMValueRef call);

/* calls.c */
struct lw_value lw_translate_call(struct lw_translator *translator, LLVMValueRef instruction);

/* foreign.c: the opcode is `print` or `call_host`. */
struct lw_value lw_translate_foreign_call(struct lw_translator *translator,
                                          LLVMValueRef instruction, enum lw_opcode opcode);

/* atomics.c: an atomicrmw, a cmpxchg, a fence, or a load or store that is atomic and of a size that
 * the machine has atomics for. */
bool lw_is_atomic_access(struct lw_translator *translator, LLVMValueRef access);
struct lw_value lw_translate_atomic(struct lw_translator *translator, LLVMValueRef instruction);

/* trips.c: how many times to unroll a loop that is about to be translated, or 0. `copies` is how
 * often the code around it is being repeated. */
struct lw_loop_ends {
    LLVMBasicBlockRef header, latch;
};
unsigned lw_count_trips(struct lw_translator *translator, struct lw_loop_ends loop,
                        unsigned copies);
uint32_t lw_position_of(const struct lw_translator *translator, LLVMBasicBlockRef block);

/* control.c */
void lw_translate_body(struct lw_translator *translator, LLVMValueRef function);

/* signature.c: describes the kernel `source`, and defines the parameters of its flat copy. */
void lw_translate_signature(struct lw_translator *translator, LLVMValueRef source,
                            LLVMValueRef flat);
/* The `layout` of a kernel's parameter, or with index 0 of a program-scope variable. */
uint32_t lw_layout_of(const struct lw_module *module, LLVMValueRef global, unsigned index);

/* data.c: lays out and initialises the program-scope variables. */
void lw_translate_data(struct lw_translator *translator, struct lw_map *program_regions);

#endif
