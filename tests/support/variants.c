/* The variants of the device that tests run on. */
#include "tests/support/variants.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct variant variants[] = {
    {32, "avx512", false}, {32, "avx2", true},     {32, "portable", true}, {4, "avx512", true},
    {8, "avx2", true},     {16, "portable", true}, {64, "avx512", true},
};

static struct host open_variant(const struct variant *variant)
{
    char width[16];
    snprintf(width, sizeof width, "%u", variant->width);
    setenv("LANEWISE_WIDTH", width, true);
    setenv("LANEWISE_SIMD", variant->simd, true);
    return host_open();
}

int test_each_variant(const char *subject,
                      bool (*passes)(const struct host *, const struct variant *))
{
    bool all_passed = true;
    printf("1..%zu\n", COUNT(variants));
    for (size_t i = 0; i < COUNT(variants); i++) {
        fflush(stdout);
        pid_t child = fork();
        if (child == 0) {
            struct host host = open_variant(&variants[i]);
            bool passed = passes(&host, &variants[i]);
            host_close(&host);
            exit(passed ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            err(EXIT_FAILURE, "cannot run a child process");
        if (WIFSIGNALED(status))
            printf("# ended by signal %d\n", WTERMSIG(status));
        printf("%s %zu - %s, width %u, %s\n", status == 0 ? "ok" : "not ok", i + 1, subject,
               variants[i].width, variants[i].simd);
        all_passed &= status == 0;
    }
    return all_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
