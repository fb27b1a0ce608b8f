/* Cuts one subgroup's view out of a wave. A wave holds at most one subgroup that is observed. */
#include "sim/machine/observe.h"

#include "sim/machine/flow.h"

static struct lw_event event_at(const struct lw_step *step, const struct lw_wave *wave,
                                lw_mask lanes)
{
    const struct lw_focus *focus = &wave->group->run->launch->observer->focus;
    uint32_t subgroup = focus->has_subgroup ? focus->subgroup : wave->first_item / wave->width;
    unsigned base = subgroup * wave->width - wave->first_item;
    return (struct lw_event){
        .instruction = &step->instruction,
        .group = &wave->group->geometry[LW_GROUP_ID],
        .subgroup = subgroup,
        .mask = lw_subgroup_mask(wave, lanes, base),
        .present = lw_subgroup_mask(wave, wave->present, base),
        .wave = wave,
        .base = base,
    };
}

bool lw_observe_step(const struct lw_step *step, const struct lw_wave *wave)
{
    const struct lw_observer *observer = wave->group->run->launch->observer;
    struct lw_event event = event_at(step, wave, wave->active);
    if (event.mask)
        observer->observe(observer->context, &event);
    return !wave->group->is_abandoned;
}

void lw_observe_finding(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, lw_mask lanes)
{
    const struct lw_observer *observer = wave->group->run->launch->observer;
    if (!lw_is_observed(wave) || !observer->notice)
        return;
    struct lw_event event = event_at(step, wave, lanes);
    if (event.mask)
        observer->notice(observer->context, &event, kind);
}

uint64_t lw_event_register(const struct lw_event *event, uint32_t offset, enum lw_type type,
                           bool is_varying, unsigned lane)
{
    const void *bytes = event->wave->frame + offset;
    if (type == LW_BOOL)
        return (uint64_t)(*(const lw_mask *)bytes >> (event->base + lane) & 1);
    unsigned element = is_varying ? event->base + lane : 0;
    return type == LW_64 ? ((const uint64_t *)bytes)[element] : ((const uint32_t *)bytes)[element];
}

/* A loop with no line in it would be followed for ever, so only one jump may go back. */
const struct lw_instruction *lw_destination(const struct lw_step *step)
{
    for (unsigned turns = 0; step->instruction.opcode != LW_OP_line && turns < 2;) {
        const struct lw_step *next = lw_way(step, 0);
        if (!next || lw_way(step, 1))
            break;
        turns += next <= step;
        step = next;
    }
    return &step->instruction;
}

static struct lw_party party_at(const struct lw_event *event, const struct lw_step *step,
                                lw_mask lanes)
{
    return (struct lw_party){lw_subgroup_mask(event->wave, lanes, event->base),
                             lw_destination(step)};
}

size_t lw_event_parked(const struct lw_event *event, struct lw_party parties[LW_MAX_WIDTH])
{
    const struct lw_wave *wave = event->wave;
    size_t count = 0;
    for (const struct lw_parked *parked = wave->top; parked > wave->parked; parked--)
        if (lw_subgroup_mask(wave, parked->lanes, event->base))
            parties[count++] = party_at(event, parked->at, parked->lanes);
    return count;
}

bool lw_event_splits(const struct lw_event *event, struct lw_party parties[2])
{
    if (event->instruction->opcode != LW_OP_branch)
        return false;
    const struct lw_step *step = lw_step_of(event);
    lw_mask active = (lw_mask)event->mask << event->base;
    lw_mask taken = active & lw_read_mask(step, event->wave, 0);
    if (taken == 0 || taken == active)
        return false;
    struct lw_party ways[] = {party_at(event, lw_way(step, 0), taken),
                              party_at(event, lw_way(step, 1), active & ~taken)};
    bool is_reversed = event->wave->rejoins_late ? lw_leading_way(event->wave, taken)
                                                 : ways[1].destination < ways[0].destination;
    parties[0] = ways[is_reversed];
    parties[1] = ways[!is_reversed];
    return true;
}

struct lw_footprint lw_event_footprint(const struct lw_event *event, unsigned lane)
{
    const struct lw_instruction *instruction = event->instruction;
    struct lw_place place = lw_locate_access(lw_step_of(event), event->wave, event->base + lane, 0,
                                             "", &(struct lw_faults){0});
    return (struct lw_footprint){
        place.region, place.region ? place.region->space : LW_GENERIC, place.offset,
        (uint64_t)instruction->detail.access.size * lw_components(instruction->opcode)};
}
