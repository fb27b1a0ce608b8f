/* The shape of a launch, and the device's limits on it. */
#include "runtime/cli/launch/prepare.h"

#include "runtime/cli/launch/arguments.h"
#include "runtime/cli/launch/resources.h"
#include "runtime/core/filter.h"
#include "runtime/core/host_library.h"
#include "runtime/core/interrupt.h"
#include "runtime/core/local_size.h"
#include "runtime/core/report.h"
#include "runtime/debugger/debugger.h"

#include <inttypes.h>
#include <string.h>

enum { VERTEX_GROUP_SIZE = 256 };

static void check_dimensions(const struct lw_extent *extent, const char *option,
                             unsigned dimensions)
{
    if (extent->dimensions && extent->dimensions != dimensions)
        lw_reject("%s has %u dimension%s, but the launch has %u", option, extent->dimensions,
                  lw_plural(extent->dimensions), dimensions);
}

static uint64_t size_in(const struct lw_extent *extent, unsigned dimension)
{
    return dimension < extent->dimensions ? extent->size[dimension] : 1;
}

static void set_local_size(struct lw_job *job, const struct lw_description *description)
{
    struct lw_launch *launch = &job->launch;
    const uint32_t *required = launch->kernel->required_size;
    if (description->groups.dimensions && !description->local.dimensions && !required[0])
        lw_reject("--groups needs --local, as the kernel requires no group size");
    for (unsigned d = 0; d < 3; d++) {
        launch->global_size[d] = size_in(&description->global, d);
        launch->local_size[d] = size_in(&description->local, d);
    }
    if (!description->local.dimensions)
        lw_choose_local_size(launch, launch->kernel, &job->settings, false);

    uint64_t limit = job->settings.max_group_size, items = 1;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t size = launch->local_size[d];
        if (required[0] && size != required[d])
            lw_reject("the kernel requires groups of %u,%u,%u", required[0], required[1],
                      required[2]);
        if (size > limit / items)
            lw_reject("a group may have at most %" PRIu64 " work-items", limit);
        items *= size;
    }
}

static void shape_launch(struct lw_job *job, const struct lw_description *description)
{
    struct lw_launch *launch = &job->launch;
    const struct lw_extent *global = &description->global, *groups = &description->groups;
    if (global->dimensions && groups->dimensions)
        lw_reject("give --global or --groups, not both");
    launch->dimensions = global->dimensions + groups->dimensions;
    if (launch->dimensions == 0)
        lw_reject("the launch needs a size, such as --global 64");
    check_dimensions(&description->local, "--local", launch->dimensions);
    check_dimensions(&description->offset, "--offset", launch->dimensions);
    set_local_size(job, description);

    uint64_t items = 1;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t *size = &launch->global_size[d], local = launch->local_size[d];
        launch->offset[d] = description->offset.size[d];
        if (__builtin_mul_overflow(size_in(groups, d),
                                   groups->dimensions ? local : size_in(global, d), size) ||
            __builtin_mul_overflow(items, *size, &items) || launch->offset[d] > UINT64_MAX - *size)
            lw_reject("the launch's ids do not fit in 64 bits");
        if (launch->kernel->flags & LW_KERNEL_UNIFORM_GROUPS && *size % local != 0)
            lw_reject("the kernel was built for uniform groups, but %" PRIu64
                      " does not divide %" PRIu64,
                      local, *size);
    }
}

/* A compute shader has three dimensions, and one group unless told more. Vertices go in groups of
 * whole subgroups. */
