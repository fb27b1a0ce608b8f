/* Reports the uses of undefined values, each with the origin of its first lane's. */
#include "sim/checks/undefined/tracker.h"

static void describe(char *text, size_t size, const struct lw_wave *wave, struct lw_origin origin)
{
    const struct lw_run *run = wave->group->run;
    if (origin.cause == LW_DECLARED)
        snprintf(text, size, "'%s', declared without a value", lw_string(run->code, origin.detail));
    else if (origin.cause == LW_NEVER_WRITTEN && origin.detail)
        snprintf(text, size, "a part of '%s' that was never written, read",
                 wave->regions[origin.detail].name);
    else if (origin.cause == LW_NEVER_WRITTEN)
        snprintf(text, size, "shared memory that was never written, read");
    else
        snprintf(text, size, "a shuffle of lane %d, which %s,", origin.detail,
                 origin.cause == LW_ABSENT_LANE ? "does not exist" : "is not active");
}

void lw_report_taints(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_taints *taints, const char *use)
{
    if (!taints->lanes)
        return;
    struct lw_origin origin = taints->of[lw_first_lane(taints->lanes)].origin;
    char source[sizeof((struct lw_finding *)NULL)->message / 2];
    describe(source, sizeof source, wave, origin);
    if (lw_report(step, wave, LW_UNDEFINED_VALUE, taints->lanes,
                  "undefined value %s; it comes from %s at line %u", use, source,
                  lw_bytecode_sites(wave->group->run->code)[origin.site].line) &&
        origin.site != step->instruction.site)
        lw_report_note(step, wave, LW_UNDEFINED_VALUE, origin.site, "the value comes from here");
}

static void check_operands(const struct lw_tracker *tracker, const struct lw_step *step,
                           const struct lw_wave *wave, unsigned first, unsigned count,
                           const char *use)
{
    struct lw_taints taints;
    taints.lanes = lw_tainted(tracker, step, wave, first, count);
    LW_EACH_LANE (lane, taints.lanes) {
        taints.of[lane] = (struct lw_taint){0};
        for (unsigned n = first; n < first + count; n++)
            taints.of[lane] = lw_join(taints.of[lane], lw_taint_of(tracker, step, wave, n, lane));
    }
    lw_report_taints(step, wave, &taints, use);
}

void lw_check_address(const struct lw_tracker *tracker, const struct lw_step *step,
                      const struct lw_wave *wave, unsigned first, unsigned count)
{
    check_operands(tracker, step, wave, first, count, "decides an address");
}

void lw_report_stored(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_taints *taints)
{
    lw_report_taints(step, wave, taints, "is stored to global memory");
}

void lw_track_branch(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    unsigned operands = lw_opcodes[step->instruction.opcode].operands;
    if (lw_tainted(state, step, wave, 0, operands))
        check_operands(state, step, wave, 0, operands, "decides a branch");
}
