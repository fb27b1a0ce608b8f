/* A list in the arena. A program has few headers, though it may include each many times. */
#include "frontend/support/headers.h"

#include "frontend/support/arena.h"
#include "frontend/support/death.h"
#include "frontend/support/limits.h"

#include <string.h>

static const struct lw_header *latest;
static unsigned inclusions;

/* A program that is joined from several files has a mark at the start of each. One at the start of
 * a string is meant for printing. */
static const char *without_marks(const char *text, size_t *size)
{
    static const char mark[] = "\xef\xbb\xbf";
    const size_t length = sizeof mark - 1;
    char *copy = lw_allocate(*size + 1), *out = copy;
    const char *end = text + *size;
    for (const char *at; (at = memmem(text, end - text, mark, length)); text = at + length) {
        out = mempcpy(out, text, at - text);
        if (out > copy && out[-1] == '"')
            out = mempcpy(out, mark, length);
    }
    *size = (char *)mempcpy(out, text, end - text) - copy;
    return copy;
}

struct lw_memory_file lw_source_file(const char *path, const char *text, size_t size)
{
    text = without_marks(text, &size);
    return (struct lw_memory_file){*path == '-' ? lw_format("./%s", path) : path, text, size};
}

const struct lw_header *lw_find_header(const char *path)
{
    const struct lw_header *header = latest;
    while (header && strcmp(header->path, path) != 0)
        header = header->earlier;
    return header;
}

const struct lw_header *lw_add_header(const char *path, const char *text, size_t size)
{
    if (++inclusions > LW_MAX_INCLUDES)
        lw_abandon(path, "a program is limited to %d uses of #include", LW_MAX_INCLUDES);
    const struct lw_header *known = lw_find_header(path);
    if (known)
        return known;
    if (size > (size_t)LW_MAX_SOURCE_MIB << 20)
        lw_abandon(path, "a header is limited to %d MiB", LW_MAX_SOURCE_MIB);
    struct lw_header *header = LW_NEW(struct lw_header, 1);
    text = without_marks(text, &size);
    *header = (struct lw_header){lw_copy_text(path, strlen(path)), text, size, inclusions, latest};
    return latest = header;
}

const struct lw_header *lw_latest_header(void)
{
    return latest;
}

void lw_forget_headers(void)
{
    latest = NULL;
    inclusions = 0;
}
