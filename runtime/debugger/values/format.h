/* Values and types as text, which belongs to the current attempt. A value that is not known is a
 * question mark, and that of an inactive lane stands in parentheses. */
#ifndef LW_DEBUGGER_FORMAT_H
#define LW_DEBUGGER_FORMAT_H

#include "runtime/debugger/values/datum.h"

/* A style is one of these letters, as gdb's, or 0 for what suits the type. */
#define LW_STYLES "xdut"

const char *lw_format_bytes(struct lw_frame frame, struct lw_source_type type,
                            struct lw_bytes bytes, char style);

/* The text for each lane, or NULL for one that has no work-item. */
struct lw_cells {
    const char *lanes[LW_MAX_WIDTH];
};

struct lw_cells lw_format_datum(struct lw_frame frame, struct lw_datum datum, char style);

/* The text that all of `lanes` have, or NULL. */
const char *lw_common_cell(const struct lw_cells *cells, uint64_t lanes);

/* One line if all lanes agree, and otherwise a table. */
void lw_print_cells(struct lw_frame frame, const char *title, const struct lw_cells *cells);

/* With `expands`, typedefs are seen through, and members are listed. */
const char *lw_format_type(const struct lw_bytecode *code, struct lw_datum datum, bool expands);

/* "lane 7" or "lanes 0..3, 8". */
const char *lw_format_lanes(uint64_t lanes);

#endif
