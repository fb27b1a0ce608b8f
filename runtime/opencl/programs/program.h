/* Program objects. */
#ifndef LW_OPENCL_PROGRAM_H
#define LW_OPENCL_PROGRAM_H

#include "runtime/opencl/platform/platform.h"
#include "runtime/opencl/programs/binary.h"

/* All but the source is under the lock, and stays as it is while the program has kernels. */
struct _cl_program {
    struct lw_object object;
    char *source; /* NULL if it came from SPIR-V, a binary or a link */
    size_t source_size;
    struct lw_il *il; /* or NULL */
    bool is_linked;

    cl_build_status status;
    char *options, *log;
    struct lw_binary binary;
    struct lw_program *executable;
    unsigned kernel_count;
};

extern struct lw_class lw_programs;

/* NULL when out of memory. */
cl_program lw_create_program(cl_context context);

#define LW_ARGUMENT_INFO_OPTION "-cl-kernel-arg-info"

/* Whether that option was given to this build, or to one that made the binary. */
bool lw_has_argument_info(cl_program program);

#define LW_CHECK_BUILT(program) \
    LW_CHECK((program)->executable, CL_INVALID_PROGRAM_EXECUTABLE, "the program is not built")

#endif
