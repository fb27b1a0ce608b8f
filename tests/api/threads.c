/* Many threads on one context. Each does rounds of every kind of work, on queues, buffers, programs
 * and events of its own and on shared ones, and checks what comes out. cmocka is for one thread
 * only, so the others end the program when something is wrong. */
#include "tests/api/common.h"

#include <err.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 8, ROUNDS = 120, ITEMS = 512, GROUP = 64, BYTES = ITEMS * sizeof(int) };

#define EXPECT(condition) ((condition) ? (void)0 : errx(EXIT_FAILURE, "not so: %s", #condition))

/* For a call that returns a handle, and passes &error. */
#define MADE(call)                \
    ({                            \
        cl_int error;             \
        void *handle = call;      \
        host_check(error, #call); \
        handle;                   \
    })

static const char source[] =
    "kernel void fill(global int *out, int base) { out[get_global_id(0)] = base + OFFSET + "
    "get_global_id(0); }"
    "kernel void count(global int *total) { atomic_inc(total); }";

static struct {
    cl_program program;
    cl_kernel count; /* its argument never changes, so any thread may launch it */
    cl_command_queue queues[2];
    cl_mem total, parent;
    _Atomic(cl_event) baton; /* the latest launch of `count`, which the next must wait for */
    atomic_int counted;
} shared;

struct worker {
    pthread_t thread;
    int index, base; /* no two rounds of any threads have the same base */
    cl_command_queue own, queue;
    cl_kernel fill;
    sem_t called_back;
};

static void expect_filled(const int *values, int base)
{
    for (int i = 0; i < ITEMS; i++)
        EXPECT(values[i] == base + i);
}

static cl_event enqueue(cl_command_queue queue, cl_kernel kernel, cl_event after)
{
    cl_event done;
    HOST_CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){ITEMS}, &(size_t){GROUP},
                                      after != NULL, after ? &after : NULL, &done));
    return done;
}

static cl_event fill(struct worker *worker, cl_kernel kernel, cl_mem buffer, cl_event after)
{
    HOST_CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    HOST_CHECK(clSetKernelArg(kernel, 1, sizeof worker->base, &worker->base));
    return enqueue(worker->queue, kernel, after);
}

/* Reads on the thread's own queue, and releases both the buffer and the event. */
static void read_back(struct worker *worker, cl_mem buffer, cl_event filled, int base)
{
    int values[ITEMS];
    HOST_CHECK(
        clEnqueueReadBuffer(worker->own, buffer, CL_TRUE, 0, BYTES, values, 1, &filled, NULL));
    expect_filled(values, base);
    HOST_CHECK(clReleaseEvent(filled) | clReleaseMemObject(buffer));
}

static cl_mem any_buffer(void)
{
    return MADE(clCreateBuffer(host.context, 0, BYTES, NULL, &error));
}

static cl_program build(int offset)
{
    char options[32];
    snprintf(options, sizeof options, "-DOFFSET=%d", offset);
    cl_program program =
        MADE(clCreateProgramWithSource(host.context, 1, &(const char *){source}, NULL, &error));
    HOST_CHECK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
    return program;
}

/* The launch is all that holds the program by the time it runs. */
static void builds(struct worker *worker)
{
    cl_program program = build(worker->base);
    cl_kernel kernel = MADE(clCreateKernel(program, "fill", &error));
    cl_mem buffer = any_buffer();
    cl_event filled = fill(worker, kernel, buffer, NULL);
    HOST_CHECK(clReleaseProgram(program) | clReleaseKernel(kernel));
    read_back(worker, buffer, filled, 2 * worker->base);
}

static void makes_kernels(struct worker *worker)
{
    cl_kernel first = MADE(clCreateKernel(shared.program, "fill", &error));
    cl_kernel clone = MADE(clCloneKernel(first, &error));
    cl_mem buffer = any_buffer();
    HOST_CHECK(clReleaseKernel(first));
    read_back(worker, buffer, fill(worker, clone, buffer, NULL), worker->base);
    HOST_CHECK(clReleaseKernel(clone));
}

