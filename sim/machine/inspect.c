/* The machine's side of sim/inspect.h. The wave is one subgroup, so their lanes are the same. */
#include "sim/inspect.h"

#include "sim/machine/absence.h"
#include "sim/machine/bundle.h"
#include "sim/machine/flow.h"
#include "sim/machine/observe.h"
#include "sim/machine/touch.h"

#include <stdlib.h>

void lw_event_abandon(const struct lw_event *event)
{
    event->wave->group->is_abandoned = true;
    event->wave->group->run->outcome = LW_ABORTED;
}

bool lw_event_is_finished(const struct lw_event *event)
{
    return event->wave->state == LW_DONE;
}

uint64_t lw_event_geometry(const struct lw_event *event, unsigned index)
{
    return event->wave->group->geometry[index];
}

uint32_t lw_event_local_id(const struct lw_event *event, unsigned dimension, unsigned lane)
{
    return lw_id_of(event->wave, dimension, lane);
}

uint64_t lw_event_region_address(const struct lw_event *event, uint32_t region)
{
    return event->wave->regions[region].address;
}

struct lw_spot lw_event_peek(const struct lw_event *event, unsigned lane, uint64_t address,
                             uint64_t size, void *to)
{
    const struct lw_region *region = lw_find_region(event->wave, address, size);
    if (!region)
        return (struct lw_spot){0};
    uint64_t offset = address - region->address;
    if (to)
        lw_read_place(event->wave, lane, (struct lw_place){region, offset}, to, size);
    return (struct lw_spot){region->name, region->space, offset, region->offset + offset};
}

struct writing {
    uint64_t *writers;
    uint64_t company; /* lanes that touch what the visited one does */
};

static void note_touch(void *context, const struct lw_touch *touch)
{
    const struct writing *writing = context;
    if (!touch->writes || touch->place.region->space != LW_PRIVATE)
        return;
    uint64_t *writers = writing->writers + touch->place.region->offset + touch->place.offset;
    for (uint64_t i = 0; i < touch->size; i++)
        writers[i] |= writing->company | (uint64_t)1 << touch->lane;
}

bool lw_event_note_writes(const struct lw_event *event, uint64_t *writers)
{
    const struct lw_step *step = lw_step_of(event);
    if (!lw_writes_memory(event->instruction))
        return event->instruction->opcode == LW_OP_call_host;
    bool is_access = lw_opcodes[event->instruction->opcode].traits & LW_ACCESSES;
    bool has_one_region = is_access && !lw_is_varying(step, LW_REGION);
    uint32_t region = has_one_region ? lw_read(step, event->wave, LW_REGION, LW_32, 0) : 0;
    if (region != LW_UNKNOWN_REGION && event->wave->regions[region].space != LW_PRIVATE)
        return true;

    bool has_one_place = has_one_region && !lw_is_varying(step, LW_INDEX);
    lw_visit_touches(step, event->wave, has_one_place ? event->mask & -event->mask : event->mask,
                     note_touch, &(struct writing){writers, has_one_place ? event->mask : 0});
    return true;
}

struct lw_reason lw_event_reason(const struct lw_event *event, unsigned lane)
{
    struct lw_absence absence =
        lw_why_absent(lw_step_of(event), event->wave, event->wave->active, lane);
    if (!absence.lanes)
        return (struct lw_reason){0};
    return (struct lw_reason){(uint64_t)absence.lanes, absence.branch->instruction.site,
                              absence.condition, absence.jump, absence.fate == LW_LEFT_LOOP};
}

/* Spreads a mark from each of two instructions along every way, the earliest instruction first as
 * lanes do, until one that is no earlier than `later` has both. */
static const struct lw_step *first_common_step(const struct lw_run *run,
                                               const struct lw_step *earlier,
                                               const struct lw_step *later, unsigned char *marks)
{
    const struct lw_step *steps = run->steps;
    marks[earlier - steps] |= 1;
    marks[later - steps] |= 2;
    for (const struct lw_step *step = earlier, *next;
         step < steps + run->launch->kernel->instructions.count; step = next) {
        unsigned char mark = marks[step - steps];
        if (mark == 3 && step >= later)
            return step;
        next = step + 1;
        for (unsigned n = 0; n < 2 && lw_way(step, n); n++) {
            const struct lw_step *way = lw_way(step, n);
            if (mark & ~marks[way - steps] && way < next)
                next = way;
            marks[way - steps] |= mark;
        }
    }
    return NULL;
}

const struct lw_instruction *lw_event_meeting(const struct lw_event *event, uint64_t lanes)
{
    const struct lw_run *run = event->wave->group->run;
    const struct lw_parked *parked = event->wave->top;
    if (event->wave->rejoins_late)
        return NULL;
    while (!(parked->lanes & lanes))
        parked--;
    unsigned char *marks = calloc(run->launch->kernel->instructions.count, 1);
    const struct lw_step *step =
        marks ? first_common_step(run, lw_step_of(event), parked->at, marks) : NULL;
    free(marks);
    return step ? lw_destination(step) : NULL;
}
