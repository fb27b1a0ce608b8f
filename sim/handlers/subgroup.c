/* The rules that subgroup operations set for their callers. */
#include "sim/handlers/handlers.h"
#include "sim/machine/absence.h"
#include "sim/machine/group.h"

#include <inttypes.h>

static const char *callee(const struct lw_step *step, const struct lw_wave *wave)
{
    return lw_string(wave->group->run->code, (uint32_t)step->instruction.detail.immediate);
}

const struct lw_step *lw_run_require_all(const struct lw_step *step, struct lw_wave *wave)
{
    if (wave->active == wave->present)
        return step + 1;
    LW_EACH_SUBGROUP (base, wave) {
        uint64_t active = lw_subgroup_mask(wave, wave->active, base);
        uint64_t present = lw_subgroup_mask(wave, wave->present, base);
        if (active != 0 && active != present &&
            lw_report(step, wave, LW_MISSING_LANES, (lw_mask)active << base,
                      "%s needs every lane, and is reached with mask 0x%08" PRIx64
                      " of 0x%08" PRIx64,
                      callee(step, wave), active, present))
            lw_explain_absence(step, wave, LW_MISSING_LANES, wave, (lw_mask)present << base);
    }
    return step + 1;
}

const struct lw_step *lw_run_require_uniform(const struct lw_step *step, struct lw_wave *wave)
{
    if (!lw_is_varying(step, 0))
        return step + 1;
    const uint32_t *values = lw_operand(step, wave, 0);
    LW_EACH_SUBGROUP (base, wave) {
        lw_mask active = (lw_mask)lw_subgroup_mask(wave, wave->active, base) << base, others = 0;
        if (active == 0)
            continue;
        unsigned first = lw_first_lane(active);
        LW_EACH_LANE (lane, active)
            if (values[lane] != values[first])
                others |= (lw_mask)1 << lane;
        if (others)
            lw_report(step, wave, LW_NON_UNIFORM_ARGUMENT, others,
                      "%s needs the same argument in all lanes, and has %u in lane %u but %u in "
                      "lane %u",
                      callee(step, wave), values[first], first - base,
                      values[lw_first_lane(others)], lw_first_lane(others) - base);
    }
    return step + 1;
}
