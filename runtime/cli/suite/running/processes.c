/* A process group is not enough to find all that a test started, as a process can leave it. It
 * cannot leave its subreaper; and a child's id stays its own until it is collected, so no stranger
 * is ever killed. */
#include "runtime/cli/suite/running/processes.h"

#include "runtime/support/text.h"
#include "sim/system/clock.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t lw_fork_with_socket(int *socket)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        lw_reject("cannot start a process: %s", strerror(errno));
    pid_t child = fork();
    int error = errno;
    close(ends[child != 0]);
    *socket = ends[child == 0];
    if (child < 0) {
        close(*socket);
        lw_reject("cannot start a process: %s", strerror(error));
    }
    return child;
}

void lw_adopt_orphans(void)
{
    (void)signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

lw_processes lw_children(void)
{
    lw_processes children = {0};
    if (waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) != 0)
        return children;
    for (const char *text = lw_read_text_file("/proc/thread-self/children"); !lw_at_end(&text);)
        LW_APPEND(children, (pid_t)lw_need_count(&text, "a process"));
    return children;
}

static bool is_among(pid_t process, lw_processes list)
{
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i] == process)
            return true;
    return false;
}

void lw_end_children(lw_processes spared)
{
    lw_processes killed;
    do {
        lw_processes children = lw_children();
        killed = (lw_processes){0};
        for (size_t i = 0; i < children.count; i++)
            if (!is_among(children.items[i], spared) && kill(children.items[i], SIGKILL) == 0)
                LW_APPEND(killed, children.items[i]);
        for (size_t i = 0; i < killed.count; i++)
            TEMP_FAILURE_RETRY(waitpid(killed.items[i], NULL, 0));
    } while (killed.count);
}

double lw_seconds_now(void)
{
    return (double)lw_now() * 1e-9;
}
