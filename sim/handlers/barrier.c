/* Barriers and fences. A work-group stays on one thread, so a barrier only orders its waves. */
#include "sim/handlers/handlers.h"
#include "sim/machine/group.h"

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
            lw_report(step, wave, LW_BARRIER_DIVERGENCE, (lw_mask)active << base,
                      "subgroup barrier reached with mask 0x%08" PRIx64 " of 0x%08" PRIx64, active,
                      present);
            return NULL;
        }
    }
    return step + 1;
}

static const char not_all[] = "barrier is not reached by every work-item of the group";

const struct lw_step *lw_run_barrier(const struct lw_step *step, struct lw_wave *wave)
{
    if (wave->active != wave->present) {
        lw_report(step, wave, LW_BARRIER_DIVERGENCE, wave->active, not_all);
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

bool lw_release_barrier(struct lw_wave *const *waves, unsigned count)
{
    unsigned first = 0;
    while (waves[first]->state != LW_AT_BARRIER)
        if (++first == count)
            return false;

    const struct lw_wave *waiting = waves[first];
    const struct lw_step *barrier = waiting->resume - 1;
    for (unsigned i = 0; i < count; i++) {
        if (waves[i]->state != LW_AT_BARRIER || waves[i]->resume != waiting->resume) {
            lw_report(barrier, waiting, LW_BARRIER_DIVERGENCE, waiting->active, not_all);
            return false;
        }
        waves[i]->state = LW_READY;
    }
    if (barrier->instruction.opcode == LW_OP_group_scan)
        lw_scan_group(barrier, waves, count);
    return true;
}
