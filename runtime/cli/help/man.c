/* The man pages: the text of --help, in roff. */
#include "runtime/cli/help/help.h"

#include "runtime/support/output.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

/* Text that roff prints as it is, wherever on a line it stands. */
static const char *literal(const char *text)
{
    char *result = lw_new(4 * strlen(text) + 1), *out = result;
    for (const char *in = text; *in; in++) {
        const char *escape = *in == '\\'                                    ? "\\e"
                             : *in == '-'                                   ? "\\-"
                             : *in == '\''                                  ? "\\(aq"
                             : *in == '`'                                   ? "\\(ga"
                             : *in == '.' && (in == text || in[-1] == '\n') ? "\\&."
                                                                            : NULL;
        out = escape ? stpcpy(out, escape) : mempcpy(out, in, 1);
    }
    return result;
}

/* Lines that are indented keep their layout, and the others are filled. */
static void print_section(FILE *out, const char *heading, const char *text)
{
    fprintf(out, ".SH %s\n", heading);
    bool is_verbatim = false;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        if (is_verbatim != (*text == ' '))
            fputs((is_verbatim = !is_verbatim) ? ".EX\n" : ".EE\n", out);
        fprintf(out, "%s\n",
                end == text ? ".PP" : literal(lw_sprintf("%.*s", (int)(end - text), text)));
    }
    if (is_verbatim)
        fputs(".EE\n", out);
}

static void print_item(FILE *out, const char *name, const char *value, const char *text)
{
    fprintf(out, ".TP\n\\fB%s\\fR%s\\fI%s\\fR\n%s\n", literal(name), *value ? " " : "",
            literal(value), literal(text));
}

static void print_head(FILE *out, const char *page, const char *summary, const char *usage)
{
    char *title = lw_sprintf("%s", page);
    for (char *letter = title; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    fprintf(out,
            ".TH %s 1 \"\" \"" PACKAGE_STRING "\" \"User Commands\"\n.nh\n.ad l\n"
            ".SH NAME\n%s \\- %s\n.SH SYNOPSIS\n.B lanewise\n%s\n",
            title, page, literal(summary), literal(usage));
}

static void print_command(FILE *out, const char *page, const struct lw_command *command)
{
    print_head(out, page, command->summary, lw_sprintf("%s %s", command->name, command->usage));
    print_section(out, "DESCRIPTION", command->details);
    fputs(".SH OPTIONS\n", out);
    lw_option_notes options = lw_describe_options(command->place);
    for (size_t i = 0; i < options.count; i++) {
        const struct lw_option_note *option = &options.items[i];
        if (option->setting == lw_setting_table)
            fputs(".SS Options of all commands\n", out);
        print_item(out, option->name, option->placeholder, option->help);
    }
    print_section(out, "EXAMPLES", command->examples);
    fputs(".SH SEE ALSO\n.BR lanewise (1)\n", out);
}

static void print_overview(FILE *out)
{
    print_head(out, "lanewise", "a software GPU for OpenCL kernels and compute shaders",
               "COMMAND [options] ...");
    print_section(out, "DESCRIPTION", LW_PURPOSE);
    fputs(".SH COMMANDS\n", out);
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        print_item(out, (*command)->name, (*command)->usage, (*command)->summary);
    for (const struct lw_inquiry *inquiry = lw_inquiries; inquiry->name; inquiry++)
        print_item(out, inquiry->name, inquiry->usage, inquiry->summary);
    print_section(out, "EXIT STATUS", LW_EXIT_STATUSES);
    print_section(out, "ENVIRONMENT",
                  "Each option that all commands have is also a variable, which the driver reads\n"
                  "in any program that loads it. A flag is set with 1.\n");
    for (const struct lw_setting *setting = lw_setting_table; setting->option; setting++)
        print_item(out, lw_setting_variable(setting).text, setting->placeholder, setting->help);
    fputs(".SH FILES\n", out);
    print_item(out, "share/doc/lanewise/README.md", "",
               "the manual, under the installation's prefix");
    print_item(out, "share/lanewise/kernels", "", "the examples and the lessons");
    fputs(".SH SEE ALSO\n", out);
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        fprintf(out, ".BR lanewise\\-%s (1)%s\n", (*command)->name, command[1] ? "," : "");
}

/* The overview, if there is no command. */
static void write_page(const char *folder, const struct lw_command *command)
{
    const char *page = command ? lw_sprintf("lanewise-%s", command->name) : "lanewise",
               *path = lw_sprintf("%s/%s.1", folder, page);
    struct lw_note *note = lw_new_note();
    if (command)
        print_command(note->out, page, command);
    else
        print_overview(note->out);
    if (fflush(note->out) != 0 || lw_write_file(path, LW_REPLACING, note->text, note->size) < 0)
        lw_reject("cannot write to %s: %s", path, strerror(errno));
}

void lw_write_man_pages(lw_strings words)
{
    if (words.count != 1)
        lw_reject("--man takes one folder");
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        write_page(words.items[0], *command);
    write_page(words.items[0], NULL);
}
