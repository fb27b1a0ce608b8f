/* Findings as people read them: like a compiler's diagnostics, in colour on a terminal. */
#ifndef LW_DIAGNOSTIC_H
#define LW_DIAGNOSTIC_H

#include "sim/sim.h"

extern const char *const lw_severity_names[]; /* by enum lw_severity */

void lw_print_finding(FILE *out, const struct lw_launch *launch, const struct lw_finding *finding);

/* For a finding that has no place in a kernel. */
void lw_print_headline(FILE *out, enum lw_finding_kind kind, const char *message);

#endif
