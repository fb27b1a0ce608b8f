/* The trace, the profile and the page of a launch, as the settings ask for them. The command and
 * the driver both launch through here. */
#ifndef LW_VIEWS_H
#define LW_VIEWS_H

#include "runtime/core/settings.h"

struct lw_viewing {
    const struct lw_settings *settings;
    FILE *console;   /* for the profile, and a trace to "-" */
    bool in_json;    /* of what goes to the console */
    bool has_failed; /* set, after a message on standard error, if a view could not be made */
};

/* As lw_launch. The program must have been built with lw_bytecode_flags of the same settings.
 * A process makes one page, of its first launch. */
enum lw_outcome lw_launch_viewed(struct lw_viewing *viewing, const struct lw_launch *launch,
                                 struct lw_findings *findings);

#endif
