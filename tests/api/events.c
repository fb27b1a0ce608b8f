/* The order of commands, and what their events say. */
#include "tests/api/common.h"

#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>

static cl_mem cell; /* one int */

static int open_cell(void **state)
{
    cell = new_buffer(0, sizeof(int), NULL);
    return 0;
}

static int close_cell(void **state)
{
    return clReleaseMemObject(cell);
}

/* Takes over the reference to `after`, if there is one. */
static cl_event store(cl_command_queue queue, int value, cl_event after)
{
    cl_event event;
    assert_ok(clEnqueueFillBuffer(queue, cell, &value, sizeof value, 0, sizeof value, !!after,
                                  after ? &after : NULL, &event));
    if (after)
        assert_ok(clReleaseEvent(after));
    return event;
}

static cl_event retained(cl_event event)
{
    assert_ok(clRetainEvent(event));
    return event;
}

/* These two release the event. */
static void open_gate(cl_event gate, cl_int outcome)
{
    assert_ok(clSetUserEventStatus(gate, outcome));
    assert_int_equal(clSetUserEventStatus(gate, outcome), CL_INVALID_OPERATION);
    assert_ok(clReleaseEvent(gate));
}

static cl_int await(cl_event event)
{
    cl_int outcome = clWaitForEvents(1, &event);
    assert_ok(clReleaseEvent(event));
    return outcome;
}

static void in_order_queues_wait_their_turn(void **state)
{
    cl_event gate = new_user_event(), first = store(host.queue, 1, retained(gate)),
             second = store(host.queue, 2, NULL);
    assert_int_equal(status_of(second), CL_SUBMITTED);
    open_gate(gate, CL_COMPLETE);
    assert_ok(await(second));
    assert_int_equal(status_of(first), CL_COMPLETE);
    assert_int_equal(read_int(cell, 0), 2);
    assert_ok(clReleaseEvent(first));
}

static void out_of_order_queues_overtake_up_to_a_barrier(void **state)
{
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_event gate = new_user_event(), held = store(queue, 1, retained(gate)), marker;
    assert_ok(clEnqueueMarkerWithWaitList(queue, 0, NULL, &marker));
    assert_ok(await(store(queue, 2, NULL)));
    assert_ok(clEnqueueBarrierWithWaitList(queue, NO_EVENTS));
    cl_event last = store(queue, 3, NULL);
    assert_int_equal(status_of(marker), CL_SUBMITTED);
    assert_int_equal(status_of(last), CL_SUBMITTED);
    assert_int_equal(read_int(cell, 0), 2);

    open_gate(gate, CL_COMPLETE);
    assert_ok(clFinish(queue));
    assert_int_equal(read_int(cell, 0), 3);
    assert_ok(await(held) | await(marker) | await(last));
    assert_ok(clReleaseCommandQueue(queue));
}

static void a_chain_crosses_released_queues_with_no_flush(void **state)
{
    enum { QUEUES = 100 };
    cl_event gate = new_user_event(), last = retained(gate);
    for (int i = 1; i <= QUEUES; i++) {
        cl_command_queue queue = new_queue(0);
        last = store(queue, i, last);
        assert_ok(clReleaseCommandQueue(queue));
    }
    open_gate(gate, CL_COMPLETE);
    while (status_of(last) != CL_COMPLETE)
        sched_yield();
    assert_int_equal(read_int(cell, 0), QUEUES);
    assert_ok(clReleaseEvent(last));
}

