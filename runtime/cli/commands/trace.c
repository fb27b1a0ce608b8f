/* lanewise trace: a run whose output is its views. */
#include "runtime/cli/commands/commands.h"

static int perform(const struct lw_request *request)
{
    struct lw_request traced = *request;
    struct lw_settings settings = lw_described_settings(&request->launch);
    traced.is_for_views = true;
    if (!lw_wants_views(&settings))
        lw_add_option(&traced, "--trace=-");
    return lw_run_command.perform(&traced);
}

const struct lw_command lw_trace_command = {
    .name = "trace",
    .usage = "FILE [launch] [options]",
    .summary = "show each line as it runs, with its mask",
    .details =
        "Launches a kernel as `run` does, and prints the lines that one subgroup executes, each\n"
        "beside its mask: lane 0 is on the left of the picture, and # is a lane that is on.\n"
        "With --profile or --html it makes those instead; --json prints JSON lines.\n",
    .examples = "  lanewise trace kernels/divergence.cl\n"
                "  lanewise trace kernels/scan.cl --subgroup all --html scan.html\n"
                "  lanewise trace kernels/transpose.cl --profile\n",
    .place = LW_IN_RUN,
    .perform = perform,
};
