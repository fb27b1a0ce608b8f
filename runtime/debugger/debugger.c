/* Reads commands and obeys them. Meanwhile Ctrl-C is the debugger's, and numbers are written as in
 * C, whatever a host program has arranged. */
#include "runtime/debugger/debugger.h"

#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/input/input.h"
#include "sim/system/fork.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>

struct turn {
    struct lw_session *session;
    const char *line;
    char *repeated; /* by an empty line at a terminal, or NULL */
};

static void obey(void *context)
{
    struct turn *turn = context;
    char *earlier = turn->repeated ? lw_defer(free, turn->repeated) : "";
    turn->repeated = NULL;
    const char *line = !*turn->line && lw_is_interactive() ? earlier : turn->line;
    turn->repeated = strdup(lw_obey(turn->session, line));
}

static void enter(void *context)
{
    struct lw_session *session = context;
    session->intent = LW_MOVING_ON;
    if (lw_enter_launch(session))
        session->intent = LW_STAYING;
}

/* Complaints go with the rest of the dialogue, so that a transcript keeps their order. Returns
 * whether there were none. */
static bool converse(struct lw_session *session)
{
    struct turn turn = {.session = session};
    bool is_obeyed = true;
    lw_is_motion_interrupted = false;
    lw_attempt(enter, session, stdout);
    while (session->intent == LW_STAYING && !session->replay->is_over) {
        char *line = lw_read_command(lw_command_name);
        turn.line = line ? line : "quit";
        lw_is_motion_interrupted = false;
        is_obeyed &= lw_attempt(obey, &turn, stdout);
        free(line);
    }
    free(turn.repeated);
    fflush(stdout);
    return is_obeyed;
}

static void interrupt(int number)
{
    (void)number;
    lw_is_motion_interrupted = true;
}

/* A host's launch may run on a thread that blocks signals. */
static bool converse_in_own_surroundings(struct lw_session *session)
{
    struct sigaction hosts_action;
    sigset_t interrupts, hosts_mask;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaction(SIGINT, NULL, &hosts_action);
    if (lw_is_interactive())
        sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt}, NULL);
    pthread_sigmask(SIG_UNBLOCK, &interrupts, &hosts_mask);
    locale_t own = newlocale(LC_CTYPE_MASK, "", 0), hosts_locale = uselocale(own);

    bool is_obeyed = converse(session);

    uselocale(hosts_locale);
    if (own)
        freelocale(own);
    pthread_sigmask(SIG_SETMASK, &hosts_mask, NULL);
    sigaction(SIGINT, &hosts_action, NULL);
    return is_obeyed;
}

static void forget_launch(struct lw_session *session)
{
    for (struct lw_breakpoint *each = session->breakpoints.first, *next; each; each = next) {
        next = each->next;
        each->lanes = 0;
        if (each->watched)
            lw_delete_breakpoint(&session->breakpoints, each);
    }
}

LW_TURNSTILE(lock)

enum lw_outcome lw_debug(struct lw_viewing *viewing, bool is_hosted, const struct lw_launch *launch,
                         struct lw_findings *findings)
{
    static struct lw_session session;
    pthread_mutex_lock(&lock);
    if (session.intent == LW_QUITTING) {
        pthread_mutex_unlock(&lock);
        return is_hosted ? lw_launch(launch, findings) : LW_ABORTED;
    }
    enum lw_outcome outcome = LW_OUT_OF_MEMORY;
    session.launches++;
    session.is_hosted = is_hosted;
    session.settings = viewing->settings;
    session.replay = lw_replay_create(launch, findings);
    if (session.replay) {
        viewing->has_failed |= !converse_in_own_surroundings(&session) && !lw_is_interactive();
        forget_launch(&session);
        outcome = lw_replay_close(session.replay, is_hosted);
    }
    pthread_mutex_unlock(&lock);
    return outcome;
}
