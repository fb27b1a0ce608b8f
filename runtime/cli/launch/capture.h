/* Replays what `exec --capture` saved. A capture reads as a kernel file with one launch, so every
 * command takes one, and options change it as they would any launch. */
#ifndef LW_CLI_CAPTURE_H
#define LW_CLI_CAPTURE_H

#include "runtime/cli/launch/prepare.h"

bool lw_is_capture(const char *path);
const struct lw_kernel_file *lw_read_capture(const char *folder);

/* A capture's memory, loaded afresh for one job. */
struct lw_replay;

/* Also sets the job's program-scope variables and shared memory. */
const struct lw_replay *lw_start_replay(const struct lw_capture *capture, struct lw_job *job);

/* Returns false if the capture has no argument for this parameter of the job's kernel. */
bool lw_replay_argument(const struct lw_replay *replay, uint32_t index,
                        struct lw_argument *argument);

#endif
