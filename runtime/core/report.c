/* A finding reads like a compiler's diagnostic. */
#include "runtime/core/report.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const severities[] = {"warning", "error", "fatal"};

/* In one write, so that the lines of several processes do not mix. */
static bool append(const char *path, const char *text, size_t size)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    bool is_written = write(file, text, size) == (ssize_t)size;
    return close(file) == 0 && is_written;
}

void lw_note_status(enum lw_status_byte status)
{
    const char *path = getenv(LW_STATUS_VARIABLE);
    if (path)
        append(path, &(char){(char)status}, 1);
}

static void print_place(FILE *out, const struct lw_bytecode *code, const struct lw_site *site)
{
    fprintf(out, "%s:%u:", lw_string(code, site->file), site->line);
    if (site->column)
        fprintf(out, "%u:", site->column);
}

void lw_print_finding(FILE *out, const struct lw_launch *launch, const struct lw_finding *finding)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *sites = lw_bytecode_sites(code), *site = &sites[finding->site];
    const struct lw_finding_info *kind = &lw_finding_kinds[finding->kind];

    flockfile(out);
    print_place(out, code, site);
    fprintf(out, " %s: %s [%s]\n", severities[kind->severity], finding->message, kind->name);
    for (; site->caller; site = &sites[site->caller]) {
        fprintf(out, "  in %s, called at ", lw_string(code, site->function));
        print_place(out, code, &sites[site->caller]);
        fputc('\n', out);
    }
    fprintf(out,
            "  in kernel %s, group (%" PRIu64 ", %" PRIu64 ", %" PRIu64
            "), subgroup %u, lanes 0x%0*" PRIx64 "; %" PRIu64 " time%s in all\n",
            lw_string(code, launch->kernel->name), finding->group[0], finding->group[1],
            finding->group[2], finding->subgroup, (int)finding->width / 4, finding->lanes,
            finding->count, finding->count == 1 ? "" : "s");
    for (size_t i = 0; i < finding->note_count; i++) {
        const struct lw_finding_note *note = &finding->notes[i];
        print_place(out, code, &sites[note->site ? note->site : finding->site]);
        fprintf(out, " note: %s\n", note->message);
    }
    funlockfile(out);
}

/* A file's name need not be UTF-8, which JSON must be. */
static json_t *text_json(const char *text)
{
    json_t *string = json_string(text);
    char *ascii = string ? NULL : strdup(text);
    if (!ascii)
        return string;
    for (char *c = ascii; *c; c++)
        if (*c & 0x80)
            *c = '?';
    string = json_string(ascii);
    free(ascii);
    return string;
}

json_t *lw_finding_json(const struct lw_launch *launch, const struct lw_finding *finding)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *site = &lw_bytecode_sites(code)[finding->site];
    const struct lw_finding_info *kind = &lw_finding_kinds[finding->kind];
    return json_pack("{ss ss so si si so so sI s[III] si so}", "kind", kind->name, "severity",
                     severities[kind->severity], "file", text_json(lw_string(code, site->file)),
                     "line", site->line, "column", site->column, "kernel",
                     text_json(lw_string(code, launch->kernel->name)), "message",
                     text_json(finding->message), "count", (json_int_t)finding->count, "group",
                     (json_int_t)finding->group[0], (json_int_t)finding->group[1],
                     (json_int_t)finding->group[2], "subgroup", finding->subgroup, "lanes",
                     json_sprintf("0x%0*" PRIx64, (int)finding->width / 4, finding->lanes));
}

static void record(const char *path, const struct lw_launch *launch,
                   const struct lw_finding *finding)
{
    json_t *object = lw_finding_json(launch, finding);
    char *line = json_dumps(object, 0);
    size_t length = line ? strlen(line) : 0;
    if (line)
        line[length] = '\n';
    if (!line || !append(path, line, length + 1))
        fprintf(stderr, "lanewise: cannot write to %s: %s\n", path, strerror(errno));
    free(line);
    json_decref(object);
}

bool lw_report_findings(const struct lw_settings *settings, const struct lw_launch *launch,
                        const struct lw_findings *findings)
{
    bool has_error = false;
    for (size_t i = 0; i < findings->count; i++) {
        lw_print_finding(stderr, launch, &findings->items[i]);
        if (*settings->report)
            record(settings->report, launch, &findings->items[i]);
        has_error |= lw_finding_kinds[findings->items[i].kind].severity != LW_WARNING;
    }
    if (has_error)
        lw_note_status(LW_STATUS_ERROR);
    return has_error;
}
