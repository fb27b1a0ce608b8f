/* lanewise run: launches a kernel, and shows its buffers and findings. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/data/show.h"
#include "runtime/cli/expect/verdict.h"
#include "runtime/cli/launch/select.h"
#include "runtime/cli/launch/view.h"
#include "runtime/cli/support/system.h"
#include "runtime/core/report.h"
#include "runtime/support/json.h"

#include <string.h>

enum { MOST_SHOWN_UNASKED = 256 };

struct shown {
    const char *key; /* as the user named it */
    struct lw_view view;
    size_t left_out; /* elements */
};

typedef LW_LIST(struct shown) shown_list;

struct run {
    const struct lw_request *request;
    const struct lw_kernel_file *file;
    struct lw_build_cache *cache;
};

/* The start of each buffer that the kernel may write. */
static shown_list outputs_of(const struct lw_job *job)
{
    const struct lw_bytecode *code = lw_program_code(job->launch.program);
    shown_list list = {0};
    for (uint32_t i = 0; i < job->launch.kernel->parameters.count; i++) {
        const struct lw_parameter *parameter = &lw_parameters(code, job->launch.kernel)[i];
        struct lw_view view = {lw_string(code, parameter->name), 0, job->buffers[i]};
        if (!view.array.bytes || strstr(lw_string(code, parameter->type_qualifiers), "const"))
            continue;
        if (view.array.count > MOST_SHOWN_UNASKED)
            view.array.count = MOST_SHOWN_UNASKED;
        LW_APPEND(list, (struct shown){view.name, view, job->buffers[i].count - view.array.count});
    }
    return list;
}

static shown_list asked_for(const struct lw_job *job, lw_phrases prints)
{
    shown_list list = {0};
    for (size_t i = 0; i < prints.count; i++) {
        const char *text = prints.items[i].text;
        lw_blame(lw_sprintf("%s: --print", lw_origin(&prints.items[i])));
        do {
            const char *start = text;
            struct lw_view view = lw_need_view(&text, job);
            LW_APPEND(list, (struct shown){lw_trimmed(start, text), view, 0});
        } while (lw_take(&text, ","));
        lw_need_end(&text);
    }
    return list;
}

static void print_text(shown_list list, bool in_hex)
{
    for (size_t i = 0; i < list.count; i++) {
        const struct lw_view *view = &list.items[i].view;
        lw_show_array(stdout, view->name, view->first, &view->array, in_hex);
        if (list.items[i].left_out)
            printf("... and %zu more, which --print %s shows\n", list.items[i].left_out,
                   view->name);
    }
}

static void print_json_value(json_t *value, size_t index)
{
    fputs(index ? ", " : "", stdout);
    lw_print_json(stdout, value, 0);
}

static void print_json(shown_list list, const struct lw_job *job)
{
    fputs("{\"buffers\": {", stdout);
    for (size_t i = 0; i < list.count; i++) {
        print_json_value(lw_text_json(list.items[i].key), i);
        fputs(": ", stdout);
        lw_show_json(stdout, &list.items[i].view.array);
    }
    fputs("}, \"findings\": [", stdout);
    for (size_t i = 0; i < job->findings.count; i++)
        print_json_value(lw_finding_json(&job->launch, &job->findings.items[i]), i);
    puts("]}");
}

static void print_bytecode(const struct lw_bytecode *code, const char *name)
{
    if (name)
        lw_print_kernel(stdout, code, lw_need_kernel(code, name));
    for (uint32_t i = 0; !name && i < code->kernels.count; i++)
        lw_print_kernel(stdout, code, &lw_bytecode_kernels(code)[i]);
}