static void failure_follows_wait_lists_only(void **state)
{
    cl_event gate = new_user_event();
    cl_event doomed = store(host.queue, 2, store(host.queue, 1, retained(gate)));
    open_gate(gate, -7);
    assert_int_equal(read_int(cell, 0), 0);
    int value;
    assert_int_equal(clEnqueueReadBuffer(host.queue, cell, CL_TRUE, 0, 4, &value, 1, &doomed, NULL),
                     CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    assert_int_equal(await(doomed), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    assert_ok(await(store(host.queue, 3, NULL)));
}

static void an_abandoned_user_event_fails_its_waiters(void **state)
{
    assert_int_equal(await(store(host.queue, 1, new_user_event())),
                     CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
}

struct calls {
    cl_int statuses[3];
    int count;
    sem_t made;
};

static void note_call(cl_event event, cl_int reached, void *context)
{
    struct calls *calls = context;
    calls->statuses[calls->count++] = reached;
    sem_post(&calls->made);
}

static void check_callbacks(cl_int outcome, const cl_int expected[3])
{
    struct calls calls = {0};
    sem_init(&calls.made, 0, 0);
    cl_event gate = new_user_event(), event = store(host.queue, 1, retained(gate));
    for (cl_int awaited = CL_COMPLETE; awaited <= CL_SUBMITTED; awaited++)
        assert_ok(clSetEventCallback(event, awaited, note_call, &calls));
    assert_ok(clReleaseEvent(event));
    open_gate(gate, outcome);
    for (int i = 0; i < 3; i++)
        sem_wait(&calls.made);
    assert_memory_equal(calls.statuses, expected, sizeof calls.statuses);
    sem_destroy(&calls.made);
}

static void callbacks_come_in_order_even_on_failure(void **state)
{
    enum { FAILED = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST };
    check_callbacks(CL_COMPLETE, (cl_int[]){CL_SUBMITTED, CL_RUNNING, CL_COMPLETE});
    check_callbacks(-1, (cl_int[]){CL_SUBMITTED, FAILED, FAILED});
}

static void profiles_rise_between_host_times(void **state)
{
    cl_command_queue queue = new_queue(CL_QUEUE_PROFILING_ENABLE);
    cl_ulong time, end;
    assert_ok(clGetHostTimer(host.device, &time));
    cl_event gate = new_user_event(), event = store(queue, 1, retained(gate));
    assert_int_equal(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, 0, NULL, NULL),
                     CL_PROFILING_INFO_NOT_AVAILABLE);
    open_gate(gate, CL_COMPLETE);
    assert_ok(clFinish(queue));
    assert_ok(clGetHostTimer(host.device, &end));
    for (int name = CL_PROFILING_COMMAND_QUEUED; name <= CL_PROFILING_COMMAND_COMPLETE; name++) {
        cl_ulong next = QUERY(cl_ulong, clGetEventProfilingInfo, event, name);
        assert_in_range(next, time, end);
        time = next;
    }
    assert_ok(clReleaseEvent(event));
    assert_ok(clReleaseCommandQueue(queue));
}

/* The first round is quick, which must not tempt the driver to run the second in the enqueue. */
static void a_kernel_may_wait_for_the_host(void **state)
{
    cl_kernel kernel =
        new_kernel("kernel void k(global atomic_int *flags) {"
                   "  atomic_store(&flags[0], 1); while (!atomic_load(&flags[1])); }");
    atomic_int *flags = clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS,
                                   2 * sizeof *flags, 0);
    cl_command_queue queue = new_queue(0);
    assert_ok(clSetKernelArgSVMPointer(kernel, 0, flags));
    for (int round = 0; round < 2; round++) {
        flags[0] = 0;
        flags[1] = round == 0;
        assert_ok(launch(queue, kernel, 1, NULL));
        while (!flags[0])
            sched_yield();
        assert_ok(await(store(host.queue, 1, NULL)));
        flags[1] = 1;
        assert_ok(clFinish(queue));
    }
    clSVMFree(host.context, flags);
    assert_ok(clReleaseCommandQueue(queue));
    assert_ok(clReleaseKernel(kernel));
}

#define CELL_TEST(test) cmocka_unit_test_setup_teardown(test, open_cell, close_cell)

int main(void)
{
    return RUN_TESTS(CELL_TEST(in_order_queues_wait_their_turn),
                     CELL_TEST(out_of_order_queues_overtake_up_to_a_barrier),
                     CELL_TEST(a_chain_crosses_released_queues_with_no_flush),
                     CELL_TEST(failure_follows_wait_lists_only),
                     CELL_TEST(an_abandoned_user_event_fails_its_waiters),
                     CELL_TEST(callbacks_come_in_order_even_on_failure),
                     CELL_TEST(profiles_rise_between_host_times),
                     CELL_TEST(a_kernel_may_wait_for_the_host));
}
