/* Starting a worker process on a platform. */
#include "tests/bench/platform.h"

#include <err.h>
#include <ftw.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool platform_parse(struct platform *platform, char *text)
{
    platform->name = strsep(&text, "=");
    platform->vendors = strsep(&text, ",");
    platform->environment = text;
    return platform->vendors && *platform->vendors;
}

static void keep_cores(int count)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) < 0)
        err(EXIT_FAILURE, "sched_getaffinity");
    for (int core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &cores) && count-- <= 0)
            CPU_CLR(core, &cores);
    if (count > 0 || sched_setaffinity(0, sizeof cores, &cores) < 0)
        errx(EXIT_FAILURE, "too few cores");
}

static void enter(const struct platform *platform)
{
    setenv("OCL_ICD_VENDORS", platform->vendors, true);
    unsetenv("OCL_ICD_FILENAMES");
    for (char *rest = platform->environment; rest;)
        putenv(strsep(&rest, ","));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

double platform_measure(const struct platform *platform, const char *task, const char *kernel,
                        struct conditions conditions)
{
    char cache[] = P_tmpdir "/lanewise-bench-XXXXXX";
    int ends[2];
    if (pipe(ends) < 0 || (conditions.has_cold_caches && !mkdtemp(cache)))
        err(EXIT_FAILURE, "cannot prepare a worker");
    fflush(stdout);
    pid_t worker = fork();
    if (worker == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        if (conditions.cores)
            keep_cores(conditions.cores);
        if (conditions.has_cold_caches) {
            setenv("XDG_CACHE_HOME", cache, true);
            unsetenv("POCL_CACHE_DIR");
        }
        enter(platform);
        execl("/proc/self/exe", platform->name, "--worker", task, kernel, NULL);
        err(EXIT_FAILURE, "cannot start a worker");
    }
    close(ends[1]);

    int status;
    char answer[64] = "";
    if (worker < 0 || read(ends[0], answer, sizeof answer - 1) < 0 ||
        waitpid(worker, &status, 0) < 0)
        err(EXIT_FAILURE, "cannot run a worker");
    close(ends[0]);
    if (conditions.has_cold_caches)
        nftw(cache, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return status == 0 ? strtod(answer, NULL) : NAN;
}
