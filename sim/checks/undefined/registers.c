/* How undefined bits pass through arithmetic. No opcode has a rule of its own: its traits say when
 * it is enough to evaluate it with the undefined bits all clear and all set, and see what changes.
 * Otherwise one undefined bit spoils the whole result. */
#include "sim/checks/undefined/tracker.h"

#include <stdlib.h>

struct bits {
    uint64_t value, undefined;
};

static const struct fusion {
    bool is_fused;
    enum lw_opcode outer, inner;
} fusions[LW_OPCODE_COUNT] = {
#define LW_OPCODE(name, operands, result, traits)
#define LW_FUSED(name, outer, inner) [LW_OP_##name] = {true, LW_OP_##outer, LW_OP_##inner},
#include "sim/bytecode/opcodes.def"
};

static uint64_t all_bits(enum lw_type type)
{
    return type == LW_BOOL ? 1 : type == LW_32 ? UINT32_MAX : UINT64_MAX;
}

static uint64_t extreme(struct bits x, bool is_high)
{
    return is_high ? x.value | x.undefined : x.value & ~x.undefined;
}

/* The bits of the result that differ between the operands' extremes. */
static uint64_t changes(enum lw_opcode opcode, enum lw_type type, struct bits a, struct bits b)
{
    uint64_t first = lw_evaluate(opcode, type, extreme(a, false), extreme(b, false), 0), found = 0;
    for (unsigned corner = 1; corner < 4; corner++)
        found |=
            first ^ lw_evaluate(opcode, type, extreme(a, corner & 1), extreme(b, corner & 2), 0);
    return found;
}

static uint64_t spread(enum lw_opcode opcode, enum lw_type type, struct bits a, struct bits b,
                       struct bits c)
{
    const struct lw_opcode_info *info = &lw_opcodes[opcode];
    const struct fusion *fusion = &fusions[opcode];
    const struct bits none = {0};
    uint64_t any = a.undefined | b.undefined | c.undefined;
    if (!any)
        return 0;
    if (fusion->is_fused) {
        struct bits inner = {lw_evaluate(fusion->inner, type, a.value, b.value, 0),
                             spread(fusion->inner, type, a, b, none) & all_bits(type)};
        return spread(fusion->outer, type, inner, c, none);
    }
    if (info->traits & LW_BITWISE || (info->traits & LW_SHIFTS && !b.undefined))
        return changes(opcode, type, a, b);
    if (info->traits & LW_CARRIES) {
        uint64_t changed = changes(opcode, type, a, b);
        return changed | -changed;
    }
    if (info->result != LW_BOOL)
        return UINT64_MAX;

    /* An equality is settled by one defined bit that differs. An order is monotonic in all bits but
     * the sign. */
    if (info->traits & LW_COMMUTES)
        return !((a.value ^ b.value) & ~any);
    return any > all_bits(type) / 2 || changes(opcode, type, a, b);
}

static uint64_t value_of(const struct lw_step *step, const struct lw_wave *wave, unsigned n,
                         enum lw_type type, unsigned lane)
{
    return type == LW_BOOL ? lw_read_mask(step, wave, n) >> lane & 1
                           : lw_read(step, wave, n, type, lane);
}

static struct lw_taint choose(const struct lw_tracker *tracker, const struct lw_step *step,
                              const struct lw_wave *wave, unsigned lane)
{
    struct lw_taint condition = lw_taint_of(tracker, step, wave, 2, lane);
    if (!condition.bits)
        return lw_taint_of(tracker, step, wave, !value_of(step, wave, 2, LW_BOOL, lane), lane);
    condition.bits = lw_read(step, wave, 0, step->instruction.type, lane) ^
                     lw_read(step, wave, 1, step->instruction.type, lane);
    return lw_join(condition, lw_join(lw_taint_of(tracker, step, wave, 0, lane),
                                      lw_taint_of(tracker, step, wave, 1, lane)));
}

static struct lw_taint compute(const struct lw_tracker *tracker, const struct lw_step *step,
                               const struct lw_wave *wave, unsigned lane)
{
    enum lw_opcode opcode = step->instruction.opcode;
    enum lw_type type = step->instruction.type;
    const struct lw_opcode_info *info = &lw_opcodes[opcode];
    if (info->traits & LW_COPIES)
        return lw_taint_of(tracker, step, wave, 0, lane);
    if (opcode == LW_OP_select)
        return choose(tracker, step, wave, lane);

    struct lw_taint taint = {0};
    struct bits x[LW_MAX_OPERANDS] = {0};
    for (unsigned n = 0; n < info->operands; n++) {
        struct lw_taint operand = lw_taint_of(tracker, step, wave, n, lane);
        taint = lw_join(taint, operand);
        if (info->traits & LW_FOLDS)
            x[n] = (struct bits){value_of(step, wave, n, type, lane), operand.bits};
    }
    taint.bits = info->traits & LW_FOLDS ? spread(opcode, type, x[0], x[1], x[2]) : UINT64_MAX;
    return taint;
}

void lw_set_result(const struct lw_tracker *tracker, const struct lw_step *step,
                   const struct lw_wave *wave, struct lw_taints *taints)
{
    struct lw_shadow_register *result = lw_shadow_of(tracker, wave, step->instruction.result);
    result->lanes &= ~wave->active;
    if (!taints->lanes)
        return;
    if (!result->of && !(result->of = malloc(sizeof taints->of))) {
        tracker->group->run->outcome = LW_OUT_OF_MEMORY;
        return;
    }
    uint64_t all = all_bits(lw_result_type(step->instruction.opcode, step->instruction.type));
    LW_EACH_LANE (lane, taints->lanes) {
        result->of[lane] = (struct lw_taint){taints->of[lane].bits & all, taints->of[lane].origin};
        result->lanes |= (lw_mask)(result->of[lane].bits != 0) << lane;
    }
}

void lw_track_compute(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_mask lanes = lw_tainted(state, step, wave, 0, lw_opcodes[step->instruction.opcode].operands);
    if (!lanes) {
        lw_define_result(state, step, wave);
        return;
    }
    struct lw_taints taints;
    taints.lanes = 0;
    LW_EACH_LANE (lane, lanes)
        lw_add_taint(&taints, lane, compute(state, step, wave, lane));
    lw_set_result(state, step, wave, &taints);
}

void lw_track_declaration(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_origin origin = {step->instruction.site, LW_DECLARED,
                               (int32_t)step->instruction.detail.immediate};
    struct lw_taints taints;
    taints.lanes = wave->active;
    LW_EACH_LANE (lane, wave->active)
        taints.of[lane] = (struct lw_taint){UINT64_MAX, origin};
    lw_set_result(state, step, wave, &taints);
}
