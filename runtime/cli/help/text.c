/* What --help prints. */
#include "runtime/cli/help/help.h"

#include "runtime/core/home.h"

#include <stdlib.h>

static void print_usage(FILE *out, const char *name, const char *usage, const char *summary)
{
    fprintf(out, "  lanewise %-36s%s\n", lw_sprintf("%s %s", name, usage), summary);
}

/* The course is among the examples. */
static void print_place_of_examples(FILE *out)
{
    char *folder = realpath(lw_defer(free, lw_home_path("lessons/..")), NULL);
    if (folder)
        fprintf(out, "\nThe examples' kernels/ is %s.\n", folder);
    free(folder);
}

void lw_print_overview(FILE *out)
{
    fputs(LW_PURPOSE "\nUsage:\n", out);
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        print_usage(out, (*command)->name, (*command)->usage, (*command)->summary);
    for (const struct lw_inquiry *inquiry = lw_inquiries; inquiry->name; inquiry++)
        print_usage(out, inquiry->name, inquiry->usage, inquiry->summary);
    fputs("\nExamples:\n", out);
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        fputs((*command)->examples, out);
    print_place_of_examples(out);
    fputs("\nExit status: " LW_EXIT_STATUSES, out);
}

void lw_print_help(const struct lw_command *command)
{
    printf("Usage: lanewise %s %s\n\n%s\nOptions:\n", command->name, command->usage,
           command->details);
    lw_option_notes options = lw_describe_options(command->place);
    for (size_t i = 0; i < options.count; i++) {
        const struct lw_option_note *option = &options.items[i];
        if (option->setting == lw_setting_table)
            puts("\nOptions of all commands, and their variables "
                 "(--max-group-size is LANEWISE_MAX_GROUP_SIZE):");
        printf("  %-24s %s\n", lw_sprintf("%s %s", option->name, option->placeholder),
               option->help);
    }
    printf("\nExamples:\n%s", command->examples);
}
