/* What a kernel file says that a launch must do. See docs/kernel-files.md. */
#ifndef LW_EXPECTATION_H
#define LW_EXPECTATION_H

#include "runtime/cli/launch/kernel_file.h"

struct lw_expectation {
    enum {
        LW_EXPECT_VALUES,
        LW_EXPECT_MASKS,
        LW_EXPECT_OUTPUT,
        LW_EXPECT_FINDING,
        LW_EXPECT_NOTE,
        LW_EXPECT_NO_FINDINGS,
        LW_EXPECT_BUILD_ERROR,
    } kind;
    struct lw_phrase phrase; /* its text is the part that only a prepared launch can read */
    unsigned line;           /* 0 for any */
    const char *words;       /* that the message must hold, or the line of output */
    enum lw_finding_kind finding;
    uint64_t group[3], subgroup; /* whose masks */
};

typedef LW_LIST(struct lw_expectation) lw_expectations;

lw_expectations lw_read_expectations(const struct lw_kernel_file *file,
                                     const struct lw_description *description);

bool lw_expects(lw_expectations expectations, unsigned kind);

#endif
