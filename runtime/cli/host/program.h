/* Runs a host program, whose OpenCL loader can find only Lanewise. */
#ifndef LW_HOST_PROGRAM_H
#define LW_HOST_PROGRAM_H

#include "runtime/cli/launch/description.h"

struct lw_host_program {
    const char *name; /* for messages */
    lw_strings words;
    const char *folder, *temporary; /* to work in, and for TMPDIR; NULL for ours */
};

struct lw_ending {
    int status; /* as `lanewise exec` gives it */
    int signal; /* that ended the program, or 0 */
    bool has_missed_driver, has_error_finding;
};

/* Signals are passed on to the program; if one ends it, they stay blocked. The options go into our
 * environment, and its folder becomes ours. What goes wrong is told on standard error. */
struct lw_ending lw_run_program(const struct lw_host_program *program,
                                const struct lw_description *options);

/* Ends this process so that whoever started it sees that signal. */
void lw_die_by(int number);

#endif
