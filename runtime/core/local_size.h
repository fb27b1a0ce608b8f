/* The size of a launch's groups, when the user gives none. */
#ifndef LW_LOCAL_SIZE_H
#define LW_LOCAL_SIZE_H

#include "runtime/core/settings.h"

/* Sets the local size of each of the launch's dimensions, from its global size or to the one that
 * the kernel requires. The choice does not depend on the number of threads, so neither do results.
 * Groups are uniform unless they `may_be_ragged` and would otherwise be too small to fill a wave.
 */
void lw_choose_local_size(struct lw_launch *launch, const struct lw_kernel *kernel,
                          const struct lw_settings *settings, bool may_be_ragged);

#endif
