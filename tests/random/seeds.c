/* Runs seeds, and reduces one that fails. */
#include "tests/random/seeds.h"
#include "tests/support/variants.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static const struct seeded_test *current;

FILE *open_text(char **text, size_t *size)
{
    FILE *stream = open_memstream(text, size);
    if (!stream)
        err(EXIT_FAILURE, "open_memstream");
    return stream;
}

enum telling { NOTHING, FAILURES, EVERYTHING };

static bool try_seed(const struct host *host, unsigned long seed, struct omissions *omissions,
                     enum telling telling)
{
    char *source, *complaints;
    size_t size;
    FILE *stream = open_text(&source, &size);
    omissions->asked = 0;
    void *program = current->generate(&(struct random){seed}, omissions, stream);
    fclose(stream);

    const char *options = seed % 8 == 7 ? SEEDED_OPTIONS " -cl-opt-disable" : SEEDED_OPTIONS;
    cl_kernel kernel = host_build(host, source, options, "test");
    stream = open_text(&complaints, &size);
    bool passed = kernel && current->passes(program, host, kernel, stream);
    fclose(stream);
    if (kernel)
        HOST_CHECK(clReleaseKernel(kernel));

    if (telling != NOTHING && !passed)
        printf("# seed %lu failed\n%s", seed, complaints);
    for (char *rest = source; telling == EVERYTHING && rest;)
        printf("#   %s\n", strsep(&rest, "\n"));
    fflush(stdout);
    free(program);
    free(complaints);
    free(source);
    return passed;
}

/* A statement is asked about after those inside it, so going backwards drops the largest first. */
static bool reduce_and_show(const struct host *host, unsigned long seed)
{
    struct omissions omissions = {0};
    bool passed = try_seed(host, seed, &omissions, NOTHING);
    for (unsigned i = omissions.asked; !passed && i-- > 0;) {
        omissions.flags[i] = true;
        omissions.flags[i] = !try_seed(host, seed, &omissions, NOTHING);
    }
    try_seed(host, seed, &omissions, EVERYTHING);
    return passed;
}

static bool try_seeds(const struct host *host, unsigned long first, unsigned long count)
{
    unsigned long failures = 0;
    for (unsigned long i = 0; i < count; i++)
        failures += !try_seed(host, first + i, &(struct omissions){0}, FAILURES);
    printf("# %lu of %lu seeds from %lu failed\n", failures, count, first);
    return failures == 0;
}

static bool try_variant(const struct host *host, const struct variant *variant)
{
    return variant->is_light ? try_seeds(host, 1000ul * variant->width, current->seeds / 8)
                             : try_seeds(host, 0, current->seeds);
}

unsigned long parse_number(const char *text)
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
    bool passed = seeds == 1 ? reduce_and_show(&host, first) : try_seeds(&host, first, seeds);
    host_close(&host);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
