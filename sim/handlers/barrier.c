/* Barriers and fences. A work-group stays on one thread, so a barrier only orders its waves. */
#include "sim/handlers/handlers.h"
#include "sim/machine/absence.h"
#include "sim/machine/roster.h"

#include <inttypes.h>

const struct lw_step *lw_run_fence(const struct lw_step *step, struct lw_wave *wave)
{
    (void)wave;
    atomic_thread_fence(memory_order_seq_cst);
    return step + 1;
}

const struct lw_step *lw_run_subgroup_barrier(const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_SUBGROUP (base, wave) {
        uint64_t active = lw_subgroup_mask(wave, wave->active, base);
        uint64_t present = lw_subgroup_mask(wave, wave->present, base);
        if (active != 0 && active != present) {
            if (lw_report(step, wave, LW_BARRIER_DIVERGENCE, (lw_mask)active << base,
                          "subgroup barrier reached with mask 0x%08" PRIx64 " of 0x%08" PRIx64,
                          active, present))
                lw_explain_absence(step, wave, LW_BARRIER_DIVERGENCE, wave,
                                   (lw_mask)present << base);
            return NULL;
        }
    }
    return step + 1;
}

static bool report_not_all(const struct lw_step *step, const struct lw_wave *wave, const char *how)
{
    unsigned opcode = step->instruction.opcode;
    return lw_report(step, wave, LW_BARRIER_DIVERGENCE, wave->active,
                     "%s is not reached by every work-item of the group%s",
                     opcode == LW_OP_async_wait   ? "wait_group_events"
                     : opcode == LW_OP_group_scan ? "work-group collective"
                                                  : "barrier",
                     how);
}

const struct lw_step *lw_run_iteration(const struct lw_step *step, struct lw_wave *wave)
{
    wave->iteration = lw_read(step, wave, 0, LW_32, 0);
    return step + 1;
}

const struct lw_step *lw_run_barrier(const struct lw_step *step, struct lw_wave *wave)
{
    if (wave->active != wave->present) {
        if (report_not_all(step, wave, ""))
            lw_explain_absence(step, wave, LW_BARRIER_DIVERGENCE, wave, wave->present);
        return NULL;
    }
    wave->state = LW_AT_BARRIER;
    wave->resume = step + 1;
    return NULL;
}

const struct lw_step *lw_run_group_scan(const struct lw_step *step, struct lw_wave *wave)
{
    return lw_run_barrier(step, wave);
}

static void report_apart(const struct lw_wave *waiting, const struct lw_wave *other)
{
    const struct lw_step *barrier = waiting->resume - 1;
    bool is_here = other->state == LW_AT_BARRIER && other->resume == waiting->resume;
    if (!report_not_all(barrier, waiting, is_here ? " in the same iteration of its loop" : ""))
        return;
    struct lw_roster_name others = lw_name_waves_like(other, waiting);
    if (is_here)
        lw_report_note(barrier, waiting, LW_BARRIER_DIVERGENCE, 0,
                       "%s came here in another iteration", others.text);
    else
        lw_report_note(barrier, waiting, LW_BARRIER_DIVERGENCE,
                       other->state == LW_DONE ? 0 : other->resume[-1].instruction.site,
                       other->state == LW_DONE ? "%s finished instead"
                                               : "%s waited at this different barrier",
                       others.text);
    lw_explain_absence(barrier, waiting, LW_BARRIER_DIVERGENCE, other, other->present);
}

bool lw_release_barrier(struct lw_wave *const *waves, unsigned count)
{
    unsigned first = 0;
    while (waves[first]->state != LW_AT_BARRIER)
        if (++first == count)
            return false;

    const struct lw_wave *waiting = waves[first];
    const struct lw_step *barrier = waiting->resume - 1;
    for (unsigned i = 0; i < count; i++) {
        if (!lw_are_together(waves[i], waiting)) {
            report_apart(waiting, waves[i]);
            return false;
        }
    }
    for (unsigned i = 0; i < count; i++)
        waves[i]->state = LW_READY;
    if (barrier->instruction.opcode == LW_OP_group_scan)
        lw_scan_group(barrier, waves, count);
    return true;
}
