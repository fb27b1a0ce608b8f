/* The names and numbers of an operation's rows, alike in every view and every locale. */
#ifndef LW_WORDS_H
#define LW_WORDS_H

#include "runtime/core/diagnostic.h"
#include "runtime/views/moment.h"

/* "in", "arg2", "from", "cluster" or "out", and ".x" or ".sa" of a vector. */
struct lw_word lw_row_name(const struct lw_row *row);
struct lw_word lw_row_value(const struct lw_row *row, unsigned lane, unsigned width);

#endif
