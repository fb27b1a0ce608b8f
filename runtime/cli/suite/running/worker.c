/* A command runs as under `lanewise exec`. A launch is built, run and held to its expectations. */
#include "runtime/cli/suite/running/worker.h"

#include "runtime/cli/expect/verdict.h"
#include "runtime/cli/support/system.h"
#include "runtime/core/ledger.h"
#include "runtime/core/report.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

struct worker {
    int socket;
    const struct lw_request *request;
    const char *temporary;
    const struct lw_test *test; /* NULL once there are no more */
    struct lw_build_cache *cache;
    struct lw_description launch;
    struct lw_ending ending;
};

bool lw_order_test(int socket, const struct lw_test *test)
{
    return send(socket, &test, sizeof test, MSG_NOSIGNAL) > 0;
}

const struct lw_test *lw_next_order(int socket)
{
    const struct lw_test *test;
    return TEMP_FAILURE_RETRY(recv(socket, &test, sizeof test, 0)) > 0 ? test : NULL;
}

static int try_job(struct worker *worker, lw_expectations expectations,
                   const struct lw_settings *settings, bool watches_masks)
{
    struct lw_built built =
        lw_build_file(worker->cache, worker->test->file, &worker->launch, settings, watches_masks);
    if (!lw_check_build(&built, expectations, stdout)) {
        fputs(built.log, stdout);
        return built.code ? LW_EXIT_FAILED : LW_EXIT_BAD_INPUT;
    }
    if (!built.code)
        return LW_EXIT_CLEAN;
    struct lw_job *job = lw_prepare(&built, &worker->launch, settings);
    job->launch.output = stdout;
    const struct lw_checks *checks = lw_set_checks(job, expectations, watches_masks);
    lw_run_job(job);
    if (*settings->report && job->findings.count) {
        fflush(stdout);
        lw_report_findings(settings, &job->launch, &job->findings);
        if (lw_has_lost_finding())
            lw_reject("%s lacks some findings", settings->report);
    }
    if (job->viewing.has_failed)
        return LW_EXIT_BAD_INPUT;
    return lw_check_job(checks, true, stdout) ? LW_EXIT_CLEAN : LW_EXIT_FAILED;
}

/* Watching masks, and the optional checks, take paths of their own through the compiler and the
 * machine, so the SIMD paths are all tried without them. */
static void try_launch(void *context)
{
    struct worker *worker = context;
    /* Expectations depend on the file's own options, so those prevail. */
    worker->launch = lw_overlay(&worker->request->launch, worker->test->launch);
    lw_expectations expectations = lw_read_expectations(worker->test->file, &worker->launch);
    lw_blame(lw_origin(&worker->launch.start));
    if (expectations.count == 0 && !worker->launch.has_sim_arguments)
        lw_reject("the launch expects nothing; '//@ expect no findings' is the least it can");

    struct lw_settings settings = lw_described_settings(&worker->launch);
    bool has_masks = lw_expects(expectations, LW_EXPECT_MASKS);
    int status = try_job(worker, expectations, &settings, has_masks);
    uint64_t widest = settings.simd < lw_best_simd() ? settings.simd : lw_best_simd();
    bool was_watched = has_masks || lw_is_watched(lw_enabled_checks(&settings));
    uint64_t others = worker->request->tries_each_simd ? widest + was_watched : 0;
    settings.no_check = LW_ALL_KINDS;
    settings.report = "";
    for (settings.simd = 0; status == LW_EXIT_CLEAN && settings.simd < others; settings.simd++)
        if ((status = try_job(worker, expectations, &settings, false)) != LW_EXIT_CLEAN)
            printf("That is with --check none --simd %s.\n", lw_simd_names[settings.simd]);
    worker->ending.status = status;
}

static void try_command(void *context)
{
    struct worker *worker = context;
    struct lw_host_program command = worker->test->command;
    command.temporary = worker->temporary;
    /* Our own files go beside that folder, which the command is free to empty. */
    lw_set_variable("TMPDIR", lw_sprintf("%s/..", worker->temporary));
    worker->ending = lw_run_program(&command, &worker->request->launch);
}

static void try_test(struct worker *worker)
{
    const struct lw_test *test = worker->test;
    if (test->complaint) {
        fputs(test->complaint, stdout);
        worker->ending = (struct lw_ending){.status = test->complaint_status};
    } else if (!lw_attempt(test->launch ? try_launch : try_command, worker, stdout)) {
        worker->ending = (struct lw_ending){.status = LW_EXIT_BAD_INPUT};
    }
    lw_phrases hints =
        test->launch && worker->ending.status ? test->launch->hints : (lw_phrases){0};
    for (size_t i = 0; i < hints.count; i++)
        printf("%s%s\n", i ? "     " : "hint:", hints.items[i].text);
    fflush(stdout);
}

static void serve_file(void *context)
{
    struct worker *worker = context;
    const struct lw_kernel_file *file = worker->test->file;
    worker->cache = lw_new_build_cache();
    do {
        try_test(worker);
        send(worker->socket, &worker->ending, sizeof worker->ending, MSG_NOSIGNAL);
        worker->test = lw_next_order(worker->socket);
    } while (worker->test && worker->test->file == file);
}

void lw_serve_as_worker(int socket, const struct lw_request *request, const char *temporary)
{
    struct worker worker = {socket, request, temporary, .test = lw_next_order(socket)};
    while (worker.test && lw_attempt(serve_file, &worker, stdout))
        ;
}
