/* Events: their status, times and callbacks. */
#include "runtime/opencl/commands/schedule.h"
#include "runtime/opencl/support/lock.h"

#include <stdlib.h>

void lw_forget_callbacks(cl_event event)
{
    for (struct lw_callback *callback; (callback = event->callbacks); free(callback))
        event->callbacks = callback->next;
}

/* A user event that is released unset can never be set: what waits for it fails, and does not hang.
 */
static void destroy_event(void *object)
{
    cl_event event = object;
    lw_forget_callbacks(event);
    if (!event->queue)
        lw_finish_event(event, CL_INVALID_EVENT);
    lw_drop(event->queue);
}

struct lw_class lw_events = {.name = "event",
                             .invalid = CL_INVALID_EVENT,
                             .size = sizeof(struct _cl_event),
                             .destroy = destroy_event};

cl_event lw_create_event(cl_context context, cl_command_queue queue, cl_command_type type)
{
    cl_event event = lw_create(&lw_events, context);
    if (!event)
        return NULL;
    event->queue = lw_hold(queue);
    event->type = type;
    event->is_profiled = queue && queue->flags & CL_QUEUE_PROFILING_ENABLE;
    atomic_init(&event->status, CL_SUBMITTED);
    STAILQ_INIT(&event->waiters);
    return event;
}

static cl_int create_user_event(cl_context context, cl_event *event)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK_ALLOCATED(*event = lw_create_event(context, NULL, CL_COMMAND_USER));
    return CL_SUCCESS;
}

cl_event clCreateUserEvent(cl_context context, cl_int *errcode_ret)
{
    cl_event event = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_user_event(context, &event));
    return event;
}

cl_int clSetUserEventStatus(cl_event event, cl_int execution_status)
{
    LW_ENTER(event);
    LW_CHECK_HANDLE(lw_events, event);
    LW_CHECK(!event->queue, CL_INVALID_EVENT, "not a user event");
    LW_CHECK(execution_status <= CL_COMPLETE, CL_INVALID_VALUE, "neither complete nor an error");
    bool is_first = lw_finish_event(lw_hold(event), execution_status);
    lw_drop(event);
    LW_CHECK(is_first, CL_INVALID_OPERATION, "the status has been set before");
    return CL_SUCCESS;
}

cl_int lw_check_events(cl_uint count, const cl_event *events)
{
    LW_CHECK(count && events, CL_INVALID_VALUE, "there are no events");
    for (cl_uint i = 0; i < count; i++) {
        LW_CHECK_HANDLE(lw_events, events[i]);
        LW_CHECK(events[i]->object.context == events[0]->object.context, CL_INVALID_CONTEXT,
                 "the events are of different contexts");
    }
    return CL_SUCCESS;
}

cl_int clWaitForEvents(cl_uint num_events, const cl_event *event_list)
{
    LW_ENTER(num_events && event_list ? event_list[0] : NULL);
    LW_TRY(lw_check_events(num_events, event_list));
    /* A callback may release any of them meanwhile. */
    for (cl_uint i = 0; i < num_events; i++)
        lw_hold(event_list[i]);
    bool has_failure = false;
    for (cl_uint i = 0; i < num_events; i++) {
        has_failure |= lw_await(event_list[i]) != CL_COMPLETE;
        lw_drop(event_list[i]);
    }
    LW_CHECK(!has_failure, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "an event failed");
    return CL_SUCCESS;
}

/* Callbacks are kept in the order in which they fall due. */
static struct lw_callback *take_due_callback(cl_event event)
{
    LW_LOCKED;
    struct lw_callback *callback = event->callbacks;
    if (!callback || callback->status < event->status)
        return NULL;
    event->callbacks = callback->next;
    return callback;
}

void lw_call_back(cl_event event)
{
    lw_hold(event);
    for (struct lw_callback *callback; (callback = take_due_callback(event)); free(callback)) {
        cl_int status = event->status;
        callback->function(event, status < 0 ? status : callback->status, callback->user_data);
    }
    lw_drop(event);
}

/* Once the callback is listed, another thread may call it, and it may release the event. */
static void add_callback(cl_event event, struct lw_callback *callback)
{
    lw_hold(event);
    lw_lock();
    struct lw_callback **place = &event->callbacks;
    while (*place && (*place)->status >= callback->status)
        place = &(*place)->next;
    callback->next = *place;
    *place = callback;
    lw_unlock();
    lw_call_back(event);
    lw_drop(event);
}

cl_int clSetEventCallback(cl_event event, cl_int command_exec_callback_type,
                          lw_event_callback *pfn_notify, void *user_data)
{
    cl_int status = command_exec_callback_type;
    LW_ENTER(event);
    LW_CHECK_HANDLE(lw_events, event);
    LW_CHECK(pfn_notify, CL_INVALID_VALUE, "the callback is NULL");
    LW_CHECK(CL_COMPLETE <= status && status <= CL_SUBMITTED, CL_INVALID_VALUE,
             "the status is not submitted, running or complete");
    struct lw_callback *callback = malloc(sizeof *callback);
    LW_CHECK_ALLOCATED(callback);
    *callback = (struct lw_callback){pfn_notify, user_data, status, NULL};
    add_callback(event, callback);
    return CL_SUCCESS;
}

cl_int clGetEventInfo(cl_event event, cl_event_info param_name, size_t param_value_size,
                      void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(event);
    LW_CHECK_HANDLE(lw_events, event);
    switch (param_name) {
    case CL_EVENT_COMMAND_QUEUE:
        return LW_ANSWER(query, cl_command_queue, event->queue);
    case CL_EVENT_CONTEXT:
        return LW_ANSWER(query, cl_context, event->object.context);
    case CL_EVENT_COMMAND_TYPE:
        return LW_ANSWER(query, cl_command_type, event->type);
    case CL_EVENT_COMMAND_EXECUTION_STATUS:
        return LW_ANSWER(query, cl_int, event->status);
    case CL_EVENT_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, event->object.references);
    }
    return lw_unknown_query(param_name);
}

cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info param_name,
                               size_t param_value_size, void *param_value,
                               size_t *param_value_size_ret)
{
    /* From CL_PROFILING_COMMAND_QUEUED to CL_PROFILING_COMMAND_COMPLETE. */
    static const cl_int statuses[] = {CL_QUEUED, CL_SUBMITTED, CL_RUNNING, CL_COMPLETE,
                                      CL_COMPLETE};
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(event);
    LW_CHECK_HANDLE(lw_events, event);
    LW_CHECK(event->is_profiled, CL_PROFILING_INFO_NOT_AVAILABLE, "not from a profiling queue");
    LW_CHECK(event->status == CL_COMPLETE, CL_PROFILING_INFO_NOT_AVAILABLE, "not complete");
    cl_uint index = param_name - CL_PROFILING_COMMAND_QUEUED;
    return index < LW_COUNT(statuses) ? LW_ANSWER(query, cl_ulong, event->times[statuses[index]])
                                      : lw_unknown_query(param_name);
}
