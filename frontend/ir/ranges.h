/* Simplifications that rest on the high bits of an integer being zero, or not being needed. */
#ifndef LW_RANGES_H
#define LW_RANGES_H

#include "frontend/ir/builder.h"

/* Like lw_simplify, for a node of two operands. */
lw_node *lw_simplify_by_range(struct lw_builder *builder, const lw_node *node);

/* No active lane has a greater unsigned value. */
uint64_t lw_bound(const lw_node *node);

/* A value with the same low bits that may be cheaper, for a user that drops the others. */
lw_node *lw_with_low_bits(struct lw_builder *builder, lw_node *value, unsigned bits);

#endif
