/* async-copy: all work-items of a group must make the same copies, with the same arguments, and
 * wait for them before they end.
 *
 * The lanes of a wave are compared on the spot. Each wave also keeps a tally of its calls, and the
 * tallies must agree whenever the waves meet. A wait that some do not reach is a barrier's fault.
 */
#include "sim/checks/check.h"
#include "sim/checks/copies.h"
#include "sim/machine/absence.h"

#include <stdlib.h>

struct tally {
    uint64_t calls, digest;
};

struct state {
    struct lw_group *group;
    struct lw_copies pending;
    size_t call_count, wave_count;
    const struct lw_step **calls; /* the instructions of all three kinds */
    struct tally *tallies;        /* by call, then by wave */
};

static bool is_call(const struct lw_step *step)
{
    unsigned opcode = step->instruction.opcode;
    return opcode == LW_OP_async_copy || opcode == LW_OP_async_event || opcode == LW_OP_async_wait;
}

static const char *name_of(const struct lw_step *step)
{
    return step->instruction.opcode == LW_OP_async_wait ? "wait_group_events"
                                                        : "an asynchronous copy";
}

static uint64_t digest_arguments(const struct lw_step *step, const struct lw_wave *wave,
                                 unsigned lane)
{
    static const unsigned of_copy[] = {1, 3, 4, 5}; /* all but the regions */
    uint64_t digest = 0, event;
    if (step->instruction.opcode == LW_OP_async_event)
        return lw_read(step, wave, 0, LW_64, lane);
    if (step->instruction.opcode == LW_OP_async_copy)
        for (size_t i = 0; i < sizeof of_copy / sizeof *of_copy; i++)
            digest = lw_mix(digest + lw_read(step, wave, of_copy[i], LW_64, lane));
    else
        for (uint32_t n = 0; lw_awaited_event(step, wave, lane, n, &event); n++)
            digest = lw_mix(digest + event);
    return digest;
}

static void report_absence(const struct lw_step *step, const struct lw_wave *wave,
                           const struct lw_wave *other)
{
    if (lw_report(step, wave, LW_ASYNC_COPY, wave->active,
                  "%s is not reached by every work-item of the group", name_of(step)))
        lw_explain_absence(step, wave, LW_ASYNC_COPY, other, other->present);
}

static void report_difference(const struct lw_step *step, const struct lw_wave *wave, lw_mask lanes,
                              unsigned other)
{
    lw_report(
        step, wave, LW_ASYNC_COPY, lanes,
        "%s needs the same arguments in every work-item, but those of work-items %u and %u differ",
        name_of(step), other, wave->first_item + lw_first_lane(lanes));
}

static void count_call(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    unsigned first = lw_first_lane(wave->active);
    uint64_t digest = digest_arguments(step, wave, first);
    lw_mask others = 0;
    if (step->instruction.varying || step->instruction.opcode == LW_OP_async_wait)
        LW_EACH_LANE (lane, wave->active)
            others |= (lw_mask)(digest_arguments(step, wave, lane) != digest) << lane;
    if (wave->active != wave->present && step->instruction.opcode == LW_OP_async_copy)
        report_absence(step, wave, wave);
    else if (others)
        report_difference(step, wave, others, wave->first_item + first);

    size_t call = 0;
    while (state->calls[call] != step)
        call++;
    struct tally *tally = &state->tallies[call * state->wave_count + lw_wave_number(wave)];
    *tally = (struct tally){tally->calls + 1, lw_mix(tally->digest + digest)};
}

static void compare_tallies(struct state *state)
{
    struct lw_wave *const *waves = state->group->waves;
    for (size_t call = 0; call < state->call_count; call++) {
        const struct tally *tallies = &state->tallies[call * state->wave_count];
        for (uint32_t i = 1; i < state->group->wave_count; i++) {
            bool has_more = tallies[i].calls > tallies[0].calls;
            if (tallies[i].calls != tallies[0].calls)
                report_absence(state->calls[call], waves[has_more ? i : 0],
                               waves[has_more ? 0 : i]);
            else if (tallies[i].digest != tallies[0].digest)
                report_difference(state->calls[call], waves[i], waves[i]->present, 0);
        }
    }
    memset(state->tallies, 0, state->call_count * state->wave_count * sizeof *state->tallies);
}

static void start_copy(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    lw_copies_start(&state->pending, step, wave, 0);
}

/* An event is the number of the instruction that made it. */
static void wait_for_copies(void *context, const struct lw_step *step, struct lw_wave *wave)
{
    struct state *state = context;
    const struct lw_run *run = wave->group->run;
    uint64_t event;
    count_call(state, step, wave);
    for (uint32_t n = 0; lw_awaited_event(step, wave, lw_first_lane(wave->active), n, &event); n++)
        if (event >= run->launch->kernel->instructions.count ||
            run->steps[event].instruction.opcode != LW_OP_async_event)
            lw_report(step, wave, LW_ASYNC_COPY, wave->active,
                      "event %u of the list is not that of any asynchronous copy", n);
    lw_copies_wait(&state->pending, step, wave);
}

static struct lw_hooks hooks(void *context, const struct lw_step *step)
{
    (void)context;
    if (step->instruction.opcode == LW_OP_async_wait)
        return (struct lw_hooks){wait_for_copies, NULL};
    return (struct lw_hooks){is_call(step) ? count_call : NULL,
                             step->instruction.opcode == LW_OP_async_event ? start_copy : NULL};
}

static void release_barrier(void *context, struct lw_group *group, const struct lw_step *step)
{
    (void)group, (void)step;
    compare_tallies(context);
}

static void end_group(void *context, struct lw_group *group)
{
    struct state *state = context;
    compare_tallies(state);
    for (size_t i = 0; i < state->pending.count; i++)
        lw_report(state->pending.items[i].step, group->waves[0], LW_ASYNC_COPY,
                  group->waves[0]->present,
                  "an asynchronous copy is never waited for: the kernel ends with no "
                  "wait_group_events on its event");
    state->pending.count = 0;
}

static void finish(void *context)
{
    struct state *state = context;
    free(state->pending.items);
    free(state->calls);
    free(state->tallies);
    free(state);
}

static void *start(struct lw_group *group)
{
    const struct lw_step *steps = group->run->steps,
                         *end = steps + group->run->launch->kernel->instructions.count;
    struct state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->group = group;
    state->wave_count = LW_MAX_GROUP_SIZE / group->wave_lanes;
    for (const struct lw_step *step = steps; step < end; step++)
        state->call_count += is_call(step);
    state->calls = calloc(state->call_count + 1, sizeof(const struct lw_step *));
    state->tallies = calloc(state->call_count * state->wave_count + 1, sizeof *state->tallies);
    if (!state->calls || !state->tallies) {
        finish(state);
        return NULL;
    }
    for (const struct lw_step *step = steps, **call = state->calls; step < end; step++)
        if (is_call(step))
            *call++ = step;
    return state;
}

const struct lw_check lw_async_check = {
    .kinds = LW_KIND(LW_ASYNC_COPY),
    .start = start,
    .hooks = hooks,
    .release_barrier = release_barrier,
    .end_group = end_group,
    .finish = finish,
};
