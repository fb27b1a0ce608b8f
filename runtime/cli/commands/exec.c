/* lanewise exec: runs a program whose OpenCL loader can find only Lanewise. A temporary folder
 * holds the loader's one .icd file, and the file in which the driver leaves word for us. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/launch/capture.h"
#include "runtime/cli/outputs.h"
#include "runtime/core/home.h"
#include "runtime/core/report.h"
#include "runtime/support/output.h"
#include "runtime/views/capture.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127, SIGNALLED = 128 }; /* as in the shell */

struct execution {
    const struct lw_request *request;
    sigset_t awaited, original; /* signal masks */
    int status, signal;
};

static void remove_path(void *path)
{
    remove(path);
}

static char *absolute(const char *path)
{
    char *result = realpath(path, NULL);
    if (!result)
        lw_reject("cannot find %s: %s", path, strerror(errno));
    return lw_defer(free, result);
}

static void set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true) != 0)
        lw_reject("cannot set %s: %s", name, strerror(errno));
}

static const char *make_file(const char *folder, const char *name, const char *text)
{
    char *path = lw_defer(remove_path, lw_sprintf("%s/%s", folder, name));
    if (lw_write_file(path, LW_REPLACING, text, strlen(text)) < 0)
        lw_reject("cannot write to %s: %s", path, strerror(errno));
    return path;
}

/* Returns the path of the status file. */
static const char *offer_driver(void)
{
    const char *driver = absolute(lw_defer(free, lw_home_path("liblanewise.so")));
    const char *parent = getenv("TMPDIR");
    parent = absolute(parent && *parent ? parent : P_tmpdir);
    char *folder = lw_sprintf("%s/lanewise-XXXXXX", parent);
    if (!mkdtemp(folder))
        lw_reject("cannot make a folder in %s: %s", parent, strerror(errno));
    lw_defer(remove_path, folder);

    make_file(folder, "lanewise.icd", lw_sprintf("%s\n", driver));
    /* Older releases of Khronos's loader add no slash of their own. */
    set_variable("OCL_ICD_VENDORS", lw_sprintf("%s/", folder));
    unsetenv("OCL_ICD_FILENAMES");
    /* A first byte takes the room for the rest, should the disk fill up. */
    const char *status = make_file(folder, "status", "\n");
    set_variable(LW_STATUS_VARIABLE, status);
    return status;
}

/* Paths become absolute, since the program may change its directory. */
static void export_settings(const struct lw_description *description)
{
    for (size_t i = 0; i < description->settings.count; i++) {
        const struct lw_choice *choice = &description->settings.items[i];
        struct lw_variable_name name = lw_setting_variable(choice->setting);
        const char *before = lw_is_cumulative(choice->setting) ? getenv(name.text) : NULL;
        set_variable(name.text, before ? lw_sprintf("%s,%s", before, choice->text) : choice->text);
    }
    for (const struct lw_setting *setting = lw_setting_table; setting->option; setting++) {
        struct lw_variable_name name = lw_setting_variable(setting);
        const char *path = getenv(name.text);
        if (setting->kind == LW_PATH && path && *path && *path != '/' && strcmp(path, "-") != 0)
            set_variable(name.text, lw_sprintf("%s/%s", absolute("."), path));
    }
}

