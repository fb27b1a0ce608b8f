/* lanewise test: chooses the tests of a suite, runs them, and reports; or merges such reports. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/host/outputs.h"
#include "runtime/cli/suite/choosing/collect.h"
#include "runtime/cli/suite/choosing/narrow.h"
#include "runtime/cli/suite/reporting/console.h"
#include "runtime/cli/suite/reporting/junit.h"
#include "runtime/cli/suite/reporting/results.h"
#include "runtime/cli/suite/running/pool.h"
#include "runtime/cli/support/system.h"
#include "runtime/support/output.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_TIMEOUT "3600"

static void reserve_reports(const struct lw_request *request)
{
    if (request->results)
        lw_reserve_output("results", request->results, request->operands);
    if (request->junit)
        lw_reserve_output("JUnit report", request->junit, request->operands);
}

/* One that cannot be written does not keep the other from being tried. */
static bool write_report(const char *path, void (*print)(FILE *, const struct lw_suite *),
                         const struct lw_suite *suite)
{
    if (!path)
        return true;
    struct lw_note *note = lw_new_note();
    print(note->out, suite);
    if (fflush(note->out) != 0 || ferror(note->out))
        lw_reject("out of memory");
    if (lw_write_file(path, LW_REPLACING, note->text, note->size) >= 0)
        return true;
    fprintf(stderr, "lanewise: cannot write to %s: %s\n", path, strerror(errno));
    return false;
}

static int conclude(const struct lw_suite *suite, const struct lw_request *request,
                    struct lw_console *console)
{
    bool is_written = write_report(request->results, lw_print_results, suite);
    is_written &= write_report(request->junit, lw_print_junit, suite);
    lw_close_console(console);
    enum lw_exit_status worst = is_written ? LW_EXIT_CLEAN : LW_EXIT_BAD_INPUT;
    for (size_t i = 0; i < suite->tests.count; i++) {
        const struct lw_test *test = &suite->tests.items[i];
        enum lw_exit_status status = test->result.status ? test->result.status : LW_EXIT_FAILED;
        worst = lw_is_setback(test) && status > worst ? status : worst;
    }
    return worst;
}

static int merge(const struct lw_request *request)
{
    if (request->shard || request->rerun || request->only.count || request->lists_tests ||
        request->known_failures.count)
        lw_reject("--shard, --rerun, --only, --list and --known-failures are for the runs, not for "
                  "--merge");
    reserve_reports(request);
    struct lw_suite suite = lw_merge_results(request->operands);
    return conclude(&suite, request, lw_new_console(&suite, request));
}

static void remove_folder(void *path)
{
    lw_remove_tree(path);
}

/* Each test has streams of its own, so findings that are for a stream gather in a file first. */
static int run_tests(struct lw_suite *suite, struct lw_request request, struct lw_console *console)
{
    const char *report = lw_described_settings(&request.launch).report;
    if (access(report, F_OK) != 0 || lw_is_superseded(report))
        return lw_run_suite(suite, &request, lw_update_console, console);

    const char *folder = lw_defer(remove_folder, lw_make_temporary_folder()),
               *gathered = lw_sprintf("%s/findings", folder);
    lw_add_option(&request, lw_sprintf("--report=%s", gathered));
    int end = lw_run_suite(suite, &request, lw_update_console, console);
    bool has_findings = end == LW_RUN_COMPLETE && access(gathered, F_OK) == 0;
    const char *findings = has_findings ? lw_read_text_file(gathered) : NULL;
    lw_remove_tree(folder); /* now, as a signal may be about to end the command */
    if (findings && lw_write_file(report, LW_APPENDING, findings, strlen(findings)) < 0)
        lw_reject("cannot write to %s: %s", report, strerror(errno));
    return end;
}

static int list_tests(const struct lw_suite *suite)
{
    for (size_t i = 0; i < suite->tests.count; i++)
        if (suite->tests.items[i].state == LW_WAITING)
            puts(suite->tests.items[i].name);
    return LW_EXIT_CLEAN;
}

static int run(const struct lw_request *request)
{
    /* This is read first, as the new results may replace it. */
    struct lw_suite earlier =
        request->rerun ? lw_read_results(request->rerun) : (struct lw_suite){0};
    reserve_reports(request);
    struct lw_suite suite = lw_collect_tests(request);
    lw_narrow_suite(&suite, request, request->rerun ? &earlier : NULL);
    if (request->lists_tests)
        return list_tests(&suite);

    struct lw_console *console = lw_new_console(&suite, request);
    int end = run_tests(&suite, *request, console);
    if (end == LW_RUN_COMPLETE)
        return conclude(&suite, request, console);
    if (end != LW_RUN_BROKEN) {
        lw_close_console(console);
        raise(end);
    }
    return LW_EXIT_BAD_INPUT;
}

static int perform(const struct lw_request *given)
{
    struct lw_request request = *given;
    if (!request.timeout && !lw_described_settings(&request.launch).timeout)
        request.timeout = DEFAULT_TIMEOUT;
    if (request.timeout)
        lw_add_option(&request, lw_sprintf("--timeout=%s", request.timeout));
    return request.merges ? merge(&request) : run(&request);
}

const struct lw_command lw_test_command = {
    .name = "test",
    .usage = "[options] PATH...",
    .summary = "run kernel files and lists of host commands",
    .details =
        "Runs tests in parallel, each apart from the others. A PATH is a kernel file or a folder\n"
        "of them; a .txt or .list file with a shell command a line; or one of the OpenCL CTS's\n"
        ".csv lists. A command runs as under 'lanewise exec', and passes with status 0. Each\n"
        "launch of a kernel file is a test. Launches and expectations are comments:\n\n"
        "  //@ launch square --global 4\n"
        "  //@   arg data = int[4] = 1..4\n"
        "  //@   expect data = 1, 4, 9, 16\n"
        "  //@   expect masks at 12 = 0xf\n",
    .examples =
        "  lanewise test kernels\n"
        "  lanewise test --timeout 600 --known-failures known.txt --junit out.xml nightly.txt\n"
        "  lanewise test --shard 2/8 --results 2.json --binaries cts/bin quick.csv\n"
        "  lanewise test --merge --junit all.xml ?.json\n",
    .place = LW_IN_TEST,
    .perform = perform,
};
