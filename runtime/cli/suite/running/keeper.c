/* A keeper has no terminal and blocks all signals, so that neither a user nor a test stops it
 * before it has cleared up. It leads a process group, and so does its worker. */
#include "runtime/cli/suite/running/keeper.h"

#include "runtime/cli/suite/running/processes.h"
#include "runtime/cli/suite/running/worker.h"
#include "runtime/cli/support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GRACE_SECONDS = 2,    /* for a launch to stop by itself, and say where it was */
    LEAVING_SECONDS = 30, /* for an idle worker to exit */
    MOST_LAST_READS = 32, /* to empty the largest pipe */
};

enum event { ANSWERED, DIED, OVERDUE, ABANDONED };

struct keeper {
    const struct lw_keeping *keeping;
    const char *root;
    int socket;
    sigset_t original_mask;
    const struct lw_test *test;
    struct lw_record record;

    pid_t worker; /* 0 if there is none */
    int worker_socket, output[2];
};

/* Whatever the last command left in it is gone. */
static const char *fresh_temporary_folder(const struct keeper *keeper)
{
    const char *folder = lw_sprintf("%s/tmp", keeper->root);
    lw_remove_tree(folder);
    if (mkdir(folder, S_IRWXU) != 0)
        lw_reject("cannot make %s: %s", folder, strerror(errno));
    return folder;
}

static void start_worker(struct keeper *keeper, const char *temporary)
{
    if (pipe2(keeper->output, O_CLOEXEC) != 0)
        lw_reject("cannot start a process: %s", strerror(errno));
    fcntl(keeper->output[0], F_SETFL, O_NONBLOCK);
    keeper->worker = lw_fork_with_socket(&keeper->worker_socket);
    setpgid(keeper->worker, keeper->worker);
    if (keeper->worker)
        return;
    close(keeper->socket);
    if (!freopen("/dev/null", "r", stdin))
        _exit(LW_EXIT_BAD_INPUT);
    dup2(keeper->output[1], STDOUT_FILENO);
    dup2(keeper->output[1], STDERR_FILENO);
    sigprocmask(SIG_SETMASK, &keeper->original_mask, NULL);
    lw_serve_as_worker(keeper->worker_socket, keeper->keeping->request, temporary);
    exit(LW_EXIT_CLEAN);
}

static void take_last_output(struct keeper *keeper)
{
    for (int i = 0; i < MOST_LAST_READS; i++)
        if (!lw_extend_excerpt(&keeper->record.output, keeper->output[0]))
            break;
}

/* Returns how it ended. A process that is exiting already is past being killed. */
static struct lw_ending end_worker(struct keeper *keeper)
{
    int status = 0;
    kill(-keeper->worker, SIGKILL);
    waitpid(keeper->worker, &status, 0);
    keeper->worker = 0;
    lw_end_children((lw_processes){0});
    take_last_output(keeper);
    close(keeper->worker_socket);
    close(keeper->output[0]);
    close(keeper->output[1]);
    return WIFSIGNALED(status) ? (struct lw_ending){.signal = WTERMSIG(status)}
                               : (struct lw_ending){.status = WEXITSTATUS(status)};
}

/* Gathers output until something else happens. A negative `socket` is not watched. */
static enum event watch(struct keeper *keeper, double limit, int socket)
{
    struct pollfd watched[] = {
        {keeper->output[0], POLLIN, 0}, {keeper->worker_socket, POLLIN, 0}, {socket, POLLIN, 0}};
    for (double end = limit ? lw_seconds_now() + limit : INFINITY, left;
         (left = end - lw_seconds_now()) > 0;) {
        if (poll(watched, LW_COUNT(watched), (int)(fmin(left, 60) * 1000) + 1) <= 0)
            continue;
        if (watched[2].revents)
            return ABANDONED;
        if (watched[1].revents) {
            struct lw_ending *ending = &keeper->record.ending;
            return recv(keeper->worker_socket, ending, sizeof *ending, 0) > 0 ? ANSWERED : DIED;
        }
        lw_extend_excerpt(&keeper->record.output, keeper->output[0]);
    }
    return OVERDUE;
}

/* A worker gets to run its exit handlers, and what fails in them is not lost. */
static void dismiss_worker(struct keeper *keeper)
{
    if (!keeper->worker)
        return;
    keeper->record.output.total = 0;
    shutdown(keeper->worker_socket, SHUT_WR);
    watch(keeper, LEAVING_SECONDS, -1);
    if (end_worker(keeper).status != 0)
        lw_reject("a process failed after its last test:\n%s",
                  lw_excerpt_text(&keeper->record.output));
}

/* A kernel file may give its launch more time. */
static double limit_of(const struct lw_test *test, double limit)
{
    struct lw_settings own = {0};
    for (size_t i = 0; test->launch && i < test->launch->settings.count; i++) {
        const struct lw_choice *choice = &test->launch->settings.items[i];
        if (choice->setting->kind == LW_SECONDS)
            lw_parse_setting(&own, choice->setting, choice->text);
    }
    return limit ? fmax(limit, (double)own.timeout * 1e-9) : 0;
}

static void keep_test(void *context)
{
    struct keeper *keeper = context;
    const struct lw_test *test = keeper->test;
    struct lw_record *record = &keeper->record;
    bool is_command = lw_is_command(test);
    if (is_command)
        dismiss_worker(keeper);
    /* One that died while idle is no fault of this test. */
    if (keeper->worker && !lw_order_test(keeper->worker_socket, test))
        end_worker(keeper);
    if (!keeper->worker) {
        start_worker(keeper, is_command ? fresh_temporary_folder(keeper) : NULL);
        lw_order_test(keeper->worker_socket, test);
    }

    *record = (struct lw_record){0};
    double start = lw_seconds_now(), limit = limit_of(test, keeper->keeping->limit);
    enum event event =
        watch(keeper, limit && !is_command ? limit + GRACE_SECONDS : limit, keeper->socket);
    record->seconds = lw_seconds_now() - start;
    record->passed_limit = event == OVERDUE ? limit : 0;
    record->has_worker_died = event == DIED;
    if (event != ANSWERED)
        record->ending = end_worker(keeper);
    else if (is_command)
        end_worker(keeper);
    else
        take_last_output(keeper);
    send(keeper->socket, record, sizeof *record, MSG_NOSIGNAL);
}

static void keep_tests(void *context)
{
    struct keeper *keeper = context;
    while ((keeper->test = lw_next_order(keeper->socket)))
        if (!lw_attempt(keep_test, keeper, stderr))
            return;
    dismiss_worker(keeper);
}

/* A new session would do, but Linux may schedule it as a group of its own, in spite of `nice`. */
static void leave_terminal(void)
{
    setpgid(0, 0);
    int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (terminal >= 0) {
        ioctl(terminal, TIOCNOTTY);
        close(terminal);
    }
}

void lw_serve_as_keeper(int socket, const struct lw_keeping *keeping, const char *root)
{
    struct keeper keeper = {.keeping = keeping, .root = root, .socket = socket};
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &keeper.original_mask);
    leave_terminal();
    lw_adopt_orphans();
    bool is_done = lw_attempt(keep_tests, &keeper, stderr) && !keeper.test;
    if (root)
        lw_remove_tree(root);
    _exit(is_done ? LW_EXIT_CLEAN : LW_EXIT_BAD_INPUT);
}
