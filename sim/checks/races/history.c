/* Most accesses meet a word that is fresh, or is their own, or is settled. The rest are compared
 * with each of its stamps. */
#include "sim/checks/races/history.h"

#include "sim/checks/races/clocks.h"
#include "sim/machine/touch.h"

static bool is_copy_pending(const struct lw_execution *execution, struct lw_stamp stamp)
{
    const struct lw_copies *copies = &execution->order->copies;
    for (size_t i = 0; i < copies->count; i++)
        if (copies->items[i].step->instruction.site == execution->sites[stamp.place] &&
            copies->items[i].since <= stamp.time)
            return true;
    return false;
}

/* Whether an access comes before all that any work-item of this group does from now on. */
LW_INLINE bool is_past(const struct lw_execution *execution, struct lw_stamp stamp)
{
    const struct lw_order *order = execution->order;
    enum lw_memory memory = execution->stamps->memory;
    if (stamp.time < order->group_start)
        return memory == LW_IN_LOCAL;
    return stamp.item == LW_COPIER ? !is_copy_pending(execution, stamp)
                                   : stamp.time < order->barriers[memory].group;
}

/* For an access that is not past. */
LW_INLINE bool is_ordered(const struct lw_execution *execution, struct lw_stamp earlier,
                          uint32_t item, enum lw_reach distance)
{
    const struct lw_order *order = execution->order;
    enum lw_memory memory = execution->stamps->memory;
    if (earlier.item == LW_COPIER && distance != LW_SAME_DEVICE)
        return false;
    return distance == LW_SAME_ITEM ||
           (distance == LW_SAME_SUBGROUP &&
            earlier.time < order->barriers[memory].subgroups[item >> order->width_log2]) ||
           (distance == LW_SAME_GROUP && order->items == 1) ||
           (order->clocks && lw_clocks_have_seen(order, memory, item, earlier));
}

/* Whether all that conflicts with `earlier` also does with `later`. */
LW_INLINE bool covers(struct lw_stamp later, struct lw_stamp earlier)
{
    return !(earlier.bytes & ~later.bytes) && later.writes >= earlier.writes &&
           later.reach <= earlier.reach;
}

LW_INLINE bool is_alike(struct lw_stamp a, struct lw_stamp b)
{
    return a.bytes == b.bytes && a.writes == b.writes && a.reach == b.reach;
}

struct byte_query {
    const struct lw_wave *wave;
    const unsigned char *address;
    int byte; /* that a lane will write there, or -1 */
};

static void find_byte(void *context, const struct lw_touch *touch)
{
    struct byte_query *query = context;
    uint64_t at =
        (uintptr_t)query->address - (uintptr_t)touch->place.region->host - touch->place.offset;
    if (touch->writes && touch->place.region->host && at < touch->size)
        query->byte = lw_byte_written(query->wave, touch, at);
}

static int byte_written(const struct lw_execution *execution, unsigned lane,
                        const unsigned char *address)
{
    struct byte_query query = {execution->wave, address, -1};
    lw_visit_touches(execution->step, execution->wave, (lw_mask)1 << lane, find_byte, &query);
    return query.byte;
}

/* An earlier write has left its value in memory, unless it is a lane of this same execution. */
static bool writes_same_value(const struct lw_execution *execution, struct lw_conflict *conflict,
                              const unsigned char *word)
{
    const struct lw_wave *wave = execution->wave;
    struct lw_stamp earlier = conflict->earlier, later = conflict->later;
    if (!earlier.writes || !later.writes || earlier.reach || later.reach || later.item == LW_COPIER)
        return false;
    unsigned other = earlier.item - wave->first_item;
    bool may_be_simultaneous = earlier.place == later.place && earlier.time == later.time &&
                               other < conflict->lane && wave->active >> other & 1;
    for (unsigned i = 0; i < LW_WORD; i++) {
        if (!((earlier.bytes & later.bytes) >> i & 1))
            continue;
        int theirs = may_be_simultaneous ? byte_written(execution, other, &word[i]) : -1;
        conflict->is_simultaneous |= theirs >= 0;
        if (byte_written(execution, conflict->lane, &word[i]) != (theirs >= 0 ? theirs : word[i]))
            return false;
    }
    return true;
}

static void add_conflict(struct lw_execution *execution, unsigned lane, uintptr_t word,
                         struct lw_stamp earlier, struct lw_stamp later)
{
    const struct lw_region *region = execution->region;
    struct lw_conflict conflict = {
        .lane = lane,
        .earlier = earlier,
        .later = later,
        .earlier_site = execution->sites[earlier.place],
        .distance = lw_distance(execution->order, earlier, later.item),
        .region = region,
        .offset = word + __builtin_ctz(earlier.bytes & later.bytes) - (uintptr_t)region->host,
    };
    const unsigned char *bytes = (const unsigned char *)word; /* may start before the region */
    struct lw_conflict *known =
        writes_same_value(execution, &conflict, bytes) ? &execution->same_value : &execution->race;
    lw_mask lanes = known->lanes | (lw_mask)1 << lane;
    if (!known->lanes || conflict.distance > known->distance)
        *known = conflict;
    known->lanes = lanes;
}

/* Of the accesses that are alike and have no order among them, the latest and the one furthest from
 * it are enough, as long as barriers alone give order: none can be near both. */
