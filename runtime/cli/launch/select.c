/* Lays the command line over a file's launches, and goes through them. */
#include "runtime/cli/launch/select.h"

#include "runtime/cli/data/values.h"
#include "runtime/cli/launch/status.h"
#include "runtime/cli/support/system.h"
#include "runtime/core/compiler.h"

#include <string.h>

struct turn {
    int (*perform)(void *context, const struct lw_description *launch);
    void *context;
    const struct lw_description *launch;
    int status;
};

static bool is_chosen(const struct lw_request *request, const struct lw_description *launch,
                      size_t index)
{
    const char *kernel = request->launch.kernel;
    return (!request->launch_number || request->launch_number == index + 1) &&
           (!kernel || !launch->kernel || strcmp(kernel, launch->kernel) == 0);
}

static void note_files(lw_phrases phrases)
{
    for (size_t i = 0; i < phrases.count; i++)
        lw_note_values_file(phrases.items[i].text, phrases.items[i].file);
}

void lw_note_launch_files(const struct lw_description *launch)
{
    note_files(launch->arguments);
    note_files(launch->expectations);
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
        lw_note_launch_files(&launch);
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

const struct lw_kernel_file *lw_read_operand(const struct lw_request *request)
{
    if (request->operands.count > 1)
        lw_reject("the command takes one file, but '%s' is a second", request->operands.items[1]);
    lw_compiler_warm();
    return lw_read_kernel_file(request->operands.items[0]);
}

static void take_turn(void *context)
{
    struct turn *turn = context;
    turn->status = turn->perform(turn->context, turn->launch);
}

int lw_each_launch(const struct lw_kernel_file *file, const struct lw_request *request,
                   int (*perform)(void *context, const struct lw_description *launch),
                   void *context)
{
    lw_descriptions launches = lw_select_launches(file, request);
    int worst = LW_EXIT_CLEAN;
    for (size_t i = 0; i < launches.count; i++) {
        struct turn turn = {perform, context, &launches.items[i], LW_EXIT_BAD_INPUT};
        if (launches.count > 1 && !request->in_json)
            printf("%s: launch%s\n", lw_origin(&turn.launch->start), turn.launch->start.text);
        lw_flush_console();
        if (!lw_attempt(take_turn, &turn, stderr))
            turn.status = LW_EXIT_BAD_INPUT;
        worst = turn.status > worst ? turn.status : worst;
    }
    return worst;
}
