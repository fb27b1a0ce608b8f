/* Decides when each command runs, and on which thread.
 *
 * A command is ready when nothing blocks it. Handing it to another thread can cost more than the
 * command itself, so a thread that enqueues a brief one runs it at once, and a thread that waits
 * runs what it waits for. The rest go to workers: at most one for each queue at a time, asleep when
 * there is nothing to do. So no command needs a flush.
 *
 * The scheduler holds each event until it is done. */
#include "runtime/opencl/commands/schedule.h"

#include "runtime/opencl/support/lock.h"
#include "sim/system/clock.h"
#include "sim/system/pool.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WORKERS = 64 };

static struct scheduler {
    pthread_cond_t queue_listed, event_done;
    STAILQ_HEAD(, _cl_command_queue) queues; /* that want a worker; held */
    unsigned workers, demand;                /* queues that have or want one */
} scheduler;

static void start_afresh(void)
{
    scheduler = (struct scheduler){.queue_listed = PTHREAD_COND_INITIALIZER,
                                   .event_done = PTHREAD_COND_INITIALIZER};
    STAILQ_INIT(&scheduler.queues);
}

static void set_status(cl_event event, cl_int status)
{
    if (event->is_profiled && status >= CL_COMPLETE)
        event->times[status] = lw_now();
    event->status = status;
}

static void dispose(struct lw_command *command)
{
    if (!command)
        return;
    if (command->dispose)
        command->dispose(command);
    for (size_t i = 0; i < LW_COUNT(command->objects); i++)
        lw_drop(command->objects[i]);
    free(command);
}

/* Lets go of the lock while the command runs. */
static void run(cl_event event)
{
    struct lw_command *command = event->command;
    if (event->is_ready)
        TAILQ_REMOVE(&event->queue->ready, event, ready_link);
    event->is_ready = false;
    event->runner = pthread_self();
    if (!event->is_doomed)
        set_status(event, CL_RUNNING);
    bool has_callbacks = event->callbacks;
    lw_unlock();

    if (has_callbacks)
        lw_call_back(event);
    cl_int status = event->is_doomed ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
                    : command->run   ? command->run(command)
                                     : CL_COMPLETE;
    dispose(command);
    lw_finish_event(event, status);
    lw_drop(event);
    lw_lock();
}

static void *work(void *unused)
{
    for (;;) {
        lw_lock();
        cl_command_queue queue;
        while (!(queue = STAILQ_FIRST(&scheduler.queues)))
            lw_sleep(&scheduler.queue_listed);
        STAILQ_REMOVE_HEAD(&scheduler.queues, link);
        while (!TAILQ_EMPTY(&queue->ready))
            run(TAILQ_FIRST(&queue->ready));
        queue->is_served = false;
        scheduler.demand--;
        lw_unlock();
        lw_drop(queue);
    }
    return unused;
}

static void list_queue(cl_command_queue queue)
{
    queue->is_served = true;
    lw_hold(queue);
    STAILQ_INSERT_TAIL(&scheduler.queues, queue, link);
    scheduler.demand++;
    pthread_cond_signal(&scheduler.queue_listed);
}

static void hire_workers(void)
{
    while (scheduler.workers < scheduler.demand && scheduler.workers < MAX_WORKERS &&
           lw_start_thread(work))
        scheduler.workers++;
}

static void mark_ready(cl_event event)
{
    event->is_ready = true;
    TAILQ_INSERT_TAIL(&event->queue->ready, event, ready_link);
}

static void make_ready(cl_event event)
{
    mark_ready(event);
    if (!event->queue->is_served)
        list_queue(event->queue);
    hire_workers();
}

/* In a forked child, the commands of other threads fail. One that was running is in no known state.
 * One that such a thread enqueued, and its callbacks, may point into that thread's stack, which the
 * C library gives to the child's next thread. */
static void inherit_command(cl_event event)
{
    bool is_running = !event->blockers && !event->is_ready;
    if (is_running && pthread_equal(event->runner, pthread_self()))
        return;
    if (!pthread_equal(event->author, pthread_self())) {
        event->is_doomed = true;
        lw_forget_callbacks(event);
    }
    if (is_running) {
        event->command = NULL;
        event->is_doomed = true;
        mark_ready(event);
    }
}

/* No worker starts unless the child goes on to enqueue or to wait. */
static void inherit_queue(void *object)
{
    cl_command_queue queue = object;
    for (cl_event event = TAILQ_FIRST(&queue->pending); event;
         event = TAILQ_NEXT(event, pending_link))
        inherit_command(event);
    queue->is_served = false;
    if (!TAILQ_EMPTY(&queue->ready))
        list_queue(queue);
}

static void carry_on_in_child(void)
{
    start_afresh();
    lw_each_object(&lw_queues, inherit_queue);
}

__attribute__((constructor)) static void initialise(void)
{
    start_afresh();
    pthread_atfork(NULL, NULL, carry_on_in_child);
}

static void unblock(cl_event event)
{
    if (--event->blockers == 0)
        make_ready(event);
}

static void leave_queue(cl_event event)
{
    cl_command_queue queue = event->queue;
    TAILQ_REMOVE(&queue->pending, event, pending_link);
    if (queue->barrier == event)
        queue->barrier = NULL;
    cl_event oldest = TAILQ_FIRST(&queue->pending);
    if (oldest && oldest->waits_to_be_oldest) {
        oldest->waits_to_be_oldest = false;
        unblock(oldest);
    }
}

