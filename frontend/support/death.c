/* The runtime may not be the compiler's parent, so an exit status would tell it nothing. */
#include "frontend/support/death.h"

#include "frontend/protocol/message.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define QUOTED(text) #text
#define DIGITS(number) QUOTED(number)

static _Noreturn void die(const char *cause)
{
    _exit(write(STDERR_FILENO, cause, strlen(cause)) < 0 ? 2 : EXIT_FAILURE);
}

void lw_give_up(enum lw_excess excess)
{
    die(excess == LW_TOO_SLOW
            ? "the build took more than " DIGITS(LW_MAX_BUILD_SECONDS) " seconds"
            : "the build ran out of memory; its limit is " DIGITS(LW_MAX_BUILD_GIB) " GiB");
}

static void name_signal(int number)
{
    die(sigdescr_np(number));
}

/* A sanitizer's handler has more to say, and stays. */
void lw_catch_fatal_signals(void)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGILL,  SIGTRAP, SIGABRT,
                                SIGBUS, SIGFPE, SIGSEGV, SIGTERM, SIGXCPU, SIGSYS};
    static char stack[64 << 10];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(fatal[i],
                      &(struct sigaction){.sa_handler = name_signal, .sa_flags = SA_ONSTACK}, NULL);
    }
}
