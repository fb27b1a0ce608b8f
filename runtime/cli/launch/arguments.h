/* Gives each parameter of a job's kernel the argument that the description has for it. */
#ifndef LW_ARGUMENTS_H
#define LW_ARGUMENTS_H

#include "runtime/cli/launch/prepare.h"

void lw_bind_arguments(struct lw_job *job, const struct lw_description *description);

#endif
