/* Sends each finding where it must go: to the user, the report file, and `lanewise exec`. */
#include "runtime/core/report.h"

#include "runtime/core/filter.h"
#include "runtime/core/ledger.h"
#include "runtime/support/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void lw_note_status(enum lw_status_byte status)
{
    const char *path = getenv(LW_STATUS_VARIABLE);
    int file = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    (void)!write(file, &(char){(char)status}, 1);
    close(file);
}

json_t *lw_with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *lw_with_member(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *lw_with_members(json_t *object, json_t *others)
{
    if (json_object_update_new(object, others) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *lw_text_json(const char *text)
{
    errno = 0;
    json_t *string = json_string(text);
    char *ascii = string || errno == ENOMEM ? NULL : strdup(text);
    if (!ascii)
        return string;
    for (char *c = ascii; *c; c++)
        if (*c & 0x80)
            *c = '?';
    string = json_string(ascii);
    free(ascii);
    return string;
}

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
        "lanes", json_sprintf("0x%0*" PRIx64, (int)finding->width / 4, finding->lanes), "stack",
        stack, "notes", notes);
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
            lw_note_status(LW_STATUS_ERROR);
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
