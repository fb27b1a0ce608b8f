/* Findings, as people and programs read them. */
#ifndef LW_REPORT_H
#define LW_REPORT_H

#include "runtime/core/settings.h"

#include <jansson.h>

/* `lanewise exec` sets this variable to a file. The driver, in any process of the program, appends
 * a byte there for each thing that the command must know. */
#define LW_STATUS_VARIABLE "LANEWISE_STATUS_FILE"
enum lw_status_byte { LW_STATUS_LOADED = 'L', LW_STATUS_ERROR = 'E' };

void lw_note_status(enum lw_status_byte status);

void lw_print_finding(FILE *out, const struct lw_launch *launch, const struct lw_finding *finding);
json_t *lw_finding_json(const struct lw_launch *launch, const struct lw_finding *finding);

/* Prints a launch's findings on standard error, and appends them to the report file if there is
 * one. Returns whether any is an error. */
bool lw_report_findings(const struct lw_settings *settings, const struct lw_launch *launch,
                        const struct lw_findings *findings);

#endif
