/* The SPIR-V module of a program, with the values given to its specialisation constants. */
#ifndef LW_OPENCL_IL_H
#define LW_OPENCL_IL_H

#include "frontend/protocol/message.h"
#include "runtime/opencl/programs/program.h"

#define LW_IL_VERSIONS \
    "SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 SPIR-V_1.3 SPIR-V_1.4 SPIR-V_1.5 SPIR-V_1.6"
extern const cl_name_version lw_il_versions[7];

/* Both take NULL. */
void lw_free_il(struct lw_il *il);
cl_int lw_answer_il(struct lw_query query, const struct lw_il *il);

/* Under the lock. */
void lw_request_il(struct lw_message *request, const struct lw_il *il);

#endif
