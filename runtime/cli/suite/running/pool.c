/* There is a keeper for each job. An idle one gets the next command, or the next kernel file: the
 * launches of a file stay together, as they mostly share a build. */
#include "runtime/cli/suite/running/pool.h"

#include "runtime/cli/suite/running/keeper.h"
#include "runtime/cli/suite/running/processes.h"
#include "runtime/cli/suite/running/worker.h"
#include "runtime/cli/support/system.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* Threads for each processor, over all jobs. With just one, the last tests would leave most
     * processors idle; and the idle threads of the others only sleep. */
    THREADS_PER_PROCESSOR = 4,
    FEWEST_THREADS = 2, /* for a job: with one, the groups of a launch would never run at once */
};

static const int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
static volatile sig_atomic_t stop_signal;

struct job {
    pid_t keeper; /* 0 if there is none */
    int socket;
    char root[PATH_MAX];  /* empty if there is none */
    struct lw_test *test; /* NULL if it is idle */
};

struct pool {
    struct lw_suite *suite;
    struct lw_keeping keeping;
    lw_progress_handler *on_progress;
    void *context;
    bool has_commands, keeps_all_output;
    struct sigaction original_actions[LW_COUNT(stop_signals)];
    lw_processes strangers; /* children that we were started with */
    LW_LIST(struct job) jobs;
    size_t unclaimed; /* the first test that no job has come to */
};

static void note_signal(int number)
{
    stop_signal = number;
}

