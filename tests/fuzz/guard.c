/* Keeps an input's launches short, and reports faults. */
#include "sim/sim.h"
#include "tests/fuzz/fuzz.h"

#include <sanitizer/common_interface_defs.h>

enum { LAUNCH_NANOSECONDS = 10 * 1000 * 1000 };

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names */
enum lw_outcome __real_lw_launch(const struct lw_launch *launch, struct lw_findings *findings);

/* The debugger repeats a launch, which must therefore not depend on the clock. */
enum lw_outcome __wrap_lw_launch(struct lw_launch *launch, struct lw_findings *findings)
{
    launch->threads = 1;
    const char *target = getenv("FUZZ_TARGET");
    if (!target || strcmp(target, "debugger") != 0)
        launch->timeout = LAUNCH_NANOSECONDS;
    return __real_lw_launch(launch, findings);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* stderr is closed while inputs run. */
void fuzz_fault(const char *what, const char *text)
{
    __sanitizer_report_error_summary(what);
    __sanitizer_report_error_summary(text);
    abort();
}
