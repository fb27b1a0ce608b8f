/* How lanes split and rejoin.
 *
 * The rule is to run the earliest instruction that any lane waits at, with all lanes that wait
 * there. The compiler lays code out so that this is maximal reconvergence: a construct's exit comes
 * after all of its blocks, and a loop's only backward jump is its last instruction.
 *
 * Waiting lanes are kept sorted, and the active lanes are always before all of them. For the
 * exception, see late.c. */
#include "sim/handlers/handlers.h"
#include "sim/machine/group.h"

LW_INLINE void park(struct lw_wave *wave, const struct lw_step *at, lw_mask lanes)
{
    struct lw_parked *entry = wave->top;
    while (entry->at < at)
        entry--;
    if (entry->at == at) {
        entry->lanes |= lanes;
        return;
    }
    for (entry = ++wave->top; entry[-1].at < at; entry--)
        entry[0] = entry[-1];
    *entry = (struct lw_parked){at, lanes};
}

LW_INLINE const struct lw_step *resume_earliest(struct lw_wave *wave)
{
    const struct lw_parked *earliest = wave->top--;
    lw_activate(wave, earliest->lanes);
    return earliest->at;
}

LW_INLINE const struct lw_step *use_fuel(struct lw_wave *wave, const struct lw_step *next)
{
    if (__builtin_expect(--wave->fuel > 0, true))
        return lw_go_on(next, wave);
    wave->resume = next;
    return NULL;
}

__attribute__((noinline)) static const struct lw_step *give_way(struct lw_wave *wave,
                                                                const struct lw_step *target)
{
    if (wave->rejoins_late)
        return use_fuel(wave, target);
    park(wave, target, wave->active);
    return use_fuel(wave, resume_earliest(wave));
}

LW_INLINE const struct lw_step *go_to(struct lw_wave *wave, const struct lw_step *target)
{
    return target < wave->top->at ? use_fuel(wave, target) : give_way(wave, target);
}

LW_INLINE const struct lw_step *target(const struct lw_step *step, unsigned n)
{
    return step + step->instruction.detail.target[n];
}

const struct lw_step *lw_run_jump(const struct lw_step *step, struct lw_wave *wave)
{
    return go_to(wave, target(step, 0));
}

static void remember_split(struct lw_wave *wave, const struct lw_step *branch, lw_mask taken)
{
    uint32_t count = wave->split_count;
    while (count > 0 &&
           !((wave->splits[count - 1].ways[0] | wave->splits[count - 1].ways[1]) & ~wave->active))
        count--;
    count -= count == LW_MAX_SPLITS;
    wave->splits[count] = (struct lw_split){branch, {taken, wave->active & ~taken}};
    wave->split_count = count + 1;
}

/* These are out of line, so that a branch that splits nothing saves no registers. */
__attribute__((noinline)) static const struct lw_step *split(struct lw_wave *wave,
                                                             const struct lw_step *earlier,
                                                             const struct lw_step *later,
                                                             lw_mask first)
{
    park(wave, later, wave->active & ~first);
    lw_activate(wave, first);
    return go_to(wave, earlier);
}

__attribute__((noinline)) static const struct lw_step *diverge(const struct lw_step *step,
                                                               struct lw_wave *wave, lw_mask taken)
{
    remember_split(wave, step, taken);
    if (wave->rejoins_late)
        return use_fuel(wave, lw_part_ways(step, wave, taken));
    return target(step, 0) > target(step, 1)
               ? split(wave, target(step, 1), target(step, 0), wave->active & ~taken)
               : split(wave, target(step, 0), target(step, 1), taken);
}

const struct lw_step *lw_run_branch(const struct lw_step *step, struct lw_wave *wave)
{
    lw_mask taken = wave->active & lw_read_mask(step, wave, 0);
    if (taken == wave->active)
        return go_to(wave, target(step, 0));
    if (taken == 0)
        return go_to(wave, target(step, 1));
    return diverge(step, wave, taken);
}

LW_INLINE const struct lw_step *branch_on(enum lw_opcode comparison, const struct lw_step *step,
                                          struct lw_wave *wave)
{
    enum lw_type type = step->instruction.type;
    if (lw_evaluate(comparison, type, lw_read(step, wave, 0, type, 0),
                    lw_read(step, wave, 1, type, 0), 0))
        return go_to(wave, target(step, 0));
    return go_to(wave, target(step, 1));
}

const struct lw_step *lw_run_branch_eq(const struct lw_step *step, struct lw_wave *wave)
{
    return branch_on(LW_OP_eq, step, wave);
}

const struct lw_step *lw_run_branch_ult(const struct lw_step *step, struct lw_wave *wave)
{
    return branch_on(LW_OP_ult, step, wave);
}

const struct lw_step *lw_run_branch_slt(const struct lw_step *step, struct lw_wave *wave)
{
    return branch_on(LW_OP_slt, step, wave);
}

const struct lw_step *lw_run_exit(const struct lw_step *step, struct lw_wave *wave)
{
    (void)step;
    if (wave->top != wave->parked)
        return resume_earliest(wave);
    wave->state = LW_DONE;
    return NULL;
}

const struct lw_step *lw_run_trap(const struct lw_step *step, struct lw_wave *wave)
{
    lw_report(step, wave, LW_TRAP, wave->active, "reached a trap, or code marked as unreachable");
    return NULL;
}

/* A turn lasts long enough for every lane to win a contended compare-and-swap. */
const struct lw_step *lw_run_yield(const struct lw_step *step, struct lw_wave *wave)
{
    if (++wave->polls <= 2 * wave->width)
        return step + 1;
    wave->polls = 0;
    wave->resume = step + 1;
    return NULL;
}

const struct lw_step *lw_run_marker(const struct lw_step *step, struct lw_wave *wave)
{
    return lw_go_on(step + 1, wave);
}

const struct lw_step *lw_run_geometry(const struct lw_step *step, struct lw_wave *wave)
{
    *(uint64_t *)lw_result(step, wave) = wave->group->geometry[step->instruction.detail.immediate];
    return lw_go_on(step + 1, wave);
}
