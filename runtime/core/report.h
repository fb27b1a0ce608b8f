/* Findings, as people and programs read them. */
#ifndef LW_REPORT_H
#define LW_REPORT_H

#include "runtime/core/diagnostic.h"
#include "runtime/core/settings.h"
#include "runtime/support/json.h"

json_t *lw_finding_json(const struct lw_launch *launch, const struct lw_finding *finding);

/* Prints a launch's findings on standard error, and appends them to the report file if there is
 * one; those that an earlier launch had are only counted. Returns whether any is an error. */
bool lw_report_findings(const struct lw_settings *settings, const struct lw_launch *launch,
                        const struct lw_findings *findings);

/* Likewise for a call of the API that failed, if that check is on. */
void lw_report_misuse(const struct lw_settings *settings, const char *call, const char *message);

#endif
