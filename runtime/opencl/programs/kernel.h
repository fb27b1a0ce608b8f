/* Kernel objects, and the way from an enqueued one to the machine. */
#ifndef LW_KERNEL_H
#define LW_KERNEL_H

#include "runtime/opencl/commands/command.h"
#include "runtime/opencl/programs/program.h"

/* Where an argument's memory came from. A kernel must not keep its arguments alive, so this is no
 * hold: the serial number tells whether the object still lives. */
struct lw_binding {
    bool is_set;
    void *object; /* or NULL */
    uint64_t serial;
};

/* A kernel's arguments, in one block that `items` starts. */
struct lw_arguments {
    struct lw_argument *items;
    struct lw_binding *bindings;
};

struct _cl_kernel {
    struct lw_object object;
    cl_program program; /* held */
    const struct lw_bytecode *code;
    const struct lw_kernel *entry;
    struct lw_arguments arguments;
    _Atomic uint64_t brief_items; /* how many make a brief launch, to judge by the last one */
};

extern struct lw_class lw_kernels;

static inline unsigned lw_width(cl_kernel kernel)
{
    return lw_kernel_width(kernel->entry, lw_settings.width);
}

/* argument.c */

/* Makes a block for a kernel, which is unset or a copy. False when out of memory. */
bool lw_make_arguments(struct lw_arguments *arguments, cl_kernel kernel,
                       const struct lw_arguments *original);

/* With the local buffers that are set so far. */
cl_ulong lw_local_bytes(cl_kernel kernel);

/* Checks that the arguments can be launched, and gives a copy that holds their objects. */
cl_int lw_hold_arguments(cl_kernel kernel, struct lw_arguments *copy);
void lw_drop_arguments(cl_kernel kernel, struct lw_arguments *copy);

/* launch.c */

/* Enqueues a launch whose sizes are filled in and checked. */
cl_int lw_enqueue_launch(const struct lw_order *order, cl_kernel kernel,
                         const struct lw_launch *sizes);

#endif
