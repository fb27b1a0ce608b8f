/* The main function of a seeded test. With no arguments it tries a few seeds on each variant of the
 * device. `PROGRAM SEED [COUNT]` replays or extends that, on the device as the environment sets it.
 * A seed that is run alone is shown, and reduced first if it fails. */
#ifndef TESTS_RANDOM_SEEDS_H
#define TESTS_RANDOM_SEEDS_H

#include "tests/random/omissions.h"
#include "tests/support/host.h"
#include "tests/support/random.h"

#include <stdio.h>

#define SEEDED_OPTIONS "-w -cl-std=CL3.0 -cl-fp32-correctly-rounded-divide-sqrt"

struct seeded_test {
    const char *subject;
    unsigned seeds; /* on the main variant */
    /* Writes a kernel named `test`. What it returns goes to `passes`, and is then freed. */
    void *(*generate)(struct random *random, struct omissions *omissions, FILE *source);
    bool (*passes)(void *program, const struct host *host, cl_kernel kernel, FILE *log);
};

int run_seeded_test(const struct seeded_test *test, int count, char **arguments);

/* These end the program if they fail. */
FILE *open_text(char **text, size_t *size);
unsigned long parse_number(const char *text);

#endif
