/* The launches that the user has chosen to view or capture. */
#ifndef LW_CHOSEN_H
#define LW_CHOSEN_H

#include "runtime/opencl/programs/program.h"

/* Counts the launch, and so must be called once for each, as it is enqueued. */
bool lw_choose_launch(const struct lw_launch *launch);

/* As lw_launch. Only the first that a process chooses is captured. */
enum lw_outcome lw_launch_chosen(cl_program program, const struct lw_launch *launch,
                                 struct lw_findings *findings);

#endif
