/* Runs a launch as usual, then with one thing changed at a time, and reports what the results
 * depend on. */
#ifndef LW_SWEEP_H
#define LW_SWEEP_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/sweep/trial.h"

/* Returns whether there was a difference, or an error finding in the usual run. */
bool lw_sweep(const struct lw_subject *subject, const struct lw_request *request);

#endif
