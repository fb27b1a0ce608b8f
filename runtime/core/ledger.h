/* The findings that this process has met, so that a site is told once and then only counted.
 * Any thread may call. */
#ifndef LW_LEDGER_H
#define LW_LEDGER_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Adds to the count of the finding that `key` identifies, and returns whether it is new. A new one
 * is appended to the report file, if `report` names one, and its line there is kept up to date.
 * Findings that come again are listed on standard error at exit. A null key or finding is taken
 * for a failed allocation. */
bool lw_enter_finding(const char *key, json_t *finding, const char *report);

/* Whether the report lacks a finding or its count. Standard error has been told why. */
bool lw_has_lost_finding(void);

#endif
