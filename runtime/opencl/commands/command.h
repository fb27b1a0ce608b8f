/* Commands, as the entry points that enqueue them see them. */
#ifndef LW_COMMAND_H
#define LW_COMMAND_H

#include "runtime/opencl/platform/platform.h"

/* What every clEnqueue* is told of when its command is to run. */
struct lw_order {
    cl_command_queue queue;
    cl_command_type type;
    cl_bool is_blocking;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
};

/* From the parameters of an entry point, by the names that the specification gives them. */
#define LW_ORDER(type, is_blocking)                                                      \
    (&(const struct lw_order){command_queue, type, is_blocking, num_events_in_wait_list, \
                              event_wait_list, event})

/* The first member of each kind of command. */
struct lw_command {
    /* Returns CL_COMPLETE, or the error that the event is to have. NULL does nothing. */
    cl_int (*run)(struct lw_command *command);
    /* Called once, whether or not the command ran. May be NULL. */
    void (*dispose)(struct lw_command *command);
    void *objects[2]; /* lw_enqueue holds these until the command is done */
    /* It costs about as much to wake a thread as to run this, and it never waits for the host. */
    bool is_brief;
};

/* Checks the queue and the wait list. */
cl_int lw_check_order(const struct lw_order *order);

/* Checks that an object belongs to the queue's context. */
cl_int lw_check_context(const struct lw_order *order, const void *object);

/* Takes a copy of the `size` bytes of a command, whose order has been checked. */
cl_int lw_enqueue(const struct lw_order *order, struct lw_command *command, size_t size);

/* For a command that only takes its turn, because the host and the device share all memory. */
cl_int lw_enqueue_nothing(const struct lw_order *order);

#endif
