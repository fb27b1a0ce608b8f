/* Each factor is tried until it makes a difference. Orders go first, because a change of width or
 * of reconvergence also reorders work-items, and is not to be blamed for what order alone does. */
#include "runtime/cli/sweep/sweep.h"

#include "runtime/cli/sweep/report.h"
#include "runtime/core/report.h"

#include <inttypes.h>
#include <time.h>

enum { NARROWEST = 4, WIDEST = 64, USUAL_SEEDS = 6 };

/* A varied launch that goes on for this long, and this many times the usual, has no end. */
enum { PATIENCE_SECONDS = 20, PATIENCE_FACTOR = 200, NANOSECONDS = 1000000000 };

enum factor { GROUPS, SUBGROUPS, ARMS, RECONVERGENCE, FACTORS };

static const struct {
    const char *kind, *option, *message;
    size_t field;
    bool is_usually_forward;
} factors[FACTORS] = {
#define FIELD(name) offsetof(struct lw_settings, name)
    {"group-order", "--group-order",
     "this result depends on the order of work-groups, which OpenCL does not promise",
     FIELD(group_order), true},
    {"subgroup-order", "--subgroup-order",
     "this result depends on the order of subgroups, which OpenCL does not promise",
     FIELD(subgroup_order), false},
    {"arm-order", "--arm-order",
     "this result depends on the order of a branch's arms, which OpenCL does not promise",
     FIELD(arm_order), true},
    {"reconvergence", "--rejoin-late",
     "this result depends on reconvergence, which OpenCL does not promise", FIELD(rejoin_late),
     false},
};

struct sweep {
    const struct lw_subject *subject;
    const struct lw_request *request;
    struct lw_settings settings; /* that each variation starts from */
    struct lw_trial usual;
    bool *ignored;   /* by output */
    bool *explained; /* by output, and then for printing: an order has been blamed */
    unsigned allowances, excused, runs, reports;
};

struct variation {
    struct sweep *sweep;
    struct lw_settings settings;
    struct lw_dependence dependence; /* to report if it differs */
    bool is_order;
    bool differs;
};

static struct lw_trial run_trial(struct sweep *sweep, const struct lw_settings *settings,
                                 bool is_checked)
{
    struct lw_trial trial = lw_prepare_trial(sweep->subject, settings, is_checked);
    lw_run_job(trial.job);
    sweep->runs++;
    return trial;
}

static const char *kernel_name(const struct sweep *sweep)
{
    const struct lw_launch *launch = &sweep->usual.job->launch;
    return lw_string(lw_program_code(launch->program), launch->kernel->name);
}

static void run_variation(void *context)
{
    struct variation *variation = context;
    struct sweep *sweep = variation->sweep;
    struct lw_trial trial = run_trial(sweep, &variation->settings, false);
    struct lw_difference difference =
        lw_compare_trials(&sweep->usual, &trial, sweep->ignored, sweep->allowances);
    sweep->excused |= difference.excused;
    if (difference.kind == LW_NO_DIFFERENCE)
        return;
    if (difference.kind != LW_IN_FINDINGS) {
        if (!variation->is_order && sweep->explained[difference.output])
            return;
        sweep->explained[difference.output] |= variation->is_order;
    }

    struct lw_dependence dependence = variation->dependence;
    dependence.what = difference.what;
    dependence.clues = lw_find_cause(sweep->subject, &sweep->usual, &trial, &difference);
    if (sweep->request->in_json)
        lw_print_dependence_json(stdout, kernel_name(sweep), &dependence);
    else
        lw_print_dependence(stdout, &dependence);
    fflush(stdout);
    variation->differs = true;
    sweep->reports++;
}

static bool differs(struct variation variation)
{
    if (!lw_attempt(run_variation, &variation, stderr))
        lw_reject("the sweep cannot go on with %s", variation.dependence.options);
    return variation.differs;
}

static void vary_factor(struct sweep *sweep, enum factor factor)
{
    uint64_t seeds = sweep->request->seeds ? sweep->request->seeds : USUAL_SEEDS;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        if (seed == LW_FORWARD && factors[factor].is_usually_forward)
            continue;
        struct variation variation = {
            .sweep = sweep,
            .settings = sweep->settings,
            .dependence = {.kind = factors[factor].kind,
                           .message = factors[factor].message,
                           .options = lw_sprintf("%s %" PRIu64, factors[factor].option, seed)},
            .is_order = factor != RECONVERGENCE,
        };
        *(uint64_t *)((char *)&variation.settings + factors[factor].field) = seed;
        if (differs(variation))
            return;
    }
}

/* Subgroups usually share instructions, which would hide a reliance on lockstep among more lanes
 * than a subgroup has. So they also run one by one, in both directions. */
