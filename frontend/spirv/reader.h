/* The translation of one valid module. Types, constants, variables and functions are translated
 * when first used, so what no entry point needs cannot stand in its way. */
#ifndef LW_SPIRV_READER_H
#define LW_SPIRV_READER_H

#include "frontend/shader/interface.h"
#include "frontend/shader/intrinsics.h"
#include "frontend/spirv/binary.h"

enum { LW_WHOLE = UINT32_MAX };                 /* a decoration's `member`, if it is of none */
enum { LW_NAME_DECORATION = SpvDecorationMax }; /* OpName and OpMemberName count as decorations */

struct lw_decoration {
    uint32_t member, kind;
    const uint32_t *operands;
};

/* What is known of an id. */
struct lw_id {
    const struct lw_op *op;
    LW_VECTOR(struct lw_decoration) decorations;
    lw_data_type *type;
    lw_datum value;
    lw_datum variable;  /* that a phi, or a built-in in this function, is kept in */
    lw_globals globals; /* of a shader's variable: several for an array of blocks */
    lw_datum held;      /* points to the value, where that is kept in memory; see memory.c */
    LLVMBasicBlockRef block;
};

struct lw_reader {
    struct lw_shader *shader;
    struct lw_spirv module;
    struct lw_id *ids;
    bool is_kernel;
    unsigned fenced;                         /* the fence flags of all its memory barriers */
    LW_VECTOR(const struct lw_op *) pending; /* functions that are declared and not yet defined */
};

/* ids.c */

/* The operands of a decoration, or NULL if it is absent. */
const uint32_t *lw_decoration(const struct lw_reader *reader, uint32_t id, uint32_t member,
                              uint32_t kind);
bool lw_is_decorated(const struct lw_reader *reader, uint32_t id, uint32_t kind);
/* A decoration's first operand, or 0 if it is absent. */
uint32_t lw_decorating_number(const struct lw_reader *reader, uint32_t id, uint32_t kind);
bool lw_has_attribute(const struct lw_reader *reader, uint32_t parameter,
                      SpvFunctionParameterAttribute attribute);
const char *lw_id_name(const struct lw_reader *reader, uint32_t id); /* or "" */
/* The word after a literal string. */
const uint32_t *lw_past_string(const uint32_t *string);
void lw_index_ids(struct lw_reader *reader);

lw_datum lw_id_value(struct lw_reader *reader, uint32_t id);
uint64_t lw_id_number(struct lw_reader *reader, uint32_t id); /* of an integer constant */
lw_datum lw_argument(struct lw_reader *reader, const struct lw_op *op, unsigned n);
/* The values of the operands from `first` on. */
lw_datum *lw_arguments(struct lw_reader *reader, const struct lw_op *op, unsigned first);

/* Any instruction but those of control flow. */
lw_datum lw_translate_op(struct lw_reader *reader, const struct lw_op *op);

/* The families of instructions. Each gives a datum with no type for those of the others. */
typedef lw_datum lw_op_family(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type);
lw_op_family lw_constant_op, lw_arithmetic_op, lw_composite_op, lw_memory_op, lw_group_op,
    lw_synchronising_op, lw_image_op, lw_extended_op;

/* What a family gives for an instruction of its own that has no result. */
static inline lw_datum lw_nothing(const struct lw_reader *reader)
{
    return (lw_datum){.type = reader->shader->void_type};
}

/* types.c */
lw_data_type *lw_id_type(struct lw_reader *reader, uint32_t id);
const char *lw_image_name(const struct lw_op *type); /* "image2d_array" */

/* variables.c */
void lw_declare_shader_variable(struct lw_reader *reader, const struct lw_op *op);
lw_datum lw_variable_pointer(struct lw_reader *reader, const struct lw_op *op);
/* One of an array of blocks. */
lw_datum lw_choose_block(struct lw_reader *reader, uint32_t id, lw_datum index);
/* Sets the linkage, and the name that goes with it. */
void lw_link(const struct lw_reader *reader, uint32_t id, LLVMValueRef global);

/* functions.c */
LLVMValueRef lw_id_function(struct lw_reader *reader, uint32_t id);
void lw_define_function(struct lw_reader *reader, const struct lw_op *op);

/* arithmetic.c: OpenCL's suffix for an FPRoundingMode. */
const char *lw_rounding_suffix(uint32_t mode);

/* synchronisation.c: adds to `fenced`. */
void lw_note_memory_barrier(struct lw_reader *reader, const struct lw_op *op);

#endif