static int run_job(const struct run *run, const struct lw_description *launch,
                   const struct lw_built *built, lw_expectations expectations)
{
    struct lw_settings settings = lw_described_settings(launch);
    struct lw_job *job = lw_prepare(built, launch, &settings);
    job->launch.output = run->request->in_json ? stderr : stdout;
    bool is_for_views = run->request->is_for_views;
    job->viewing.console = is_for_views ? stdout : job->launch.output;
    job->viewing.in_json = run->request->in_json;
    const struct lw_checks *checks = lw_set_checks(job, expectations, true);
    lw_phrases prints = launch->prints.count ? launch->prints : job->dumped;
    bool is_asked =
        prints.count || is_for_views || run->request->in_json || launch->has_sim_arguments;
    shown_list list = is_asked ? asked_for(job, prints) : outputs_of(job);
    lw_run_job(job);
    if (run->request->in_json && (!is_for_views || list.count))
        print_json(list, job);
    else
        print_text(list, launch->in_hex);
    lw_flush_console();

    bool has_error = lw_report_findings(&settings, &job->launch, &job->findings);
    bool is_clean_expected = lw_expects(expectations, LW_EXPECT_NO_FINDINGS);
    if (job->viewing.has_failed)
        return LW_EXIT_BAD_INPUT;
    if (!lw_check_job(checks, false, stderr) || (is_clean_expected && job->findings.count))
        return LW_EXIT_FAILED;
    if (expectations.count && !run->request->in_json)
        printf("%zu expectation%s met\n", expectations.count, lw_plural(expectations.count));
    return has_error ? (int)settings.error_exitcode : LW_EXIT_CLEAN;
}

static int run_launch(void *context, const struct lw_description *launch)
{
    const struct run *run = context;
    lw_expectations expectations = lw_read_expectations(run->file, launch);
    if (run->request->is_for_views)
        expectations.count = 0;
    struct lw_settings settings = lw_described_settings(launch);
    struct lw_built built = lw_build_file(run->cache, run->file, launch, &settings,
                                          lw_expects(expectations, LW_EXPECT_MASKS));
    if (!built.code || built.is_fresh)
        fputs(built.log, stderr);
    bool is_met = lw_check_build(&built, expectations, stderr);
    if (!built.code)
        return LW_EXIT_BAD_INPUT;
    return is_met ? run_job(run, launch, &built, expectations) : LW_EXIT_FAILED;
}

static int perform(const struct lw_request *request)
{
    struct run run = {request, lw_read_operand(request), lw_new_build_cache()};
    if (!request->shows_bytecode)
        return lw_each_launch(run.file, request, run_launch, &run);

    const struct lw_description *first = lw_select_launches(run.file, request).items;
    struct lw_settings settings = lw_described_settings(first);
    struct lw_built built = lw_build_file(run.cache, run.file, first, &settings, false);
    fputs(built.log, stderr);
    if (built.code)
        print_bytecode(built.code, request->launch.kernel);
    return built.code ? LW_EXIT_CLEAN : LW_EXIT_BAD_INPUT;
}

const struct lw_command lw_run_command = {
    .name = "run",
    .usage = "FILE [launch] [options]",
    .summary = "run one kernel, with no host program",
    .details =
        "Builds a file and launches a kernel: as the options say, or as the file's own //@\n"
        "comments do. FILE is OpenCL C (.cl), GLSL (.comp, .vert), HLSL (.hlsl), SPIR-V (.spv,\n"
        ".spvasm), one of Oclgrind's .sim files, or the folder of a capture.\n\n"
        "An argument is NAME=VALUES, or NAME=TYPE[COUNT] with =VALUES if it is not to be zeros.\n"
        "  TYPE     int, half, float4, ...; a struct, as {int, float[3]}; byte; or left out\n"
        "  VALUES   7   1,2,3   0..63   0..1 by 0.25   7*12   (1,2)*4   random(SEED)\n"
        "           random(SEED, 0..9)   file(raw.bin)   text(numbers.txt)   null\n",
    .examples = "  lanewise run scan.cl --kernel scan --global 64 --local 32 \\\n"
                "      --arg in='int[64]=0..63' --arg out='int[64]' --arg n=64 --print out\n"
                "  lanewise run kernels/divergence.cl --json --print sums\n",
    .place = LW_IN_RUN,
    .perform = perform,
};