static void compare_and_record(struct lw_execution *execution, unsigned lane, uintptr_t word,
                               struct lw_stamp_page *page, size_t index, struct lw_stamp stamp)
{
    const struct lw_order *order = execution->order;
    struct lw_stamp kept[LW_RANKS + 1];
    unsigned count = 1, peer = 0;
    enum lw_reach furthest = LW_SAME_ITEM;
    bool is_harmless = true; /* for any work-item of the group */
    struct lw_stamp earlier = {.has_next = page->first_rank[index].bytes != 0};
    for (unsigned rank = 0; earlier.has_next; rank++) {
        earlier = page->ranks[rank][index];
        bool has_passed = is_past(execution, earlier);
        if (has_passed && (execution->stamps->memory == LW_IN_LOCAL || covers(stamp, earlier)))
            continue;
        if (!has_passed) {
            enum lw_reach distance = lw_distance(order, earlier, stamp.item);
            enum lw_reach reach = earlier.reach < stamp.reach ? earlier.reach : stamp.reach;
            bool has_order = is_ordered(execution, earlier, stamp.item, distance);
            if (earlier.bytes & stamp.bytes && earlier.writes | stamp.writes) {
                is_harmless &= reach >= distance && reach >= LW_SAME_GROUP;
                if (!has_order && distance > reach)
                    add_conflict(execution, lane, word, earlier, stamp);
            }
            if (has_order && covers(stamp, earlier))
                continue;
            if (!order->clocks && is_alike(earlier, stamp) && earlier.item != LW_COPIER) {
                peer = peer ? peer : count++;
                if (distance >= furthest) {
                    kept[peer] = earlier;
                    furthest = distance;
                }
                continue;
            }
        }
        kept[count++] = earlier;
    }

    kept[0] = stamp;
    count = count < LW_RANKS ? count : LW_RANKS;
    for (unsigned rank = count; rank-- > 0;) {
        struct lw_stamp *stamps = page->ranks[rank] ? page->ranks[rank] : lw_stamp_rank(page, rank);
        if (!stamps) {
            order->run->outcome = LW_OUT_OF_MEMORY;
            return;
        }
        kept[rank].has_next = rank + 1 < count;
        kept[rank].is_settled =
            rank == 0 && is_harmless && furthest >= LW_SAME_GROUP && stamp.item != LW_COPIER;
        stamps[index] = kept[rank];
    }
}

/* Returns whether the latest stamp alone shows that there is no race. */
LW_INLINE bool record_simply(const struct lw_execution *execution, struct lw_stamp *first,
                             struct lw_stamp stamp)
{
    const struct lw_order *order = execution->order;
    enum lw_memory memory = execution->stamps->memory;
    struct lw_stamp latest = *first;
    if (latest.time < order->barriers[memory].group) {
        if (latest.bytes && (memory == LW_IN_GLOBAL || order->copies.count > 0))
            return false;
    } else if (latest.has_next || latest.item != stamp.item) {
        return latest.is_settled && is_alike(latest, stamp);
    } else if (latest.place == stamp.place && latest.time == stamp.time &&
               latest.writes == stamp.writes && latest.reach == stamp.reach) {
        stamp.bytes |= latest.bytes; /* the components of a vector */
    } else if (!covers(stamp, latest)) {
        return false;
    }
    *first = stamp;
    return true;
}

LW_INLINE void record_word(struct lw_execution *execution, unsigned lane, uintptr_t word,
                           struct lw_stamp stamp)
{
    struct lw_stamps *stamps = execution->stamps;
    size_t number = (word - stamps->start) / LW_WORD / LW_PAGE_WORDS;
    size_t index = (word - stamps->start) / LW_WORD % LW_PAGE_WORDS;
    struct lw_stamp_page *page = stamps->pages ? stamps->pages[number] : NULL;
    if (!page && !(page = lw_add_stamp_page(stamps, number))) {
        execution->order->run->outcome = LW_OUT_OF_MEMORY;
        return;
    }
    if (stamp.item == LW_COPIER || !record_simply(execution, &page->first_rank[index], stamp))
        compare_and_record(execution, lane, word, page, index, stamp);
}

void lw_record_range(struct lw_execution *execution, unsigned lane, uint32_t item, uintptr_t start,
                     size_t size)
{
    struct lw_stamp stamp = execution->stamp;
    stamp.item = item;
    for (uintptr_t word = start & -(uintptr_t)LW_WORD, end = start + size; word < end;
         word += LW_WORD) {
        unsigned from = start > word ? start - word : 0,
                 to = end - word < LW_WORD ? end - word : LW_WORD;
        stamp.bytes = (1U << to) - (1U << from);
        record_word(execution, lane, word, stamp);
    }
}

void lw_record_lanes(struct lw_execution *execution, const uintptr_t starts[LW_WAVE_LANES],
                     size_t size)
{
    const struct lw_wave *wave = execution->wave;
    struct lw_stamp stamp = execution->stamp;
    /* Two lanes of a subgroup that read one place stand for any number. */
    bool may_skip = !stamp.writes && !execution->order->clocks;
    unsigned last = 0, repeats = 0;
    LW_EACH_LANE (lane, wave->active) {
        repeats = repeats && starts[lane] == starts[last] && (lane ^ last) < wave->width
                      ? repeats + 1
                      : 1;
        last = lane;
        if (may_skip && repeats > 2)
            continue;
        stamp.item = wave->first_item + lane;
        unsigned skip = starts[lane] % LW_WORD;
        if (skip + size > LW_WORD) {
            lw_record_range(execution, lane, stamp.item, starts[lane], size);
            continue;
        }
        stamp.bytes = ((1U << size) - 1) << skip;
        record_word(execution, lane, starts[lane] - skip, stamp);
    }
}
