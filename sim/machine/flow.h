/* Questions about the shape of a kernel's code, for findings to be explained. None is fast. */
#ifndef LW_FLOW_H
#define LW_FLOW_H

#include "sim/machine/group.h"

/* Where way `n` of an instruction leads, or NULL if it has no such way. */
const struct lw_step *lw_way(const struct lw_step *step, unsigned n);

/* Which way of a branch goes first, when lanes that rejoin late part at it. */
unsigned lw_leading_way(const struct lw_wave *wave, lw_mask taken);

bool lw_goes_back(const struct lw_step *step);

/* The last instruction of the innermost loop that holds both, or NULL. */
const struct lw_step *lw_enclosing_latch(const struct lw_run *run, const struct lw_step *a,
                                         const struct lw_step *b);

/* Where users would say that lanes are, which are to go on from `step`. Arithmetic moves about, so
 * it is the next instruction that does something. */
const struct lw_step *lw_next_deed(const struct lw_step *step);

/* Whether lanes that go on from `step` have nothing left to do. */
bool lw_is_at_end(const struct lw_step *step);

#endif
