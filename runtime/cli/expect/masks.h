/* Expectations of the masks with which one subgroup arrives at a line, visit by visit. */
#ifndef LW_MASKS_H
#define LW_MASKS_H

#include "runtime/cli/expect/expectation.h"
#include "runtime/cli/launch/prepare.h"

struct lw_mask_check;

/* Adds an observer to the job, whose program must have been built with its lines marked. */
struct lw_mask_check *lw_expect_masks(struct lw_job *job, const struct lw_expectation *expectation);

/* After the launch. Says on `out` what differs. */
bool lw_check_masks(const struct lw_mask_check *check, FILE *out);

#endif
