/* The memory that an expression named when its watchpoint was set. Private memory belongs to one
 * subgroup and local memory to one group; the rest is watched all through the launch. */
#ifndef LW_DEBUGGER_WATCH_H
#define LW_DEBUGGER_WATCH_H

#include "runtime/debugger/values/datum.h"

struct lw_watched;

/* Rejects a value that has no place. Release with free. */
struct lw_watched *lw_start_watching(struct lw_frame frame, struct lw_datum place);

/* To be asked at every moment. */
bool lw_has_changed(struct lw_watched *watched, const struct lw_replay *replay);

/* Of the change that this moment has brought. */
void lw_print_change(const struct lw_watched *watched, const struct lw_replay *replay);

#endif
