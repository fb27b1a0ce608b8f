/* Instructions that read or write a block of memory: copies, fills, calls and image accesses. */
#include "sim/checks/undefined/tracker.h"
#include "sim/handlers/call.h"

enum { WORD = 4, COLOUR_WORDS = 4 };

static struct lw_place place_of(const struct lw_wave *wave, unsigned lane,
                                struct lw_pointer pointer, uint64_t size)
{
    return lw_locate(wave, lane, pointer, size, 1, "", &(struct lw_faults){0});
}

static struct lw_place advance(struct lw_place place, uint64_t bytes)
{
    return (struct lw_place){place.region, place.offset + bytes};
}

static void define(const struct lw_tracker *tracker, const struct lw_wave *wave, unsigned lane,
                   struct lw_place place, uint64_t size)
{
    struct lw_shadow_memory memory = lw_shadow_at(tracker, wave, lane, place);
    if (memory.defined)
        memset(memory.defined + memory.offset, UINT8_MAX, size);
}

static bool is_defined(const struct lw_tracker *tracker, const struct lw_wave *wave, unsigned lane,
                       struct lw_place place, uint64_t size)
{
    struct lw_shadow_memory memory = lw_shadow_at(tracker, wave, lane, place);
    for (uint64_t i = 0; memory.defined && i < size; i++)
        if (memory.defined[memory.offset + i] != UINT8_MAX)
            return false;
    return true;
}

struct copy {
    struct lw_place to, from;
    uint64_t size;
    const char *padding; /* see LW_PADDING */
};

/* Padding stays undefined, silently, even in global memory. */
static void copy_block(struct lw_tracker *tracker, const struct lw_step *step,
                       const struct lw_wave *wave, unsigned lane, struct copy copy,
                       struct lw_taints *stored)
{
    if (!copy.to.region || is_defined(tracker, wave, lane, copy.from, copy.size)) {
        define(tracker, wave, lane, copy.to, copy.size);
        return;
    }
    size_t period = strlen(copy.padding);
    for (uint64_t done = 0; done < copy.size; done++) {
        uint64_t at = copy.to.offset > copy.from.offset ? copy.size - 1 - done : done;
        struct lw_taint taint = lw_read_taint(tracker, step, wave, lane, advance(copy.from, at), 1);
        if (taint.bits && lw_is_global(copy.to) &&
            !(period && copy.padding[at % period] == LW_PADDING)) {
            lw_add_taint(stored, lane, taint);
            taint.bits = 0;
        }
        lw_write_taint(tracker, wave, lane, advance(copy.to, at), 1, taint);
    }
}

void lw_track_copy_memory(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 0, lw_opcodes[LW_OP_copy_memory].operands);
    struct lw_taints stored;
    stored.lanes = 0;
    LW_EACH_LANE (lane, wave->active) {
        uint64_t size = lw_read(step, wave, 4, LW_64, lane);
        struct copy copy = {
            place_of(wave, lane, lw_read_pointer(step, wave, 0, lane), size),
            place_of(wave, lane, lw_read_pointer(step, wave, 2, lane), size),
            size,
            lw_string(wave->group->run->code, step->instruction.detail.immediate),
        };
        copy_block(state, step, wave, lane, copy, &stored);
    }
    lw_report_stored(step, wave, &stored);
}

void lw_track_async_copy(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    enum { LARGEST_PADDED = 32 }; /* long3 */
    lw_check_address(state, step, wave, 0, lw_opcodes[LW_OP_async_copy].operands);
    if (wave->first_item != 0 || !(wave->active & 1))
        return;
    struct lw_async_copy form = step->instruction.detail.async_copy;
    char padding[LARGEST_PADDED + 1] = "";
    for (unsigned i = 0; form.has_padding && i < form.size && i < LARGEST_PADDED; i++)
        padding[i] = i < form.size / 4U * 3 ? LW_PAYLOAD : LW_PADDING;

    struct lw_pointer to = lw_read_pointer(step, wave, 0, 0);
    struct lw_pointer from = lw_read_pointer(step, wave, 2, 0);
    uint64_t stride = form.size * lw_read(step, wave, 5, LW_64, 0);
    struct lw_taints stored;
    stored.lanes = 0;
    for (uint64_t left = lw_read(step, wave, 4, LW_64, 0); left > 0; left--) {
        struct copy copy = {place_of(wave, 0, to, form.size), place_of(wave, 0, from, form.size),
                            form.size, padding};
        if (!(form.is_to_local ? copy.to : copy.from).region)
            break;
        copy_block(state, step, wave, 0, copy, &stored);
        to.address += form.is_to_local ? form.size : stride;
        from.address += form.is_to_local ? stride : form.size;
    }
    lw_report_stored(step, wave, &stored);
}

