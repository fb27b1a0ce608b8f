/* The compiler process: serves build requests on its socket until the other end closes. */
#include "frontend/build.h"
#include "frontend/support/arena.h"
#include "frontend/support/death.h"

#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#ifdef LW_ADDRESS_SANITIZER
#include <sanitizer/lsan_interface.h>
#endif

enum {
    STACK_BYTES = 512 << 20, /* clang and our passes recurse as deep as the source nests */
    KEPT_HEAP_BYTES = 32 << 20,
    TICKS_PER_SECOND = 10,
};

static timer_t timer;
static atomic_int seconds_left; /* 0 between builds */

/* Runs on a timer of processor time, and so only during a build. */
static void watch(int signal)
{
    (void)signal;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (usage.ru_maxrss > (long)LW_MAX_BUILD_GIB << 20)
        lw_give_up(LW_TOO_LARGE);
}

/* Runs each second. Its signal also wakes a compiler that was stopped, for which the host would
 * wait for ever. */
static void keep_time(int signal)
{
    (void)signal;
    if (seconds_left == 1)
        lw_give_up(LW_TOO_SLOW);
    if (seconds_left > 0)
        seconds_left--;
}

static void start_watching(void)
{
    struct timeval tick = {.tv_usec = 1000000 / TICKS_PER_SECOND};
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = watch, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);

    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGCONT};
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = keep_time, .sa_flags = SA_RESTART}, NULL);
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) == 0)
        timer_settime(timer, 0, &(struct itimerspec){{.tv_sec = 1}, {.tv_sec = 1}}, NULL);
}

/* Under `ulimit -v`, most of the address space is better spent on the heap. */
static size_t stack_size(void)
{
    struct rlimit space;
    getrlimit(RLIMIT_AS, &space);
    return space.rlim_cur / 16 < STACK_BYTES ? space.rlim_cur / 16 : STACK_BYTES;
}

/* Without LLVM's static destructors, and so without any other handler of exit. */
static _Noreturn void end(void)
{
#ifdef LW_ADDRESS_SANITIZER
    /* The check stops our threads, and would wait for ever for one that a signal had set going. */
    timer_delete(timer);
    __lsan_do_leak_check();
#endif
    _exit(0);
}

static void *serve(void *unused)
{
    (void)unused;
    lw_catch_fatal_signals(stack_size());
    struct lw_message request;
    while (lw_message_receive(LW_COMPILER_SOCKET, &request)) {
        seconds_left = LW_MAX_BUILD_SECONDS;
        bool is_answered = lw_serve_build(&request, LW_COMPILER_SOCKET);
        seconds_left = 0;
        lw_message_free(&request);
        lw_release_arena();
        if (!is_answered)
            break;
    }
    end();
}

int main(void)
{
    if (isatty(STDIN_FILENO)) {
        fputs("lanewise-compiler is started by Lanewise itself; see 'lanewise --help'\n", stderr);
        return 2;
    }
    /* Each build would otherwise fault in the pages that the last one gave back. */
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, KEPT_HEAP_BYTES);
    mallopt(M_MMAP_THRESHOLD, KEPT_HEAP_BYTES);
    start_watching();

    pthread_attr_t attributes;
    pthread_t server;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size());
    if (pthread_create(&server, &attributes, serve, NULL) != 0)
        lw_give_up(LW_TOO_LARGE);
    /* A build ends with its host, even if it is waiting for a file. */
    while (poll(&(struct pollfd){.fd = LW_COMPILER_SOCKET, .events = POLLRDHUP}, 1, -1) < 0)
        ;
    end();
}
