/* A loop is the range from the target of a backward jump to that jump. */
#include "sim/machine/flow.h"

const struct lw_step *lw_way(const struct lw_step *step, unsigned n)
{
    unsigned opcode = step->instruction.opcode;
    if (!(lw_opcodes[opcode].traits & LW_ENDS_BLOCK))
        return n == 0 ? step + 1 : NULL;
    unsigned ways = lw_opcodes[opcode].operands > 0 ? 2 : opcode == LW_OP_jump;
    return n < ways ? step + step->instruction.detail.target[n] : NULL;
}

/* The choice rests on nothing that differs between builds, so that a trace repeats it. */
unsigned lw_leading_way(const struct lw_wave *wave, lw_mask taken)
{
    return lw_deal_turns(wave->group->run->launch->schedule.parties, 2, (uint64_t)taken).first;
}

static bool leads_to_or_before(const struct lw_step *step, const struct lw_step *place)
{
    for (unsigned n = 0; n < 2 && lw_way(step, n); n++)
        if (lw_way(step, n) <= place)
            return true;
    return false;
}

bool lw_goes_back(const struct lw_step *step)
{
    return leads_to_or_before(step, step);
}

const struct lw_step *lw_enclosing_latch(const struct lw_run *run, const struct lw_step *a,
                                         const struct lw_step *b)
{
    const struct lw_step *end = run->steps + run->launch->kernel->instructions.count;
    for (const struct lw_step *step = a > b ? a : b; step < end; step++)
        if (leads_to_or_before(step, a < b ? a : b))
            return step;
    return NULL;
}

const struct lw_step *lw_next_deed(const struct lw_step *step)
{
    for (;;) {
        unsigned opcode = step->instruction.opcode;
        if (opcode == LW_OP_jump && lw_way(step, 0) > step)
            step = lw_way(step, 0);
        else if (lw_opcodes[opcode].traits & (LW_PURE | LW_MARKS) || opcode == LW_OP_copy ||
                 opcode == LW_OP_merge || opcode == LW_OP_iteration)
            step++;
        else
            return step;
    }
}

bool lw_is_at_end(const struct lw_step *step)
{
    return lw_next_deed(step)->instruction.opcode == LW_OP_exit;
}