static void shape_shader_launch(struct lw_job *job, const struct lw_description *description)
{
    struct lw_description sized = *description;
    bool is_vertex = job->launch.kernel->flags & LW_KERNEL_VERTEX;
    if (is_vertex && (!sized.vertices || sized.global.dimensions || sized.groups.dimensions))
        lw_reject("a vertex shader is launched with --vertices N");
    if (is_vertex) {
        uint64_t most = job->settings.max_group_size;
        sized.global = (struct lw_extent){1, {sized.vertices}};
        sized.local = (struct lw_extent){
            1, {most < VERTEX_GROUP_SIZE ? job->launch.width : VERTEX_GROUP_SIZE}};
    } else {
        struct lw_extent *size = sized.global.dimensions ? &sized.global : &sized.groups;
        *size = (struct lw_extent){3, {size_in(size, 0), size_in(size, 1), size_in(size, 2)}};
        if (sized.local.dimensions)
            sized.local = (struct lw_extent){
                3, {size_in(&sized.local, 0), size_in(&sized.local, 1), size_in(&sized.local, 2)}};
    }
    if (sized.offset.dimensions)
        lw_reject("a shader has no --offset");
    shape_launch(job, &sized);
}

static void check_local_memory(const struct lw_job *job)
{
    const struct lw_launch *launch = &job->launch;
    const struct lw_parameter *parameters =
        lw_parameters(lw_program_code(launch->program), launch->kernel);
    uint64_t bytes = launch->kernel->local_bytes;
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++)
        if (parameters[i].kind == LW_LOCAL_BUFFER)
            bytes += launch->arguments[i].memory.size;
    if (bytes > job->settings.local_memory)
        lw_reject("the launch needs %" PRIu64
                  " bytes of local memory, but --local-memory is %" PRIu64,
                  bytes, job->settings.local_memory);
}

static void free_job(void *object)
{
    struct lw_job *job = object;
    lw_findings_free(&job->findings);
    lw_program_free((struct lw_program *)job->launch.program);
}

struct lw_job *lw_prepare(const struct lw_built *built, const struct lw_description *description,
                          const struct lw_settings *settings)
{
    const char *origin = lw_origin(&description->start), *complaint;
    struct lw_job *job = lw_new(sizeof *job);
    struct lw_launch *launch = &job->launch;
    lw_blame(origin);
    launch->program = lw_program_load(built->code, built->size, settings->simd, &complaint);
    if (!launch->program)
        lw_reject("cannot load the program: %s", complaint);
    lw_defer(free_job, job);

    job->settings = *settings;
    job->viewing = (struct lw_viewing){.settings = &job->settings, .console = stdout};
    launch->kernel = lw_need_kernel(lw_program_code(launch->program), description->kernel);
    launch->width = lw_kernel_width(launch->kernel, settings->width);
    launch->host_library = lw_host_library();
    launch->threads = lw_thread_count(settings);
    launch->timeout = settings->timeout;
    launch->schedule = lw_chosen_schedule(settings);
    launch->is_interrupted = lw_catch_interrupt;
    launch->checks = lw_checks_for(settings, launch);
    if (description->vertices && !(launch->kernel->flags & LW_KERNEL_VERTEX))
        lw_reject("--vertices is for vertex shaders");
    if (launch->kernel->flags & LW_KERNEL_SHADER) {
        shape_shader_launch(job, description);
        lw_bind_resources(job, description);
        lw_blame(origin);
    } else {
        lw_bind_arguments(job, description);
        lw_blame(origin);
        shape_launch(job, description);
    }
    check_local_memory(job);
    return job;
}

void lw_run_job(struct lw_job *job)
{
    lw_blame(NULL);
    enum lw_outcome outcome =
        !lw_passes_filter(&job->settings, &job->launch) ? lw_launch(&job->launch, &job->findings)
        : job->settings.debug ? lw_debug(&job->viewing, false, &job->launch, &job->findings)
                              : lw_launch_viewed(&job->viewing, &job->launch, &job->findings);
    if (lw_has_caught_interrupt()) {
        fflush(stdout);
        lw_report_findings(&job->settings, &job->launch, &job->findings);
    }
    lw_release_interrupt();
    if (outcome == LW_OUT_OF_MEMORY)
        lw_reject("out of memory for the launch");
    lw_drop_suppressed(&job->settings, &job->launch, &job->findings);
}
