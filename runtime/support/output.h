/* Output files, which get all of what is written to them or none of it. Until it is committed the
 * content has no name, so a full disk, a signal or a crash leaves the file as it was, and no other
 * behind. A symbolic link is followed, and permissions are kept. A device, a pipe or a standard
 * stream is written directly. No write raises a signal, and a failure sets errno. */
#ifndef LW_OUTPUT_H
#define LW_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum lw_output_mode {
    LW_REPLACING,
    LW_APPENDING, /* any number of threads and processes may append at once */
};

struct lw_output;

struct lw_output *lw_open_output(const char *path, enum lw_output_mode mode);
FILE *lw_output_stream(const struct lw_output *output);
/* The bytes that the stream has passed on. */
uint64_t lw_output_size(const struct lw_output *output);
/* The errno of the first write that failed, or 0. */
int lw_output_error(const struct lw_output *output);

/* Each frees the output. Committing returns where the file now ends (0 for a device), or -1. */
int64_t lw_commit_output(struct lw_output *output);
void lw_discard_output(struct lw_output *output);

/* Opens, writes and commits. */
int64_t lw_write_file(const char *path, enum lw_output_mode mode, const void *bytes, size_t size);

/* Marks a file as left from an earlier run: whichever of this process and its descendants first
 * appends to it replaces it instead. Until then it is untouched. Not for use beside other threads.
 */
bool lw_supersede(const char *path);
bool lw_is_superseded(const char *path);

#endif
