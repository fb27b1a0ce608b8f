/* Paths, temporary folders, the environment and standard output, as several commands need them. */
#ifndef LW_CLI_SYSTEM_H
#define LW_CLI_SYSTEM_H

#include <stdbool.h>

/* In either case of letters. */
bool lw_has_ending(const char *path, const char *ending);

/* Each of these rejects what it cannot do. */
char *lw_absolute_path(const char *path);
char *lw_make_temporary_folder(void); /* in $TMPDIR; the caller removes it */
void lw_set_variable(const char *name, const char *value);

/* Follows no link. */
void lw_remove_tree(const char *path);

/* Flushes standard output. Returns the errno of its first failure, or 0. */
int lw_flush_console(void);

#endif
