/* A platform under comparison. Each measurement runs in a fresh process that sees that platform
 * alone, since runtimes may not share a process, and one may crash. */
#ifndef TESTS_BENCH_PLATFORM_H
#define TESTS_BENCH_PLATFORM_H

#include <stdbool.h>

struct platform {
    const char *name, *vendors;
    char *environment; /* VARIABLE=VALUE, with commas between; may be NULL */
};

struct conditions {
    int cores; /* 0 for all */
    bool has_cold_caches;
};

/* From NAME=VENDORS[,VARIABLE=VALUE]..., which it cuts up and keeps. */
bool platform_parse(struct platform *platform, char *text);

/* Runs this program again as `--worker TASK KERNEL`. Returns the number that it prints, or NAN. */
double platform_measure(const struct platform *platform, const char *task, const char *kernel,
                        struct conditions conditions);

#endif
