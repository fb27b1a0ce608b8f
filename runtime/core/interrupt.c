/* The handler serves once, so a second Ctrl-C always has its usual effect. */
#include "runtime/core/interrupt.h"

#include "sim/system/fork.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

LW_FORK_SAFE_MUTEX(lock)
static struct sigaction original;
static atomic_bool is_catching, has_come;

static void note_interrupt(int number)
{
    (void)number;
    has_come = true;
}

bool lw_catch_interrupt(void)
{
    if (is_catching)
        return has_come;
    pthread_mutex_lock(&lock);
    if (!is_catching && sigaction(SIGINT, NULL, &original) == 0 && original.sa_handler != SIG_IGN)
        sigaction(SIGINT,
                  &(struct sigaction){.sa_handler = note_interrupt,
                                      .sa_flags = SA_RESETHAND | SA_RESTART},
                  NULL);
    is_catching = true;
    pthread_mutex_unlock(&lock);
    return has_come;
}

bool lw_has_caught_interrupt(void)
{
    return has_come;
}

void lw_release_interrupt(void)
{
    if (!is_catching)
        return;
    pthread_mutex_lock(&lock);
    struct sigaction current;
    /* The program may have set a handler of its own meanwhile. */
    if (is_catching && sigaction(SIGINT, NULL, &current) == 0 &&
        (has_come || current.sa_handler == note_interrupt))
        sigaction(SIGINT, &original, NULL);
    is_catching = false;
    pthread_mutex_unlock(&lock);
    if (atomic_exchange(&has_come, false))
        kill(getpid(), SIGINT);
}
