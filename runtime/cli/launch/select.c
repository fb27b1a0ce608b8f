/* Lays the command line over a file's launches. */
#include "runtime/cli/launch/select.h"

#include <string.h>

static bool is_chosen(const struct lw_request *request, const struct lw_description *launch,
                      size_t index)
{
    const char *kernel = request->launch.kernel;
    return (!request->launch_number || request->launch_number == index + 1) &&
           (!kernel || !launch->kernel || strcmp(kernel, launch->kernel) == 0);
}

lw_descriptions lw_select_launches(const struct lw_kernel_file *file,
                                   const struct lw_request *request)
{
    const struct lw_description *given = &request->launch;
    bool is_own = given->global.dimensions || given->groups.dimensions || given->local.dimensions ||
                  given->offset.dimensions || given->vertices || given->constants.count ||
                  given->arguments.count;
    lw_descriptions chosen = {0};
    for (size_t i = 0; i < file->launches.count && !(is_own && chosen.count); i++) {
        struct lw_description launch = file->launches.items[i];
        if (!is_chosen(request, &launch, i))
            continue;
        if (is_own)
            launch.expectations.count = 0;
        if (given->prints.count)
            launch.prints.count = 0;
        LW_APPEND(chosen, lw_overlay(&launch, given));
    }
    if (chosen.count == 0 && request->launch_number)
        lw_reject("--launch chooses none of the %zu in %s", file->launches.count, file->path);
    if (chosen.count == 0)
        LW_APPEND(chosen, *given);
    return chosen;
}
