/* Oclgrind's .sim files: a source file, a kernel, two sizes, and then the arguments in order. */
#ifndef LW_OCLGRIND_H
#define LW_OCLGRIND_H

#include "runtime/cli/launch/description.h"

bool lw_is_sim_name(const char *name);

/* Returns the launch, and gives the path of its source. */
struct lw_description lw_read_sim_file(const char *path, const char **source_path);

/* Rewrites an argument of such a launch as what follows "NAME =" in one of ours. `layout` is the
 * parameter's. */
const char *lw_translate_sim_argument(const char *text, const char *layout, bool *is_dumped);

#endif
