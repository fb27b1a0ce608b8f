/* What may follow `lanewise`. */
#include "runtime/cli/help/help.h"

#include "runtime/core/home.h"

#include <stdlib.h>
#include <string.h>

const struct lw_command *const lw_commands[] = {
    &lw_exec_command, &lw_run_command,   &lw_trace_command, &lw_debug_command,
    &lw_test_command, &lw_sweep_command, &lw_learn_command, NULL};

const struct lw_command *lw_find_command(const char *name)
{
    const struct lw_command *const *command = lw_commands;
    while (*command && strcmp(name, (*command)->name) != 0)
        command++;
    return *command;
}

const struct lw_command *lw_need_command(const char *name)
{
    const struct lw_command *command = lw_find_command(name);
    if (!command)
        lw_reject("there is no command '%s'; 'lanewise --help' lists them", name);
    return command;
}

static void give_help(lw_strings words)
{
    if (words.count > 0)
        lw_print_help(lw_need_command(words.items[0]));
    else
        lw_print_overview(stdout);
}

static void give_version(lw_strings words)
{
    (void)words;
    printf("lanewise " PACKAGE_VERSION "\nbuilt on LLVM %d\n", LW_LLVM_RELEASE);
}

static void give_driver(lw_strings words)
{
    (void)words;
    puts(lw_defer(free, lw_home_path("liblanewise.so")));
}

const struct lw_inquiry lw_inquiries[] = {
    {"--help", "[COMMAND]", "show a command's options", give_help},
    {"--version", "", "show the release, and that of its LLVM", give_version},
    {"--icd", "", "print the .icd file that finds this driver", give_driver},
    {"--man", "FOLDER", "write the man pages there", lw_write_man_pages},
    {"--complete", "WORD...", "complete the last word, for a shell", lw_complete},
    {0},
};
