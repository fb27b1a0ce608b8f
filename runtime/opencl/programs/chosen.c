/* `lanewise exec` learns from the status whether it got what it asked for. */
#include "runtime/opencl/programs/chosen.h"

#include "runtime/core/filter.h"
#include "runtime/core/status.h"
#include "runtime/debugger/debugger.h"
#include "runtime/views/capture.h"
#include "runtime/views/views.h"

#include <stdatomic.h>

bool lw_choose_launch(const struct lw_launch *launch)
{
    static _Atomic uint64_t count;
    const uint64_t *size = launch->global_size;
    if (!(lw_wants_views(&lw_settings) || *lw_settings.capture) || !size[0] || !size[1] ||
        !size[2] || !lw_passes_filter(&lw_settings, launch))
        return false;
    return ++count == lw_settings.launch || lw_settings.launch == 0;
}

/* Another process of the program may have been first. */
static bool capture(cl_program program, const struct lw_launch *launch)
{
    static atomic_flag is_done = ATOMIC_FLAG_INIT;
    if (!*lw_settings.capture || atomic_flag_test_and_set(&is_done) ||
        (lw_is_under_exec && !lw_is_vacant(lw_settings.capture)))
        return true;
    return lw_capture(&lw_settings, launch,
                      &(struct lw_captured_program){program->source, program->options,
                                                    program->binary.bitcode,
                                                    program->binary.bitcode_size});
}

enum lw_outcome lw_launch_chosen(cl_program program, const struct lw_launch *launch,
                                 struct lw_findings *findings)
{
    struct lw_viewing viewing = {&lw_settings, stderr, .has_failed = !capture(program, launch)};
    enum lw_outcome outcome = lw_settings.debug ? lw_debug(&viewing, true, launch, findings)
                                                : lw_launch_viewed(&viewing, launch, findings);
    lw_note_status(viewing.has_failed ? LW_STATUS_NOT_WRITTEN : LW_STATUS_VIEWED);
    return outcome;
}
