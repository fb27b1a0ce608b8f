/* The lock is taken across a fork, so that the child's bookkeeping is whole. The child could not
 * give back a recursive mutex, which knows its owner by an id that a fork changes. */
#include "runtime/opencl/support/lock.h"

#include <stdatomic.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic pthread_t owner; /* or 0; a thread can only find itself here by its own doing */
static unsigned depth;

static void set_owner(pthread_t thread, unsigned times)
{
    atomic_store_explicit(&owner, thread, memory_order_relaxed);
    depth = times;
}

void lw_lock(void)
{
    if (pthread_equal(atomic_load_explicit(&owner, memory_order_relaxed), pthread_self())) {
        depth++;
        return;
    }
    pthread_mutex_lock(&lock);
    set_owner(pthread_self(), 1);
}

void lw_unlock(void)
{
    if (--depth > 0)
        return;
    set_owner(0, 0);
    pthread_mutex_unlock(&lock);
}

void lw_sleep(pthread_cond_t *condition)
{
    set_owner(0, 0);
    pthread_cond_wait(condition, &lock);
    set_owner(pthread_self(), 1);
}

__attribute__((constructor)) static void initialise(void)
{
    pthread_atfork(lw_lock, lw_unlock, lw_unlock);
}
