/* lanewise sweep: each chosen launch of a file is swept by itself. */
#include "runtime/cli/sweep/sweep.h"
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/launch/select.h"
#include "runtime/cli/outputs.h"
#include "runtime/core/compiler.h"

struct task {
    const struct lw_request *request;
    struct lw_subject subject;
    int status;
};

static void sweep_launch(void *context)
{
    struct task *task = context;
    task->status = lw_sweep(&task->subject, task->request)
                       ? (int)lw_described_settings(task->subject.launch).error_exitcode
                       : LW_EXIT_CLEAN;
}

static int perform(const struct lw_request *request)
{
    if (request->operands.count > 1)
        lw_reject("sweep takes one file, but '%s' is a second", request->operands.items[1]);
    if (request->seeds > LW_MAX_SEED)
        lw_reject("--seeds can be at most %d", LW_MAX_SEED);
    lw_compiler_warm();
    struct task task = {
        .request = request,
        .subject = {.file = lw_read_kernel_file(request->operands.items[0]),
                    .cache = lw_new_build_cache(),
                    .outputs = request->launch.prints},
    };
    lw_descriptions launches = lw_select_launches(task.subject.file, request);
    int worst = LW_EXIT_CLEAN;
    for (size_t i = 0; i < launches.count; i++) {
        const struct lw_description *launch = task.subject.launch = &launches.items[i];
        if (launches.count > 1 && !request->in_json)
            printf("%s: launch%s\n", lw_origin(&launch->start), launch->start.text);
        lw_flush_console();
        task.status = LW_EXIT_BAD_INPUT;
        lw_attempt(sweep_launch, &task, stderr);
        worst = task.status > worst ? task.status : worst;
    }
    return worst;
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
