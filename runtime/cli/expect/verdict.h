/* Holds a launch to its expectations. Each check says on `out` what differs. */
#ifndef LW_VERDICT_H
#define LW_VERDICT_H

#include "runtime/cli/expect/expectation.h"
#include "runtime/cli/launch/prepare.h"

/* Whether the build failed if it was to fail, with the errors expected, and otherwise succeeded. */
bool lw_check_build(const struct lw_built *built, lw_expectations expectations, FILE *out);

struct lw_checks;

/* Before the launch. With `watches_masks`, the program must have its lines marked; without, the
 * expectations of masks are left out. Expected output is taken from the job, and not shown. */
struct lw_checks *lw_set_checks(struct lw_job *job, lw_expectations expectations,
                                bool watches_masks);

/* After the launch. With `is_strict`, a finding that is not expected fails it. */
bool lw_check_job(const struct lw_checks *checks, bool is_strict, FILE *out);

#endif
