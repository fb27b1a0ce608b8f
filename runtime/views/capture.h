/* Saves a launch in a folder, for the command to replay. docs/capture.md gives the format; every
 * later release must read it. */
#ifndef LW_VIEWS_CAPTURE_H
#define LW_VIEWS_CAPTURE_H

#include "runtime/core/settings.h"

#define LW_CAPTURE_MANIFEST "capture.json"
#define LW_CAPTURE_PERMISSIONS {"read-write", "read-only", "write-only"} /* by lw_permission */
enum { LW_CAPTURE_FORMAT = 1 };

/* The program of a launch, in the forms that the driver has. */
struct lw_captured_program {
    const char *source; /* OpenCL C, or NULL */
    const char *options;
    const void *bitcode;
    size_t bitcode_size;
};

/* Whether the folder is absent or empty. A capture replaces nothing. */
bool lw_is_vacant(const char *folder);

/* Removes the files of a capture that was cut short, and the folder unless it is to be kept. */
void lw_discard_capture(const char *folder, bool keeps_folder);

/* To be called before the launch runs. Returns false after a message on standard error. */
bool lw_capture(const struct lw_settings *settings, const struct lw_launch *launch,
                const struct lw_captured_program *program);

#endif
