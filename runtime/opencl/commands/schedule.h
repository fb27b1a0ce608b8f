/* Queues and events, and the scheduler that moves them along. What changes in either is guarded by
 * the driver's lock. */
#ifndef LW_SCHEDULE_H
#define LW_SCHEDULE_H

#include "runtime/opencl/commands/command.h"

#include <pthread.h>

TAILQ_HEAD(lw_event_list, _cl_event);

struct _cl_command_queue {
    struct lw_object object;
    struct lw_properties properties;
    _Atomic cl_command_queue_properties flags;
    struct lw_event_list pending; /* every command that is not done, oldest first */
    struct lw_event_list ready;   /* those that nothing blocks and no thread has taken */
    cl_event barrier;             /* the latest, while it is pending */
    bool is_served;               /* it has a worker, or is listed for one */
    STAILQ_ENTRY(_cl_command_queue) link;
};

typedef void lw_event_callback(cl_event event, cl_int status, void *user_data);

struct lw_callback {
    lw_event_callback *function;
    void *user_data;
    cl_int status; /* that it waits for */
    struct lw_callback *next;
};

/* One event's wait for another. */
struct lw_edge {
    cl_event waiter;
    bool shares_failure;
    STAILQ_ENTRY(lw_edge) link;
};

struct _cl_event {
    struct lw_object object;
    cl_command_queue queue; /* held; NULL in a user event */
    cl_command_type type;
    atomic_int status;
    bool is_profiled;
    cl_ulong times[CL_QUEUED + 1]; /* when it took each status */
    struct lw_callback *callbacks;
    STAILQ_HEAD(, lw_edge) waiters;

    struct lw_command *command; /* with the edges that lead to this event after it */
    size_t blockers;            /* edges, and one more while it waits to be the oldest */
    bool waits_to_be_oldest, is_ready, is_doomed;
    pthread_t author, runner; /* that enqueued it; that has taken it, if any has */
    TAILQ_ENTRY(_cl_event) pending_link, ready_link;
};

extern struct lw_class lw_queues, lw_events;

/* NULL when out of memory. */
cl_event lw_create_event(cl_context context, cl_command_queue queue, cl_command_type type);

/* Checks that there are some, and that they are of one context. */
cl_int lw_check_events(cl_uint count, const cl_event *events);

/* Calls the callbacks that the event's status has made due. */
void lw_call_back(cl_event event);
void lw_forget_callbacks(cl_event event);

/* Gives an event its last status, and unblocks what waits for it. False if it had one already. */
bool lw_finish_event(cl_event event, cl_int status);

/* Returns the event's last status. */
cl_int lw_await(cl_event event);

/* Waits for the commands that the queue has now. */
void lw_drain(cl_command_queue queue);

#endif
