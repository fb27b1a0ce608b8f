/* What the fuzzers share. Each is a libFuzzer program with several targets, of which run.sh picks
 * one by FUZZ_TARGET. See docs/testing.md. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <err.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FUZZ_KEEP = 0, FUZZ_DISCARD = -1 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The row of an array of structs whose `name` is FUZZ_TARGET. */
#define FUZZ_CHOSEN(targets)                                       \
    ({                                                             \
        const char *name_ = getenv("FUZZ_TARGET");                 \
        size_t row_ = 0;                                           \
        while (!name_ || strcmp((targets)[row_].name, name_) != 0) \
            if (++row_ == sizeof(targets) / sizeof *(targets))     \
                errx(EXIT_FAILURE, "FUZZ_TARGET names no target"); \
        &(targets)[row_];                                          \
    })

/* Ends the run over a fault that no sanitizer sees. */
_Noreturn void fuzz_fault(const char *what, const char *text);

#endif
