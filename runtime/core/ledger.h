/* The findings that this process has met, so that a site is told once and then only counted.
 * Any thread may call. */
#ifndef LW_LEDGER_H
#define LW_LEDGER_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Adds to the count of the finding that `key` identifies, and returns whether it is new. A new one
 * is appended to the report file, if `report` names one, and its line there is kept up to date.
 * Findings that come again are listed on standard error at exit. */
bool lw_enter_finding(const char *key, const json_t *finding, const char *report);

/* In one write, so that the lines of several processes do not mix. Returns the offset of the end,
 * which is 0 in a pipe, or -1 on failure. */
int64_t lw_append(const char *path, const char *text, size_t size);

#endif
