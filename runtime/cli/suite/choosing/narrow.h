/* Which tests of a suite are to run, and which are expected to fail. */
#ifndef LW_NARROW_H
#define LW_NARROW_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/suite.h"

/* Applies --known-failures, --only and --shard. `earlier` has the results of the run that this one
 * repeats, or is NULL: its shard is the default, and its good results are carried over. */
void lw_narrow_suite(struct lw_suite *suite, const struct lw_request *request,
                     const struct lw_suite *earlier);

#endif
