/* What users name in order to print or check it: all or part of a buffer or program variable. */
#ifndef LW_VIEW_H
#define LW_VIEW_H

#include "runtime/cli/launch/prepare.h"

struct lw_view {
    const char *name;
    size_t first; /* the index in the whole of the array's first element */
    struct lw_array array;
};

/* Reads NAME, then `as TYPE` if there is one, then [INDEX] or [FIRST..LAST] if there is one. */
struct lw_view lw_need_view(const char **text, const struct lw_job *job);

struct lw_array lw_variable_array(const struct lw_job *job, const struct lw_variable *variable);

#endif