bool lw_finish_event(cl_event event, cl_int status)
{
    lw_lock();
    if (event->status <= CL_COMPLETE) {
        lw_unlock();
        return false;
    }
    set_status(event, status);
    for (struct lw_edge *edge = STAILQ_FIRST(&event->waiters); edge;
         edge = STAILQ_NEXT(edge, link)) {
        edge->waiter->is_doomed |= edge->shares_failure && status < 0;
        unblock(edge->waiter);
    }
    if (event->queue)
        leave_queue(event);
    bool has_callbacks = event->callbacks;
    lw_unlock();

    pthread_cond_broadcast(&scheduler.event_done);
    if (has_callbacks)
        lw_call_back(event);
    return true;
}

/* Runs only what the event needs: any other kernel may be waiting for this very thread. */
cl_int lw_await(cl_event event)
{
    LW_LOCKED;
    hire_workers();
    while (event->status > CL_COMPLETE) {
        cl_event needed = event->waits_to_be_oldest ? TAILQ_FIRST(&event->queue->pending) : event;
        if (needed->is_ready)
            run(needed);
        else
            lw_sleep(&scheduler.event_done);
    }
    return event->status;
}

/* The latest pending command that is no later than `serial`, held. */
static cl_event hold_latest(cl_command_queue queue, uint64_t serial)
{
    LW_LOCKED;
    cl_event event = TAILQ_LAST(&queue->pending, lw_event_list);
    while (event && event->object.serial > serial)
        event = TAILQ_PREV(event, lw_event_list, pending_link);
    return lw_hold(event);
}

void lw_drain(cl_command_queue queue)
{
    uint64_t serial = UINT64_MAX;
    for (cl_event event; (event = hold_latest(queue, serial)); lw_drop(event)) {
        serial = event->object.serial;
        lw_await(event);
    }
}

static void wait_for(cl_event waiter, cl_event event, struct lw_edge *edge, bool shares_failure)
{
    if (event->status <= CL_COMPLETE) {
        waiter->is_doomed |= shares_failure && event->status < 0;
        return;
    }
    *edge = (struct lw_edge){.waiter = waiter, .shares_failure = shares_failure};
    STAILQ_INSERT_TAIL(&event->waiters, edge, link);
    waiter->blockers++;
}

/* A command fails with an event of its wait list, but not with one that merely came before it in
 * the queue, so that a queue stays usable. */
static void join_queue(cl_event event, const struct lw_order *order, struct lw_edge *edges)
{
    cl_command_queue queue = order->queue;
    for (cl_uint i = 0; i < order->wait_count; i++)
        wait_for(event, order->wait_list[i], edges++, true);
    if (queue->barrier)
        wait_for(event, queue->barrier, edges, false);
    if (order->type == CL_COMMAND_BARRIER)
        queue->barrier = event;

    bool is_fence = order->type == CL_COMMAND_BARRIER || order->type == CL_COMMAND_MARKER;
    bool follows_all = !(queue->flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) ||
                       (is_fence && order->wait_count == 0);
    event->waits_to_be_oldest = follows_all && !TAILQ_EMPTY(&queue->pending);
    event->blockers += event->waits_to_be_oldest;
    TAILQ_INSERT_TAIL(&queue->pending, event, pending_link);
}

/* Returns the event with a reference for the caller, or NULL when out of memory. */
static cl_event submit(const struct lw_order *order, const struct lw_command *command, size_t size)
{
    struct lw_command *copy = malloc(size + (order->wait_count + 1UL) * sizeof(struct lw_edge));
    LW_LOCKED;
    cl_command_queue queue = order->queue;
    cl_event event = copy ? lw_create_event(queue->object.context, queue, order->type) : NULL;
    if (!event) {
        free(copy);
        return NULL;
    }
    lw_hold(event);
    event->author = pthread_self();
    event->command = memcpy(copy, command, size);
    for (size_t i = 0; i < LW_COUNT(command->objects); i++)
        lw_hold(command->objects[i]);
    set_status(event, CL_SUBMITTED);
    event->times[CL_QUEUED] = event->times[CL_SUBMITTED];

    hire_workers();
    join_queue(event, order, (struct lw_edge *)((char *)copy + size));
    if (event->blockers == 0 && (command->is_brief || order->is_blocking))
        run(event);
    else if (event->blockers == 0)
        make_ready(event);
    return event;
}

cl_int lw_enqueue(const struct lw_order *order, struct lw_command *command, size_t size)
{
    cl_event event = submit(order, command, size);
    if (!event && command->dispose)
        command->dispose(command);
    LW_CHECK_ALLOCATED(event);
    cl_int status = order->is_blocking ? lw_await(event) : CL_SUCCESS;
    if (order->event && status == CL_SUCCESS)
        *order->event = event;
    else
        lw_release(&lw_events, event);
    LW_CHECK(status == CL_SUCCESS, status, "an event in the wait list failed");
    return CL_SUCCESS;
}

cl_int lw_enqueue_nothing(const struct lw_order *order)
{
    return lw_enqueue(order, &(struct lw_command){.is_brief = true}, sizeof(struct lw_command));
}
