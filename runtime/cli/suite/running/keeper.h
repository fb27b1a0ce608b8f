/* The process that watches over one test at a time. It runs no code of the test's: a worker does.
 * It gathers the output, keeps the time, and ends whatever the test leaves. When its socket closes,
 * as it does however the command dies, it ends the test and removes its folder. */
#ifndef LW_KEEPER_H
#define LW_KEEPER_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/running/excerpt.h"
#include "runtime/cli/suite/suite.h"

struct lw_keeping {
    const struct lw_request *request;
    double limit; /* seconds that a test may take; 0 is no limit */
};

/* The answer to an order. */
struct lw_record {
    struct lw_ending ending;
    bool has_worker_died;         /* the ending is then the worker's */
    double seconds, passed_limit; /* the second is 0 if the test kept within it */
    struct lw_excerpt output;
};

/* For a new process. `root` is an empty folder for the TMPDIR of commands, or NULL if none runs.
 * A keeper that cannot go on says why on standard error, and ends with a status other than 0. */
_Noreturn void lw_serve_as_keeper(int socket, const struct lw_keeping *keeping, const char *root);

#endif
