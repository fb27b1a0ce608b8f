/* Findings as people read them: like a compiler's diagnostics, in colour on a terminal. */
#ifndef LW_DIAGNOSTIC_H
#define LW_DIAGNOSTIC_H

#include "sim/sim.h"

extern const char *const lw_severity_names[]; /* by enum lw_severity */

/* Where a site's line starts in the text of its file. The search takes as long as the text. */
const char *lw_source_line(const struct lw_bytecode *code, const struct lw_site *site);

/* Such a line, without its indentation or its end. A long one is cut short. */
void lw_print_source_line(FILE *out, const char *line);

/* The site's line, and a caret under its column. */
void lw_quote_site(FILE *out, const struct lw_bytecode *code, const struct lw_site *site);

struct lw_word {
    char text[32];
};

/* A mask, with as many digits as the width needs. */
struct lw_word lw_hexadecimal(uint64_t mask, unsigned width);

/* From lane 0, with a space before each eight: '#' is in the mask, and '_' is not present. */
void lw_print_lane_picture(FILE *out, uint64_t mask, uint64_t present, unsigned width);

void lw_print_finding(FILE *out, const struct lw_launch *launch, const struct lw_finding *finding);

/* For others who have something to say of a kernel: an error of their own kind, or a note if the
 * kind is NULL; and an indented line under it. */
void lw_print_at(FILE *out, const struct lw_bytecode *code, uint32_t site, const char *kind,
                 const char *message);
void lw_print_detail(FILE *out, const char *text);

/* For a finding that has no place in a kernel. */
void lw_print_headline(FILE *out, enum lw_finding_kind kind, const char *message);

#endif
