/* The file is opened for each byte, since the program may close any descriptor. */
#include "runtime/core/status.h"

#include "runtime/support/output.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void lw_note_status(enum lw_status_byte status)
{
    const char *path = getenv(LW_STATUS_VARIABLE);
    int file = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    (void)!write(file, &(char){(char)status}, 1);
    close(file);
}

struct lw_stream_identity lw_identify_standard_error(void)
{
    struct lw_stream_identity identity = {""};
    struct stat file;
    if (fstat(STDERR_FILENO, &file) == 0)
        snprintf(identity.text, sizeof identity.text, "%" PRIx64 ":%" PRIx64, (uint64_t)file.st_dev,
                 (uint64_t)file.st_ino);
    return identity;
}

struct lw_output *lw_open_unseen(void)
{
    const char *status = getenv(LW_STATUS_VARIABLE), *console = getenv(LW_CONSOLE_VARIABLE);
    if (!status || !console || strcmp(console, lw_identify_standard_error().text) == 0)
        return NULL;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s" LW_UNSEEN_ENDING, status);
    return lw_open_output(path, LW_APPENDING);
}
