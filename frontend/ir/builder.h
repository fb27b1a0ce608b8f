/* Makes nodes at the end of a block. Pure ones are simplified on the way, so what comes back may be
 * a constant or a node that was already there. */
#ifndef LW_BUILDER_H
#define LW_BUILDER_H

#include "frontend/ir/ir.h"

struct lw_builder {
    struct lw_function *function;
    struct lw_block *block;
    uint32_t site;
    /* Once the graph is analysed: the pure nodes so far. With this, each new one is shared with an
     * equal one, or else goes outside the loops in which it does not change. */
    struct lw_map *known;
};

/* The general form. `operands` has as many as the opcode takes. */
lw_node *lw_emit_with(struct lw_builder *builder, enum lw_opcode opcode, enum lw_type type,
                      union lw_detail detail, lw_node *const *operands);

/* For an opcode with no detail, whose type is that of its first operand. */
#define lw_emit(builder, opcode, ...) \
    lw_emit_plain(builder, opcode, (lw_node *[LW_MAX_OPERANDS]){__VA_ARGS__})
lw_node *lw_emit_plain(struct lw_builder *builder, enum lw_opcode opcode, lw_node *const *operands);

/* opcode(a, constant) */
lw_node *lw_emit_by(struct lw_builder *builder, enum lw_opcode opcode, lw_node *a,
                    uint64_t constant);
lw_node *lw_emit_immediate(struct lw_builder *builder, enum lw_opcode opcode, enum lw_type type,
                           uint64_t immediate, lw_node *operand);

lw_node *lw_input(struct lw_builder *builder, enum lw_type type, struct lw_input input);
lw_node *lw_constant(struct lw_builder *builder, enum lw_type type, uint64_t bits);
lw_node *lw_not(struct lw_builder *builder, lw_node *a);
lw_node *lw_select(struct lw_builder *builder, lw_node *condition, lw_node *a, lw_node *b);

lw_node *lw_new_phi(struct lw_block *block, enum lw_type type);

/* Returns a simpler equivalent of a pure node that is not yet in a block, or NULL. */
lw_node *lw_simplify(struct lw_builder *builder, const lw_node *node);

/* Rewrites an access whose base is its whole address. */
void lw_select_address(struct lw_builder *builder, lw_node *access);

/* Returns the node, or a cheaper form if it is a comparison that has one. */
lw_node *lw_select_guard(struct lw_builder *builder, lw_node *comparison);

static inline uint64_t lw_all_ones(enum lw_type type)
{
    return type == LW_32 ? UINT32_MAX : UINT64_MAX;
}

#endif
