/* A list of jobs that want helpers, under one lock. Waking a thread can take as long as a whole
 * launch, and may put it on the waker's own processor, so threads linger before they sleep. */
#include "sim/system/pool.h"

#include "sim/system/clock.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

enum { LINGERING = 100000 }; /* nanoseconds */

struct job {
    void (*work)(void *);
    void *context;
    unsigned wanted, running; /* the job is listed while `wanted` is not 0 */
    LIST_ENTRY(job) link;
};

struct news {
    pthread_cond_t condition;
    atomic_uint count;
};

static struct pool {
    pthread_mutex_t lock;
    struct news job_listed, helper_done;
    LIST_HEAD(, job) jobs;
    unsigned threads;
} pool;

/* With the lock held, as for await. */
static void tell(struct news *news)
{
    news->count++;
    pthread_cond_broadcast(&news->condition);
}

/* Like pthread_cond_wait. */
static void await(struct news *news)
{
    unsigned heard = news->count;
    pthread_mutex_unlock(&pool.lock);
    for (uint64_t end = lw_now() + LINGERING; news->count == heard && lw_now() < end;)
        sched_yield();
    pthread_mutex_lock(&pool.lock);
    if (news->count == heard)
        pthread_cond_wait(&news->condition, &pool.lock);
}

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        struct job *job;
        while (!(job = LIST_FIRST(&pool.jobs)))
            await(&pool.job_listed);
        if (--job->wanted == 0)
            LIST_REMOVE(job, link);
        job->running++;

        pthread_mutex_unlock(&pool.lock);
        job->work(job->context);
        pthread_mutex_lock(&pool.lock);

        if (--job->running == 0)
            tell(&pool.helper_done);
    }
    return unused;
}

bool lw_start_thread(void *(*run)(void *))
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    bool started = pthread_create(&thread, NULL, run, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        pthread_detach(thread);
    return started;
}

/* A forked child has none of the threads, and starts afresh. */
static void reset(void)
{
    pool = (struct pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .job_listed.condition = PTHREAD_COND_INITIALIZER,
                         .helper_done.condition = PTHREAD_COND_INITIALIZER};
}

__attribute__((constructor)) static void initialise(void)
{
    reset();
    pthread_atfork(NULL, NULL, reset);
}

void lw_pool_run(void (*work)(void *), void *context, unsigned helpers)
{
    if (helpers == 0) {
        work(context);
        return;
    }
    struct job job = {.work = work, .context = context, .wanted = helpers};
    pthread_mutex_lock(&pool.lock);
    while (pool.threads < helpers && lw_start_thread(help))
        pool.threads++;
    LIST_INSERT_HEAD(&pool.jobs, &job, link);
    tell(&pool.job_listed);
    pthread_mutex_unlock(&pool.lock);

    work(context);

    pthread_mutex_lock(&pool.lock);
    if (job.wanted > 0)
        LIST_REMOVE(&job, link);
    while (job.running > 0)
        await(&pool.helper_done);
    pthread_mutex_unlock(&pool.lock);
}
