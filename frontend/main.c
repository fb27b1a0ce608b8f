/* The compiler process: serves build requests on its socket until the other end closes. */
#include "frontend/build.h"
#include "frontend/support/arena.h"
#include "frontend/support/death.h"

#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    STACK_BYTES = 512 << 20, /* clang and our passes recurse as deep as the source nests */
    KEPT_HEAP_BYTES = 32 << 20,
    TICKS_PER_SECOND = 10,
};

static volatile sig_atomic_t ticks;

/* Runs on a timer of processor time, and so only during a build. */
static void watch(int signal)
{
    (void)signal;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (++ticks > LW_MAX_BUILD_SECONDS * TICKS_PER_SECOND)
        lw_give_up(LW_TOO_SLOW);
    if (usage.ru_maxrss > (long)LW_MAX_BUILD_GIB << 20)
        lw_give_up(LW_TOO_LARGE);
}

static void start_watching(void)
{
    struct timeval tick = {.tv_usec = 1000000 / TICKS_PER_SECOND};
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = watch, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
}

static void *serve(void *unused)
{
    (void)unused;
    lw_catch_fatal_signals();
    struct lw_message request;
    while (lw_message_receive(LW_COMPILER_SOCKET, &request)) {
        ticks = 0;
        bool is_answered = lw_serve_build(&request, LW_COMPILER_SOCKET);
        lw_message_free(&request);
        lw_release_arena();
        if (!is_answered)
            break;
    }
    _exit(0); /* without LLVM's static destructors */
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
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&server, &attributes, serve, NULL) != 0)
        lw_give_up(LW_TOO_LARGE);
    /* A build ends with its host, even if it is waiting for a file. */
    while (poll(&(struct pollfd){.fd = LW_COMPILER_SOCKET, .events = POLLRDHUP}, 1, -1) < 0)
        ;
    _exit(0);
}
