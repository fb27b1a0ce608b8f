/* Gathers the lanes of the group that was reported by what they were doing, and where. */
#include "sim/checks/progress/whereabouts.h"

#include "sim/machine/bundle.h"
#include "sim/machine/flow.h"
#include "sim/machine/roster.h"

enum { MOST_PLACES = 24 };

enum activity { SPINNING, RUNNING, PARKED, AT_BARRIER, NOT_STARTED, FINISHED, ACTIVITIES };

static const char *const activities[ACTIVITIES] = {
    [SPINNING] = "kept spinning here",
    [RUNNING] = "had got this far",
    [PARKED] = "stayed parked here, waiting for the other lanes",
    [AT_BARRIER] = "waited at this barrier",
    [NOT_STARTED] = "had not started",
    [FINISHED] = "had finished",
};

struct census {
    unsigned count;
    struct place {
        enum activity activity;
        uint32_t site;
        struct lw_roster roster;
    } places[MOST_PLACES];
};

static void add(struct census *census, enum activity activity, uint32_t site,
                const struct lw_wave *wave, lw_mask lanes)
{
    lanes &= lw_lanes_of_member(wave, wave->group->reported);
    struct place *place = census->places;
    while (place < census->places + census->count &&
           (place->activity != activity || place->site != site))
        place++;
    if (!lanes || place == census->places + MOST_PLACES)
        return;
    census->count += place == census->places + census->count;
    place->activity = activity;
    place->site = site;
    lw_enrol(&place->roster, wave, lanes);
}

static uint32_t site_ahead(const struct lw_step *step)
{
    return lw_next_deed(step)->instruction.site;
}

/* The finding is about `step` of the wave `subject`. */
static void add_wave(struct census *census, const struct lw_step *step,
                     const struct lw_wave *subject, const struct lw_wave *wave, lw_mask spinning)
{
    const struct lw_run *run = wave->group->run;
    lw_mask unfinished = wave->state == LW_DONE ? 0 : wave->active;
    if (spinning)
        add(census, SPINNING,
            lw_enclosing_latch(run, subject->resume, wave->resume) ? step->instruction.site
                                                                   : site_ahead(wave->resume),
            wave, spinning);
    else if (wave->state == LW_AT_BARRIER)
        add(census, AT_BARRIER, wave->resume[-1].instruction.site, wave, unfinished);
    else if (wave->resume == run->steps + run->launch->kernel->body && wave != subject)
        add(census, NOT_STARTED, 0, wave, unfinished);
    else
        add(census, RUNNING, site_ahead(wave->resume), wave, unfinished);

    for (const struct lw_parked *entry = wave->top; entry > wave->parked; entry--) {
        if (lw_is_at_end(entry->at))
            continue;
        add(census, PARKED, site_ahead(entry->at), wave, entry->lanes & ~spinning);
        unfinished |= entry->lanes;
    }
    add(census, FINISHED, 0, wave, wave->present & ~unfinished & ~spinning);
}

void lw_note_whereabouts(const struct lw_step *step, const struct lw_wave *wave,
                         enum lw_finding_kind kind, const lw_mask *spinning)
{
    const struct lw_group *group = wave->group;
    struct census census = {0};
    for (uint32_t i = 0; i < group->wave_count; i++)
        add_wave(&census, step, wave, group->waves[i], spinning ? spinning[i] : 0);
    for (unsigned activity = 0; activity < ACTIVITIES; activity++)
        for (const struct place *place = census.places; place < census.places + census.count;
             place++)
            if (place->activity == activity)
                lw_report_note(step, wave, kind, place->site, "%s %s",
                               lw_name_roster(group, &place->roster).text, activities[activity]);
}
