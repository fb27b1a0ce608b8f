/* The start and the end of what a test prints, however much that is. It has no pointers. */
#ifndef LW_EXCERPT_H
#define LW_EXCERPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LW_EXCERPT_HEAD = 4 << 10, LW_EXCERPT_BYTES = 16 << 10 };

struct lw_excerpt {
    uint64_t total;   /* bytes printed */
    bool says_failed; /* anywhere, in capitals */
    char bytes[LW_EXCERPT_BYTES];
};

/* Takes what a pipe that does not block has ready. Returns whether there was any. */
bool lw_extend_excerpt(struct lw_excerpt *excerpt, int pipe);

/* Printable, with a line that says how much is left out. */
const char *lw_excerpt_text(const struct lw_excerpt *excerpt);

#endif
