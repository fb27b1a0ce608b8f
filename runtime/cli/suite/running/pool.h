/* Runs the waiting tests of a suite, several at once. */
#ifndef LW_SUITE_POOL_H
#define LW_SUITE_POOL_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/suite.h"

/* Called after results have come, and each second. `oldest` is the first test that is running, or
 * NULL; the seconds are of the whole run. */
typedef void lw_progress_handler(void *context, const struct lw_test *oldest, double seconds);

enum { LW_RUN_BROKEN = -1 /* as standard error says; the results are lost */, LW_RUN_COMPLETE };

/* Returns one of those, or the signal that cut the run short. In each case no process of the run is
 * left, nor any of its folders. The handler may reject, which breaks the run. */
int lw_run_suite(struct lw_suite *suite, const struct lw_request *request,
                 lw_progress_handler *on_progress, void *context);

#endif
