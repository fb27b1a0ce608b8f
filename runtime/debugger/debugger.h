/* The debugger, for the command and for the driver alike. A process has one session, in which its
 * launches take turns. */
#ifndef LW_DEBUGGER_H
#define LW_DEBUGGER_H

#include "runtime/views/views.h"

/* As lw_launch_viewed, under commands from standard input. The viewing has failed if a script had a
 * command that could not be obeyed. When the user quits, a launch that a program hosts runs to its
 * end, and any other is LW_ABORTED. */
enum lw_outcome lw_debug(struct lw_viewing *viewing, bool is_hosted, const struct lw_launch *launch,
                         struct lw_findings *findings);

#endif
