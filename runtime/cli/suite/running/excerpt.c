/* The head stays once it is full. The rest of the buffer is a window on the latest bytes. */
#include "runtime/cli/suite/running/excerpt.h"

#include "runtime/cli/suite/printable.h"
#include "runtime/support/scope.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define FAILED "FAILED"

enum { TAIL = LW_EXCERPT_BYTES - LW_EXCERPT_HEAD };

static size_t held(const struct lw_excerpt *excerpt)
{
    return excerpt->total < LW_EXCERPT_BYTES ? excerpt->total : LW_EXCERPT_BYTES;
}

bool lw_extend_excerpt(struct lw_excerpt *excerpt, int pipe)
{
    char all[LW_EXCERPT_BYTES + (64 << 10)];
    size_t old = held(excerpt);
    ssize_t count = read(pipe, all + old, sizeof all - old);
    if (count <= 0)
        return false;
    memcpy(all, excerpt->bytes, old);
    size_t size = old + count, from = old > strlen(FAILED) ? old - strlen(FAILED) : 0;
    excerpt->says_failed |= memmem(all + from, size - from, FAILED, strlen(FAILED)) != NULL;
    excerpt->total += count;
    memcpy(excerpt->bytes, all, held(excerpt));
    if (size > LW_EXCERPT_BYTES)
        memcpy(excerpt->bytes + LW_EXCERPT_HEAD, all + size - TAIL, TAIL);
    return true;
}

const char *lw_excerpt_text(const struct lw_excerpt *excerpt)
{
    const char *head = excerpt->bytes, *tail = head + LW_EXCERPT_HEAD, *end = tail + TAIL;
    if (excerpt->total <= LW_EXCERPT_BYTES)
        return lw_printable_text(head, excerpt->total);
    /* The cuts are at the ends of lines, if there are any. */
    const char *head_end = memrchr(head, '\n', LW_EXCERPT_HEAD),
               *cut = memchr(tail, '\n', TAIL - 1);
    head_end = head_end ? head_end : tail;
    tail = cut ? cut + 1 : tail;
    return lw_sprintf(
        "%s\n[%" PRIu64 " bytes left out]\n%s", lw_printable_text(head, head_end - head),
        excerpt->total - (head_end - head) - (end - tail), lw_printable_text(tail, end - tail));
}
