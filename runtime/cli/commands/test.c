/* lanewise test: each launch of each kernel file is a test. So is a file that has none, or that
 * cannot be read: a test that fails. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/expect/verdict.h"
#include "runtime/cli/launch/oclgrind.h"
#include "runtime/core/report.h"

#include <errno.h>
#include <fts.h>
#include <string.h>
#include <unistd.h>

struct session {
    const struct lw_request *request;
    size_t passed, failed;
    int worst;

    const char *path;
    const struct lw_kernel_file *file;
    struct lw_build_cache *cache;
    struct lw_description launch;
    FILE *details;
    int status; /* of the launch */
};

static int compare_entries(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void close_walk(void *walk)
{
    fts_close(walk);
}

static bool has_sim_file(const char *path)
{
    const char *other = lw_sprintf("%.*s.sim", (int)(strrchr(path, '.') - path), path);
    return !lw_is_sim_name(path) && access(other, F_OK) == 0;
}

/* A search leaves out hidden files and folders, and the source of a .sim file of the same name. */
static void find_files(const char *path, lw_strings *files)
{
    size_t count = files->count;
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, compare_entries);
    if (!walk)
        lw_reject("cannot read '%s': %s", path, strerror(errno));
    lw_defer(close_walk, walk);
    for (FTSENT *entry; (entry = fts_read(walk));) {
        bool is_named = entry->fts_level == FTS_ROOTLEVEL;
        int kind = entry->fts_info;
        if (!is_named && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS)
            lw_reject("cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
                 (is_named ||
                  (lw_is_kernel_file_name(entry->fts_name) && !has_sim_file(entry->fts_path))))
            LW_APPEND(*files, lw_sprintf("%s", entry->fts_path));
    }
    if (files->count == count)
        lw_reject("there is no kernel file in %s", path);
}

/* In TAP, a "#" could start a directive that passes the test, and a new line could start a test. */
static void print_tap_name(const char *name)
{
    for (; *name; name++)
        putchar(*name == '#' || *name == '\n' ? '?' : *name);
    putchar('\n');
}

static void conclude(struct session *session, const char *name, int status, struct lw_note *details)
{
    const struct lw_request *request = session->request;
    bool has_passed = status == LW_EXIT_CLEAN;
    ++*(has_passed ? &session->passed : &session->failed);
    session->worst = status > session->worst ? status : session->worst;
    if (request->in_tap) {
        printf("%s %zu - ", has_passed ? "ok" : "not ok", session->passed + session->failed);
        print_tap_name(name);
    } else if (!has_passed || request->is_verbose) {
        printf("%s %s\n", has_passed ? "pass" : "FAIL", name);
    }
    fflush(details->out);
    for (const char *line = has_passed ? "" : details->text, *end; *line;
         line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        printf("%s %.*s\n", request->in_tap ? "#" : "   ", (int)(end - line), line);
    }
    fflush(stdout);
}

static int try_job(struct session *session, lw_expectations expectations,
                   const struct lw_settings *settings, bool watches_masks)
{
    struct lw_built built =
        lw_build_file(session->cache, session->file, &session->launch, settings, watches_masks);
    if (!lw_check_build(&built, expectations, session->details)) {
        fputs(built.log, session->details);
        return built.code ? LW_EXIT_FAILED : LW_EXIT_BAD_INPUT;
    }
    if (!built.code)
        return LW_EXIT_CLEAN;
    struct lw_job *job = lw_prepare(&built, &session->launch, settings);
    job->launch.output = session->details;
    const struct lw_checks *checks = lw_set_checks(job, expectations, watches_masks);
    lw_run_job(job);
    if (*settings->report)
        lw_report_findings(settings, &job->launch, &job->findings);
    return lw_check_job(checks, true, session->details) ? LW_EXIT_CLEAN : LW_EXIT_FAILED;
}

