/* The process's worker threads. They start on demand, sleep when idle, and take no signals. */
#ifndef LW_POOL_H
#define LW_POOL_H

#include <stdbool.h>

/* Starts a detached thread that takes no signals. */
bool lw_start_thread(void *(*run)(void *));

/* Calls work(context) on this thread and on up to `helpers` others, and waits for all that began.
 * No helper is promised, so any one call must be able to do the whole job. */
void lw_pool_run(void (*work)(void *), void *context, unsigned helpers);

#endif
