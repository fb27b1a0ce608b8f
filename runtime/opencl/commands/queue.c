/* Command queues, with their markers and barriers. */
#include "runtime/opencl/commands/schedule.h"

enum { DEVICE_QUEUE_FLAGS = CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT };

struct lw_class lw_queues = {.name = "command queue",
                             .invalid = CL_INVALID_COMMAND_QUEUE,
                             .size = sizeof(struct _cl_command_queue)};

static cl_int check_flags(cl_command_queue_properties flags)
{
    LW_CHECK(!(flags & ~(LW_QUEUE_FLAGS | DEVICE_QUEUE_FLAGS)), CL_INVALID_VALUE, "unknown flags");
    LW_CHECK(!(flags & CL_QUEUE_ON_DEVICE_DEFAULT) || flags & CL_QUEUE_ON_DEVICE, CL_INVALID_VALUE,
             "a default queue must be on the device");
    LW_CHECK(!(flags & CL_QUEUE_ON_DEVICE), CL_INVALID_QUEUE_PROPERTIES,
             "the device has no queues of its own");
    return CL_SUCCESS;
}

static cl_int create_queue(cl_context context, cl_device_id device, const cl_properties *list,
                           cl_command_queue_properties flags, cl_command_queue *queue)
{
    static const cl_properties names[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_SIZE, 0};
    struct lw_properties properties;
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK_DEVICE(device);
    LW_TRY(lw_read_properties(&properties, list, names, CL_INVALID_VALUE));
    flags = lw_property(&properties, CL_QUEUE_PROPERTIES, flags);
    LW_TRY(check_flags(flags));
    LW_CHECK(!lw_property(&properties, CL_QUEUE_SIZE, 0), CL_INVALID_VALUE,
             "only a queue on the device has a size");

    LW_CHECK_ALLOCATED(*queue = lw_create(&lw_queues, context));
    (*queue)->properties = properties;
    (*queue)->flags = flags;
    TAILQ_INIT(&(*queue)->pending);
    TAILQ_INIT(&(*queue)->ready);
    return CL_SUCCESS;
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties properties, cl_int *errcode_ret)
{
    cl_command_queue queue = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_queue(context, device, NULL, properties, &queue));
    return queue;
}

cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device,
                                                    const cl_queue_properties *properties,
                                                    cl_int *errcode_ret)
{
    cl_command_queue queue = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create_queue(context, device, properties, 0, &queue));
    return queue;
}

cl_int clSetCommandQueueProperty(cl_command_queue command_queue,
                                 cl_command_queue_properties properties, cl_bool enable,
                                 cl_command_queue_properties *old_properties)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    LW_TRY(check_flags(properties));
    cl_command_queue_properties old = command_queue->flags,
                                new = enable ? old | properties : old & ~properties;
    if ((old ^ new) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
        lw_drain(command_queue);
    command_queue->flags = new;
    if (old_properties)
        *old_properties = old;
    return CL_SUCCESS;
}

cl_int clGetCommandQueueInfo(cl_command_queue command_queue, cl_command_queue_info param_name,
                             size_t param_value_size, void *param_value,
                             size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    switch (param_name) {
    case CL_QUEUE_CONTEXT:
        return LW_ANSWER(query, cl_context, command_queue->object.context);
    case CL_QUEUE_DEVICE:
        return LW_ANSWER(query, cl_device_id, &lw_device);
    case CL_QUEUE_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, command_queue->object.references);
    case CL_QUEUE_PROPERTIES:
        return LW_ANSWER(query, cl_command_queue_properties, command_queue->flags);
    case CL_QUEUE_PROPERTIES_ARRAY:
        return lw_answer(query, command_queue->properties.items, command_queue->properties.size);
    case CL_QUEUE_DEVICE_DEFAULT:
        return LW_ANSWER(query, cl_command_queue, NULL);
    case CL_QUEUE_SIZE:
        return lw_refuse(CL_INVALID_COMMAND_QUEUE, "only a queue on the device has a size");
    }
    return lw_unknown_query(param_name);
}

/* Every command is submitted as it is enqueued. */
cl_int clFlush(cl_command_queue command_queue)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    return CL_SUCCESS;
}

cl_int clFinish(cl_command_queue command_queue)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    lw_drain(command_queue);
    return CL_SUCCESS;
}

cl_int lw_check_context(const struct lw_order *order, const void *object)
{
    const struct lw_object *header = object;
    LW_CHECK(header->context == order->queue->object.context, CL_INVALID_CONTEXT,
             "the %s and the queue are of different contexts", header->class->name);
    return CL_SUCCESS;
}

cl_int lw_check_order(const struct lw_order *order)
{
    LW_CHECK_HANDLE(lw_queues, order->queue);
    LW_CHECK(!order->wait_count == !order->wait_list, CL_INVALID_EVENT_WAIT_LIST,
             "the wait list and its count disagree");
    for (cl_uint i = 0; i < order->wait_count; i++) {
        LW_CHECK(lw_is(&lw_events, order->wait_list[i]), CL_INVALID_EVENT_WAIT_LIST,
                 "item %u of the wait list is not a live event", i);
        LW_TRY(lw_check_context(order, order->wait_list[i]));
    }
    return CL_SUCCESS;
}

static cl_int enqueue_fence(const struct lw_order *order)
{
    LW_TRY(lw_check_order(order));
    return lw_enqueue_nothing(order);
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list,
                                   const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return enqueue_fence(LW_ORDER(CL_COMMAND_MARKER, CL_FALSE));
}

cl_int clEnqueueBarrierWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list,
                                    const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return enqueue_fence(LW_ORDER(CL_COMMAND_BARRIER, CL_FALSE));
}

cl_int clEnqueueMarker(cl_command_queue command_queue, cl_event *event)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    LW_CHECK(event, CL_INVALID_VALUE, "no room for the event");
    return lw_enqueue_nothing(
        &(struct lw_order){.queue = command_queue, .type = CL_COMMAND_MARKER, .event = event});
}

cl_int clEnqueueBarrier(cl_command_queue command_queue)
{
    LW_ENTER(command_queue);
    return enqueue_fence(&(struct lw_order){.queue = command_queue, .type = CL_COMMAND_BARRIER});
}

cl_int clEnqueueWaitForEvents(cl_command_queue command_queue, cl_uint num_events,
                              const cl_event *event_list)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    LW_TRY(lw_check_events(num_events, event_list));
    return enqueue_fence(&(struct lw_order){command_queue, CL_COMMAND_BARRIER, CL_FALSE, num_events,
                                            event_list, NULL});
}
