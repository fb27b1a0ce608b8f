/* The runtime may not be the compiler's parent, so an exit status would tell it nothing. */
#include "frontend/support/death.h"

#include "frontend/protocol/message.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#define QUOTED(text) #text
#define DIGITS(number) QUOTED(number)

enum { WIDEST_FRAME = 1 << 20 };

static uintptr_t stack_end;
static char overdue[1024]; /* the complaint of the present stage */

static _Noreturn void die(const char *cause)
{
    _exit(write(STDERR_FILENO, cause, strlen(cause)) < 0 ? 2 : EXIT_FAILURE);
}

void lw_give_up(enum lw_excess excess)
{
    die(excess == LW_TOO_SLOW ? "the build took more than " DIGITS(LW_MAX_BUILD_SECONDS) " seconds"
                              : "the build ran out of memory; its limit is " DIGITS(
                                    LW_MAX_BUILD_GIB) " GiB, or what the system allows");
}

void lw_abandon(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    dprintf(STDERR_FILENO, "%s: error: ", place);
    vdprintf(STDERR_FILENO, format, arguments);
    va_end(arguments);
    die("");
}

static void end_overdue_stage(int number)
{
    (void)number;
    die(overdue);
}

void lw_start_stage(const char *place, const char *stage, unsigned seconds, size_t input_size)
{
    seconds += input_size >> 20;
    snprintf(overdue, sizeof overdue, "%.800s: error: %s is limited to %u seconds", place, stage,
             seconds);
    signal(SIGPROF, end_overdue_stage);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

void lw_end_stage(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
}

static void name_signal(int number, siginfo_t *info, void *context)
{
    (void)context;
    uintptr_t distance = (uintptr_t)info->si_addr - (stack_end - WIDEST_FRAME);
    die(number == SIGSEGV && distance < (uintptr_t)2 * WIDEST_FRAME
            ? "error: the program nests more deeply than the compiler's stack allows"
            : sigdescr_np(number));
}

/* A sanitizer's handler has more to say, and stays. */
void lw_catch_fatal_signals(size_t stack_size)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGILL,  SIGTRAP, SIGABRT,
                                SIGBUS, SIGFPE, SIGSEGV, SIGTERM, SIGXCPU, SIGSYS};
    static char stack[64 << 10];
    stack_t present;
    stack_end = (uintptr_t)__builtin_frame_address(0) - stack_size;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(fatal[i],
                      &(struct sigaction){.sa_sigaction = name_signal,
                                          .sa_flags = SA_ONSTACK | SA_SIGINFO},
                      NULL);
    }
}
