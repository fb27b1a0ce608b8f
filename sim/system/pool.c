/* A list of jobs that want helpers, under one lock. */
#include "sim/system/pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/queue.h>

struct job {
    void (*work)(void *);
    void *context;
    unsigned wanted, running; /* the job is listed while `wanted` is not 0 */
    LIST_ENTRY(job) link;
};

static struct pool {
    pthread_mutex_t lock;
    pthread_cond_t job_listed, helper_done;
    LIST_HEAD(, job) jobs;
    unsigned threads;
} pool;

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        struct job *job;
        while (!(job = LIST_FIRST(&pool.jobs)))
            pthread_cond_wait(&pool.job_listed, &pool.lock);
        if (--job->wanted == 0)
            LIST_REMOVE(job, link);
        job->running++;

        pthread_mutex_unlock(&pool.lock);
        job->work(job->context);
        pthread_mutex_lock(&pool.lock);

        if (--job->running == 0)
            pthread_cond_broadcast(&pool.helper_done);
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
                         .job_listed = PTHREAD_COND_INITIALIZER,
                         .helper_done = PTHREAD_COND_INITIALIZER};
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
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_broadcast(&pool.job_listed);

    work(context);

    pthread_mutex_lock(&pool.lock);
    if (job.wanted > 0)
        LIST_REMOVE(&job, link);
    while (job.running > 0)
        pthread_cond_wait(&pool.helper_done, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}
