/* Lists that users write: of host commands, and of tests' names. See docs/suites.md. */
#ifndef LW_LISTS_H
#define LW_LISTS_H

#include "runtime/cli/suite/suite.h"

/* The lines of a file, trimmed, but for the empty ones and those that start with "#". */
lw_phrases lw_read_entries(const char *path);

bool lw_is_command_list_name(const char *path);

/* Adds a test for each command. Their programs are in `binaries`, or beside the list if NULL. */
void lw_read_command_list(struct lw_suite *suite, const char *path, const char *binaries);

#endif