static void CL_CALLBACK open_gate(cl_event event, cl_int outcome, void *gate)
{
    EXPECT(outcome == CL_COMPLETE);
    HOST_CHECK(clSetUserEventStatus(gate, CL_COMPLETE) | clReleaseEvent(gate));
}

static void CL_CALLBACK note_destruction(cl_mem buffer, void *worker)
{
    sem_post(&((struct worker *)worker)->called_back);
}

/* A user event holds up a launch, perhaps on a shared queue, until a callback sets it. */
static void calls_back(struct worker *worker)
{
    cl_mem buffer = any_buffer();
    cl_event gate = MADE(clCreateUserEvent(host.context, &error)), marker;
    HOST_CHECK(clSetMemObjectDestructorCallback(buffer, note_destruction, worker));
    HOST_CHECK(clEnqueueMarkerWithWaitList(worker->own, 0, NULL, &marker));
    cl_event filled = fill(worker, worker->fill, buffer, gate);
    HOST_CHECK(clSetEventCallback(marker, CL_COMPLETE, open_gate, gate) | clReleaseEvent(marker));
    read_back(worker, buffer, filled, worker->base);
    /* The kernel may hold its argument until it is given another. */
    HOST_CHECK(clSetKernelArg(worker->fill, 0, sizeof(cl_mem), NULL));
    HOST_CHECK(clFinish(worker->queue));
    sem_wait(&worker->called_back);
}