void lw_track_fill_memory(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 0, 2);
    struct lw_taints stored;
    stored.lanes = 0;
    LW_EACH_LANE (lane, wave->active) {
        uint64_t size = lw_read(step, wave, 3, LW_64, lane);
        struct lw_place to = place_of(wave, lane, lw_read_pointer(step, wave, 0, lane), size);
        struct lw_taint taint = lw_taint_of(state, step, wave, 2, lane);
        if (lw_is_global(to))
            lw_add_taint(&stored, lane, taint);
        if (!taint.bits || !to.region || lw_is_global(to)) {
            define(state, wave, lane, to, size);
            continue;
        }
        taint.bits = UINT64_MAX;
        for (uint64_t at = 0; at < size; at += sizeof taint.bits)
            lw_write_taint(state, wave, lane, advance(to, at),
                           size - at < sizeof taint.bits ? size - at : sizeof taint.bits, taint);
    }
    lw_report_stored(step, wave, &stored);
}

static void define_result(const struct lw_tracker *tracker, const struct lw_step *step,
                          const struct lw_wave *wave)
{
    lw_shadow_of(tracker, wave, step->instruction.result)->lanes &= ~wave->active;
}

static const struct lw_region *slots_of(const struct lw_step *step, const struct lw_wave *wave)
{
    return &wave->regions[lw_read(step, wave, 0, LW_32, 0)];
}

/* Every argument sets the first word of its slot. */
void lw_track_print(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_taints printed;
    printed.lanes = 0;
    LW_EACH_LANE (lane, wave->active) {
        struct lw_taint taint = {0};
        for (struct lw_place slot = {slots_of(step, wave), 0}; slot.offset < slot.region->size;
             slot.offset += sizeof(struct lw_slot))
            taint = lw_join(taint, lw_read_taint(state, step, wave, lane, slot, WORD));
        lw_add_taint(&printed, lane, taint);
    }
    lw_report_taints(step, wave, &printed, "is printed");
    define_result(state, step, wave);
}

/* The host may write to any allocation that an argument points into. */
void lw_track_call_host(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_LANE (lane, wave->active) {
        for (unsigned i = 0; i < slots_of(step, wave)->size / sizeof(struct lw_slot); i++) {
            const struct lw_region *region =
                lw_find_region(wave, lw_read_slot(step, wave, lane, i).bits, 1);
            if (region)
                define(state, wave, lane, (struct lw_place){region, 0}, region->size);
        }
    }
    define_result(state, step, wave);
}

static struct lw_place colour_of(const struct lw_step *step, const struct lw_wave *wave)
{
    return (struct lw_place){&wave->regions[step->instruction.detail.texel.colour], 0};
}

void lw_track_read_image(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 1, 3);
    LW_EACH_LANE (lane, wave->active)
        define(state, wave, lane, colour_of(step, wave), (uint64_t)COLOUR_WORDS * WORD);
}

/* A format may leave out any component, so a colour is reported only if it has none. */
void lw_track_write_image(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 1, 3);
    struct lw_taints stored;
    stored.lanes = 0;
    LW_EACH_LANE (lane, wave->active) {
        struct lw_taint taint = {.bits = 1};
        for (uint64_t i = 0; taint.bits && i < COLOUR_WORDS; i++)
            taint = lw_read_taint(state, step, wave, lane, advance(colour_of(step, wave), i * WORD),
                                  WORD);
        lw_add_taint(&stored, lane, taint);
    }
    lw_report_taints(step, wave, &stored, "is written to an image");
}
