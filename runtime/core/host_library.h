/* The library that --host-lib names. Only the functions that it defines itself can be called. */
#ifndef LW_HOST_LIBRARY_H
#define LW_HOST_LIBRARY_H

#include "runtime/core/settings.h"

/* For struct lw_launch. NULL until a build has needed the library. */
void *lw_host_library(void);

/* Loads the library if the code calls it. On failure, sets *complaint to lines for the build log,
 * which the caller frees, or to NULL when out of memory. */
bool lw_link_host_functions(const struct lw_settings *settings, const struct lw_bytecode *code,
                            char **complaint);

#endif
