/* `make bench`: the same kernels on several OpenCL platforms, as a table. The platforms take turns
 * at each row, so that a change in the machine's load falls on them alike. */
#include "tests/bench/features.h"
#include "tests/bench/growth.h"
#include "tests/bench/measure.h"
#include "tests/bench/platform.h"

#include <err.h>
#include <getopt.h>
#include <math.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: bench [--only REGEX] [--cores N] [--cpu-time] NAME=VENDORS[,VARIABLE=VALUE]...\n"
    "VENDORS is an ICD library or a vendors folder. Ratios are against the first platform.\n"
    "  --only REGEX  the rows to run: kernels, first_result, empty_launch, two_cores,\n"
    "                and those that start with feature_, api_ or growth_\n"
    "  --cores N     run on this many cores\n"
    "  --cpu-time    time kernels in processor time, which suits a busy machine\n";

enum { MAX_PLATFORMS = 8 };

static struct platform platforms[MAX_PLATFORMS];
static int platform_count;
static struct conditions conditions;
static const char *throughput_task = "wall-time";
static regex_t only;
static bool any_failed;

static int work(const char *task, const char *kernel)
{
    const struct workload *workload = workloads;
    while (workload[1].name && strcmp(workload->name, kernel) != 0)
        workload++;
    struct host host = host_open();
    double result;
    if (strcmp(task, "first-result") == 0)
        result = measure_first_result(&host, workload);
    else if (strcmp(task, "empty-launch") == 0)
        result = measure_empty_launch(&host);
    else if (strcmp(task, "feature") == 0)
        result = measure_feature(&host, kernel);
    else if (strncmp(task, "growth-", strlen("growth-")) == 0)
        result = measure_growth(&host, task, kernel);
    else if (strcmp(task, "cpu-time") == 0)
        result = measure_throughput(&host, workload, CLOCK_PROCESS_CPUTIME_ID);
    else
        result = measure_throughput(&host, workload, CLOCK_MONOTONIC);
    host_close(&host);
    printf("%a\n", result);
    return EXIT_SUCCESS;
}

static double throughput(const struct platform *platform, const char *kernel)
{
    return 1e9 * platform_measure(platform, throughput_task, kernel, conditions);
}

static double first_result(const struct platform *platform, const char *kernel)
{
    struct conditions cold = {conditions.cores, .has_cold_caches = true};
    double best = NAN;
    for (int i = 0; i < 3; i++) {
        double start = seconds_on(CLOCK_MONOTONIC);
        best = fmin(best, platform_measure(platform, "first-result", kernel, cold) - start);
    }
    return 1e3 * best;
}

static double empty_launch(const struct platform *platform, const char *kernel)
{
    return 1e6 * platform_measure(platform, "empty-launch", kernel, conditions);
}

static double two_cores(const struct platform *platform, const char *kernel)
{
    return platform_measure(platform, "wall-time", kernel, (struct conditions){.cores = 1}) /
           platform_measure(platform, "wall-time", kernel, (struct conditions){.cores = 2});
}

static double feature(const struct platform *platform, const char *name)
{
    return 1e9 * platform_measure(platform, "feature", name, (struct conditions){.cores = 1});
}

struct row {
    const char *name, *unit, *kernel;
    double (*measure)(const struct platform *, const char *kernel);
    bool has_ratios;
};

static void print_figure(int width, double figure, const char *suffix)
{
    if (isnan(figure))
        printf(" %*s", width + (int)strlen(suffix), "failed");
    else
        printf(" %*.*f%s", width, figure < 10 ? 3 : figure < 1000 ? 1 : 0, figure, suffix);
}

static void print_row(const struct row *row, const double *figures)
{
    printf("%-18s %-11s", row->name, row->unit);
    for (int i = 0; i < platform_count; i++) {
        print_figure(10, figures[i], "");
        if (i > 0 && row->has_ratios)
            print_figure(8, figures[i] / figures[0], "x");
        else if (i > 0)
            printf("%10s", "");
    }
    putchar('\n');
}

static bool is_wanted(const char *name)
{
    return regexec(&only, name, 0, NULL, 0) == 0;
}

/* Returns whether the row was wanted. */
static bool run_row(const struct row *row, double *figures)
{
    if (!is_wanted(row->name))
        return false;
    for (int i = 0; i < platform_count; i++)
        figures[i] = row->measure(&platforms[i], row->kernel);
    any_failed |= isnan(figures[0]);
    print_row(row, figures);
    return true;
}

static void run_kernels(void)
{
    double figures[MAX_PLATFORMS] = {0}, means[MAX_PLATFORMS] = {0};
    int count = 0;
    for (const struct workload *workload = workloads; workload->name; workload++) {
        char unit[32];
        snprintf(unit, sizeof unit, "ns/%s", workload->unit);
        if (!run_row(&(struct row){workload->name, unit, workload->name, throughput, true},
                     figures))
            continue;
        count++;
        for (int i = 0; i < platform_count; i++)
            means[i] += log(figures[i]);
    }
    if (count < 2)
        return;
    for (int i = 0; i < platform_count; i++)
        means[i] = exp(means[i] / count);
    print_row(&(struct row){.name = "geometric mean", .unit = "ns", .has_ratios = true}, means);
    putchar('\n');
}

static void run_table(void)
{
    static const struct row others[] = {
        {"first_result", "ms", "saxpy", first_result, true},
        {"empty_launch", "us", "", empty_launch, true},
        {"two_cores", "gain", "nbody", two_cores, false},
    };
    printf("Ratios above 1 mean that %s is faster.\n\n%30s", platforms[0].name, "");
    for (int i = 0; i < platform_count; i++)
        printf(" %10s%s", platforms[i].name, i > 0 ? "     ratio" : "");
    putchar('\n');
    run_kernels();
    for (size_t i = 0; i < COUNT(others); i++)
        run_row(&others[i], (double[MAX_PLATFORMS]){0});
    putchar('\n');
    for (const struct feature *row = features; row->name; row++)
        run_row(&(struct row){row->name, row->unit, row->name, feature, true},
                (double[MAX_PLATFORMS]){0});
    any_failed |= !print_growth(&platforms[0], conditions, is_wanted);
}

static bool parse_arguments(int count, char **arguments)
{
    static const struct option options[] = {{"only", required_argument, NULL, 'o'},
                                            {"cores", required_argument, NULL, 'c'},
                                            {"cpu-time", no_argument, NULL, 't'},
                                            {0}};
    const char *pattern = "";
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (option == 'o')
            pattern = optarg;
        else if (option == 't')
            throughput_task = "cpu-time";
        else if (option != 'c' || (conditions.cores = (int)strtol(optarg, NULL, 10)) < 1)
            return false;
    }
    platform_count = count - optind;
    for (int i = 0; i < platform_count; i++)
        if (i == MAX_PLATFORMS || !platform_parse(&platforms[i], arguments[optind + i]))
            return false;
    return platform_count > 0 && regcomp(&only, pattern, REG_EXTENDED | REG_NOSUB) == 0;
}

int main(int count, char **arguments)
{
    if (count == 4 && strcmp(arguments[1], "--worker") == 0)
        return work(arguments[2], arguments[3]);
    if (!parse_arguments(count, arguments)) {
        fputs(usage, stderr);
        return 2;
    }
    run_table();
    regfree(&only);
    return any_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
