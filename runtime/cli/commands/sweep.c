/* lanewise sweep: each chosen launch of a file is swept by itself. */
#include "runtime/cli/sweep/sweep.h"
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/launch/select.h"

struct task {
    const struct lw_request *request;
    struct lw_subject subject;
};

static int sweep_launch(void *context, const struct lw_description *launch)
{
    struct task *task = context;
    task->subject.launch = launch;
    return lw_sweep(&task->subject, task->request)
               ? (int)lw_described_settings(launch).error_exitcode
               : LW_EXIT_CLEAN;
}

static int perform(const struct lw_request *request)
{
    if (request->seeds > LW_MAX_SEED)
        lw_reject("--seeds can be at most %d", LW_MAX_SEED);
    struct task task = {
        .request = request,
        .subject = {.file = lw_read_operand(request),
                    .cache = lw_new_build_cache(),
                    .outputs = request->launch.prints},
    };
    return lw_each_launch(task.subject.file, request, sweep_launch, &task);
}

const struct lw_command lw_sweep_command = {
    .name = "sweep",
    .usage = "FILE [launch] [options]",
    .summary = "find what a kernel assumes",
    .details =
        "Runs a launch as 'lanewise run' does, and again at widths 4 to 64, in other orders of\n"
        "groups, subgroups and branch arms, and with lanes rejoining late. Reports each of those\n"
        "that changes a result, with the line behind it and the options that replay it. With\n"
        "--print, only those buffers are compared.\n",
    .examples = "  lanewise sweep kernels/divergence.cl\n",
    .place = LW_IN_SWEEP,
    .perform = perform,
};
