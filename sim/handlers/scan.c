/* Reductions and scans, over clusters, subgroups and work-groups. Values combine in lane order,
 * starting from the first value and not from the identity, which would lose a -0.0 or a NaN. */
#include "sim/handlers/handlers.h"

struct total {
    uint64_t value;
    bool is_started;
};

/* Adds the lanes `base` + `lanes` to the total and, in a scan, gives each its prefix. */
LW_INLINE void accumulate_as(enum lw_opcode combiner, enum lw_type type, const struct lw_step *step,
                             struct lw_wave *wave, unsigned base, uint64_t lanes,
                             struct total *total)
{
    size_t size = type == LW_64 ? 8 : 4, stride = lw_is_varying(step, 0) ? size : 0;
    const char *values = (const char *)lw_operand(step, wave, 0) + base * stride;
    char *results = (char *)lw_result(step, wave) + base * size;
    enum lw_scan_mode mode = step->instruction.detail.scan.mode;
    uint64_t sum = total->value;
    bool is_started = total->is_started;
    for (; lanes; lanes &= lanes - 1, is_started = true) {
        size_t lane = __builtin_ctzll(lanes);
        uint64_t value = 0, before = sum;
        memcpy(&value, values + lane * stride, size);
        sum = is_started ? lw_evaluate(combiner, type, before, value, 0) : value;
        if (mode != LW_REDUCE)
            memcpy(results + lane * size, &(uint64_t){mode == LW_EXCLUSIVE ? before : sum}, size);
    }
    *total = (struct total){sum, is_started};
}

static void accumulate(const struct lw_step *step, struct lw_wave *wave, unsigned base,
                       uint64_t lanes, struct total *total)
{
    /* clang-format off */
#define COMBINERS(EACH)                                                                          \
    EACH(add) EACH(mul) EACH(and) EACH(or) EACH(xor) EACH(umin) EACH(umax) EACH(smin) EACH(smax) \
    EACH(fadd) EACH(fmul) EACH(fmin) EACH(fmax)
/* clang-format on */
#define TRY(name)                                                           \
    if (combiner == LW_OP_##name && is_wide)                                \
        accumulate_as(LW_OP_##name, LW_64, step, wave, base, lanes, total); \
    else if (combiner == LW_OP_##name)                                      \
        accumulate_as(LW_OP_##name, LW_32, step, wave, base, lanes, total);
    enum lw_opcode combiner = step->instruction.detail.scan.combiner;
    bool is_wide = step->instruction.type == LW_64;
    COMBINERS(TRY)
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