static void cancels(struct worker *worker)
{
    cl_command_queue queue = MADE(clCreateCommandQueue(host.context, host.device, 0, &error));
    cl_event gate = MADE(clCreateUserEvent(host.context, &error));
    cl_event never = enqueue(queue, shared.count, gate);
    HOST_CHECK(clReleaseCommandQueue(queue) | clSetUserEventStatus(gate, -1));
    EXPECT(clWaitForEvents(1, &never) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    HOST_CHECK(clReleaseEvent(gate) | clReleaseEvent(never));
}

/* Each thread has its own part of one buffer. */
static void maps(struct worker *worker)
{
    cl_buffer_region region = {worker->index * BYTES, BYTES};
    cl_mem part =
        MADE(clCreateSubBuffer(shared.parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &error));
    cl_event filled = fill(worker, worker->fill, part, NULL), unmapped;
    int *values = MADE(clEnqueueMapBuffer(worker->queue, part, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                          0, BYTES, 1, &filled, NULL, &error));
    expect_filled(values, worker->base);
    for (int i = 0; i < ITEMS; i++)
        values[i] = i - worker->base;
    HOST_CHECK(clEnqueueUnmapMemObject(worker->queue, part, values, 0, NULL, &unmapped));
    HOST_CHECK(clReleaseEvent(filled));
    read_back(worker, part, unmapped, -worker->base);
}

static void shares_memory(struct worker *worker)
{
    void *values = clSVMAlloc(host.context, CL_MEM_READ_WRITE, BYTES, 0);
    HOST_CHECK(clSetKernelArgSVMPointer(worker->fill, 0, values));
    HOST_CHECK(clSetKernelArg(worker->fill, 1, sizeof worker->base, &worker->base));
    cl_event filled = enqueue(worker->queue, worker->fill, NULL), unmapped;
    HOST_CHECK(
        clEnqueueSVMMap(worker->queue, CL_TRUE, CL_MAP_READ, values, BYTES, 1, &filled, NULL));
    expect_filled(values, worker->base);
    HOST_CHECK(clEnqueueSVMUnmap(worker->queue, values, 0, NULL, &unmapped));
    HOST_CHECK(clEnqueueSVMFree(worker->own, 1, &values, NULL, NULL, 1, &unmapped, NULL));
    HOST_CHECK(clReleaseEvent(filled) | clReleaseEvent(unmapped));
}

/* Events pass from one thread to another, which waits for them and releases them. */
static void passes_the_baton(struct worker *worker)
{
    cl_event mine = MADE(clCreateUserEvent(host.context, &error));
    HOST_CHECK(clRetainEvent(mine));
    cl_event earlier = atomic_exchange(&shared.baton, mine);
    cl_event done = enqueue(worker->own, shared.count, earlier);
    HOST_CHECK(clSetEventCallback(done, CL_COMPLETE, open_gate, mine));
    HOST_CHECK(clReleaseEvent(done) | (earlier ? clReleaseEvent(earlier) : CL_SUCCESS));
    shared.counted += ITEMS;
}

static void retains_and_asks(struct worker *worker)
{
    HOST_CHECK(clRetainContext(host.context) | clRetainProgram(shared.program) |
               clRetainKernel(shared.count) | clRetainMemObject(shared.parent) |
               clRetainCommandQueue(worker->queue));
    cl_uint number;
    cl_build_status built;
    HOST_CHECK(clGetMemObjectInfo(shared.parent, CL_MEM_MAP_COUNT, sizeof number, &number, NULL));
    HOST_CHECK(
        clGetKernelInfo(shared.count, CL_KERNEL_REFERENCE_COUNT, sizeof number, &number, NULL));
    HOST_CHECK(clGetProgramBuildInfo(shared.program, host.device, CL_PROGRAM_BUILD_STATUS,
                                     sizeof built, &built, NULL));
    EXPECT(number >= 2 && built == CL_BUILD_SUCCESS);
    EXPECT(clBuildProgram(shared.program, 0, NULL, NULL, NULL, NULL) == CL_INVALID_OPERATION);
    HOST_CHECK(clFlush(worker->queue));
    HOST_CHECK(clReleaseContext(host.context) | clReleaseProgram(shared.program) |
               clReleaseKernel(shared.count) | clReleaseMemObject(shared.parent) |
               clReleaseCommandQueue(worker->queue));
}

static void *work(void *context)
{
    static void (*const jobs[])(struct worker *) = {
        builds, makes_kernels, calls_back,       cancels,
        maps,   shares_memory, passes_the_baton, retains_and_asks};
    struct worker *worker = context;
    unsigned seed = worker->index;
    sem_init(&worker->called_back, false, 0);
    worker->own = MADE(clCreateCommandQueue(host.context, host.device, 0, &error));
    worker->fill = MADE(clCreateKernel(shared.program, "fill", &error));
    for (int round = 0; round < ROUNDS; round++) {
        size_t choice = rand_r(&seed) % (COUNT(shared.queues) + 1);
        worker->queue = choice < COUNT(shared.queues) ? shared.queues[choice] : worker->own;
        worker->base = (round * THREADS + worker->index) * ITEMS;
        jobs[rand_r(&seed) % COUNT(jobs)](worker);
    }
    HOST_CHECK(clFinish(worker->own));
    HOST_CHECK(clReleaseCommandQueue(worker->own) | clReleaseKernel(worker->fill));
    return NULL;
}

static void threads_do_everything_at_once(void **state)
{
    shared.program = build(0);
    shared.count = MADE(clCreateKernel(shared.program, "count", &error));
    shared.total = host_pass_buffer(&host, shared.count, 0, &(int){0}, sizeof(int));
    shared.parent = new_buffer(0, THREADS * BYTES, NULL);
    shared.queues[0] = new_queue(CL_QUEUE_PROFILING_ENABLE);
    shared.queues[1] = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);

    static struct worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i].index = i;
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(workers[i].thread, NULL);

    assert_true(shared.counted > 0);
    assert_int_equal(read_int(shared.total, 0), shared.counted);
    assert_int_equal(QUERY(cl_uint, clGetKernelInfo, shared.count, CL_KERNEL_REFERENCE_COUNT), 1);
    assert_ok(clReleaseEvent(shared.baton) | clReleaseKernel(shared.count) |
              clReleaseProgram(shared.program) | clReleaseMemObject(shared.total) |
              clReleaseMemObject(shared.parent) | clReleaseCommandQueue(shared.queues[0]) |
              clReleaseCommandQueue(shared.queues[1]));
}

int main(void)
{
    return RUN_TESTS(TEST(threads_do_everything_at_once));
}