/* Without SA_RESTART, so that a write to a full pipe ends too. */
static void catch_signals(struct pool *pool)
{
    for (size_t i = 0; i < LW_COUNT(stop_signals); i++) {
        sigaction(stop_signals[i], NULL, &pool->original_actions[i]);
        if (pool->original_actions[i].sa_handler != SIG_IGN)
            sigaction(stop_signals[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
}

static void restore_signals(const struct pool *pool)
{
    for (size_t i = 0; i < LW_COUNT(stop_signals); i++)
        sigaction(stop_signals[i], &pool->original_actions[i], NULL);
}

static void start_keeper(struct pool *pool, struct job *job)
{
    if (pool->has_commands)
        snprintf(job->root, sizeof job->root, "%s", lw_make_temporary_folder());
    if ((job->keeper = lw_fork_with_socket(&job->socket)))
        return;
    for (size_t i = 0; i < pool->jobs.count; i++)
        if (pool->jobs.items[i].keeper)
            close(pool->jobs.items[i].socket);
    restore_signals(pool);
    lw_serve_as_keeper(job->socket, &pool->keeping, *job->root ? job->root : NULL);
}

static void end_orphans(const struct pool *pool)
{
    lw_processes spared = {0};
    for (size_t i = 0; i < pool->strangers.count; i++)
        LW_APPEND(spared, pool->strangers.items[i]);
    for (size_t i = 0; i < pool->jobs.count; i++)
        LW_APPEND(spared, pool->jobs.items[i].keeper);
    lw_end_children(spared);
}

/* Returns its status. One that was killed has left us its processes and its folder. */
static int collect_keeper(struct pool *pool, struct job *job)
{
    int status = 0;
    if (job->keeper) {
        TEMP_FAILURE_RETRY(waitpid(job->keeper, &status, 0));
        close(job->socket);
        job->keeper = 0;
    }
    if (status != 0)
        end_orphans(pool);
    if (*job->root)
        lw_remove_tree(job->root);
    *job->root = '\0';
    return status;
}

static void check_keeper(int status)
{
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0)
        lw_reject("the run is abandoned");
}

static void stop_keepers(void *context)
{
    struct pool *pool = context;
    int worst = 0;
    for (size_t i = 0; i < pool->jobs.count; i++)
        if (pool->jobs.items[i].keeper)
            shutdown(pool->jobs.items[i].socket, SHUT_WR);
    for (size_t i = 0; i < pool->jobs.count; i++) {
        int status = collect_keeper(pool, &pool->jobs.items[i]);
        worst = status > worst ? status : worst;
    }
    check_keeper(worst);
}

/* The end of the tests that go to one job with the one at `first`. */
static size_t end_of_share(const struct lw_suite *suite, size_t first)
{
    const struct lw_kernel_file *file = suite->tests.items[first].file;
    size_t end = first + 1;
    while (file && end < suite->tests.count && suite->tests.items[end].file == file)
        end++;
    return end;
}

static struct lw_test *next_test(struct pool *pool, struct lw_test *last)
{
    struct lw_test *tests = pool->suite->tests.items, *end = tests + pool->suite->tests.count;
    const struct lw_kernel_file *file = last ? last->file : NULL;
    for (struct lw_test *test = last; file && test < end && test->file == file; test++)
        if (test->state == LW_WAITING)
            return test;
    for (struct lw_test *test = tests + pool->unclaimed; test < end; test++)
        if (test->state == LW_WAITING) {
            pool->unclaimed = end_of_share(pool->suite, test - tests);
            return test;
        }
    return NULL;
}

static void give_work(struct pool *pool, struct job *job)
{
    if (!(job->test = next_test(pool, job->test)))
        return;
    if (!job->keeper)
        start_keeper(pool, job);
    lw_order_test(job->socket, job->test);
}

/* Why the test failed: empty if its output says, and NULL if it passed. */
static const char *reason_for(const struct lw_test *test, const struct lw_record *record)
{
    const struct lw_ending *ending = &record->ending;
    if (record->passed_limit)
        return lw_sprintf("timed out after %g s", record->passed_limit);
    if (ending->signal)
        return lw_sprintf("ended by signal %d (%s)", ending->signal, strsignal(ending->signal));
    if (record->has_worker_died)
        return lw_sprintf("its process ended early, with status %d", ending->status);
    if (!lw_is_command(test))
        return ending->status ? "" : NULL;
    if (ending->status)
        return lw_sprintf("%sexit status %d",
                          ending->has_error_finding ? "an error finding, and " : "",
                          ending->status);
    return test->fails_in_words && record->output.says_failed ? "printed FAILED" : NULL;
}

static void take_result(struct pool *pool, struct job *job)
{
    struct lw_test *test = job->test;
    struct lw_record record;
    if (recv(job->socket, &record, sizeof record, 0) <= 0) {
        shutdown(job->socket, SHUT_WR);
        int status = collect_keeper(pool, job);
        check_keeper(status);
        record = (struct lw_record){.ending.signal = WTERMSIG(status), .has_worker_died = true};
    }
    const char *reason = reason_for(test, &record);
    test->state = LW_ENDED;
    test->result = (struct lw_result){
        .status = reason && *reason ? LW_EXIT_FAILED : record.ending.status,
        .reason = reason ? reason : "",
        .output = reason || pool->keeps_all_output ? lw_excerpt_text(&record.output) : "",
        .seconds = record.seconds,
        .has_missed_driver = record.ending.has_missed_driver,
    };
}

static const struct lw_test *oldest_test(const struct pool *pool)
{
    const struct lw_test *oldest = NULL;
    for (size_t i = 0; i < pool->jobs.count; i++) {
        const struct lw_test *test = pool->jobs.items[i].test;
        oldest = test && (!oldest || test < oldest) ? test : oldest;
    }
    return oldest;
}

static void run_jobs(void *context)
{
    struct pool *pool = context;
    struct job *jobs = pool->jobs.items;
    double start = lw_seconds_now();
    struct pollfd *watched = lw_new(pool->jobs.count * sizeof *watched);
    for (size_t i = 0; i < pool->jobs.count; i++)
        give_work(pool, &jobs[i]);
    /* A signal that comes just before the wait is seen a second later. */
    while (!stop_signal && oldest_test(pool)) {
        for (size_t i = 0; i < pool->jobs.count; i++)
            watched[i] = (struct pollfd){jobs[i].test ? jobs[i].socket : -1, POLLIN, 0};
        poll(watched, pool->jobs.count, 1000);
        for (size_t i = 0; i < pool->jobs.count && !stop_signal; i++) {
            if (!watched[i].revents)
                continue;
            take_result(pool, &jobs[i]);
            give_work(pool, &jobs[i]);
        }
        pool->on_progress(pool->context, oldest_test(pool), lw_seconds_now() - start);
    }
}

/* Launches are viewed one by one, so that the views are in order. */
static void plan_jobs(struct pool *pool, struct lw_request *request)
{
    struct lw_settings settings = lw_described_settings(&request->launch);
    size_t processors = lw_thread_count(&(struct lw_settings){0});
    pool->keeps_all_output = lw_wants_views(&settings);
    size_t most = lw_wants_views(&settings) ? 1 : request->jobs ? request->jobs : processors;
    for (const struct lw_test *test; (test = next_test(pool, NULL));) {
        pool->has_commands |= lw_is_command(test);
        if (pool->jobs.count < most)
            LW_APPEND(pool->jobs, (struct job){0});
    }
    pool->unclaimed = 0;

    size_t threads = THREADS_PER_PROCESSOR * processors / MAX(pool->jobs.count, 1);
    threads = MAX(threads, FEWEST_THREADS);
    if (!settings.threads && threads < processors)
        lw_add_option(request, lw_sprintf("--threads=%zu", threads));
    pool->keeping = (struct lw_keeping){request, (double)settings.timeout * 1e-9};
}

int lw_run_suite(struct lw_suite *suite, const struct lw_request *request,
                 lw_progress_handler *on_progress, void *context)
{
    struct lw_request shared = *request;
    struct pool pool = {.suite = suite, .on_progress = on_progress, .context = context};
    plan_jobs(&pool, &shared);
    lw_adopt_orphans();
    pool.strangers = lw_children();
    catch_signals(&pool);
    bool is_done = lw_attempt_and_keep(run_jobs, &pool, stderr);
    is_done &= lw_attempt(stop_keepers, &pool, stderr);
    restore_signals(&pool);
    return stop_signal ? stop_signal : is_done ? LW_RUN_COMPLETE : LW_RUN_BROKEN;
}
