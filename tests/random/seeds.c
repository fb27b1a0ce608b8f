/* Runs seeds, and shows the source of each kernel that fails or is run alone. */
#include "tests/random/seeds.h"
#include "tests/support/variants.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static const struct seeded_test *current;

static bool try_seed(const struct host *host, unsigned long seed, bool shows_source)
{
    char *source;
    size_t size;
    FILE *stream = open_memstream(&source, &size);
    if (!stream)
        err(EXIT_FAILURE, "open_memstream");
    void *program = current->generate(&(struct random){seed}, stream);
    fclose(stream);

    const char *options = seed % 8 == 7 ? "-w -cl-std=CL3.0 -cl-opt-disable" : "-w -cl-std=CL3.0";
    cl_kernel kernel = host_build(host, source, options, "test");
    bool passed = kernel && current->passes(program, host, kernel);
    if (kernel)
        HOST_CHECK(clReleaseKernel(kernel));
    if (!passed || shows_source) {
        printf("# seed %lu %s:\n", seed, passed ? "passed" : "failed");
        for (char *rest = source; rest;)
            printf("#   %s\n", strsep(&rest, "\n"));
        fflush(stdout);
    }
    free(program);
    free(source);
    return passed;
}

static bool try_seeds(const struct host *host, unsigned long first, unsigned long count)
{
    unsigned long failures = 0;
    for (unsigned long i = 0; i < count; i++)
        failures += !try_seed(host, first + i, count == 1);
    printf("# %lu of %lu seeds from %lu failed\n", failures, count, first);
    return failures == 0;
}

static bool try_variant(const struct host *host, const struct variant *variant)
{
    return variant->is_light ? try_seeds(host, 1000ul * variant->width, current->seeds / 8)
                             : try_seeds(host, 0, current->seeds);
}

static unsigned long parse_number(const char *text)
{
    char *end;
    unsigned long number = strtoul(text, &end, 10);
    if (end == text || *end)
        errx(2, "the arguments are SEED [COUNT], and '%s' is not a number", text);
    return number;
}

int run_seeded_test(const struct seeded_test *test, int count, char **arguments)
{
    current = test;
    if (count < 2)
        return test_each_variant(test->subject, try_variant);
    unsigned long first = parse_number(arguments[1]);
    unsigned long seeds = count > 2 ? parse_number(arguments[2]) : 1;
    struct host host = host_open();
    bool passed = try_seeds(&host, first, seeds);
    host_close(&host);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
