/* Reductions and scans, over clusters, subgroups and work-groups. Values combine in lane order,
 * starting from the first value and not from the identity, which would lose a -0.0 or a NaN. */
#include "sim/handlers/handlers.h"

struct total {
    uint64_t value;
    bool is_started;
};

/* Adds the lanes `base` + `lanes` to the total, and gives each its prefix. */
LW_INLINE void accumulate_as(enum lw_opcode combiner, enum lw_type type,
                             const struct lw_step *shared, struct lw_wave *wave, unsigned base,
                             uint64_t lanes, struct total *total)
{
    struct lw_step step = *shared; /* which no write to a register can change */
    struct total sum = *total;
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = base + __builtin_ctzll(lanes);
        uint64_t value = lw_read(&step, wave, 0, type, lane), before = sum.value;
        sum.value = sum.is_started ? lw_evaluate(combiner, type, before, value, 0) : value;
        sum.is_started = true;
        lw_write(&step, wave, type, lane,
                 step.instruction.detail.scan.mode == LW_EXCLUSIVE ? before : sum.value);
    }
    *total = sum;
}

static void accumulate(const struct lw_step *step, struct lw_wave *wave, unsigned base,
                       uint64_t lanes, struct total *total)
{
    switch (step->instruction.detail.scan.combiner) {
#define COMBINER(opcode)                                                  \
    case opcode:                                                          \
        if (step->instruction.type == LW_64)                              \
            accumulate_as(opcode, LW_64, step, wave, base, lanes, total); \
        else                                                              \
            accumulate_as(opcode, LW_32, step, wave, base, lanes, total); \
        break;
        /* clang-format off */
        COMBINER(LW_OP_add)  COMBINER(LW_OP_mul)  COMBINER(LW_OP_fadd) COMBINER(LW_OP_fmul)
        COMBINER(LW_OP_umin) COMBINER(LW_OP_umax) COMBINER(LW_OP_smin) COMBINER(LW_OP_smax)
        COMBINER(LW_OP_fmin) COMBINER(LW_OP_fmax)
        COMBINER(LW_OP_and)  COMBINER(LW_OP_or)   COMBINER(LW_OP_xor)
            /* clang-format on */
            default : break;
    }
}

static struct total identity(const struct lw_step *step, const struct lw_wave *wave)
{
    return (struct total){lw_read(step, wave, 1, step->instruction.type, 0), false};
}

static void spread(const struct lw_step *step, struct lw_wave *wave, size_t first, size_t count,
                   uint64_t value)
{
    void *result = lw_result(step, wave);
    if (step->instruction.type == LW_64)
        for (size_t lane = first; lane < first + count; lane++)
            ((uint64_t *)result)[lane] = value;
    else
        for (size_t lane = first; lane < first + count; lane++)
            ((uint32_t *)result)[lane] = (uint32_t)value;
}

const struct lw_step *lw_run_subgroup_scan(const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_SUBGROUP (base, wave) {
        uint64_t active = lw_subgroup_mask(wave, wave->active, base);
        if (active == 0)
            continue;
        unsigned size =
            lw_cluster_size(wave, lw_read(step, wave, 2, LW_32, base + __builtin_ctzll(active)));
        for (unsigned start = 0; start < wave->width; start += size) {
            struct total total = identity(step, wave);
            accumulate(step, wave, base + start, active >> start & UINT64_MAX >> (64 - size),
                       &total);
            if (step->instruction.detail.scan.mode == LW_REDUCE)
                spread(step, wave, base + start, size, total.value);
        }
    }
    return step + 1;
}

void lw_scan_group(const struct lw_step *step, struct lw_wave *const *waves, unsigned count)
{
    struct total total = identity(step, waves[0]);
    for (unsigned i = 0; i < count; i++)
        for (unsigned base = 0; base < LW_WAVE_LANES; base += 64)
            accumulate(step, waves[i], base, (uint64_t)(waves[i]->active >> base), &total);
    if (step->instruction.detail.scan.mode == LW_REDUCE)
        for (unsigned i = 0; i < count; i++)
            spread(step, waves[i], 0, waves[i]->end, total.value);
}
