/* lanewise exec: runs a host program, and perhaps sweeps one of its launches. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/host/program.h"
#include "runtime/cli/launch/capture.h"
#include "runtime/core/status.h"

#include <stdlib.h>

static int run_program(const struct lw_request *request)
{
    struct lw_host_program program = {.name = request->operands.items[0],
                                      .words = request->operands};
    struct lw_ending ending = lw_run_program(&program, &request->launch);
    if (ending.signal)
        lw_die_by(ending.signal);
    /* The first launch of a program is often one of a library's. */
    const char *folder = lw_described_settings(&request->launch).capture;
    if (*folder && lw_is_capture(folder))
        fprintf(stderr, "lanewise: %s holds a launch of %s\n", folder,
                lw_read_capture(folder)->launches.items->kernel);
    return ending.status;
}

/* The sweep takes the options from the environment, as the program did, but for those that chose
 * the launch. */
static int perform(const struct lw_request *request)
{
    const char *folder = request->swept_capture;
    if (!folder)
        return run_program(request);
    if (lw_is_capture(folder))
        lw_reject("%s holds a capture already; sweep that, or name a new folder", folder);
    struct lw_request capturing = *request;
    lw_add_option(&capturing, lw_sprintf("--capture=%s", folder));
    int status = run_program(&capturing);
    if (!lw_is_capture(folder))
        return status ? status : LW_EXIT_BAD_INPUT;

    unsetenv("LANEWISE_CAPTURE");
    unsetenv("LANEWISE_LAUNCH");
    unsetenv(LW_STATUS_VARIABLE);
    int verdict = lw_sweep_command.perform(&(struct lw_request){.operands = {&folder, 1}});
    return status ? status : verdict;
}

const struct lw_command lw_exec_command = {
    .name = "exec",
    .usage = "[options] -- PROGRAM ARGS",
    .summary = "run any OpenCL program on Lanewise",
    .details = "Runs a program with Lanewise as its only OpenCL platform. The exit status is the\n"
               "program's; if that is 0 and a kernel had an error finding, it is 1.\n",
    .examples = "  lanewise exec -- clinfo\n"
                "  lanewise exec --width 16 --report findings.jsonl -- python3 simulate.py\n",
    .place = LW_IN_EXEC,
    .perform = perform,
};
