/* The list of findings, kept in order of site. */
#include "sim/findings/finding.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct lw_finding_info lw_finding_kinds[LW_FINDING_KINDS] = {
#define LW_FINDING(identifier, name, severity, availability) {name, severity, availability},
#include "sim/findings/findings.def"
};

static bool prevails(const struct lw_finding *a, const struct lw_finding *b)
{
    if (a->gravity != b->gravity)
        return a->gravity > b->gravity;
    for (int dimension = 2; dimension >= 0; dimension--)
        if (a->group[dimension] != b->group[dimension])
            return a->group[dimension] < b->group[dimension];
    return false;
}

struct lw_finding *lw_findings_add(struct lw_findings *findings, const struct lw_finding *finding)
{
    size_t at = 0;
    for (; at < findings->count && findings->items[at].site <= finding->site; at++) {
        struct lw_finding *known = &findings->items[at];
        if (known->site != finding->site || known->kind != finding->kind)
            continue;
        uint64_t count = known->count + finding->count;
        bool replaces = prevails(finding, known);
        if (replaces) {
            free(known->notes);
            *known = *finding;
        }
        known->count = count;
        return replaces ? known : NULL;
    }

    struct lw_finding *items = reallocarray(findings->items, findings->count + 1, sizeof *items);
    if (!items)
        return NULL;
    memmove(&items[at + 1], &items[at], (findings->count - at) * sizeof *items);
    items[at] = *finding;
    findings->items = items;
    findings->count++;
    return &items[at];
}

struct lw_finding *lw_findings_find(const struct lw_findings *findings, enum lw_finding_kind kind,
                                    uint32_t site)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].site == site && findings->items[i].kind == kind)
            return &findings->items[i];
    return NULL;
}

void lw_findings_remove(struct lw_findings *findings, struct lw_finding *finding)
{
    free(finding->notes);
    findings->count--;
    memmove(finding, finding + 1, (findings->items + findings->count - finding) * sizeof *finding);
}

struct lw_finding_note *lw_finding_add_note(struct lw_finding *finding, uint32_t site)
{
    struct lw_finding_note *notes =
        reallocarray(finding->notes, finding->note_count + 1, sizeof *notes);
    if (!notes)
        return NULL;
    finding->notes = notes;
    notes[finding->note_count] = (struct lw_finding_note){.site = site};
    return &notes[finding->note_count++];
}

void lw_finding_note(struct lw_finding *finding, uint32_t site, const char *format, ...)
{
    struct lw_finding_note *note = lw_finding_add_note(finding, site);
    va_list arguments;
    va_start(arguments, format);
    if (note)
        vsnprintf(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
}

void lw_findings_free(struct lw_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        free(findings->items[i].notes);
    free(findings->items);
    *findings = (struct lw_findings){0};
}
