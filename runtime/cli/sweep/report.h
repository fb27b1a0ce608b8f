/* What a sweep has found, as people and programs read it. */
#ifndef LW_SWEEP_REPORT_H
#define LW_SWEEP_REPORT_H

#include "runtime/cli/sweep/cause.h"

struct lw_dependence {
    const char *kind, *message;
    const char *options; /* that replay it */
    const char *what;
    lw_clues clues;
};

void lw_print_dependence(FILE *out, const struct lw_dependence *dependence);

/* A JSON object on a line of its own. */
void lw_print_dependence_json(FILE *out, const char *kernel,
                              const struct lw_dependence *dependence);

#endif
