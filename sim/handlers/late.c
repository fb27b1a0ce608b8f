/* Late reconvergence: lanes that part stay apart until they must meet, which is all that OpenCL
 * promises. Each party runs on, past the end of the construct that made it, to a `meet` or an exit.
 *
 * The wave is one subgroup, and its parked lanes are a stack, not in the order of the code. Only a
 * kernel with LW_KERNEL_REJOINS_LATE can run so: see frontend/ir/lanes/late.c. */
#include "sim/handlers/handlers.h"
#include "sim/machine/flow.h"

const struct lw_step *lw_part_ways(const struct lw_step *branch, struct lw_wave *wave,
                                   lw_mask taken)
{
    struct lw_parked ways[] = {
        {branch + branch->instruction.detail.target[0], taken},
        {branch + branch->instruction.detail.target[1], wave->active & ~taken},
    };
    unsigned first = lw_leading_way(wave, taken);
    *++wave->top = ways[!first];
    lw_activate(wave, ways[first].lanes);
    return ways[first].at;
}

/* If no party is left that could come, the instruction that follows reports the missing lanes. */
const struct lw_step *lw_run_meet(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_parked *kept = wave->parked, *runnable = NULL;
    lw_mask arrived = wave->active;
    for (const struct lw_parked *party = wave->parked + 1; party <= wave->top; party++) {
        if (party->at == step) {
            arrived |= party->lanes;
            continue;
        }
        *++kept = *party;
        if (kept->at->instruction.opcode != LW_OP_meet)
            runnable = kept;
    }
    wave->top = kept;

    struct lw_parked next = {step + 1, arrived};
    if (runnable) {
        next = *runnable;
        *runnable = (struct lw_parked){step, arrived};
    }
    lw_activate(wave, next.lanes);
    return next.at;
}
