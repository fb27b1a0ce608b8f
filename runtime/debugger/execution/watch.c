/* Keeps two samples, and takes a new one whenever memory may have changed. */
#include "runtime/debugger/execution/watch.h"

#include "runtime/debugger/values/format.h"
#include "runtime/views/moment.h"

#include <stdlib.h>

enum { MOST_WATCHED_BYTES = 1 << 20 };

struct lw_watched {
    struct lw_datum place;
    uint64_t lanes; /* only the first, if all name the same bytes */
    bool is_private, is_local;
    uint64_t group;
    uint32_t subgroup;
    bool has_sample;
    unsigned latest;
    size_t sample_size;
    unsigned char samples[]; /* each has, for each lane, the bytes and then whether each is known */
};

static struct lw_bytes bytes_of(const struct lw_watched *watched, unsigned sample, unsigned lane)
{
    size_t size = watched->place.type.size;
    unsigned char *values =
        (unsigned char *)watched->samples + sample * watched->sample_size + 2 * size * lane;
    return (struct lw_bytes){values, (bool *)(values + size)};
}

static void take_sample(struct lw_watched *watched, struct lw_frame frame)
{
    watched->latest = !watched->latest;
    watched->has_sample = true;
    LW_EACH_BIT (lane, watched->lanes & ~watched->place.unknown)
        lw_fetch(frame, lane, watched->place.lanes[lane], watched->place.type.size,
                 bytes_of(watched, watched->latest, lane));
}

struct lw_watched *lw_start_watching(struct lw_frame frame, struct lw_datum place)
{
    const struct lw_event *event = &frame.subgroup->event;
    if (!place.is_place || !(event->present & ~place.unknown))
        lw_reject("only a variable, an element or a field can be watched");
    struct lw_watched plan = {place, event->present, .group = frame.replay->now.group,
                              .subgroup = event->subgroup};
    bool is_shared = !(place.unknown & event->present);
    LW_EACH_BIT (lane, event->present & ~place.unknown) {
        struct lw_spot spot = lw_event_peek(event, lane, place.lanes[lane], 1, NULL);
        plan.is_private |= spot.name && spot.space == LW_PRIVATE;
        plan.is_local |= spot.space == LW_LOCAL;
        is_shared &= place.lanes[lane] == place.lanes[0];
    }
    if (is_shared && !plan.is_private)
        plan.lanes = 1;
    size_t bytes = (size_t)place.type.size * __builtin_popcountll(plan.lanes);
    if (bytes > MOST_WATCHED_BYTES)
        lw_reject("at most %d bytes can be watched", MOST_WATCHED_BYTES);
    plan.sample_size = 2 * bytes;

    struct lw_watched *watched = calloc(1, sizeof plan + 2 * plan.sample_size);
    if (!watched)
        lw_reject("out of memory");
    *watched = plan;
    take_sample(watched, frame);
    return watched;
}

bool lw_has_changed(struct lw_watched *watched, const struct lw_replay *replay)
{
    watched->has_sample &= replay->now.tick > 1;
    if (((watched->is_private || watched->is_local) && replay->now.group != watched->group) ||
        (watched->is_private && replay->subgroup != watched->subgroup) ||
        (watched->has_sample && !(replay->news & LW_NEWS_WRITE)))
        return false;
    bool had_sample = watched->has_sample;
    take_sample(watched, (struct lw_frame){replay, &replay->subgroups[replay->subgroup], 0});
    return had_sample && memcmp(watched->samples, watched->samples + watched->sample_size,
                                watched->sample_size) != 0;
}

void lw_print_change(const struct lw_watched *watched, const struct lw_replay *replay)
{
    struct lw_subgroup viewer = replay->subgroups[replay->subgroup];
    struct lw_frame frame = {replay, &viewer, 0};
    viewer.event.present = watched->lanes;
    if (replay->now.group != watched->group || replay->subgroup != watched->subgroup)
        viewer.event.mask = watched->lanes;
    for (unsigned is_new = 0; is_new < 2; is_new++) {
        struct lw_cells cells = {0};
        LW_EACH_BIT (lane, watched->lanes)
            cells.lanes[lane] = lw_format_bytes(
                frame, watched->place.type, bytes_of(watched, watched->latest == is_new, lane), 0);
        lw_print_cells(frame, is_new ? "New value" : "Old value", &cells);
    }
}
