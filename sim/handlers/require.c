/* Rules about a number that the compiler could not prove, and the value of a fresh variable. */
#include "sim/handlers/handlers.h"
#include "sim/machine/bundle.h"

#include <inttypes.h>

static const struct {
    enum lw_finding_kind kind;
    const char *subject, *limit;
} rules[] = {
    [LW_INDEX_IN_ARRAY] = {LW_ARRAY_INDEX, "index", "is outside an array of"},
    [LW_LANE_EXISTS] = {LW_BAD_ARGUMENT, "lane", "is outside a subgroup of"},
    [LW_ITEM_EXISTS] = {LW_BAD_ARGUMENT, "local id", "is outside a group of"},
    [LW_CLUSTER_FITS] = {LW_BAD_ARGUMENT, "cluster size", "is not a power of two up to"},
};

const struct lw_step *lw_run_require(const struct lw_step *step, struct lw_wave *wave)
{
    lw_mask broken = wave->active & ~lw_read_mask(step, wave, 2);
    if (!broken)
        return step + 1;
    struct lw_requirement requirement = step->instruction.detail.requirement;
    const char *name = lw_string(wave->group->run->code, requirement.name);
    enum lw_type type = step->instruction.type;
    unsigned lane = lw_leading_lane(wave, broken);
    lw_report(step, wave, rules[requirement.rule].kind, broken, "%s%s%s %" PRId64 " %s %" PRIu64,
              name, *name ? ": " : "", rules[requirement.rule].subject,
              (int64_t)lw_read(step, wave, 0, type, lane), rules[requirement.rule].limit,
              lw_read(step, wave, 1, type, lane));
    return step + 1;
}

const struct lw_step *lw_run_undefined(const struct lw_step *step, struct lw_wave *wave)
{
    *(lw_mask *)lw_result(step, wave) = 0;
    return step + 1;
}
