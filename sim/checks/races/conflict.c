/* Words a race. A pair of sites gives one finding, whichever came first, and it describes the case
 * that needs the strongest fix. */
#include "sim/checks/races/conflict.h"

#include "sim/machine/flow.h"
#include "sim/machine/observe.h"

#include <inttypes.h>

struct phrase {
    char text[120];
};

static const char *noun(struct lw_stamp stamp)
{
    if (stamp.item == LW_COPIER)
        return stamp.writes ? "asynchronous write" : "asynchronous read";
    if (stamp.reach)
        return stamp.writes ? "atomic write" : "atomic read";
    return stamp.writes ? "write" : "read";
}

static const char *article(struct lw_stamp stamp)
{
    return stamp.item == LW_COPIER || stamp.reach ? "an" : "a";
}

static struct phrase name_author(const struct lw_order *order, struct lw_stamp stamp)
{
    const uint64_t *counts = &order->run->geometry[LW_GROUP_COUNT];
    uint64_t group =
        lw_whose_turn(&order->run->group_turns, order->first_group + lw_era_at(order, stamp.time));
    struct phrase phrase;
    int length = stamp.item == LW_COPIER
                     ? 0
                     : snprintf(phrase.text, sizeof phrase.text, "lane %u of subgroup %u in ",
                                (unsigned)stamp.item % order->run->launch->width,
                                (unsigned)stamp.item >> order->width_log2);
    snprintf(phrase.text + length, sizeof phrase.text - length,
             "group (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", group % counts[0],
             group / counts[0] % counts[1], group / counts[0] / counts[1]);
    return phrase;
}

static struct phrase name_distance(const struct lw_conflict *conflict, const struct lw_order *order)
{
    unsigned a = conflict->earlier.item >> order->width_log2,
             b = conflict->later.item >> order->width_log2;
    struct phrase phrase;
    if (conflict->distance == LW_SAME_DEVICE)
        return (struct phrase){"between work-groups"};
    if (conflict->earlier.item == LW_COPIER || conflict->later.item == LW_COPIER)
        return (struct phrase){"inside one work-group"};
    if (conflict->distance == LW_SAME_SUBGROUP)
        return (struct phrase){"inside one subgroup"};
    snprintf(phrase.text, sizeof phrase.text, "between subgroups %u and %u", a < b ? a : b,
             a < b ? b : a);
    return phrase;
}

static bool is_inseparable(const struct lw_step *step, const struct lw_wave *wave,
                           const struct lw_conflict *conflict)
{
    return conflict->is_simultaneous || (conflict->earlier_site == step->instruction.site &&
                                         conflict->earlier.writes == conflict->later.writes &&
                                         !lw_enclosing_latch(wave->group->run, step, step));
}

static void name_barrier(struct lw_finding *finding, const struct lw_conflict *conflict,
                         struct lw_last_barrier last)
{
    bool is_local = conflict->region->space == LW_LOCAL;
    const char *flag = is_local ? "CLK_LOCAL_MEM_FENCE" : "CLK_GLOBAL_MEM_FENCE";
    if (conflict->distance == LW_SAME_SUBGROUP)
        lw_finding_note(finding, 0,
                        "sub_group_barrier(%s) between the two would fix it; running in lockstep "
                        "gives no order",
                        flag);
    else
        lw_finding_note(finding, 0, "barrier(%s) between the two would fix it", flag);

    if (last.time <= conflict->earlier.time)
        return;
    if (!(last.flags & (is_local ? LW_FENCE_LOCAL : LW_FENCE_GLOBAL)))
        lw_finding_note(finding, last.step->instruction.site, "this barrier lacks %s", flag);
    else if (last.step->instruction.opcode == LW_OP_subgroup_barrier &&
             conflict->distance == LW_SAME_GROUP)
        lw_finding_note(finding, last.step->instruction.site,
                        "a subgroup barrier does not order different subgroups");
}

/* Returns NULL if a barrier is the fix. */
static const char *other_fix(const struct lw_step *step, const struct lw_wave *wave,
                             const struct lw_conflict *conflict)
{
    if (conflict->earlier.reach && conflict->later.reach)
        return conflict->distance == LW_SAME_DEVICE ? "no barrier can fix it: atomics of different "
                                                      "work-groups both need memory_scope_device"
                                                    : "atomics of different subgroups both need "
                                                      "memory_scope_work_group, or a wider scope";
    if (conflict->distance == LW_SAME_DEVICE)
        return "no barrier can order different work-groups: use atomics, release and acquire at "
               "memory_scope_device, or a second launch";
    if (conflict->earlier.item == LW_COPIER)
        return "wait_group_events between the two would fix it";
    if (is_inseparable(step, wave, conflict))
        return "no barrier can fix it, as both are this one access: give each work-item a place of "
               "its own, let only one write, or use an atomic";
    return NULL;
}

/* The finding about the same two sites, the other way round. Its first note is at its other site.
 */
static struct lw_finding *find_mirror(const struct lw_findings *findings,
                                      const struct lw_finding *finding, uint32_t other_site)
{
    struct lw_finding *mirror = lw_findings_find(findings, finding->kind, other_site);
    return mirror && other_site != finding->site && mirror->note_count > 0 &&
                   mirror->notes[0].site == finding->site
               ? mirror
               : NULL;
}

void lw_report_conflict(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, const struct lw_conflict *conflict,
                        const struct lw_order *order, struct lw_last_barrier last)
{
    struct lw_run *run = wave->group->run;
    if (!lw_is_enabled(run->launch->checks, kind))
        return;
    lw_observe_finding(step, wave, kind, conflict->lanes);
    struct lw_finding finding = lw_finding_about(step, wave, kind, conflict->lanes, conflict->lane);
    finding.gravity = conflict->distance;
    struct lw_finding *mirror = find_mirror(run->findings, &finding, conflict->earlier_site);
    if (mirror && mirror->gravity >= finding.gravity) {
        mirror->count += finding.count;
        return;
    }
    if (mirror) {
        finding.count += mirror->count;
        lw_findings_remove(run->findings, mirror);
    }
    struct lw_finding *entry = lw_findings_add(run->findings, &finding);
    if (!entry && !lw_findings_find(run->findings, finding.kind, finding.site))
        run->outcome = LW_OUT_OF_MEMORY;
    if (!entry)
        return;

    snprintf(entry->message, sizeof entry->message,
             "%s of '%.60s' at offset %" PRIu64 " races with %s %s%s, %s", noun(conflict->later),
             conflict->region->name, conflict->offset, article(conflict->earlier),
             noun(conflict->earlier), kind == LW_SAME_VALUE_RACE ? " of the same value" : "",
             name_distance(conflict, order).text);
    lw_finding_note(entry, conflict->earlier_site, "the %s%s, by %s",
                    conflict->earlier.writes == conflict->later.writes ? "other " : "",
                    noun(conflict->earlier), name_author(order, conflict->earlier).text);
    const char *fix = other_fix(step, wave, conflict);
    if (fix)
        lw_finding_note(entry, 0, "%s", fix);
    else
        name_barrier(entry, conflict, last);
}

void lw_prune_conflicts(struct lw_findings *findings)
{
    for (size_t i = findings->count; i-- > 0;)
        if (findings->items[i].kind == LW_SAME_VALUE_RACE &&
            lw_findings_find(findings, LW_DATA_RACE, findings->items[i].site))
            lw_findings_remove(findings, &findings->items[i]);
}
