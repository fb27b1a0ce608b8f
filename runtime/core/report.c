/* Sends each finding where it must go: to the user, the report file, and `lanewise exec`. */
#include "runtime/core/report.h"

#include "runtime/core/filter.h"
#include "runtime/core/ledger.h"
#include "runtime/core/status.h"
#include "runtime/support/hash.h"
#include "runtime/support/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *essentials_json(enum lw_finding_kind kind, const char *file, uint32_t line,
                               const char *kernel, const char *message, uint64_t count)
{
    const struct lw_finding_info *info = &lw_finding_kinds[kind];
    return json_pack("{ss ss so si so so sI}", "kind", info->name, "severity",
                     lw_severity_names[info->severity], "file", lw_text_json(file), "line", line,
                     "kernel", lw_text_json(kernel), "message", lw_text_json(message), "count",
                     (json_int_t)count);
}

static json_t *place_json(const struct lw_bytecode *code, uint32_t row, const char *key,
                          const char *text)
{
    const struct lw_site *site = &lw_bytecode_sites(code)[row];
    return json_pack("{so si si so}", "file", lw_text_json(lw_string(code, site->file)), "line",
                     site->line, "column", site->column, key, lw_text_json(text));
}

json_t *lw_finding_json(const struct lw_launch *launch, const struct lw_finding *finding)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *sites = lw_bytecode_sites(code), *site = &sites[finding->site];
    json_t *stack = json_array(), *notes = json_array();
    for (uint32_t row = finding->site; row; row = sites[row].caller)
        stack = lw_with_item(
            stack, place_json(code, row, "function", lw_string(code, sites[row].function)));
    for (size_t i = 0; i < finding->note_count; i++) {
        const struct lw_finding_note *note = &finding->notes[i];
        notes = lw_with_item(notes, place_json(code, note->site ? note->site : finding->site,
                                               "message", note->message));
    }
    json_t *object =
        essentials_json(finding->kind, lw_string(code, site->file), site->line,
                        lw_string(code, launch->kernel->name), finding->message, finding->count);
    json_t *details = json_pack(
        "{si s[III] si so so so}", "column", site->column, "group", (json_int_t)finding->group[0],
        (json_int_t)finding->group[1], (json_int_t)finding->group[2], "subgroup", finding->subgroup,
        "lanes", json_string(lw_hexadecimal(finding->lanes, finding->width).text), "stack", stack,
        "notes", notes);
    return lw_with_members(object, details);
}

/* Programs that are built from strings share a file name, so their text tells them apart. */
static uint64_t hash_site(const struct lw_bytecode *code, uint32_t row)
{
    const struct lw_site *sites = lw_bytecode_sites(code);
    const char *source = lw_string(code, sites[row].source);
    uint64_t hash = lw_extend_hash(LW_EMPTY_HASH, source, strlen(source));
    for (; row; row = sites[row].caller) {
        const uint32_t place[] = {sites[row].line, sites[row].column};
        hash = lw_extend_hash(hash, place, sizeof place);
    }
    return hash;
}

/* Takes the finding, and returns whether it is new. */
static bool enter(const struct lw_settings *settings, const char *key, json_t *finding)
{
    bool is_first = lw_enter_finding(key, finding, settings->report);
    json_decref(finding);
    if (is_first && lw_has_lost_finding())
        lw_note_status(LW_STATUS_NOT_WRITTEN);
    return is_first;
}

static bool is_new(const struct lw_settings *settings, const struct lw_launch *launch,
                   const struct lw_finding *finding)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *site = &lw_bytecode_sites(code)[finding->site];
    char *key;
    if (asprintf(&key, "%s %s %10u %u %" PRIx64, lw_string(code, launch->kernel->name),
                 lw_string(code, site->file), site->line, finding->kind,
                 hash_site(code, finding->site)) < 0)
        key = NULL;
    bool is_first = enter(settings, key, lw_finding_json(launch, finding));
    free(key);
    return is_first;
}

static void note_error(const struct lw_launch *launch, const struct lw_finding *finding)
{
    lw_note_status(LW_STATUS_ERROR);
    struct lw_output *unseen = lw_open_unseen();
    if (!unseen)
        return;
    lw_print_finding(lw_output_stream(unseen), launch, finding);
    lw_commit_output(unseen);
}

bool lw_report_findings(const struct lw_settings *settings, const struct lw_launch *launch,
                        const struct lw_findings *findings)
{
    bool has_error = false;
    for (size_t i = 0; i < findings->count; i++) {
        const struct lw_finding *finding = &findings->items[i];
        bool is_error = lw_finding_kinds[finding->kind].severity != LW_WARNING;
        has_error |= is_error;
        if (!is_new(settings, launch, finding))
            continue;
        lw_print_finding(stderr, launch, finding);
        if (is_error)
            note_error(launch, finding);
    }
    return has_error;
}

void lw_report_misuse(const struct lw_settings *settings, const char *call, const char *message)
{
    if (!lw_is_enabled(lw_enabled_checks(settings), LW_API_MISUSE) ||
        lw_is_call_suppressed(settings, call))
        return;
    json_t *object = essentials_json(LW_API_MISUSE, "", 0, "", message, 1);
    object = lw_with_member(object, "call", json_string(call));
    if (enter(settings, message, object))
        lw_print_headline(stderr, LW_API_MISUSE, message);
}
