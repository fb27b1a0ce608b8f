/* A lane is off because of the latest split that had it on one side and an active lane on the
 * other: had they met again since, a later one would have parted them.
 *
 * Whole waves go different ways without a split. For them, the code shows which branches decide
 * whether an instruction is reached. */
#include "sim/machine/absence.h"

#include "sim/machine/flow.h"
#include "sim/machine/roster.h"

#include <stdlib.h>

enum { MOST_NOTES = 8 };

/* NULL if the lane is done. */
static const struct lw_step *parked_at(const struct lw_wave *wave, unsigned lane)
{
    for (const struct lw_parked *entry = wave->top; entry > wave->parked; entry--)
        if (entry->lanes >> lane & 1)
            return entry->at;
    return NULL;
}

/* Lanes that went way `n` of a branch are now at `place`, and not at `step`. */
static struct lw_absence describe(const struct lw_run *run, const struct lw_step *step,
                                  const struct lw_step *branch, unsigned n,
                                  const struct lw_step *place)
{
    const struct lw_step *latch = lw_enclosing_latch(run, branch, step);
    struct lw_absence absence = {
        .branch = branch, .condition = n == 0, .jump = branch->instruction.branch.jumps[n]};
    if (latch && (!place || place > latch) &&
        (absence.jump || lw_way(branch, n) > latch || branch == latch))
        absence.fate = LW_LEFT_LOOP;
    if (absence.jump && (!place || lw_is_at_end(place)) && !latch)
        absence.fate = LW_LEFT_KERNEL;
    return absence;
}

struct lw_absence lw_why_absent(const struct lw_step *step, const struct lw_wave *wave,
                                lw_mask company, unsigned lane)
{
    struct lw_absence absence = {0};
    lw_mask explained = wave->active;
    for (const struct lw_split *split = wave->splits + wave->split_count; split-- > wave->splits;) {
        for (unsigned n = 0; n < 2; n++) {
            lw_mask lanes = split->ways[!n] & company ? split->ways[n] & ~explained : 0;
            explained |= lanes;
            if (lanes >> lane & 1) {
                absence = describe(wave->group->run, step, split->branch, n, parked_at(wave, lane));
                absence.lanes = lanes;
                return absence;
            }
        }
    }
    return absence;
}

static void add_note(const struct lw_step *step, const struct lw_wave *wave,
                     enum lw_finding_kind kind, struct lw_absence absence, const char *who,
                     const char *doubt)
{
    static const char *const fates[] = {"left", "left the loop", "left the kernel"};
    uint32_t site = absence.branch->instruction.site;
    if (absence.jump)
        lw_report_note(step, wave, kind, absence.jump, "%s %s here, after the branch at line %u%s",
                       who, fates[absence.fate],
                       lw_bytecode_sites(wave->group->run->code)[site].line, doubt);
    else if (absence.fate == LW_LEFT_LOOP)
        lw_report_note(step, wave, kind, site, "%s left the loop here%s", who, doubt);
    else
        lw_report_note(step, wave, kind, site, "%s took the other side of this branch%s", who,
                       doubt);
}

static bool is_same_reason(struct lw_absence a, struct lw_absence b)
{
    return a.branch && b.branch && a.branch->instruction.site == b.branch->instruction.site &&
           a.jump == b.jump && a.fate == b.fate;
}

static void explain_lanes(const struct lw_step *step, const struct lw_wave *wave,
                          enum lw_finding_kind kind, lw_mask wanted)
{
    lw_mask company = wanted & wave->active, rest = wanted & ~company;
    for (unsigned notes = 0; rest && notes < MOST_NOTES; notes++) {
        struct lw_absence first = lw_why_absent(step, wave, company, lw_first_lane(rest));
        lw_mask lanes = (lw_mask)1 << lw_first_lane(rest);
        LW_EACH_LANE (lane, rest)
            lanes |= (lw_mask)is_same_reason(first, lw_why_absent(step, wave, company, lane))
                     << lane;
        if (first.lanes)
            add_note(step, wave, kind, first, lw_name_lanes(wave, lanes).text, "");
        rest &= ~lanes;
    }
}

/* Marks each instruction from which `step` can be reached with no jump back. */
static void find_approaches(const struct lw_run *run, const struct lw_step *step, bool *leads)
{
    leads[step - run->steps] = true;
    for (const struct lw_step *from = step; from-- > run->steps;)
        for (unsigned n = 0; n < 2 && lw_way(from, n); n++)
            leads[from - run->steps] |=
                lw_way(from, n) > from && leads[lw_way(from, n) - run->steps];
}

static void explain_wave(const struct lw_step *step, const struct lw_wave *wave,
                         enum lw_finding_kind kind, const struct lw_wave *owner)
{
    const struct lw_run *run = wave->group->run;
    uint32_t length = run->launch->kernel->instructions.count;
    bool *leads = calloc(length, sizeof *leads);
    if (!leads)
        return;
    find_approaches(run, step, leads);

    struct lw_absence suspects[MOST_NOTES];
    unsigned count = 0;
    for (const struct lw_step *branch = run->steps + length;
         branch-- > run->steps && count < MOST_NOTES;) {
        if (branch->instruction.opcode != LW_OP_branch || !lw_is_varying(branch, 0))
            continue;
        bool first_leads = leads[lw_way(branch, 0) - run->steps];
        if (first_leads == leads[lw_way(branch, 1) - run->steps])
            continue;
        suspects[count] = describe(run, step, branch, first_leads,
                                   owner->state == LW_DONE ? NULL : owner->resume);
        bool is_copy = false; /* as a loop's test may be */
        for (unsigned i = 0; i < count; i++)
            is_copy |= suspects[i].branch->instruction.site == branch->instruction.site;
        count += !is_copy;
    }
    for (unsigned i = count; i-- > 0;)
        add_note(step, wave, kind, suspects[i], lw_name_waves_like(owner, wave).text,
                 count > 1 ? ", or at another place noted" : "");
    free(leads);
}

void lw_explain_absence(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, const struct lw_wave *owner, lw_mask wanted)
{
    if (owner == wave)
        explain_lanes(step, wave, kind, wanted);
    else
        explain_wave(step, wave, kind, owner);
}