static bool differs_at(struct sweep *sweep, unsigned width)
{
    for (unsigned seed = LW_USUAL_ORDER; seed <= LW_FORWARD; seed++) {
        struct variation variation = {
            .sweep = sweep,
            .settings = sweep->settings,
            .dependence = {.kind = "width",
                           .message = lw_sprintf("this kernel assumes %" PRIu64 " lanes",
                                                 sweep->settings.width),
                           .options = lw_sprintf("--width %u", width)},
        };
        variation.settings.width = width;
        if (seed != LW_USUAL_ORDER) {
            variation.settings.subgroup_order = seed;
            variation.dependence.options =
                lw_sprintf("--width %u %s %u", width, factors[SUBGROUPS].option, seed);
        }
        if (differs(variation))
            return true;
    }
    return false;
}

/* The nearest widths come first, as their results are the easiest to make sense of. */
static void vary_width(struct sweep *sweep)
{
    unsigned usual = sweep->settings.width;
    for (unsigned ratio = 2; ratio <= WIDEST / NARROWEST; ratio *= 2)
        if ((usual / ratio >= NARROWEST && differs_at(sweep, usual / ratio)) ||
            (usual * ratio <= WIDEST && differs_at(sweep, usual * ratio)))
            return;
}

/* What differs between two runs that are alike is an address, or comes from a host function. */
static void ignore_unrepeatable(void *context)
{
    struct sweep *sweep = context;
    struct lw_trial again = run_trial(sweep, &sweep->settings, false);
    for (;;) {
        struct lw_difference difference =
            lw_compare_trials(&sweep->usual, &again, sweep->ignored, 0);
        if (difference.kind != LW_IN_MEMORY)
            return;
        sweep->ignored[difference.output] = true;
        fprintf(stderr, "lanewise: %s is not compared: it differs even when nothing is varied\n",
                again.outputs.items[difference.output].name);
    }
}

/* Any kernel can share a sum out by the size of its subgroups. */
static unsigned allowances_of(const struct lw_launch *launch)
{
    return LW_ALLOWS_ROUNDING | (lw_find_site(launch, LW_OP_atomic, 0) ? LW_ALLOWS_SHUFFLING : 0);
}

static bool has_fatal_finding(const struct lw_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        if (lw_finding_kinds[findings->items[i].kind].severity == LW_FATAL)
            return true;
    return false;
}

/* Vulkan and Direct3D promise more of reconvergence than OpenCL does. */
static bool may_rejoin_late(const struct sweep *sweep)
{
    return !(sweep->usual.job->launch.kernel->flags & LW_KERNEL_SHADER);
}

static void summarise(const struct sweep *sweep)
{
    unsigned required = sweep->usual.job->launch.kernel->required_width;
    if (sweep->reports)
        printf("%s: %u dependence%s in %u runs. To replay one, give its options to run, trace or "
               "debug.\n",
               kernel_name(sweep), sweep->reports, lw_plural(sweep->reports), sweep->runs);
    else
        printf("%s: the same results in %u runs: %s, in other orders%s\n", kernel_name(sweep),
               sweep->runs,
               required ? lw_sprintf("at its required width of %u", required) : "at widths 4 to 64",
               may_rejoin_late(sweep) ? ", and rejoining late" : "");
    if (sweep->excused & LW_ALLOWS_ROUNDING)
        puts("  apart from floating-point rounding, which --exact would report");
    if (sweep->excused & LW_ALLOWS_SHUFFLING)
        puts("  apart from the order of slots that atomics hand out, which --exact would report");
}

bool lw_sweep(const struct lw_subject *subject, const struct lw_request *request)
{
    struct sweep sweep = {
        .subject = subject, .request = request, .settings = lw_described_settings(subject->launch)};
    time_t start = time(NULL);
    sweep.usual = run_trial(&sweep, &sweep.settings, true);
    const struct lw_job *job = sweep.usual.job;
    bool has_error = lw_report_findings(&sweep.settings, &job->launch, &job->findings);
    if (has_fatal_finding(&job->findings)) {
        fputs("lanewise: the launch does not finish, so there is nothing to compare\n", stderr);
        return true;
    }

    if (!sweep.settings.timeout)
        sweep.settings.timeout =
            (PATIENCE_SECONDS + PATIENCE_FACTOR * (uint64_t)(time(NULL) - start)) * NANOSECONDS;
    sweep.ignored = lw_new(sweep.usual.outputs.count + 1);
    sweep.explained = lw_new(sweep.usual.outputs.count + 1);
    sweep.allowances = request->is_exact ? 0 : allowances_of(&job->launch);
    if (!lw_attempt(ignore_unrepeatable, &sweep, stderr))
        lw_reject("the sweep cannot go on");
    for (enum factor factor = 0; factor < FACTORS; factor++)
        if (factor != RECONVERGENCE || may_rejoin_late(&sweep))
            vary_factor(&sweep, factor);
    if (!job->launch.kernel->required_width)
        vary_width(&sweep);
    if (!request->in_json)
        summarise(&sweep);
    return has_error || sweep.reports > 0;
}
