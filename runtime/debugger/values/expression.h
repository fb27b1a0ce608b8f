/* C's expressions without side effects, with gdb's `@` and some `$` variables. */
#ifndef LW_EXPRESSION_H
#define LW_EXPRESSION_H

#include "runtime/debugger/values/arithmetic.h"

/* Rejects text that is not one whole expression. */
struct lw_datum lw_evaluate_text(struct lw_frame frame, const char *text);

#endif
