/* The lines behind a difference. */
#ifndef LW_CAUSE_H
#define LW_CAUSE_H

#include "runtime/cli/sweep/difference.h"

struct lw_clue {
    const struct lw_bytecode *code;
    uint32_t site;
    const char *remark; /* the first may have none */
};

typedef LW_LIST(struct lw_clue) lw_clues;

/* At least one clue, and the earliest cause first. Runs the launch a few more times. */
lw_clues lw_find_cause(const struct lw_subject *subject, const struct lw_trial *usual,
                       const struct lw_trial *varied, const struct lw_difference *difference);

#endif