/* Returns an errno value. */
static int start(const struct execution *execution, pid_t *child)
{
    lw_strings words = execution->request->operands;
    char **arguments = lw_new((words.count + 1) * sizeof *arguments);
    memcpy(arguments, words.items, words.count * sizeof *arguments);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &execution->original);
    int error = posix_spawnp(child, arguments[0], NULL, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* What a terminal sends has reached the child already. */
static int wait_for(pid_t child, const sigset_t *awaited)
{
    int status;
    while (waitpid(child, &status, WNOHANG) != child) {
        siginfo_t info;
        if (sigwaitinfo(awaited, &info) > 0 && info.si_signo != SIGCHLD &&
            (info.si_code != SI_KERNEL || info.si_signo == SIGHUP))
            kill(child, info.si_signo);
    }
    return status;
}

/* Returns whether all that was asked for could be written. */
static bool check_views(const struct lw_settings *settings, const char *news)
{
    bool has_failed = strchr(news, LW_STATUS_NOT_WRITTEN);
    if ((lw_wants_views(settings) || *settings->capture) && !has_failed &&
        !strchr(news, LW_STATUS_VIEWED))
        fputs("lanewise: the program made no launch to view or capture; see --kernel-filter and "
              "--launch\n",
              stderr);
    return !has_failed;
}

static bool is_request_to_stop(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

static void execute(void *context)
{
    struct execution *execution = context;
    const struct lw_request *request = execution->request;
    const char *program = request->operands.items[0], *status_path = offer_driver();
    export_settings(&request->launch);

    struct lw_settings settings = lw_described_settings(&request->launch);
    bool had_folder = access(settings.capture, F_OK) == 0;

    pid_t child;
    int error = start(execution, &child);
    if (error) {
        execution->status = error == ENOENT ? NOT_FOUND : CANNOT_EXECUTE;
        lw_reject("cannot run %s: %s", program, strerror(error));
    }
    int status = wait_for(child, &execution->awaited);
    execution->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    execution->status = execution->signal ? SIGNALLED + execution->signal : WEXITSTATUS(status);

    if (*settings.capture && !lw_is_capture(settings.capture))
        lw_discard_capture(settings.capture, had_folder);

    const int programs_status = execution->status;
    execution->status = programs_status ? programs_status : LW_EXIT_BAD_INPUT;
    const char *news = lw_read_text_file(status_path);
    if (!is_request_to_stop(execution->signal) && !strchr(news, LW_STATUS_NOT_WRITTEN))
        lw_settle_outputs(&settings);
    execution->status = programs_status;
    if (!strchr(news, LW_STATUS_LOADED) && !execution->signal)
        fprintf(stderr,
                "lanewise: the driver was never loaded: %s made no OpenCL call through the "
                "system's loader\n",
                program);
    if (!execution->signal && !check_views(&settings, news) && execution->status == 0)
        execution->status = LW_EXIT_BAD_INPUT;
    if (execution->status == 0 && strchr(news, LW_STATUS_ERROR))
        execution->status = (int)settings.error_exitcode;
}

/* Whoever started us sees the end that the program had. Our own core would be of no use. */
static void die_by(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

static int run_program(const struct lw_request *request)
{
    /* These stay blocked from before the folder is made, so that none can leave it behind. */
    static const int signals[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGPIPE};
    struct execution execution = {.request = request, .status = LW_EXIT_BAD_INPUT};
    sigemptyset(&execution.awaited);
    for (size_t i = 0; i < LW_COUNT(signals); i++)
        sigaddset(&execution.awaited, signals[i]);
    sigprocmask(SIG_BLOCK, &execution.awaited, &execution.original);
    signal(SIGCHLD, SIG_DFL);

    lw_attempt(execute, &execution, stderr);
    if (execution.signal)
        die_by(execution.signal);
    sigprocmask(SIG_SETMASK, &execution.original, NULL);
    return execution.status;
}

/* The sweep takes the options from the environment, as the program did, but for those that chose
 * the launch. */
static int perform(const struct lw_request *request)
{
    const char *folder = request->swept_capture;
    if (!folder)
        return run_program(request);
    if (lw_is_capture(folder))
        lw_reject("%s holds a capture already; sweep that, or name a new folder", folder);
    struct lw_request capturing = *request;
    lw_read_options(&capturing, (lw_strings){(const char *[]){"--capture", folder}, 2}, LW_IN_EXEC,
                    &(struct lw_phrase){0});
    int status = run_program(&capturing);
    if (!lw_is_capture(folder))
        return status ? status : LW_EXIT_BAD_INPUT;

    unsetenv("LANEWISE_CAPTURE");
    unsetenv("LANEWISE_LAUNCH");
    unsetenv(LW_STATUS_VARIABLE);
    int verdict = lw_sweep_command.perform(&(struct lw_request){.operands = {&folder, 1}});
    return status ? status : verdict;
}

const struct lw_command lw_exec_command = {
    .name = "exec",
    .usage = "[options] -- PROGRAM ARGS",
    .summary = "run any OpenCL program on Lanewise",
    .details = "Runs a program with Lanewise as its only OpenCL platform. The exit status is the\n"
               "program's; if that is 0 and a kernel had an error finding, it is 1.\n",
    .examples = "  lanewise exec -- clinfo\n"
                "  lanewise exec --width 16 --report findings.jsonl -- python3 simulate.py\n",
    .place = LW_IN_EXEC,
    .perform = perform,
};
