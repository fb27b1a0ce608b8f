/* What went wrong in a launch. One site gives one finding of a kind, with a count; the details are
 * those of the earliest group, so that they do not depend on the number of threads. */
#ifndef LW_FINDING_H
#define LW_FINDING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An error fails the run, a fatal finding also ends the launch, and a warning does neither. */
enum lw_severity { LW_WARNING, LW_ERROR, LW_FATAL };

enum lw_availability { LW_ALWAYS, LW_OPTIONAL };

enum lw_finding_kind {
#define LW_FINDING(identifier, name, severity, availability) LW_##identifier,
#include "sim/findings/findings.def"
    LW_FINDING_KINDS
};

typedef uint64_t lw_kinds; /* a set */
#define LW_KIND(kind) ((lw_kinds)1 << (kind))
#define LW_ALL_KINDS (LW_KIND(LW_FINDING_KINDS) - 1)

struct lw_finding_info {
    const char *name;
    enum lw_severity severity;
    enum lw_availability availability;
};

extern const struct lw_finding_info lw_finding_kinds[LW_FINDING_KINDS];

/* `checks` is the set of optional kinds that are on. */
static inline bool lw_is_enabled(lw_kinds checks, enum lw_finding_kind kind)
{
    return checks & LW_KIND(kind) || lw_finding_kinds[kind].availability == LW_ALWAYS;
}

/* A further place that a finding involves: the other access, an origin, where lanes left. */
struct lw_finding_note {
    uint32_t site; /* 0 for a remark about the finding's own */
    char message[240];
};

struct lw_finding {
    enum lw_finding_kind kind;
    uint32_t site;
    uint64_t count; /* of work-items, each time they came */
    uint64_t group[3];
    uint32_t subgroup, width;
    uint64_t lanes;   /* of that subgroup, that were at fault */
    unsigned gravity; /* a graver case at the same site takes over the details */
    char message[240];
    struct lw_finding_note *notes;
    size_t note_count;
};

struct lw_findings {
    struct lw_finding *items;
    size_t count;
};

/* Counts a finding. Returns the entry if the caller is to write its message and notes, and
 * otherwise NULL. */
struct lw_finding *lw_findings_add(struct lw_findings *findings, const struct lw_finding *finding);

struct lw_finding *lw_findings_find(const struct lw_findings *findings, enum lw_finding_kind kind,
                                    uint32_t site);
void lw_findings_remove(struct lw_findings *findings, struct lw_finding *finding);

/* Returns the note for the caller to word, or NULL when out of memory. */
struct lw_finding_note *lw_finding_add_note(struct lw_finding *finding, uint32_t site);
void lw_finding_note(struct lw_finding *finding, uint32_t site, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void lw_findings_free(struct lw_findings *findings);

#endif
