/* The driver in programs that have their own ways with children, signals and descriptors. Each
 * habit runs in a process that has not yet used OpenCL. */
#include "tests/api/common.h"
#include "tests/support/compilers.h"

#include <dlfcn.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <CL/cl_icd.h>

/* cmocka's assertions are for its own process. */
#define REQUIRE(condition) \
    ((condition) ? (void)0 : errx(EXIT_FAILURE, "line %d: not %s", __LINE__, #condition))

enum { ITEMS = 20000 }; /* enough for every thread of the device */

static pid_t begin(void (*habit)(void))
{
    fflush(NULL);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child > 0)
        return child;
    alarm(DEADLOCK_SECONDS);
    habit();
    _exit(0);
}

static int outcome_of(pid_t child)
{
    int outcome;
    return waitpid(child, &outcome, 0) == child ? outcome : -1;
}

static void compute(void)
{
    int count = 0;
    cl_kernel kernel =
        host_build(&host, "kernel void k(global int *n) { atomic_inc(n); }", "", "k");
    REQUIRE(kernel);
    cl_mem buffer = host_pass_buffer(&host, kernel, 0, &count, sizeof count);
    HOST_CHECK(launch(host.queue, kernel, ITEMS, NULL));
    host_read(&host, buffer, &count, sizeof count);
    REQUIRE(count == ITEMS);
    HOST_CHECK(clReleaseMemObject(buffer) | clReleaseKernel(kernel));
}

static void open_and_compute(void)
{
    host = host_open();
    compute();
}

static void outlive_the_compiler(void)
{
    open_and_compute();
    REQUIRE(end_compilers(getpid(), SIGKILL) > 0);
    compute();
}

static void leave_at_once(void)
{
    exit(0);
}

static void forks_before_first_use(void)
{
    pid_t child = begin(open_and_compute);
    open_and_compute();
    REQUIRE(outcome_of(child) == 0);
}

static void forks_after_first_use(void)
{
    open_and_compute();
    pid_t children[] = {begin(compute), begin(open_and_compute), begin(leave_at_once)};
    compute();
    for (size_t i = 0; i < COUNT(children); i++)
        REQUIRE(outcome_of(children[i]) == 0);
    compute();
}

static atomic_bool is_enough;

static void *keep_computing(void *unused)
{
    while (!is_enough)
        compute();
    return unused;
}

static void forks_among_busy_threads(void)
{
    open_and_compute();
    pthread_t threads[2];
    for (size_t i = 0; i < COUNT(threads); i++)
        pthread_create(&threads[i], NULL, keep_computing, NULL);
    for (int i = 0; i < 12; i++)
        REQUIRE(outcome_of(begin(compute)) == 0);
    is_enough = true;
    for (size_t i = 0; i < COUNT(threads); i++)
        pthread_join(threads[i], NULL);
}

static sem_t is_running, may_end;
static cl_event stalled, follower;

static void stall(cl_event event, cl_int state, void *unused)
{
    sem_post(&is_running);
    sem_wait(&may_end);
}

static void find_the_command_failed(void)
{
    REQUIRE(clWaitForEvents(1, &follower) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    REQUIRE(clWaitForEvents(1, &stalled) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    compute();
}

static void forks_while_a_command_runs(void)
{
    host = host_open();
    sem_init(&is_running, 0, 0);
    sem_init(&may_end, 0, 0);
    cl_command_queue other = clCreateCommandQueue(host.context, host.device, 0, NULL);
    cl_event gate = clCreateUserEvent(host.context, NULL);
    HOST_CHECK(clEnqueueMarkerWithWaitList(host.queue, 1, &gate, &stalled));
    HOST_CHECK(clEnqueueMarkerWithWaitList(other, 1, &stalled, &follower));
    HOST_CHECK(clSetEventCallback(stalled, CL_RUNNING, stall, NULL));
    HOST_CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    sem_wait(&is_running);
    REQUIRE(outcome_of(begin(find_the_command_failed)) == 0);
    sem_post(&may_end);
    HOST_CHECK(clWaitForEvents(1, &follower));
}

static struct {
    cl_event gate, read;
    int value, callbacks;
} foreign;

static void count_callback(cl_event event, cl_int state, void *unused)
{
    foreign.callbacks++;
}

static void *enqueue_a_read(void *buffer)
{
    HOST_CHECK(clEnqueueReadBuffer(host.queue, buffer, CL_FALSE, 0, sizeof foreign.value,
                                   &foreign.value, 1, &foreign.gate, &foreign.read));
    HOST_CHECK(clSetEventCallback(foreign.read, CL_COMPLETE, count_callback, NULL));
    return NULL;
}

static void find_the_read_dropped(void)
{
    HOST_CHECK(clSetUserEventStatus(foreign.gate, CL_COMPLETE));
    REQUIRE(clWaitForEvents(1, &foreign.read) == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    compute();
    REQUIRE(foreign.value == 0 && foreign.callbacks == 0);
}

static void forks_before_another_threads_command(void)
{
    host = host_open();
    foreign.gate = clCreateUserEvent(host.context, NULL);
    cl_mem buffer =
        clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, sizeof(int), &(int){7}, NULL);
    pthread_t thread;
    pthread_create(&thread, NULL, enqueue_a_read, buffer);
    pthread_join(thread, NULL);
    REQUIRE(outcome_of(begin(find_the_read_dropped)) == 0);
    HOST_CHECK(clSetUserEventStatus(foreign.gate, CL_COMPLETE));
    HOST_CHECK(clWaitForEvents(1, &foreign.read));
    REQUIRE(foreign.value == 7);
}

static void waits_until_no_child_is_left(void)
{
    open_and_compute();
    pid_t child = begin(leave_at_once);
    REQUIRE(wait(NULL) == child);
    REQUIRE(wait(NULL) < 0 && errno == ECHILD);
    compute();
}

static atomic_int signals;

static void count_signal(int number)
{
    signals++;
}

static void handles_sigchld(void)
{
    signal(SIGCHLD, count_signal);
    outlive_the_compiler();
    REQUIRE(signals == 0 && signal(SIGCHLD, SIG_DFL) == count_signal);
}

static void ignores_sigchld(void)
{
    signal(SIGCHLD, SIG_IGN);
    outlive_the_compiler();
    REQUIRE(signal(SIGCHLD, SIG_DFL) == SIG_IGN);
}

static void has_each_way_with_sigpipe(void)
{
    const sighandler_t ways[] = {SIG_DFL, SIG_IGN, count_signal};
    for (size_t i = 0; i < COUNT(ways); i++) {
        signal(SIGPIPE, ways[i]);
        outlive_the_compiler();
        REQUIRE(signals == 0 && signal(SIGPIPE, SIG_DFL) == ways[i]);
    }
}

static void blocks_sigpipe_and_sigchld(void)
{
    sigset_t blocked, pending, after;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    sigaddset(&blocked, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
    outlive_the_compiler();
    sigpending(&pending);
    pthread_sigmask(SIG_BLOCK, NULL, &after);
    REQUIRE(sigisemptyset(&pending) && sigismember(&after, SIGPIPE) &&
            !sigismember(&after, SIGINT));
}

static void lacks_standard_descriptors(void)
{
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        close(standard);
    open_and_compute();
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        REQUIRE(write(standard, "text", 4) < 0 && errno == EBADF);
    compute();
}

/* The trace has the source, in which the word is in two parts. */
static void traces_without_standard_output(void)
{
    static char trace[1 << 16];
    char path[] = "trace-XXXXXX";
    REQUIRE(close(mkstemp(path)) == 0 && setenv("LANEWISE_TRACE", path, true) == 0);
    host = host_open();
    cl_kernel kernel =
        host_build(&host, "kernel void k() { printf(\"%sput\", \"out\"); }", "", "k");
    setvbuf(stdout, NULL, _IONBF, 0);
    close(STDOUT_FILENO);
    HOST_CHECK(host_run(&host, kernel, 1, &(size_t){1}, NULL));
    REQUIRE(read(open(path, O_RDONLY), trace, sizeof trace - 1) > 0 && unlink(path) == 0);
    REQUIRE(strstr(trace, "printf") && !strstr(trace, "output"));
}

/* As a daemon does. Its own file then has the numbers that were the driver's. */
static void closes_every_descriptor(void)
{
    enum { FIRST = STDERR_FILENO + 1, LIMIT = 32 };
    open_and_compute();
    closefrom(FIRST);
    int file = memfd_create("own", 0);
    REQUIRE(write(file, "text", 4) == 4);
    for (int number = FIRST; number < LIMIT; number++)
        dup2(file, number);
    compute();
    struct stat facts;
    for (int number = FIRST; number < LIMIT; number++)
        REQUIRE(fstat(number, &facts) == 0 && facts.st_size == 4);
}

/* A context has started a compiler, and the fork runs the driver's handlers. */
static void unloads_the_driver(void)
{
    char *path;
    REQUIRE(asprintf(&path, "%s/liblanewise.so", getenv("top_builddir")) > 0);
    for (int round = 0; round < 2; round++) {
        void *driver = dlopen(path, RTLD_NOW);
        REQUIRE(driver);
        clIcdGetPlatformIDsKHR_fn get_platforms = dlsym(driver, "clIcdGetPlatformIDsKHR");
        cl_platform_id platform;
        HOST_CHECK(get_platforms(1, &platform, NULL));
        HOST_CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &host.device, NULL));
        host.context = clCreateContext(NULL, 1, &host.device, NULL, NULL, NULL);
        host.queue = clCreateCommandQueue(host.context, host.device, 0, NULL);
        compute();
        host_close(&host);
        REQUIRE(dlclose(driver) == 0 && outcome_of(begin(leave_at_once)) == 0);
    }
    free(path);
}

static void linger(void)
{
    pause();
}

static void compute_and_leave_an_heir(void)
{
    setpgid(0, 0);
    open_and_compute();
    begin(linger);
}

/* A compiler that stayed for the heir would keep this from ending. */
static void ends_before_its_child(void)
{
    pid_t program = begin(compute_and_leave_an_heir);
    REQUIRE(outcome_of(program) == 0);
    end_compilers(program, 0);
    REQUIRE(kill(-program, SIGKILL) == 0);
}

static void shapes_the_device(void)
{
    setenv("LANEWISE_HIDE_EXTENSION", "cl_khr_il_program", true);
    setenv("LANEWISE_GLOBAL_MEMORY", "18446744073709551615", true);
    open_and_compute();
    size_t text_size, list_size;
    HOST_CHECK(clGetDeviceInfo(host.device, CL_DEVICE_IL_VERSION, 0, NULL, &text_size));
    HOST_CHECK(clGetDeviceInfo(host.device, CL_DEVICE_ILS_WITH_VERSION, 0, NULL, &list_size));
    REQUIRE(text_size == 1 && list_size == 0);
    REQUIRE(!clCreateProgramWithIL(host.context, "word", 4, &status));
    REQUIRE(status == CL_INVALID_OPERATION);
}

static void indulge(void **habit)
{
    assert_int_equal(outcome_of(begin(*habit)), 0);
}

#define HABIT(habit) \
    {.name = "a program that " #habit, .test_func = indulge, .initial_state = (habit)}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HABIT(forks_before_first_use),
        HABIT(forks_after_first_use),
        HABIT(forks_among_busy_threads),
        HABIT(forks_while_a_command_runs),
        HABIT(forks_before_another_threads_command),
        HABIT(ends_before_its_child),
        HABIT(waits_until_no_child_is_left),
        HABIT(handles_sigchld),
        HABIT(ignores_sigchld),
        HABIT(has_each_way_with_sigpipe),
        HABIT(blocks_sigpipe_and_sigchld),
        HABIT(lacks_standard_descriptors),
        HABIT(traces_without_standard_output),
        HABIT(closes_every_descriptor),
        HABIT(unloads_the_driver),
        HABIT(shapes_the_device),
    };
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
