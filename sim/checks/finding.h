/* What went wrong in a launch. One site gives one finding of a kind, with a count; the details are
 * those of the earliest group, so that they do not depend on the number of threads. */
#ifndef LW_FINDING_H
#define LW_FINDING_H

#include <stddef.h>
#include <stdint.h>

/* An error fails the run, a fatal finding also ends the launch, and a warning does neither. */
enum lw_severity { LW_WARNING, LW_ERROR, LW_FATAL };

enum lw_finding_kind {
#define LW_FINDING(identifier, name, severity) LW_##identifier,
#include "sim/checks/findings.def"
    LW_FINDING_KINDS
};

struct lw_finding_info {
    const char *name;
    enum lw_severity severity;
};

extern const struct lw_finding_info lw_finding_kinds[LW_FINDING_KINDS];

struct lw_finding {
    enum lw_finding_kind kind;
    uint32_t site;
    uint64_t count; /* of work-items, each time they came */
    uint64_t group[3];
    uint32_t subgroup, width;
    uint64_t lanes; /* of that subgroup, that were at fault */
    char message[240];
};

struct lw_findings {
    struct lw_finding *items;
    size_t count;
};

/* Counts a finding. Returns the entry if the caller is to write its message, and otherwise NULL. */
struct lw_finding *lw_findings_add(struct lw_findings *findings, const struct lw_finding *finding);

void lw_findings_free(struct lw_findings *findings);

#endif
