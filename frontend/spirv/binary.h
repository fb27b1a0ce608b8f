/* A SPIR-V module as a list of instructions that the validator has accepted. */
#ifndef LW_SPIRV_BINARY_H
#define LW_SPIRV_BINARY_H

#include "frontend/spirv/tools.h"

#include <spirv/unified1/spirv.h>

struct lw_op {
    SpvOp opcode;
    uint32_t type, id;        /* of the result, or 0 */
    const uint32_t *operands; /* the words after those */
    unsigned count;
    struct lw_source_place place;
    const char *label; /* that assembly text gave the result, or NULL */
};

struct lw_spirv {
    LW_VECTOR(struct lw_op) ops;
    uint32_t bound;
    bool is_text; /* places are lines of assembly text, or else ordinals */
};

/* Both fail on a module that is invalid or needs what we lack. */
struct lw_spirv lw_read_spirv(struct lw_shader *shader, const void *bytes, size_t size);
struct lw_spirv lw_assemble_spirv(struct lw_shader *shader, const char *text);

/* For what glslang has made, and checked in its own way. */
struct lw_spirv lw_read_generated_spirv(struct lw_shader *shader, const uint32_t *words,
                                        size_t count);

/* The two halves of lw_read_spirv. */
struct lw_spirv lw_split_spirv(struct lw_shader *shader, const uint32_t *words, size_t count);
void lw_check_spirv(struct lw_shader *shader, struct lw_spirv *module, const uint32_t *header);

/* SPV_KHR_maximal_reconvergence is newer than some of the headers and tools that we build with. */
enum { LW_MAXIMALLY_RECONVERGES = 6023 };

/* The grammar's name for a value of a kind in names.awk, or else its number. */
const char *lw_spirv_name(const char *kind, uint32_t value);

/* support.c: fails on a stage or a capability that we lack. */
void lw_check_support(struct lw_shader *shader, const struct lw_spirv *module);

#endif
