/* Arrays as text. `first` is the index of the array's first element in the buffer that it is of. */
#ifndef LW_SHOW_H
#define LW_SHOW_H

#include "runtime/cli/data/array.h"

void lw_show_element(FILE *out, const struct lw_array *array, size_t element, bool in_hex);

/* In aligned rows, each with the name and the index that it starts at. */
void lw_show_array(FILE *out, const char *name, size_t first, const struct lw_array *array,
                   bool in_hex);

/* A vector or a struct is an array of its scalars. JSON has no "nan", "inf" or "-inf", so they are
 * strings. */
void lw_show_json(FILE *out, const struct lw_array *array);

#endif
