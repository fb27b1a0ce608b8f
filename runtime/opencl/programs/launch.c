/* The step from a command to the machine. Every launch of the driver's passes through here. */
#include "runtime/core/filter.h"
#include "runtime/core/host_library.h"
#include "runtime/core/interrupt.h"
#include "runtime/core/report.h"
#include "runtime/opencl/memory/mapped.h"
#include "runtime/opencl/memory/svm.h"
#include "runtime/opencl/programs/chosen.h"
#include "runtime/opencl/programs/kernel.h"
#include "sim/system/clock.h"

#include <stdlib.h>
#include <string.h>

enum { BRIEF_NANOSECONDS = 100000 };

struct launch_command {
    struct lw_command command;
    cl_kernel kernel;
    struct lw_arguments arguments;
    struct lw_launch launch;
    bool is_chosen;
};

static uint64_t item_count(const struct lw_launch *launch)
{
    return launch->global_size[0] * launch->global_size[1] * launch->global_size[2];
}

static void define(const struct lw_allocation *memory)
{
    if (memory->defined)
        memset(memory->defined, UINT8_MAX, memory->size);
}

/* A kernel that was not checked, or did not finish, gets the benefit of the doubt. */
static void assume_written(const struct lw_launch *launch)
{
    if (!lw_is_enabled(lw_enabled_checks(&lw_settings), LW_UNDEFINED_VALUE))
        return; /* no memory has a shadow */
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++)
        define(&launch->arguments[i].memory);
    for (size_t i = 0; i < launch->shared_count; i++)
        define(&launch->shared[i]);
}

static enum lw_outcome launch_and_report(const struct launch_command *work)
{
    cl_kernel kernel = work->kernel;
    const struct lw_launch *launch = &work->launch;
    struct lw_findings findings = {0};
    cl_ulong start = lw_now();
    enum lw_outcome outcome = work->is_chosen ? lw_launch_chosen(kernel->program, launch, &findings)
                                              : lw_launch(launch, &findings);
    kernel->brief_items = item_count(launch) * BRIEF_NANOSECONDS / (lw_now() - start + 1);
    if (outcome != LW_COMPLETED || !lw_is_enabled(launch->checks, LW_UNDEFINED_VALUE))
        assume_written(launch);
    lw_drop_suppressed(&lw_settings, launch, &findings);
    lw_report_findings(&lw_settings, launch, &findings);
    lw_release_interrupt();
    lw_findings_free(&findings);
    return outcome;
}

static cl_int run(struct lw_command *command)
{
    struct launch_command *work = (struct launch_command *)command;
    cl_context context = work->kernel->object.context;
    struct lw_svm_snapshot *shared;
    enum lw_outcome outcome = LW_OUT_OF_MEMORY;
    struct lw_mapping *mappings = NULL;
    if (lw_hold_svm_snapshot(context, &shared) &&
        lw_copy_mappings(&mappings, &work->launch.mapping_count)) {
        work->launch.mappings = mappings;
        if (shared) {
            work->launch.shared = shared->allocations;
            work->launch.shared_regions = shared->regions;
            work->launch.shared_count = shared->count;
        }
        outcome = launch_and_report(work);
    }
    free(mappings);
    lw_drop(shared);
    if (outcome == LW_COMPLETED)
        return CL_COMPLETE;
    bool is_aborted = outcome == LW_ABORTED;
    lw_notify(context,
              is_aborted ? "a fatal finding ended a kernel" : "a kernel ran out of memory");
    return is_aborted ? CL_OUT_OF_RESOURCES : CL_OUT_OF_HOST_MEMORY;
}

static void dispose(struct lw_command *command)
{
    struct launch_command *work = (struct launch_command *)command;
    lw_drop_arguments(work->kernel, &work->arguments);
}

/* A kernel that polls memory may be waiting for the thread that enqueues it. */
static bool is_brief(cl_kernel kernel, const struct lw_launch *launch)
{
    return item_count(launch) <= kernel->brief_items && !(launch->kernel->flags & LW_KERNEL_POLLS);
}

cl_int lw_enqueue_launch(const struct lw_order *order, cl_kernel kernel,
                         const struct lw_launch *sizes)
{
    struct launch_command work = {
        .command = {.run = run, .dispose = dispose, .objects = {kernel}},
        .kernel = kernel,
        .launch = *sizes,
    };
    LW_TRY(lw_hold_arguments(kernel, &work.arguments));
    work.launch.program = kernel->program->executable;
    work.launch.kernel = kernel->entry;
    work.launch.arguments = work.arguments.items;
    work.launch.width = lw_width(kernel);
    work.launch.host_library = lw_host_library();
    work.launch.threads = lw_settings.threads;
    work.launch.timeout = lw_settings.timeout;
    work.launch.schedule = lw_chosen_schedule(&lw_settings);
    /* Only `lanewise exec` lets the library take a signal of its host. */
    work.launch.is_interrupted = lw_is_under_exec ? lw_catch_interrupt : NULL;
    work.launch.checks = lw_checks_for(&lw_settings, &work.launch);
    work.is_chosen = lw_choose_launch(&work.launch);
    work.command.is_brief = is_brief(kernel, &work.launch);
    return lw_enqueue(order, &work.command, sizeof work);
}
