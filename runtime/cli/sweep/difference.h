/* How a trial's results differ from the usual ones. */
#ifndef LW_DIFFERENCE_H
#define LW_DIFFERENCE_H

#include "runtime/cli/sweep/trial.h"

/* Differences that a portable kernel may have. */
enum lw_allowance {
    LW_ALLOWS_ROUNDING = 1 << 0, /* floating-point numbers that were combined in another order */
    LW_ALLOWS_SHUFFLING = 1 << 1 /* the same elements, in slots that an atomic handed out */
};

struct lw_difference {
    enum { LW_NO_DIFFERENCE, LW_IN_FINDINGS, LW_IN_MEMORY, LW_IN_PRINTING } kind;
    const char *what; /* in words */
    const struct lw_finding *finding;
    size_t output, element; /* of memory */
    unsigned excused;       /* the allowances that were needed */
};

/* The first difference. Outputs that are `ignored` are left out. */
struct lw_difference lw_compare_trials(const struct lw_trial *usual, const struct lw_trial *varied,
                                       const bool *ignored, unsigned allowances);

#endif
