/* Gives each parameter of a job's kernel the argument that the description has for it. */
#ifndef LW_ARGUMENTS_H
#define LW_ARGUMENTS_H

#include "runtime/cli/data/values.h"
#include "runtime/cli/launch/prepare.h"

/* Besides those of words, the characters that the name of a buffer may have. */
#define LW_NAME_MARKS ".:"

/* What follows an argument's name: TYPE[COUNT] = VALUES, any of which may be left out. */
struct lw_contents {
    const struct lw_layout *layout;
    uint64_t count;
    const struct lw_values *values; /* NULL for zeros */
    bool has_shape, has_count;      /* a type or brackets; a number in them */
};

struct lw_contents lw_read_contents(const struct lw_phrase *phrase);

void lw_bind_arguments(struct lw_job *job, const struct lw_description *description);

#endif
