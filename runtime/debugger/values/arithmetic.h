/* C's operators on scalars, lane by lane. A lane whose result is undefined has no value. */
#ifndef LW_DEBUGGER_ARITHMETIC_H
#define LW_DEBUGGER_ARITHMETIC_H

#include "runtime/debugger/values/datum.h"

/* Two characters make one number: "<=" is LW_PAIR('<', '='). */
#define LW_PAIR(first, second) ((first) | (second) << 8)

struct lw_datum lw_uniform_datum(enum lw_source_kind kind, uint32_t size, uint64_t bits);
struct lw_datum lw_real_datum(uint32_t size, double value);

/* The lanes in which a value is known, and is not zero. */
uint64_t lw_true_lanes(struct lw_frame frame, struct lw_datum datum);

struct lw_datum lw_convert_datum(struct lw_frame frame, struct lw_datum datum,
                                 struct lw_source_type type);
struct lw_datum lw_apply(struct lw_frame frame, unsigned operation, struct lw_datum a,
                         struct lw_datum b);
struct lw_datum lw_choose(struct lw_frame frame, struct lw_datum condition, struct lw_datum a,
                          struct lw_datum b);

#endif
