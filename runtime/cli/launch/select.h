/* The launches that a command line asks of a kernel file. */
#ifndef LW_SELECT_H
#define LW_SELECT_H

#include "runtime/cli/launch/kernel_file.h"
#include "runtime/cli/launch/options.h"

typedef LW_LIST(struct lw_description) lw_descriptions;

/* The file's launches that --kernel and --launch choose, with the command line's options on top.
 * A command line that gives a size or an argument makes a launch of its own: it takes what it lacks
 * from the first of them, but none of the expectations. There is always at least one. */
lw_descriptions lw_select_launches(const struct lw_kernel_file *file,
                                   const struct lw_request *request);

/* Calls lw_note_input for a launch's files of values. An earlier launch may write its outputs
 * before this one has read them. */
void lw_note_launch_files(const struct lw_description *launch);

/* Reads the file that the command line names, and starts a compiler for it. */
const struct lw_kernel_file *lw_read_operand(const struct lw_request *request);

/* Calls `perform`, which returns an exit status, for each selected launch: in an attempt of its
 * own, and under a heading if there are several. Returns the worst status. */
int lw_each_launch(const struct lw_kernel_file *file, const struct lw_request *request,
                   int (*perform)(void *context, const struct lw_description *launch),
                   void *context);

#endif
