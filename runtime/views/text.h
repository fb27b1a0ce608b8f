/* A trace as text, which depends on nothing but the launch, so that two can be compared. */
#ifndef LW_VIEWS_TEXT_H
#define LW_VIEWS_TEXT_H

#include "runtime/views/moment.h"

enum { LW_KNOWN_LINES = 512 };

struct lw_known_line {
    const struct lw_site *site;
    const char *text;
};

/* All but the first two fields start zeroed. */
struct lw_text_trace {
    FILE *out;
    const struct lw_launch *launch;
    struct lw_focus subgroup;                   /* of the last moment */
    const struct lw_site *line;                 /* likewise */
    struct lw_known_line known[LW_KNOWN_LINES]; /* a cache, by number */
};

void lw_start_text_trace(const struct lw_text_trace *trace);
/* A line of the source, whose text starts at `text`, beside the event's mask. */
void lw_print_masked_line(FILE *out, const struct lw_event *event, unsigned width, uint32_t line,
                          const char *text);
void lw_write_text_moment(struct lw_text_trace *trace, const struct lw_moment *moment);

#endif
