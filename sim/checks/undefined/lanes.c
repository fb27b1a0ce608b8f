/* How undefined values pass between lanes, and how a shuffle makes new ones. */
#include "sim/checks/undefined/tracker.h"

void lw_track_ballot(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_mask tainted = lw_tainted(state, step, wave, 0, 1);
    struct lw_taints taints;
    taints.lanes = 0;
    LW_EACH_SUBGROUP (base, wave) {
        uint64_t votes = lw_subgroup_mask(wave, tainted, base);
        if (!votes)
            continue;
        struct lw_taint first = lw_taint_of(state, step, wave, 0, base + __builtin_ctzll(votes));
        LW_EACH_LANE (lane, (lw_mask)lw_subgroup_mask(wave, wave->active, base) << base)
            lw_add_taint(&taints, lane, (struct lw_taint){votes, first.origin});
    }
    lw_set_result(state, step, wave, &taints);
}

static struct lw_taint shuffle(const struct lw_tracker *tracker, const struct lw_step *step,
                               const struct lw_wave *wave, unsigned lane)
{
    struct lw_taint index = lw_taint_of(tracker, step, wave, 1, lane);
    if (index.bits)
        return (struct lw_taint){UINT64_MAX, index.origin};
    uint32_t source = lw_read(step, wave, 1, LW_32, lane), from = (lane & -wave->width) + source;
    bool is_present = source < wave->width && wave->present >> from & 1;
    if (is_present && wave->active >> from & 1)
        return lw_taint_of(tracker, step, wave, 0, from);
    return (struct lw_taint){
        UINT64_MAX,
        {step->instruction.site, is_present ? LW_INACTIVE_LANE : LW_ABSENT_LANE, (int32_t)source}};
}

void lw_track_shuffle(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_taints taints;
    taints.lanes = 0;
    LW_EACH_LANE (lane, wave->active)
        lw_add_taint(&taints, lane, shuffle(state, step, wave, lane));
    lw_set_result(state, step, wave, &taints);
}

/* Adds some lanes to the total, and gives each its prefix unless the scan is a reduction. */
static void accumulate(const struct lw_tracker *tracker, const struct lw_step *step,
                       const struct lw_wave *wave, lw_mask lanes, struct lw_taint *total,
                       struct lw_taints *taints)
{
    struct lw_scan scan = step->instruction.detail.scan;
    LW_EACH_LANE (lane, lanes) {
        struct lw_taint before = *total, own = lw_taint_of(tracker, step, wave, 0, lane);
        if (own.bits && !(lw_opcodes[scan.combiner].traits & LW_BITWISE))
            own.bits = UINT64_MAX;
        *total = lw_join(before, own);
        lw_add_taint(taints, lane, scan.mode == LW_EXCLUSIVE ? before : *total);
    }
}

static void share_total(const struct lw_step *step, lw_mask lanes, struct lw_taint total,
                        struct lw_taints *taints)
{
    if (step->instruction.detail.scan.mode == LW_REDUCE)
        LW_EACH_LANE (lane, lanes)
            lw_add_taint(taints, lane, total);
}

void lw_track_subgroup_scan(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_taints taints;
    taints.lanes = 0;
    for (lw_mask left = lw_tainted(state, step, wave, 0, 1); left;) {
        unsigned first = lw_first_lane(left);
        unsigned size = lw_cluster_size(wave, lw_read(step, wave, 2, LW_32, first));
        lw_mask cluster = wave->active & lw_low_lanes(size) << (first & -size);
        struct lw_taint total = {0};
        accumulate(state, step, wave, cluster, &total, &taints);
        share_total(step, cluster, total, &taints);
        left &= ~cluster;
    }
    lw_set_result(state, step, wave, &taints);
}

void lw_track_group_scan(const struct lw_tracker *tracker, const struct lw_step *step)
{
    const struct lw_group *group = tracker->group;
    struct lw_taint total = {0};
    struct lw_taints taints;
    for (uint32_t i = 0; i < group->wave_count; i++) {
        taints.lanes = 0;
        accumulate(tracker, step, group->waves[i], group->waves[i]->active, &total, &taints);
        lw_set_result(tracker, step, group->waves[i], &taints);
    }
    for (uint32_t i = 0; step->instruction.detail.scan.mode == LW_REDUCE && i < group->wave_count;
         i++) {
        taints.lanes = 0;
        share_total(step, group->waves[i]->active, total, &taints);
        lw_set_result(tracker, step, group->waves[i], &taints);
    }
}
