/* The SPIR-V module of a program, with the values given to its specialisation constants. */
#ifndef LW_OPENCL_IL_H
#define LW_OPENCL_IL_H

#include "frontend/protocol/message.h"
#include "runtime/opencl/programs/program.h"

/* The versions that the device takes: none, if cl_khr_il_program is hidden. */
cl_int lw_answer_il_names(struct lw_query query);
cl_int lw_answer_il_versions(struct lw_query query);

/* Both take NULL. */
void lw_free_il(struct lw_il *il);
cl_int lw_answer_il(struct lw_query query, const struct lw_il *il);

/* Under the lock. */
void lw_request_il(struct lw_message *request, const struct lw_il *il);

#endif
