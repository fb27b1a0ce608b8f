/* The launches that a command line asks of a kernel file. */
#ifndef LW_SELECT_H
#define LW_SELECT_H

#include "runtime/cli/launch/kernel_file.h"
#include "runtime/cli/launch/options.h"

typedef LW_LIST(struct lw_description) lw_descriptions;

/* The file's launches that --kernel and --launch choose, with the command line's options on top.
 * A command line that gives a size or an argument makes a launch of its own: it takes what it lacks
 * from the first of them, but none of the expectations. There is always at least one. */
lw_descriptions lw_select_launches(const struct lw_kernel_file *file,
                                   const struct lw_request *request);

#endif
