/* Reductions and scans, over clusters, subgroups and work-groups. Floats combine in lane order,
 * starting from the first value and not from the identity, which would lose a -0.0 or a NaN. */
#include "sim/handlers/handlers.h"

struct total {
    uint64_t value;
    bool is_started;
};

LW_INLINE bool is_floating(enum lw_opcode combiner)
{
    return combiner == LW_OP_fadd || combiner == LW_OP_fmul || combiner == LW_OP_fmin ||
           combiner == LW_OP_fmax;
}

/* Goes on from `sum` through adjacent lanes. A loop with constant arguments is tight, and
 * vectorises for a reduction of integers. */
#define DEFINE_RUN(bits)                                                                       \
    LW_INLINE lw_bits_##bits run_##bits(enum lw_opcode combiner, enum lw_scan_mode mode,       \
                                        const lw_bits_##bits *values, lw_bits_##bits *results, \
                                        size_t count, lw_bits_##bits sum)                      \
    {                                                                                          \
        _Pragma("GCC unroll 8") for (size_t i = 0; i < count; i++)                             \
        {                                                                                      \
            lw_bits_##bits before = sum;                                                       \
            sum = lw_evaluate(combiner, LW_##bits, before, values[i], 0);                      \
            if (mode != LW_REDUCE)                                                             \
                results[i] = mode == LW_EXCLUSIVE ? before : sum;                              \
        }                                                                                      \
        return sum;                                                                            \
    }
DEFINE_RUN(32)
DEFINE_RUN(64)

/* Adds the lanes `base` + `lanes` to the total and, in a scan, gives each its prefix. */
LW_INLINE void accumulate_as(enum lw_opcode combiner, enum lw_type type, const struct lw_step *step,
                             struct lw_wave *wave, unsigned base, uint64_t lanes,
                             struct total *total)
{
    size_t size = type == LW_64 ? 8 : 4, stride = lw_is_varying(step, 0) ? size : 0;
    enum lw_scan_mode mode = step->instruction.detail.scan.mode;
    /* An integer's identity loses nothing. */
    bool is_started = total->is_started || !is_floating(combiner);
    uint64_t sum = total->value;
    while (lanes) {
        size_t first = __builtin_ctzll(lanes), count = 1;
        if (is_started && stride != 0)
            count = ~lanes ? __builtin_ctzll(~(lanes >> first)) : 64;
        lanes &= ~(UINT64_MAX >> (64 - count) << first);
        const void *values = (const char *)lw_operand(step, wave, 0) + (base + first) * stride;
        void *results = (char *)lw_result(step, wave) + (base + first) * size;
#define RUN(mode)                                                        \
    (type == LW_64 ? run_64(combiner, mode, values, results, count, sum) \
                   : run_32(combiner, mode, values, results, count, sum))
        if (is_started) {
            sum = mode == LW_REDUCE      ? RUN(LW_REDUCE)
                  : mode == LW_INCLUSIVE ? RUN(LW_INCLUSIVE)
                                         : RUN(LW_EXCLUSIVE);
            continue;
        }
        uint64_t before = sum;
        sum = lw_read(step, wave, 0, type, base + first);
        if (mode != LW_REDUCE)
            lw_write(step, wave, type, base + first, mode == LW_EXCLUSIVE ? before : sum);
        is_started = true;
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
#define CASE(name)                                                              \
    case LW_OP_##name:                                                          \
        if (step->instruction.type == LW_64)                                    \
            accumulate_as(LW_OP_##name, LW_64, step, wave, base, lanes, total); \
        else                                                                    \
            accumulate_as(LW_OP_##name, LW_32, step, wave, base, lanes, total); \
        break;
    switch (step->instruction.detail.scan.combiner) {
        COMBINERS(CASE)
    default:
        break;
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
