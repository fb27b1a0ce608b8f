/* A shader's arguments. A resource goes by its name, its block's name or its binding, and each
 * member of a block can be named alone. */
#ifndef LW_RESOURCES_H
#define LW_RESOURCES_H

#include "runtime/cli/launch/prepare.h"

/* For a job whose launch has its sizes. */
void lw_bind_resources(struct lw_job *job, const struct lw_description *description);

/* In the type that its argument gave it, or else as declared. Rejects a name that it lacks. */
struct lw_array lw_need_resource(const struct lw_job *job, const char *name);

#endif
