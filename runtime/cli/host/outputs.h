/* The files that a command writes. What is there from an earlier run stays until there is
 * something whole to put in its place. */
#ifndef LW_OUTPUTS_H
#define LW_OUTPUTS_H

#include "runtime/core/settings.h"
#include "runtime/support/text.h"

/* Rejects a path that cannot be written, or that is an input or another output. From then on,
 * reading the file as an input is rejected too. `what` names the output for the user. */
void lw_reserve_output(const char *what, const char *path, lw_strings operands);

/* The report, the trace and the page. */
void lw_reserve_outputs(const struct lw_settings *settings, lw_strings operands);

/* For a command that came to its end: a report or a trace that got nothing becomes empty. */
void lw_settle_outputs(const struct lw_settings *settings);

#endif
