/* A kernel's source, and the launches that its comments describe. See docs/kernel-files.md. */
#ifndef LW_KERNEL_FILE_H
#define LW_KERNEL_FILE_H

#include "frontend/protocol/message.h"
#include "runtime/cli/launch/description.h"

#define LW_PROGRAM_ADVICE \
    "'lanewise exec -- PROGRAM' runs one, and 'lanewise test' a .txt list of them"

/* A comment that is a single word names its line. */
struct lw_label {
    const char *name;
    unsigned line;
};

struct lw_kernel_file {
    const char *path, *source;
    size_t size; /* of the source, which may be a binary */
    enum lw_language language;
    bool is_bitcode; /* as a capture may have in place of source */
    unsigned line_count;
    LW_LIST(struct lw_label) labels;
    /* Each has the shared lines in it. Shared lines with no `launch` after them make one launch. */
    LW_LIST(struct lw_description) launches;
};

/* Whether a search of a folder should take the file with this name. */
bool lw_is_kernel_file_name(const char *name);

/* The path may also be the folder of a capture. */
const struct lw_kernel_file *lw_read_kernel_file(const char *path);

/* Reads a line's number or label. */
unsigned lw_need_line(const char **text, const struct lw_kernel_file *file);

#endif
