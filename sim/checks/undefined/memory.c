/* Shadow memory, and the loads, stores and atomics that go through it. An undefined value that is
 * stored to global memory is reported, and from then on counts as defined. */
#include "sim/checks/undefined/tracker.h"
#include "sim/machine/span.h"

enum { LONGEST_SCAN = 4096 }; /* bytes of shadow that are quicker to scan than to visit by lane */

struct lw_shadow_memory lw_shadow_at(const struct lw_tracker *tracker, const struct lw_wave *wave,
                                     unsigned lane, struct lw_place place)
{
    if (!place.region || lw_is_global(place))
        return (struct lw_shadow_memory){place.region ? place.region->defined : NULL, NULL,
                                         place.offset};
    bool is_local = place.region->space == LW_LOCAL;
    struct lw_shadow_memory memory = is_local ? tracker->local : tracker->private;
    memory.offset = place.region->offset + place.offset +
                    (is_local ? 0 : (wave->first_item + lane) * tracker->private_pitch);
    return memory;
}

static uint64_t low_bytes(unsigned size)
{
    return UINT64_MAX >> (64 - 8 * size);
}

struct lw_taint lw_read_taint(const struct lw_tracker *tracker, const struct lw_step *step,
                              const struct lw_wave *wave, unsigned lane, struct lw_place place,
                              unsigned size)
{
    struct lw_shadow_memory memory = lw_shadow_at(tracker, wave, lane, place);
    uint64_t defined = UINT64_MAX;
    if (memory.defined)
        memcpy(&defined, memory.defined + memory.offset, size);
    if (defined == UINT64_MAX)
        return (struct lw_taint){0};

    uint64_t word = (memory.offset + __builtin_ctzll(~defined) / 8) / LW_ORIGIN_BYTES;
    if (memory.origins && memory.origins[word].site)
        return (struct lw_taint){~defined, memory.origins[word]};
    uintptr_t region = ((uintptr_t)place.region - (uintptr_t)wave->regions) / sizeof *place.region;
    bool is_named = region < wave->group->run->region_count;
    return (struct lw_taint){
        ~defined, {step->instruction.site, LW_NEVER_WRITTEN, is_named ? (int32_t)region : 0}};
}

void lw_write_taint(struct lw_tracker *tracker, const struct lw_wave *wave, unsigned lane,
                    struct lw_place place, unsigned size, struct lw_taint taint)
{
    struct lw_shadow_memory memory = lw_shadow_at(tracker, wave, lane, place);
    if (memory.defined)
        memcpy(memory.defined + memory.offset, &(uint64_t){~taint.bits}, size);
    if (!memory.origins || !taint.bits)
        return;
    for (unsigned i = 0; i < size; i++)
        if (taint.bits >> 8 * i & UINT8_MAX)
            memory.origins[(memory.offset + i) / LW_ORIGIN_BYTES] = taint.origin;
    tracker->has_local_origins |= place.region->space == LW_LOCAL;
}

/* `zero` is the shadow of index 0 in lane 0, and `pitch` leads to the next lane's. */
LW_INLINE lw_mask sweep_lanes(const struct lw_step *step, const struct lw_wave *wave,
                              unsigned char *zero, size_t pitch, unsigned size, bool defines)
{
    struct lw_access access = step->instruction.detail.access;
    const void *indices = lw_operand(step, wave, LW_INDEX);
    lw_mask undefined = 0;
    LW_EACH_LANE (lane, wave->active) {
        int64_t index = access.index ? lw_index_at(indices, access.index == LW_INDEX_64, lane) : 0;
        unsigned char *bytes = zero + index * access.scale + lane * pitch;
        uint64_t defined = UINT64_MAX;
        if (defines)
            memcpy(bytes, &defined, size);
        else if (memcmp(bytes, &defined, size) != 0)
            undefined |= (lw_mask)1 << lane;
    }
    return undefined;
}

/* The short cut for a whole wave. Returns the lanes that are left to do: those that read something
 * undefined, or all of them if any is out of bounds. */
