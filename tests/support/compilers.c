/* Looks through /proc. */
#include "tests/support/compilers.h"

#include <glob.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/pidfd.h>
#include <unistd.h>

static bool serves(const char *command_line, pid_t host)
{
    char words[4096] = "";
    FILE *file = fopen(command_line, "re");
    if (!file)
        return false;
    size_t size = fread(words, 1, sizeof words - 1, file), first = strlen(words);
    fclose(file);
    return first < size && strcmp(basename(words), "lanewise-compiler") == 0 &&
           atoi(words + first + 1) == host;
}

int visit_compilers(pid_t host, bool (*visit)(pid_t compiler, void *context), void *context)
{
    glob_t paths;
    int count = 0;
    glob("/proc/[0-9]*/cmdline", 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i];
        count += serves(path, host) && visit(atoi(path + strlen("/proc/")), context);
    }
    globfree(&paths);
    return count;
}

static bool end(pid_t compiler, void *signal)
{
    int process = pidfd_open(compiler, 0);
    if (process < 0)
        return false;
    pidfd_send_signal(process, *(int *)signal, NULL, 0);
    while (poll(&(struct pollfd){.fd = process, .events = POLLIN}, 1, -1) < 0)
        ;
    close(process);
    return true;
}

int end_compilers(pid_t host, int signal)
{
    return visit_compilers(host, end, &signal);
}
