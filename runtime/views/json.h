/* A trace as JSON objects, which docs/trace.md describes. Each is the caller's to release. */
#ifndef LW_VIEWS_JSON_H
#define LW_VIEWS_JSON_H

#include "runtime/views/moment.h"

#include <jansson.h>

json_t *lw_launch_record(const struct lw_launch *launch);
json_t *lw_moment_record(const struct lw_launch *launch, const struct lw_moment *moment);

/* Writes a record as one line, and releases it. The line has no '<', and so may stand in a page.
 * Returns false if there is no record, for want of memory. */
bool lw_write_record(FILE *out, json_t *record);

json_t *lw_sizes_json(const uint64_t *sizes, unsigned count);

#endif
