/* The driver among the application's threads, and when its compilers die. */
#include "tests/api/common.h"
#include "tests/support/compilers.h"

#include <fcntl.h>
#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char counter[] = "kernel void k(global int *count) { atomic_inc(count); }";

enum { THREADS = 4, ROUNDS = 300, ITEMS = 3000 };

/* Builds a kernel, and with it adds ROUNDS * ITEMS to a buffer. cmocka is for one thread only. */
static void *count_up(void *buffer)
{
    cl_kernel kernel = host_build(&host, counter, NULL, "k");
    cl_command_queue own = clCreateCommandQueue(host.context, host.device,
                                                CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
    HOST_CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    for (int round = 0; round < ROUNDS; round += 2) {
        cl_event first;
        HOST_CHECK(launch(host.queue, kernel, ITEMS, &first));
        HOST_CHECK(
            clEnqueueNDRangeKernel(own, kernel, 1, NULL, &(size_t){ITEMS}, NULL, 1, &first, NULL));
        HOST_CHECK(clReleaseEvent(first));
        if (round % 7 == 0)
            HOST_CHECK(clFinish(round % 3 ? own : host.queue));
    }
    HOST_CHECK(clFinish(own));
    HOST_CHECK(clReleaseCommandQueue(own) | clReleaseKernel(kernel));
    return NULL;
}

static bool counts_on_threads(int count)
{
    cl_mem buffer = clCreateBuffer(host.context, 0, sizeof(int), NULL, NULL);
    pthread_t threads[THREADS];
    for (int i = 0; i < count; i++)
        pthread_create(&threads[i], NULL, count_up, buffer);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    int total;
    host_read(&host, buffer, &total, sizeof total);
    HOST_CHECK(clReleaseMemObject(buffer));
    return total == count * ROUNDS * ITEMS;
}

static void threads_share_a_context_and_a_queue(void **state)
{
    assert_true(counts_on_threads(THREADS));
}

static int running_threads(void)
{
    glob_t paths;
    int count = 0;
    glob("/proc/self/task/*/stat", 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        char line[1024];
        FILE *file = fopen(paths.gl_pathv[i], "r");
        if (!file)
            continue;
        count += fgets(line, sizeof line, file) && strstr(line, ") R ");
        fclose(file);
    }
    globfree(&paths);
    return count;
}

/* A thread that spun would keep this from ever ending. */
static void idle_threads_sleep(void **state)
{
    cl_event gate = new_user_event();
    assert_true(counts_on_threads(2));
    assert_ok(clEnqueueMarkerWithWaitList(host.queue, 1, &gate, NULL));
    while (running_threads() > 1)
        usleep(1000);
    assert_ok(clSetUserEventStatus(gate, CL_COMPLETE) | clReleaseEvent(gate));
}

static void a_compiler_killed_while_idle_is_replaced(void **state)
{
    assert_ok(clReleaseKernel(new_kernel(counter)));
    assert_true(end_compilers(getpid(), SIGKILL) > 0);
    assert_ok(clReleaseKernel(new_kernel(counter)));
}

static void *kill_the_reader(void *path)
{
    int writer = open(path, O_WRONLY);
    end_compilers(getpid(), SIGKILL);
    close(writer);
    return NULL;
}

/* The build includes a named pipe, and so is sure to be under way. */
static void a_compiler_killed_at_work_fails_one_build(void **state)
{
    char folder[] = "pipe-XXXXXX", path[64], source[128];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/pipe.h", folder);
    snprintf(source, sizeof source, "#include \"%s\"", path);
    assert_int_equal(mkfifo(path, 0600), 0);
    pthread_t killer;
    pthread_create(&killer, NULL, kill_the_reader, path);
    cl_program program = new_program(source);
    cl_int outcome = clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
    pthread_join(killer, NULL);
    unlink(path);
    rmdir(folder);

    assert_int_equal(outcome, CL_BUILD_PROGRAM_FAILURE);
    assert_non_null(strstr(build_log(program), "the compiler died: Killed"));
    assert_ok(clReleaseProgram(program) | clReleaseKernel(new_kernel(counter)));
}

int main(void)
{
    return RUN_TESTS(TEST(threads_share_a_context_and_a_queue), TEST(idle_threads_sleep),
                     TEST(a_compiler_killed_while_idle_is_replaced),
                     TEST(a_compiler_killed_at_work_fails_one_build));
}
