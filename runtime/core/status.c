/* The file is opened for each byte, since the program may close any descriptor. */
#include "runtime/core/status.h"

#include <fcntl.h>
#include <stdlib.h>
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