/* Watching masks, and the optional checks, take paths of their own through the compiler and the
 * machine, so the SIMD paths are all tried without them. */
static void test_launch(void *context)
{
    struct session *session = context;
    lw_expectations expectations = lw_read_expectations(session->file, &session->launch);
    lw_blame(lw_origin(&session->launch.start));
    if (expectations.count == 0 && !session->launch.has_sim_arguments)
        lw_reject("the launch expects nothing; '//@ expect no findings' is the least it can");

    struct lw_settings settings = lw_described_settings(&session->launch);
    bool has_masks = lw_expects(expectations, LW_EXPECT_MASKS);
    int status = try_job(session, expectations, &settings, has_masks);
    uint64_t widest = settings.simd < lw_best_simd() ? settings.simd : lw_best_simd();
    bool was_watched = has_masks || lw_is_watched(lw_enabled_checks(&settings));
    uint64_t others = session->request->tries_each_simd ? widest + was_watched : 0;
    settings.no_check = LW_ALL_KINDS;
    settings.report = "";
    for (settings.simd = 0; status == LW_EXIT_CLEAN && settings.simd < others; settings.simd++)
        if ((status = try_job(session, expectations, &settings, false)) != LW_EXIT_CLEAN)
            fprintf(session->details, "That is with --check none --simd %s.\n",
                    lw_simd_names[settings.simd]);
    session->status = status;
}

static void test_file(void *context)
{
    struct session *session = context;
    const struct lw_kernel_file *file = session->file = lw_read_kernel_file(session->path);
    if (file->launches.count == 0)
        lw_reject("%s has no '//@ launch' or '//@ expect' line, so it tests nothing", file->path);
    session->cache = lw_new_build_cache();
    for (size_t i = 0; i < file->launches.count; i++) {
        /* Expectations depend on the file's own options, so those prevail. */
        struct lw_note *details = lw_new_note();
        session->launch = lw_overlay(&session->request->launch, &file->launches.items[i]);
        session->details = details->out;
        session->status = LW_EXIT_BAD_INPUT;
        lw_attempt(test_launch, session, details->out);
        for (size_t h = 0; h < session->launch.hints.count; h++)
            fprintf(details->out, "%s%s\n",
                    h ? "     " : "hint:", session->launch.hints.items[h].text);

        const char *kernel = session->launch.kernel;
        conclude(session,
                 lw_sprintf("%s%s%s", lw_origin(&session->launch.start), kernel ? " " : "",
                            kernel ? kernel : ""),
                 session->status, details);
    }
}

static int perform(const struct lw_request *request)
{
    lw_strings files = {0};
    for (size_t i = 0; i < request->operands.count; i++)
        find_files(request->operands.items[i], &files);

    struct session session = {.request = request};
    for (size_t i = 0; i < files.count; i++) {
        struct lw_note *complaint = lw_new_note();
        session.path = files.items[i];
        if (!lw_attempt(test_file, &session, complaint->out))
            conclude(&session, session.path, LW_EXIT_BAD_INPUT, complaint);
    }
    if (request->in_tap)
        printf("1..%zu\n", session.passed + session.failed);
    else
        printf("%zu passed, %zu failed\n", session.passed, session.failed);
    return session.worst;
}

const struct lw_command lw_test_command = {
    .name = "test",
    .usage = "[options] PATH...",
    .summary = "run self-checking kernel files",
    .details =
        "Runs each launch of the kernel files, and of the .cl and .sim files in folders, and\n"
        "checks what it expects. Launches and expectations are comments:\n\n"
        "  //@ launch square --global 4\n"
        "  //@   arg data = int[4] = 1..4\n"
        "  //@   expect data = 1, 4, 9, 16\n"
        "  //@   expect masks at 12 = 0xf\n",
    .examples = "  lanewise test kernels\n"
                "  lanewise test --tap --width 16 scan.cl sort.cl\n",
    .place = LW_IN_TEST,
    .perform = perform,
};
