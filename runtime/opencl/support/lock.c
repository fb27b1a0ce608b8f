/* The lock is taken across a fork, so that the child's bookkeeping is whole. */
#include "runtime/opencl/support/lock.h"

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

void lw_lock(void)
{
    pthread_mutex_lock(&lock);
}

void lw_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void lw_sleep(pthread_cond_t *condition)
{
    pthread_cond_wait(condition, &lock);
}

static void reset(void)
{
    lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
}

__attribute__((constructor)) static void initialise(void)
{
    pthread_atfork(lw_lock, lw_unlock, reset);
}
