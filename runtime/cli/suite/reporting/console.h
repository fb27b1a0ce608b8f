/* What a run prints: each result, as text or TAP, and then a summary. While it lasts, a terminal on
 * standard error also gets a line of progress. */
#ifndef LW_CONSOLE_H
#define LW_CONSOLE_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/suite.h"

struct lw_console;

struct lw_console *lw_new_console(const struct lw_suite *suite, const struct lw_request *request);

/* The context is the console. Tells the results that have come, up to the first test that has none.
 * `running` is a test to name in the line of progress, or NULL. Rejects an output that cannot be
 * written. */
void lw_update_console(void *context, const struct lw_test *running, double seconds);

/* Tells the rest of the results, and sums them up; or says that some are missing. */
void lw_close_console(struct lw_console *console);

#endif
