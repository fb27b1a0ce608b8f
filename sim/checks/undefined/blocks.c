/* Instructions that read or write a block of memory: copies, fills, calls and image accesses. */
#include "sim/checks/undefined/tracker.h"
#include "sim/handlers/call.h"
#include "sim/machine/touch.h"

enum { WORD = 4, COLOUR_WORDS = 4 };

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

struct transfer {
    struct lw_tracker *tracker;
    const struct lw_step *step;
    const struct lw_wave *wave;
    const char *padding; /* see LW_PADDING */
    struct lw_taints stored;
};

static void transfer_blocks(struct lw_tracker *tracker, const struct lw_step *step,
                            const struct lw_wave *wave, const char *padding,
                            lw_touch_visitor *visit)
{
    struct transfer transfer = {tracker, step, wave, padding, {0}};
    lw_visit_touches(step, wave, wave->active, visit, &transfer);
    lw_report_stored(step, wave, &transfer.stored);
}

/* Padding stays undefined, silently, even in global memory. The two sides may overlap. */
static void copy_block(void *context, const struct lw_touch *touch)
{
    struct transfer *copy = context;
    if (!touch->writes)
        return;
    if (is_defined(copy->tracker, copy->wave, touch->lane, touch->source, touch->size)) {
        define(copy->tracker, copy->wave, touch->lane, touch->place, touch->size);
        return;
    }
    size_t period = strlen(copy->padding);
    for (uint64_t done = 0; done < touch->size; done++) {
        uint64_t at = touch->place.offset > touch->source.offset ? touch->size - 1 - done : done;
        struct lw_taint taint = lw_read_taint(copy->tracker, copy->step, copy->wave, touch->lane,
                                              lw_further(touch->source, at), 1);
        if (taint.bits && lw_is_global(touch->place) &&
            !(period && copy->padding[at % period] == LW_PADDING)) {
            lw_add_taint(&copy->stored, touch->lane, taint);
            taint.bits = 0;
        }
        lw_write_taint(copy->tracker, copy->wave, touch->lane, lw_further(touch->place, at), 1,
                       taint);
    }
}

void lw_track_copy_memory(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 0, lw_opcodes[LW_OP_copy_memory].operands);
    transfer_blocks(state, step, wave,
                    lw_string(wave->group->run->code, step->instruction.detail.immediate),
                    copy_block);
}

void lw_track_async_copy(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    enum { LARGEST_PADDED = 32 }; /* long3 */
    struct lw_async_copy form = step->instruction.detail.async_copy;
    char padding[LARGEST_PADDED + 1] = "";
    for (unsigned i = 0; form.has_padding && i < form.size && i < LARGEST_PADDED; i++)
        padding[i] = i < form.size / 4U * 3 ? LW_PAYLOAD : LW_PADDING;
    lw_check_address(state, step, wave, 0, lw_opcodes[LW_OP_async_copy].operands);
    transfer_blocks(state, step, wave, padding, copy_block);
}

static void fill_block(void *context, const struct lw_touch *touch)
{
    struct transfer *fill = context;
    struct lw_taint taint = lw_taint_of(fill->tracker, fill->step, fill->wave, 2, touch->lane);
    if (lw_is_global(touch->place))
        lw_add_taint(&fill->stored, touch->lane, taint);
    if (!taint.bits || lw_is_global(touch->place)) {
        define(fill->tracker, fill->wave, touch->lane, touch->place, touch->size);
        return;
    }
    struct lw_shadow_memory memory =
        lw_shadow_at(fill->tracker, fill->wave, touch->lane, touch->place);
    memset(memory.defined + memory.offset, 0, touch->size);
    for (uint64_t word = memory.offset / LW_ORIGIN_BYTES;
         word * LW_ORIGIN_BYTES < memory.offset + touch->size; word++)
        memory.origins[word] = taint.origin;
    fill->tracker->has_local_origins |= touch->place.region->space == LW_LOCAL;
}

void lw_track_fill_memory(void *state, const struct lw_step *step, struct lw_wave *wave)
{
    lw_check_address(state, step, wave, 0, 2);
    transfer_blocks(state, step, wave, "", fill_block);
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
    lw_define_result(state, step, wave);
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
    lw_define_result(state, step, wave);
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
            taint = lw_read_taint(state, step, wave, lane,
                                  lw_further(colour_of(step, wave), i * WORD), WORD);
        lw_add_taint(&stored, lane, taint);
    }
    lw_report_taints(step, wave, &stored, "is written to an image");
}
