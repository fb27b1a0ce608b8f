/* Expectations of what a buffer holds: VIEW = VALUES, perhaps within a tolerance. */
#ifndef LW_CONTENTS_H
#define LW_CONTENTS_H

#include "runtime/cli/launch/view.h"

struct lw_contents_check;

struct lw_contents_check *lw_expect_contents(const struct lw_job *job,
                                             const struct lw_phrase *phrase);

/* After the launch. Says on `out` what differs. */
bool lw_check_contents(const struct lw_contents_check *check, FILE *out);

#endif
