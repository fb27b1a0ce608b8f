/* The command describes itself, from its tables of commands and options: to its user, to `man` and
 * to the shell. */
#ifndef LW_HELP_H
#define LW_HELP_H

#include "runtime/cli/commands/commands.h"

#define LW_PURPOSE                                                                         \
    "Lanewise is a software GPU: an OpenCL device that runs kernels lane by lane, under\n" \
    "explicit masks.\n"
#define LW_EXIT_STATUSES                                                          \
    "0 if clean; 1 after an error finding or a failed expectation; 2 after bad\n" \
    "usage or a failed build.\n"

/* An option that stands in place of a command. */
struct lw_inquiry {
    const char *name, *usage, *summary;
    void (*answer)(lw_strings words);
};

/* table.c. Each ends with NULL, or with a row that has no name. */
extern const struct lw_command *const lw_commands[];
extern const struct lw_inquiry lw_inquiries[];

/* If there is none, the first gives NULL and the second rejects the name. */
const struct lw_command *lw_find_command(const char *name);
const struct lw_command *lw_need_command(const char *name);

/* text.c */
void lw_print_overview(FILE *out);
void lw_print_help(const struct lw_command *command);

/* man.c: writes lanewise.1, and a page for each command, in the folder that the one word names. */
void lw_write_man_pages(lw_strings words);

/* complete.c: the words are those after `lanewise`, up to the one that is being typed. */
void lw_complete(lw_strings words);

#endif
