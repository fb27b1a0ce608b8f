/* The order of a function's blocks that makes "run the earliest block" maximal reconvergence:
 * topological, with each loop contiguous, and source order breaking ties.
 *
 * A loop is what the source calls one. In `op(); break;` the block is outside the cycle of the
 * graph, yet lanes that reach it in different iterations must not meet there. */
#ifndef LW_ORDER_H
#define LW_ORDER_H

#include "frontend/support/arena.h"
#include "frontend/support/map.h"

#include <llvm-c/Core.h>
#include <stdbool.h>

struct lw_source_loop {
    uint32_t index;
    uint32_t first, last; /* positions; the first block is the header */
    const struct lw_source_loop *parent;
};

struct lw_source_block {
    LLVMBasicBlockRef block;
    uint32_t position;
    const struct lw_source_loop *loop; /* the innermost, or NULL */
};

/* Blocks that cannot be reached are left out. */
struct lw_order {
    LW_VECTOR(struct lw_source_block *) blocks;
    uint32_t loop_count;
    struct lw_map by_block;
};

/* A seed other than LW_USUAL_ORDER breaks the ties in another way, which changes no mask. */
struct lw_order *lw_order_blocks(LLVMValueRef function, uint32_t seed);

/* The only successor that a branch on a constant can take, or else NULL. */
LLVMBasicBlockRef lw_certain_successor(LLVMValueRef terminator);

static inline bool lw_loop_spans(const struct lw_source_loop *loop, uint32_t position)
{
    return loop->first <= position && position <= loop->last;
}

#endif
