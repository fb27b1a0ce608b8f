/* The lanewise command: finds the subcommand, reads its options, and gives help. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/outputs.h"
#include "runtime/core/ledger.h"
#include "runtime/views/capture.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static const struct lw_command *const commands[] = {
    &lw_exec_command, &lw_run_command,   &lw_trace_command, &lw_debug_command,
    &lw_test_command, &lw_sweep_command, &lw_learn_command};

struct invocation {
    lw_strings words;
    int status;
};

static void print_overview(FILE *out)
{
    fputs("Lanewise is a software GPU: an OpenCL device that runs kernels lane by lane, under\n"
          "explicit masks.\n\nUsage:\n",
          out);
    for (size_t i = 0; i < LW_COUNT(commands); i++)
        fprintf(out, "  lanewise %-36s%s\n",
                lw_sprintf("%s %s", commands[i]->name, commands[i]->usage), commands[i]->summary);
    fputs("  lanewise COMMAND --help\n  lanewise --version\n\nExamples:\n", out);
    for (size_t i = 0; i < LW_COUNT(commands); i++)
        fputs(commands[i]->examples, out);
    fputs("\nExit status: 0 if clean; 1 after an error finding or a failed expectation; 2 after "
          "bad\nusage or a failed build.\n",
          out);
}

static void print_help(const struct lw_command *command)
{
    printf("Usage: lanewise %s %s\n\n%s\n", command->name, command->usage, command->details);
    lw_print_options(stdout, command->place);
    printf("\nExamples:\n%s", command->examples);
}

static const struct lw_command *command_named(const char *name)
{
    for (size_t i = 0; i < LW_COUNT(commands); i++)
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i];
    lw_reject("there is no command '%s'; 'lanewise --help' lists them", name);
}

static int perform(const struct lw_command *command, lw_strings words)
{
    struct lw_request request = {0};
    lw_read_options(&request, words, command->place, &(struct lw_phrase){0});
    if (request.wants_help) {
        print_help(command);
        return LW_EXIT_CLEAN;
    }
    if (request.operands.count == 0 && !command->may_lack_operands)
        lw_reject("usage: lanewise %s %s", command->name, command->usage);
    struct lw_settings settings = lw_described_settings(&request.launch);
    if (*settings.capture && command->place != LW_IN_EXEC)
        lw_reject("--capture is for 'lanewise exec'; a capture is replayed as FILE");
    if (*settings.capture && !lw_is_vacant(settings.capture))
        lw_reject("--capture needs a new or empty folder, which %s is not", settings.capture);
    if (settings.debug && command != &lw_debug_command && command != &lw_exec_command)
        lw_reject("--debug is for 'lanewise exec'; a file is debugged with 'lanewise debug'");
    if ((settings.debug || command == &lw_debug_command) &&
        (*settings.trace || *settings.html || settings.profile))
        lw_reject("the debugger makes no trace, profile or page");
    lw_reserve_outputs(&settings, request.operands);
    int status = command->perform(&request);
    lw_blame(NULL);
    if (lw_has_lost_finding())
        return LW_EXIT_BAD_INPUT;
    /* The status of `exec` is its program's, which says nothing of the outputs. */
    if (command != &lw_exec_command && status != LW_EXIT_BAD_INPUT)
        lw_settle_outputs(&settings);
    return status;
}

static int dispatch(lw_strings words)
{
    if (words.count == 0) {
        print_overview(stderr);
        return LW_EXIT_BAD_INPUT;
    }
    const char *first = words.items[0];
    if (strcmp(first, "--version") == 0)
        puts("lanewise " PACKAGE_VERSION);
    else if (strcmp(first, "--help") != 0 && strcmp(first, "-h") != 0 && strcmp(first, "help") != 0)
        return perform(command_named(first), (lw_strings){words.items + 1, words.count - 1});
    else if (words.count > 1)
        print_help(command_named(words.items[1]));
    else
        print_overview(stdout);
    return LW_EXIT_CLEAN;
}

static void invoke(void *context)
{
    struct invocation *invocation = context;
    invocation->status = dispatch(invocation->words);
    lw_blame(NULL);
    int error = lw_flush_console();
    if (error)
        lw_reject("cannot write the output: %s", strerror(error));
}

/* Nothing needs clearing away: an unfinished output has no name, and the compiler follows us. */
static void on_signal(int number)
{
    if (number == SIGXFSZ)
        return; /* the write fails, and is reported */
    const char *notice = number == SIGINT ? "lanewise: interrupted\n" : "lanewise: terminated\n";
    (void)!write(STDERR_FILENO, notice, strlen(notice));
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGXFSZ};
    for (size_t i = 0; i < LW_COUNT(signals); i++)
        if (signal(signals[i], on_signal) == SIG_IGN)
            signal(signals[i], SIG_IGN);
}

int main(int count, const char **words)
{
    struct invocation invocation = {{words + 1, count > 0 ? count - 1 : 0}, 0};
    catch_signals();
    return lw_attempt(invoke, &invocation, stderr) ? invocation.status : LW_EXIT_BAD_INPUT;
}
