/* The language of values, in which arguments and expectations are written:
 *
 *     values = item, item, ...  |  file(PATH)  |  text(PATH)
 *     item   = atom  |  atom * COUNT
 *     atom   = NUMBER  |  FIRST..LAST [by STEP]  |  (item, ...)  |  bits(N)  |  _
 *           |  random  |  random(SEED)  |  random(SEED, LOW..HIGH)
 *
 * Values have no type until they fill an array, scalar by scalar. */
#ifndef LW_VALUES_H
#define LW_VALUES_H

#include "runtime/cli/data/array.h"

struct lw_values;

/* Paths are relative to the folder of the file `from`, which may be NULL. */
const struct lw_values *lw_need_values(const char **text, const char *from);

/* Calls lw_note_input for the file that an argument or an expectation takes its values from, if
 * any. */
void lw_note_values_file(const char *phrase, const char *from);

/* How many elements of this layout the values make, the last perhaps in part. */
size_t lw_element_count(const struct lw_values *values, const struct lw_layout *layout);

/* Whether any number is written in hexadecimal. */
bool lw_has_hex(const struct lw_values *values);

/* Fills the array. A list repeats as needed, a whole number of times. `is_free` has a flag for each
 * scalar, which `_` sets; if it is NULL, `_` is rejected. */
void lw_fill(const struct lw_array *array, const struct lw_values *values, bool *is_free);

long double lw_need_number(const char **text);

#endif
