/* From the paths on the command line to all their tests. */
#ifndef LW_COLLECT_H
#define LW_COLLECT_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/suite.h"

/* Each file is read here, once. A path that leads to no test is rejected. */
struct lw_suite lw_collect_tests(const struct lw_request *request);

#endif
