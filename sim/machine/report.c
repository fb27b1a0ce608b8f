/* Turns a fault of some lanes of a wave into a finding about the first subgroup among them. */
#include "sim/machine/bundle.h"
#include "sim/machine/observe.h"

#include <stdarg.h>

static void name_group(uint64_t id[3], const struct lw_group *group, uint32_t member)
{
    memcpy(id, &group->geometry[LW_GROUP_ID], 3 * sizeof *id);
    id[0] += member;
}

struct lw_finding lw_finding_about(const struct lw_step *step, const struct lw_wave *wave,
                                   enum lw_finding_kind kind, lw_mask lanes, unsigned lane)
{

    struct lw_finding finding = {
        .kind = kind,
        .site = step->instruction.site,
        .count = lw_count_lanes(lanes),
        .subgroup = lw_id_of(wave, LW_LINEAR, lane) / wave->width,
        .width = wave->width,
        .lanes = lw_mask_beside(wave, lanes, lane),
    };
    name_group(finding.group, wave->group, lw_id_of(wave, LW_MEMBER, lane));
    return finding;
}

bool lw_report(const struct lw_step *step, const struct lw_wave *wave, enum lw_finding_kind kind,
               lw_mask lanes, const char *format, ...)
{
    struct lw_run *run = wave->group->run;
    if (!lw_is_enabled(run->launch->checks, kind))
        return false;
    lw_observe_finding(step, wave, kind, lanes);
    unsigned leader = lw_leading_lane(wave, lanes);
    struct lw_finding finding = lw_finding_about(step, wave, kind, lanes, leader);
    wave->group->reported = lw_id_of(wave, LW_MEMBER, leader);

    pthread_mutex_lock(&run->lock);
    struct lw_finding *entry = lw_findings_add(run->findings, &finding);
    if (entry) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(entry->message, sizeof entry->message, format, arguments);
        va_end(arguments);
    }
    bool is_lost = !entry && !lw_findings_find(run->findings, kind, finding.site);
    pthread_mutex_unlock(&run->lock);
    if (is_lost)
        run->outcome = LW_OUT_OF_MEMORY;
    else if (lw_finding_kinds[kind].severity == LW_FATAL)
        run->outcome = LW_ABORTED;
    return entry != NULL;
}

void lw_report_note(const struct lw_step *step, const struct lw_wave *wave,
                    enum lw_finding_kind kind, uint32_t site, const char *format, ...)
{
    struct lw_run *run = wave->group->run;
    pthread_mutex_lock(&run->lock);
    struct lw_finding *finding = lw_findings_find(run->findings, kind, step->instruction.site);
    /* An earlier group, on another thread, may have taken the finding over. */
    uint64_t ours[3];
    name_group(ours, wave->group, wave->group->reported);
    bool is_ours = finding && memcmp(finding->group, ours, sizeof ours) == 0;
    struct lw_finding_note *note = is_ours ? lw_finding_add_note(finding, site) : NULL;
    if (note) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(note->message, sizeof note->message, format, arguments);
        va_end(arguments);
    }
    pthread_mutex_unlock(&run->lock);
}
