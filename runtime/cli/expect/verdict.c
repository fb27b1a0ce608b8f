/* Matches diagnostics and findings, and gathers the checks of contents and masks. */
#include "runtime/cli/expect/verdict.h"

#include "runtime/cli/expect/contents.h"
#include "runtime/cli/expect/masks.h"
#include "runtime/core/report.h"

#include <string.h>

struct lw_checks {
    const struct lw_job *job;
    lw_expectations expectations;
    struct lw_note *output; /* NULL if none is expected */
    LW_LIST(struct lw_contents_check *) contents;
    LW_LIST(struct lw_mask_check *) masks;
};

static void report_absence(const struct lw_expectation *expectation, const char *what, FILE *out)
{
    fprintf(out, "%s: there is no %s", lw_origin(&expectation->phrase), what);
    if (expectation->line)
        fprintf(out, " at line %u", expectation->line);
    if (*expectation->words)
        fprintf(out, " that says \"%s\"", expectation->words);
    fputc('\n', out);
}

/* An error is a line "FILE:LINE:COLUMN: error: MESSAGE". The source that clang quotes under it may
 * hold the expectation itself, and must not count. */
static bool has_error(const char *log, const struct lw_expectation *expectation)
{
    const char *place = lw_sprintf(":%u:", expectation->line);
    for (const char *end; *log; log = end + (*end != '\0')) {
        end = strchrnul(log, '\n');
        const char *line = lw_trimmed(log, end), *message = strstr(line, "error: ");
        if (!message || strncmp(line + strspn(line, "0123456789"), " | ", 3) == 0 ||
            !strstr(message, expectation->words))
            continue;
        const char *found = strstr(line, place);
        if (!expectation->line ||
            (found && lw_is_same_path(lw_trimmed(line, found), expectation->phrase.file)))
            return true;
    }
    return false;
}

bool lw_check_build(const struct lw_built *built, lw_expectations expectations, FILE *out)
{
    bool is_met = built->code || lw_expects(expectations, LW_EXPECT_BUILD_ERROR);
    for (size_t i = 0; i < expectations.count; i++) {
        const struct lw_expectation *expectation = &expectations.items[i];
        if (expectation->kind == LW_EXPECT_BUILD_ERROR &&
            (built->code || !has_error(built->log, expectation))) {
            report_absence(expectation, "build error", out);
            is_met = false;
        }
    }
    return is_met;
}

static bool is_of_race(const struct lw_expectation *expectation)
{
    return expectation->kind == LW_EXPECT_FINDING &&
           (expectation->finding == LW_DATA_RACE || expectation->finding == LW_SAME_VALUE_RACE);
}

struct lw_checks *lw_set_checks(struct lw_job *job, lw_expectations expectations,
                                bool watches_masks)
{
    struct lw_checks *checks = lw_new(sizeof *checks);
    *checks = (struct lw_checks){.job = job, .expectations = expectations};
    for (size_t i = 0; i < expectations.count; i++) {
        const struct lw_expectation *expectation = &expectations.items[i];
        lw_blame(lw_origin(&expectation->phrase));
        if (expectation->kind == LW_EXPECT_VALUES)
            LW_APPEND(checks->contents, lw_expect_contents(job, &expectation->phrase));
        else if (expectation->kind == LW_EXPECT_MASKS && watches_masks)
            LW_APPEND(checks->masks, lw_expect_masks(job, expectation));
        else if (is_of_race(expectation))
            job->launch.threads = 1; /* as with the check on, so that its values repeat */
    }
    if (lw_expects(expectations, LW_EXPECT_OUTPUT)) {
        checks->output = lw_new_note();
        job->launch.output = checks->output->out;
        job->launch.threads = 1; /* so that groups print in order */
    }
    return checks;
}

static bool says(const struct lw_job *job, uint32_t at, const char *message,
                 const struct lw_expectation *expectation)
{
    const struct lw_bytecode *code = lw_program_code(job->launch.program);
    const struct lw_site *site = &lw_bytecode_sites(code)[at];
    return strstr(message, expectation->words) &&
           (!expectation->line ||
            (site->line == expectation->line &&
             lw_is_same_path(lw_string(code, site->file), expectation->phrase.file)));
}

