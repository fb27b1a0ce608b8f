/* The driver's one lock. It guards bookkeeping alone: no command or build runs under it.
 * A thread may take it again, and a forked child finds it free. */
#ifndef LW_LOCK_H
#define LW_LOCK_H

#include <pthread.h>

void lw_lock(void);
void lw_unlock(void);

/* The caller has taken the lock just once. */
void lw_sleep(pthread_cond_t *condition);

static inline void lw_end_locked(const int *unused)
{
    (void)unused;
    lw_unlock();
}

/* Holds the lock to the end of the block. */
#define LW_LOCKED __attribute__((cleanup(lw_end_locked), unused)) const int locked = (lw_lock(), 0)

#endif
