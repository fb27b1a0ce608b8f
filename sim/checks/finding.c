/* The list of findings, kept in order of site. */
#include "sim/checks/finding.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

const struct lw_finding_info lw_finding_kinds[LW_FINDING_KINDS] = {
#define LW_FINDING(identifier, name, severity) {name, severity},
#include "sim/checks/findings.def"
};

static bool is_in_earlier_group(const struct lw_finding *a, const struct lw_finding *b)
{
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
        bool replaces = is_in_earlier_group(finding, known);
        if (replaces)
            *known = *finding;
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

void lw_findings_free(struct lw_findings *findings)
{
    free(findings->items);
    *findings = (struct lw_findings){0};
}