static bool finding_matches(const struct lw_job *job, const struct lw_finding *finding,
                            const struct lw_expectation *expectation)
{
    return expectation->kind == LW_EXPECT_FINDING && finding->kind == expectation->finding &&
           says(job, finding->site, finding->message, expectation);
}

static bool has_note(const struct lw_job *job, const struct lw_expectation *expectation)
{
    for (size_t f = 0; f < job->findings.count; f++) {
        const struct lw_finding *finding = &job->findings.items[f];
        for (size_t n = 0; n < finding->note_count; n++)
            if (says(job, finding->notes[n].site ? finding->notes[n].site : finding->site,
                     finding->notes[n].message, expectation))
                return true;
    }
    return false;
}

/* A note may belong to any of the expected findings, so none is looked for if a kind is off. */
static bool check_notes(const struct lw_job *job, lw_expectations expectations, FILE *out)
{
    bool is_met = true;
    for (size_t i = 0; i < expectations.count; i++)
        if (expectations.items[i].kind == LW_EXPECT_FINDING &&
            !lw_is_enabled(job->launch.checks, expectations.items[i].finding))
            return true;
    for (size_t i = 0; i < expectations.count; i++) {
        if (expectations.items[i].kind == LW_EXPECT_NOTE &&
            !has_note(job, &expectations.items[i])) {
            report_absence(&expectations.items[i], "note", out);
            is_met = false;
        }
    }
    return is_met;
}

static bool check_findings(const struct lw_job *job, lw_expectations expectations, bool is_strict,
                           FILE *out)
{
    bool is_met = true, *is_found = lw_new(expectations.count);
    for (size_t f = 0; f < job->findings.count; f++) {
        bool is_expected = false;
        for (size_t e = 0; e < expectations.count; e++)
            if (finding_matches(job, &job->findings.items[f], &expectations.items[e]))
                is_expected = is_found[e] = true;
        if (!is_expected && is_strict) {
            fputs("unexpected: ", out);
            lw_print_finding(out, &job->launch, &job->findings.items[f]);
            is_met = false;
        }
    }
    for (size_t e = 0; e < expectations.count; e++) {
        const struct lw_expectation *expectation = &expectations.items[e];
        if (expectation->kind == LW_EXPECT_FINDING && !is_found[e] &&
            lw_is_enabled(job->launch.checks, expectation->finding)) {
            report_absence(expectation,
                           lw_sprintf("%s finding", lw_finding_kinds[expectation->finding].name),
                           out);
            is_met = false;
        }
    }
    return is_met;
}

static bool check_output(struct lw_note *output, lw_expectations expectations, FILE *out)
{
    fflush(output->out);
    const char *text = output->text, *origin = NULL;
    for (size_t i = 0; i < expectations.count; i++) {
        if (expectations.items[i].kind != LW_EXPECT_OUTPUT)
            continue;
        const char *end = strchrnul(text, '\n');
        const char *line = lw_sprintf("%.*s", (int)(end - text), text);
        origin = lw_origin(&expectations.items[i].phrase);
        if (!*text || strcmp(line, expectations.items[i].words) != 0) {
            fprintf(out, "%s: the output has %s, expected \"%s\"\n", origin,
                    *text ? lw_sprintf("\"%s\"", line) : "ended", expectations.items[i].words);
            return false;
        }
        text = end + (*end != '\0');
    }
    if (*text)
        fprintf(out, "%s: the output goes on with \"%.*s\"\n", origin, (int)strcspn(text, "\n"),
                text);
    return !*text;
}

bool lw_check_job(const struct lw_checks *checks, bool is_strict, FILE *out)
{
    bool is_met = check_findings(checks->job, checks->expectations, is_strict, out);
    is_met &= check_notes(checks->job, checks->expectations, out);
    if (checks->output)
        is_met &= check_output(checks->output, checks->expectations, out);
    for (size_t i = 0; i < checks->masks.count; i++)
        is_met &= lw_check_masks(checks->masks.items[i], out);
    for (size_t i = 0; i < checks->contents.count; i++)
        is_met &= lw_check_contents(checks->contents.items[i], out);
    return is_met;
}