static lw_mask sweep(const struct lw_tracker *tracker, const struct lw_step *step,
                     const struct lw_wave *wave, bool defines)
{
    struct lw_access access = step->instruction.detail.access;
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_span span;
    if (!lw_check_span(step, wave, survey, access.size, &span))
        return wave->active;
    struct lw_shadow_memory memory =
        lw_shadow_at(tracker, wave, 0, (struct lw_place){span.region, span.start});
    if (!memory.defined)
        return 0;

    unsigned char *lowest = memory.defined + memory.offset;
    size_t pitch = span.region->space == LW_PRIVATE ? tracker->private_pitch : 0;
    size_t bytes = survey->range * access.scale + access.size;
    if (pitch == 0 && bytes <= LONGEST_SCAN && *lowest == UINT8_MAX &&
        memcmp(lowest, lowest + 1, bytes - 1) == 0)
        return 0;
    unsigned char *zero = lowest - survey->lowest * access.scale;
    return access.size == 4 ? sweep_lanes(step, wave, zero, pitch, 4, defines)
                            : sweep_lanes(step, wave, zero, pitch, access.size, defines);
}

static struct lw_place place_of(const struct lw_step *step, const struct lw_wave *wave,
                                unsigned lane)
{
    struct lw_faults left_to_the_handler;
    left_to_the_handler.outside.lanes = left_to_the_handler.misaligned.lanes = 0;
    return lw_locate_access(step, wave, lane, 0, "", &left_to_the_handler);
}

static void check_address(const struct lw_tracker *tracker, const struct lw_step *step,
                          const struct lw_wave *wave)
{
    if (lw_tainted(tracker, step, wave, LW_BASE, LW_SURVEY - LW_BASE))
        lw_check_address(tracker, step, wave, LW_BASE, LW_SURVEY - LW_BASE);
}

void lw_track_load(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    check_address(state, step, wave);
    lw_mask left = sweep(state, step, wave, false);
    struct lw_taints taints;
    taints.lanes = 0;
    LW_EACH_LANE (lane, left)
        lw_add_taint(&taints, lane,
                     lw_read_taint(state, step, wave, lane, place_of(step, wave, lane),
                                   step->instruction.detail.access.size));
    lw_set_result(state, step, wave, &taints);
}

static void store_lane(struct lw_tracker *tracker, const struct lw_step *step,
                       const struct lw_wave *wave, unsigned lane, struct lw_taint taint,
                       struct lw_taints *stored)
{
    struct lw_place place = place_of(step, wave, lane);
    unsigned size = step->instruction.detail.access.size;
    taint.bits &= low_bytes(size);
    if (lw_is_global(place)) {
        lw_add_taint(stored, lane, taint);
        taint.bits = 0;
    }
    lw_write_taint(tracker, wave, lane, place, size, taint);
}

void lw_track_store(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    check_address(state, step, wave);
    lw_mask left =
        lw_tainted(state, step, wave, LW_VALUE, 1) ? wave->active : sweep(state, step, wave, true);
    struct lw_taints stored;
    stored.lanes = 0;
    LW_EACH_LANE (lane, left)
        store_lane(state, step, wave, lane, lw_taint_of(state, step, wave, LW_VALUE, lane),
                   &stored);
    lw_report_stored(step, wave, &stored);
}

void lw_track_atomic(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    check_address(state, step, wave);
    struct lw_access access = step->instruction.detail.access;
    bool is_clean = !lw_tainted(state, step, wave, LW_VALUE, 2) && !sweep(state, step, wave, false);
    lw_mask left = is_clean ? 0 : wave->active;
    struct lw_taints found, stored;
    found.lanes = stored.lanes = 0;
    LW_EACH_LANE (lane, left) {
        struct lw_taint old =
            lw_read_taint(state, step, wave, lane, place_of(step, wave, lane), access.size);
        struct lw_taint new = lw_taint_of(state, step, wave, LW_VALUE, lane);
        lw_add_taint(&found, lane, old);
        if (access.atomic == LW_ATOMIC_UPDATE || access.atomic == LW_ATOMIC_COMPARE_EXCHANGE) {
            new = lw_join(old, lw_join(new, lw_taint_of(state, step, wave, LW_EXPECTED, lane)));
            new.bits = new.bits ? UINT64_MAX : 0;
        }
        if (access.atomic != LW_ATOMIC_LOAD)
            store_lane(state, step, wave, lane, new, &stored);
    }
    lw_report_stored(step, wave, &stored);
    lw_set_result(state, step, wave, &found);
}
