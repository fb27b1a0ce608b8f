/* A suite's results as JUnit XML, which CI services show. */
#ifndef LW_JUNIT_H
#define LW_JUNIT_H

#include "runtime/cli/suite/suite.h"

void lw_print_junit(FILE *out, const struct lw_suite *suite);

#endif
