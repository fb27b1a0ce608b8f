/* Findings, as people and programs read them. */
#ifndef LW_REPORT_H
#define LW_REPORT_H

#include "runtime/core/diagnostic.h"
#include "runtime/core/settings.h"

#include <jansson.h>

/* `lanewise exec` sets this variable to a file. The driver, in any process of the program, appends
 * a byte there for each thing that the command must know. */
#define LW_STATUS_VARIABLE "LANEWISE_STATUS_FILE"
enum lw_status_byte {
    LW_STATUS_LOADED = 'L',
    LW_STATUS_ERROR = 'E',
    LW_STATUS_VIEWED = 'V',      /* or captured */
    LW_STATUS_NOT_WRITTEN = 'N', /* a view, a capture or a line of the report */
};

void lw_note_status(enum lw_status_byte status);

/* JSON is whole or NULL. Each of these takes both values, and gives NULL if either is, or if memory
 * runs out. */
json_t *lw_with_item(json_t *array, json_t *item);
json_t *lw_with_member(json_t *object, const char *key, json_t *value);
json_t *lw_with_members(json_t *object, json_t *others);

/* Text that is not UTF-8, as a file's name or source may be, has '?' for what is not ASCII. */
json_t *lw_text_json(const char *text);
json_t *lw_finding_json(const struct lw_launch *launch, const struct lw_finding *finding);

/* Prints a launch's findings on standard error, and appends them to the report file if there is
 * one; those that an earlier launch had are only counted. Returns whether any is an error. */
bool lw_report_findings(const struct lw_settings *settings, const struct lw_launch *launch,
                        const struct lw_findings *findings);

/* Likewise for a call of the API that failed, if that check is on. */
void lw_report_misuse(const struct lw_settings *settings, const char *call, const char *message);

#endif
