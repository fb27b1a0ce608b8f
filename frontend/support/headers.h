/* The source of the current build and the files that it has included, in any language. */
#ifndef LW_HEADERS_H
#define LW_HEADERS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A file that is read from memory. The text is followed by a NUL. */
struct lw_memory_file {
    const char *path;
    const char *text;
    size_t size;
};

struct lw_header {
    const char *path, *text;
    size_t size;
    unsigned number;
    const struct lw_header *earlier;
};

/* Keeps a copy of a header, which is without byte-order marks. Ends the compiler when the build has
 * included too much. */
const struct lw_header *lw_add_header(const char *path, const char *text, size_t size);
const struct lw_header *lw_find_header(const char *path); /* or NULL */
const struct lw_header *lw_latest_header(void);
void lw_forget_headers(void);

/* A source as every language reads it: without byte-order marks, and with a path that cannot pass
 * for an option. */
struct lw_memory_file lw_source_file(const char *path, const char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
