/* Integer values as sums of terms, each a node times a uniform factor. The arithmetic is modular,
 * as the machine's is, so a sum equals its value even where that overflows. */
#ifndef LW_LINEAR_H
#define LW_LINEAR_H

#include "frontend/ir/builder.h"

struct lw_term {
    lw_node *node, *factor;
};

typedef LW_VECTOR(struct lw_term) lw_terms;

struct lw_sum {
    uint64_t constant;
    lw_terms uniform, varying;
};

struct lw_sum lw_split_terms(struct lw_builder *builder, lw_node *node);
lw_node *lw_add_up(struct lw_builder *builder, lw_terms terms, enum lw_type type);

/* Returns the part of a varying value that varies, and gives the uniform rest in *bias. */
lw_node *lw_split_bias(struct lw_builder *builder, lw_node *node, lw_node **bias);

#endif
