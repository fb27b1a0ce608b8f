/* Checks, as a host program meets them. With an argument, it is a program for command.sh to run. */
#include "tests/support/host.h"

#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

enum { BYTES = 1 << 20, GROUP = 256 };
enum phase { WORKING, WAITING, RELEASED };

/* Each byte has two readers and then a writer, in each round. The last work-item waits for the
 * host. */
static const char source[] =
    "kernel void churn(global uchar *bytes, global atomic_int *phase, int rounds) {"
    "    size_t id = get_global_id(0);"
    "    for (int i = 0; i < rounds; i++) {"
    "        uchar sum = bytes[id ^ 1] + bytes[id ^ 32];"
    "        barrier(CLK_GLOBAL_MEM_FENCE);"
    "        bytes[id] = sum;"
    "        barrier(CLK_GLOBAL_MEM_FENCE);"
    "    }"
    "    if (id + 1 == get_global_size(0))"
    "        for (atomic_store(phase, 1); atomic_load(phase) != 2;) ;"
    "}"
    "kernel void shift(global int *to, global int *from) {"
    "    to[get_global_id(0)] = from[get_global_id(0) ^ 1];"
    "}"
    "kernel void stall(global int *flag) { while (*flag) ; }";

static struct host host;

static cl_kernel build(const char *name)
{
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0", name);
    if (!kernel)
        exit(EXIT_FAILURE);
    return kernel;
}

static bool is_interrupt_caught(void)
{
    struct sigaction action;
    sigaction(SIGINT, NULL, &action);
    return action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
}

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Calls `meanwhile` when the kernel has done its work and waits. Returns the heap that it then
 * held. */
static size_t churn(int rounds, void (*meanwhile)(void))
{
    static unsigned char zeros[BYTES];
    cl_kernel kernel = build("churn");
    cl_mem bytes = host_pass_buffer(&host, kernel, 0, zeros, sizeof zeros);
    atomic_int *phase = clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS,
                                   sizeof *phase, 0);
    *phase = WORKING;
    HOST_CHECK(clSetKernelArgSVMPointer(kernel, 1, phase));
    HOST_CHECK(clSetKernelArg(kernel, 2, sizeof rounds, &rounds));

    size_t before = heap_in_use();
    cl_event event;
    HOST_CHECK(clEnqueueNDRangeKernel(host.queue, kernel, 1, NULL, &(size_t){BYTES},
                                      &(size_t){GROUP}, 0, NULL, &event));
    HOST_CHECK(clFlush(host.queue));
    while (*phase != WAITING)
        usleep(1000);
    size_t held = heap_in_use() - before;
    if (meanwhile)
        meanwhile();
    *phase = RELEASED;
    HOST_CHECK(clWaitForEvents(1, &event));

    clReleaseEvent(event);
    clSVMFree(host.context, phase);
    clReleaseMemObject(bytes);
    clReleaseKernel(kernel);
    return held;
}

/* Long enough for several probes. */
static void dawdle(void)
{
    usleep(200000);
    assert_false(is_interrupt_caught());
}

static void a_kernel_may_wait_for_the_host(void **state)
{
    (void)state;
    churn(0, dawdle);
}

static void shadow_memory_is_bounded(void **state)
{
    (void)state;
    size_t few = churn(1, NULL), many = churn(3, NULL);
    /* A sanitizer has its own allocator. cmocka reports a skip as "not ok". */
    if (few == 0)
        return;
    assert_in_range(few, BYTES, 16 * BYTES);
    assert_in_range(many, BYTES, few + BYTES / 8);
}

static void a_context_outlives_an_endless_loop(void **state)
{
    (void)state;
    cl_kernel kernel = build("stall");
    for (cl_int flag = 1; flag >= 0; flag--) {
        cl_mem buffer = host_pass_buffer(&host, kernel, 0, &flag, sizeof flag);
        assert_int_equal(host_run(&host, kernel, 1, &(size_t){1}, NULL) < 0, flag);
        clReleaseMemObject(buffer);
    }
    clReleaseKernel(kernel);
}

static void pass_one_buffer_twice(void)
{
    cl_kernel kernel = build("shift");
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, (cl_int[2]){0}, sizeof(cl_int[2]));
    HOST_CHECK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffer));
    HOST_CHECK(host_run(&host, kernel, 1, &(size_t){2}, NULL));
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
}

static void interrupt_self(void)
{
    while (!is_interrupt_caught())
        usleep(1000);
    raise(SIGINT);
    sleep(60);
}

int main(int count, char **arguments)
{
    static const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kernel_may_wait_for_the_host),
        cmocka_unit_test(shadow_memory_is_bounded),
        cmocka_unit_test(a_context_outlives_an_endless_loop),
    };
    int failures = 0;
    if (count == 1)
        setenv("LANEWISE_CHECK", "data-race", true);
    host = host_open();
    if (count == 1)
        failures = cmocka_run_group_tests(tests, NULL, NULL);
    else if (strcmp(arguments[1], "alias") == 0)
        pass_one_buffer_twice();
    else
        churn(0, interrupt_self);
    host_close(&host);
    return failures != 0;
}
