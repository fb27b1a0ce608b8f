/* One compiler process, which ends when its socket closes, and so with this process.
 *
 * The host program owes it nothing. It may ignore, handle or block any signal, collect any child,
 * lack the standard descriptors, or close ours and use their numbers again. */
#ifndef LW_PROCESS_H
#define LW_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#define LW_COMPILER_NAME "lanewise-compiler"

struct lw_descriptor {
    int number; /* 0 if there is none */
    dev_t device;
    ino_t inode;
};

/* Zeroed if it is not running. */
struct lw_process {
    struct lw_descriptor socket;
    struct lw_descriptor last_words; /* a file in memory, which is its standard error */
    pid_t child;                     /* 0 if it is not ours to collect */
};

/* From now on a compiler is no child of this process: it sends no SIGCHLD, and `wait` neither
 * finds it nor waits for it. For a program that is not our own. */
void lw_detach_compilers(void);

/* Returns an errno value. */
int lw_start_process(struct lw_process *process);

/* Whether it was started, and its descriptors are still its own. */
bool lw_can_reach(const struct lw_process *process);

/* The end of what it has written since it was last asked, without the final newline. */
void lw_take_last_words(const struct lw_process *process, char *text, size_t size);

/* Closes the descriptors. */
void lw_leave_process(struct lw_process *process);

#endif
