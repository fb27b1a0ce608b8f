/* The file of --results, which --rerun and --merge read. docs/suites.md gives its form. */
#ifndef LW_RESULTS_H
#define LW_RESULTS_H

#include "runtime/cli/suite/suite.h"

void lw_print_results(FILE *out, const struct lw_suite *suite);

/* The tests have their results, but cannot be run. */
struct lw_suite lw_read_results(const char *path);

/* The whole suite, from the results of its shards. Rejects a shard that is missing, repeated or of
 * another suite. */
struct lw_suite lw_merge_results(lw_strings paths);

#endif
