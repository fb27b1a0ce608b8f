/* lanewise debug: a run under the debugger. */
#include "runtime/cli/commands/commands.h"

static int perform(const struct lw_request *request)
{
    struct lw_request debugged = *request;
    debugged.is_for_views = true;
    lw_add_option(&debugged, "--debug");
    return lw_run_command.perform(&debugged);
}

const struct lw_command lw_debug_command = {
    .name = "debug",
    .usage = "FILE [launch] [options]",
    .summary = "step through a kernel, a subgroup at a time",
    .details =
        "Launches a kernel as `run` does, and stops at its first line. The commands are gdb's,\n"
        "and `help` lists them. They come from the terminal, or from a script on standard input.\n"
        "For a launch inside a program, use `lanewise exec --debug`.\n",
    .examples = "  lanewise debug kernels/divergence.cl\n"
                "  printf 'break divergence\\nrun\\nstep\\nwhy 7\\n' | lanewise debug "
                "kernels/divergence.cl\n",
    .place = LW_IN_RUN,
    .perform = perform,
};
