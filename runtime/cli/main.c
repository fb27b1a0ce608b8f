/* The lanewise command: finds the subcommand, reads its options, and sees to its outputs. */
#include "runtime/cli/help/help.h"
#include "runtime/cli/host/outputs.h"
#include "runtime/cli/launch/kernel_file.h"
#include "runtime/cli/support/system.h"
#include "runtime/core/ledger.h"
#include "runtime/views/capture.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

struct invocation {
    lw_strings words;
    int status;
};

/* As in `lanewise test -- python3 -m pytest`. */
static void refuse_program(const struct lw_command *command, lw_strings words)
{
    for (size_t i = 1; i < words.count && command->place & LW_BUILDS; i++)
        if (strcmp(words.items[i - 1], "--") == 0 && access(words.items[i], F_OK) != 0)
            lw_reject("there is no file %s, and %s takes no program; " LW_PROGRAM_ADVICE,
                      words.items[i], command->name);
}

static int perform(const struct lw_command *command, lw_strings words)
{
    struct lw_request request = {0};
    lw_read_options(&request, words, command->place, &(struct lw_phrase){0});
    if (request.wants_help) {
        lw_print_help(command);
        return LW_EXIT_CLEAN;
    }
    if (request.operands.count == 0 && !command->may_lack_operands)
        lw_reject("usage: lanewise %s %s", command->name, command->usage);
    refuse_program(command, words);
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
        lw_print_overview(stderr);
        return LW_EXIT_BAD_INPUT;
    }
    const char *first = words.items[0];
    lw_strings rest = {words.items + 1, words.count - 1};
    if (strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        first = "--help";
    for (const struct lw_inquiry *inquiry = lw_inquiries; inquiry->name; inquiry++) {
        if (strcmp(first, inquiry->name) == 0) {
            inquiry->answer(rest);
            return LW_EXIT_CLEAN;
        }
    }
    return perform(lw_need_command(first), rest);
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
