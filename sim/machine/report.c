/* Turns a fault of some lanes of a wave into a finding about the first subgroup among them. */
#include "sim/machine/group.h"

#include <stdarg.h>

void lw_report(const struct lw_step *step, const struct lw_wave *wave, enum lw_finding_kind kind,
               lw_mask lanes, const char *format, ...)
{
    struct lw_run *run = wave->group->run;
    unsigned base = lw_first_lane(lanes) & -wave->width;
    struct lw_finding finding = {
        .kind = kind,
        .site = step->instruction.site,
        .count = __builtin_popcountll(lanes) + __builtin_popcountll(lanes >> 64),
        .subgroup = (wave->first_item + base) / wave->width,
        .width = wave->width,
        .lanes = lw_subgroup_mask(wave, lanes, base),
    };
    memcpy(finding.group, &wave->group->geometry[LW_GROUP_ID], sizeof finding.group);

    pthread_mutex_lock(&run->lock);
    struct lw_finding *entry = lw_findings_add(run->findings, &finding);
    if (entry) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(entry->message, sizeof entry->message, format, arguments);
        va_end(arguments);
    }
    pthread_mutex_unlock(&run->lock);
    if (lw_finding_kinds[kind].severity == LW_FATAL)
        run->outcome = LW_ABORTED;
}
