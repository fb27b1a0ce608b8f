/* A temporary folder holds the loader's one .icd file, and the file in which the driver leaves word
 * for us. */
#include "runtime/cli/host/program.h"

#include "runtime/cli/host/outputs.h"
#include "runtime/cli/launch/capture.h"
#include "runtime/cli/launch/status.h"
#include "runtime/cli/support/system.h"
#include "runtime/core/home.h"
#include "runtime/core/status.h"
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
    const struct lw_host_program *program;
    const struct lw_description *options;
    sigset_t awaited, original; /* signal masks */
    struct lw_ending ending;
};

static void remove_path(void *path)
{
    remove(path);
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
    const char *driver = lw_absolute_path(lw_defer(free, lw_home_path("liblanewise.so")));
    const char *folder = lw_defer(remove_path, lw_make_temporary_folder());

    make_file(folder, "lanewise.icd", lw_sprintf("%s\n", driver));
    /* Older releases of Khronos's loader add no slash of their own. */
    lw_set_variable("OCL_ICD_VENDORS", lw_sprintf("%s/", folder));
    unsetenv("OCL_ICD_FILENAMES");
    /* A first byte takes the room for the rest, should the disk fill up. */
    const char *status = make_file(folder, "status", "\n");
    lw_set_variable(LW_STATUS_VARIABLE, status);
    make_file(folder, "status" LW_UNSEEN_ENDING, "");
    lw_set_variable(LW_CONSOLE_VARIABLE, lw_identify_standard_error().text);
    return status;
}

/* Paths become absolute, since the program may change its directory. */
static void export_settings(const struct lw_description *description)
{
    for (size_t i = 0; i < description->settings.count; i++) {
        const struct lw_choice *choice = &description->settings.items[i];
        struct lw_variable_name name = lw_setting_variable(choice->setting);
        const char *before = lw_is_cumulative(choice->setting) ? getenv(name.text) : NULL;
        lw_set_variable(name.text,
                        before ? lw_sprintf("%s,%s", before, choice->text) : choice->text);
    }
    for (const struct lw_setting *setting = lw_setting_table; setting->option; setting++) {
        struct lw_variable_name name = lw_setting_variable(setting);
        const char *path = getenv(name.text);
        if (setting->kind == LW_PATH && path && *path && *path != '/' && strcmp(path, "-") != 0)
            lw_set_variable(name.text, lw_sprintf("%s/%s", lw_absolute_path("."), path));
    }
}

static void enter_folders(const struct lw_host_program *program)
{
    if (program->temporary)
        lw_set_variable("TMPDIR", program->temporary);
    if (!program->folder)
        return;
    if (chdir(program->folder) != 0)
        lw_reject("cannot enter %s: %s", program->folder, strerror(errno));
    lw_set_variable("PWD", program->folder);
}

/* Returns an errno value. */
static int start(const struct execution *execution, pid_t *child)
{
    lw_strings words = execution->program->words;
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

static void show_unseen_findings(const char *status_path)
{
    const char *findings = lw_read_text_file(lw_sprintf("%s" LW_UNSEEN_ENDING, status_path));
    if (*findings)
        fprintf(stderr, "lanewise: the program sent these findings elsewhere:\n%s", findings);
}

static bool is_request_to_stop(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

static void execute(void *context)
{
    struct execution *execution = context;
    const struct lw_host_program *program = execution->program;
    struct lw_ending *ending = &execution->ending;
    const char *status_path = offer_driver();
    export_settings(execution->options);
    enter_folders(program);

    struct lw_settings settings = lw_described_settings(execution->options);
    bool had_folder = access(settings.capture, F_OK) == 0;
    /* PyOpenCL would load a cached binary, which has no variables to show nor source to edit. */
    if (*settings.capture || settings.debug)
        lw_set_variable("PYOPENCL_NO_CACHE", "1");

    pid_t child;
    int error = start(execution, &child);
    if (error) {
        ending->status = error == ENOENT ? NOT_FOUND : CANNOT_EXECUTE;
        lw_reject("cannot run %s: %s", program->words.items[0], strerror(error));
    }
    int status = wait_for(child, &execution->awaited);
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int programs_status = ending->signal ? SIGNALLED + ending->signal : WEXITSTATUS(status);
    if (programs_status) /* which stands even if what follows is rejected */
        ending->status = programs_status;

    if (*settings.capture && !lw_is_capture(settings.capture))
        lw_discard_capture(settings.capture, had_folder);
    show_unseen_findings(status_path);
    const char *news = lw_read_text_file(status_path);
    if (!is_request_to_stop(ending->signal) && !strchr(news, LW_STATUS_NOT_WRITTEN))
        lw_settle_outputs(&settings);
    ending->status = programs_status;
    ending->has_missed_driver = !strchr(news, LW_STATUS_LOADED) && !ending->signal;
    if (ending->has_missed_driver)
        fprintf(stderr,
                "lanewise: the driver was never loaded: %s made no OpenCL call through the "
                "system's loader\n",
                program->name);
    if (!ending->signal && !check_views(&settings, news) && ending->status == 0)
        ending->status = LW_EXIT_BAD_INPUT;
    ending->has_error_finding = strchr(news, LW_STATUS_ERROR);
    if (ending->status == 0 && ending->has_error_finding)
        ending->status = (int)settings.error_exitcode;
}

/* Our own core would be of no use. */
void lw_die_by(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

struct lw_ending lw_run_program(const struct lw_host_program *program,
                                const struct lw_description *options)
{
    /* These stay blocked from before the folder is made, so that none can leave it behind. */
    static const int signals[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGPIPE};
    struct execution execution = {
        .program = program, .options = options, .ending.status = LW_EXIT_BAD_INPUT};
    sigemptyset(&execution.awaited);
    for (size_t i = 0; i < LW_COUNT(signals); i++)
        sigaddset(&execution.awaited, signals[i]);
    sigprocmask(SIG_BLOCK, &execution.awaited, &execution.original);
    signal(SIGCHLD, SIG_DFL);

    lw_attempt(execute, &execution, stderr);
    if (!execution.ending.signal)
        sigprocmask(SIG_SETMASK, &execution.original, NULL);
    return execution.ending;
}
