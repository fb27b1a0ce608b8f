/* What these return belongs to the current attempt. */
#include "runtime/cli/support/system.h"

#include "runtime/support/scope.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool lw_has_ending(const char *path, const char *ending)
{
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

char *lw_absolute_path(const char *path)
{
    char *result = realpath(path, NULL);
    if (!result)
        lw_reject("cannot find %s: %s", path, strerror(errno));
    return lw_defer(free, result);
}

char *lw_make_temporary_folder(void)
{
    const char *parent = getenv("TMPDIR");
    parent = lw_absolute_path(parent && *parent ? parent : P_tmpdir);
    char *folder = lw_sprintf("%s/lanewise-XXXXXX", parent);
    if (!mkdtemp(folder))
        lw_reject("cannot make a folder in %s: %s", parent, strerror(errno));
    return folder;
}

void lw_set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true) != 0)
        lw_reject("cannot set %s: %s", name, strerror(errno));
}

void lw_remove_tree(const char *path)
{
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D)
            chmod(entry->fts_accpath, S_IRWXU);
        else
            remove(entry->fts_accpath);
    }
    if (walk)
        fts_close(walk);
}

int lw_flush_console(void)
{
    static int error;
    errno = EIO; /* the cause of a failure inside printf is not kept */
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error)
        error = errno;
    return error;
}
