/* Locates accesses as their handlers will, and leaves the reporting of faults to those. */
#include "sim/machine/touch.h"

struct tour {
    const struct lw_step *step;
    const struct lw_wave *wave;
    lw_touch_visitor *visit;
    void *context;
    struct lw_faults faults;
};

static void offer(const struct tour *tour, struct lw_touch touch)
{
    if (touch.place.region && touch.size > 0)
        tour->visit(tour->context, &touch);
}

static void visit_access(struct tour *tour, unsigned lane)
{
    const struct lw_instruction *instruction = &tour->step->instruction;
    bool writes = lw_writes_memory(instruction);
    for (unsigned c = 0; c < lw_components(instruction->opcode); c++)
        offer(tour, (struct lw_touch){
                        lane, writes,
                        lw_locate_access(tour->step, tour->wave, lane, c, "", &tour->faults),
                        instruction->detail.access.size,
                        .value = writes ? lw_read(tour->step, tour->wave, LW_VALUE + c,
                                                  instruction->type, lane)
                                        : 0});
}

/* `skip` bytes past the pointer in operands `n` and `n` + 1. */
static struct lw_place locate(struct tour *tour, unsigned lane, unsigned n, uint64_t skip,
                              uint64_t size)
{
    struct lw_pointer pointer = lw_read_pointer(tour->step, tour->wave, n, lane);
    pointer.address += skip;
    return lw_locate(tour->wave, lane, pointer, size, 1, "", &tour->faults);
}

static void offer_copy(const struct tour *tour, unsigned lane, struct lw_place to,
                       struct lw_place from, uint64_t size)
{
    offer(tour, (struct lw_touch){lane, false, from, .size = size});
    offer(tour, (struct lw_touch){lane, true, to, size, .source = from});
}

static void visit_copy(struct tour *tour, unsigned lane)
{
    uint64_t size = lw_read(tour->step, tour->wave, 4, LW_64, lane);
    offer_copy(tour, lane, locate(tour, lane, 0, 0, size), locate(tour, lane, 2, 0, size), size);
}

static void visit_fill(struct tour *tour, unsigned lane)
{
    uint64_t size = lw_read(tour->step, tour->wave, 3, LW_64, lane);
    uint8_t byte = lw_read(tour->step, tour->wave, 2, LW_32, lane);
    offer(tour, (struct lw_touch){lane, true, locate(tour, lane, 0, 0, size), size,
                                  .value = UINT64_MAX / UINT8_MAX * byte});
}

/* The group's first work-item makes the whole copy. */
static void visit_async_copy(struct tour *tour, unsigned lane)
{
    if (tour->wave->first_item + lane != 0)
        return;
    struct lw_async_copy copy = tour->step->instruction.detail.async_copy;
    uint64_t count = lw_read(tour->step, tour->wave, 4, LW_64, lane);
    uint64_t stride = lw_read(tour->step, tour->wave, 5, LW_64, lane);
    uint64_t bytes;
    if (stride == 1 && !__builtin_mul_overflow(count, copy.size, &bytes)) {
        struct lw_place to = locate(tour, lane, 0, 0, bytes);
        struct lw_place from = locate(tour, lane, 2, 0, bytes);
        if (to.region && from.region) {
            offer_copy(tour, lane, to, from, bytes);
            return;
        }
    }
    for (uint64_t i = 0; i < count; i++) {
        uint64_t in_local = i * copy.size, in_global = in_local * stride;
        struct lw_place to =
            locate(tour, lane, 0, copy.is_to_local ? in_local : in_global, copy.size);
        struct lw_place from =
            locate(tour, lane, 2, copy.is_to_local ? in_global : in_local, copy.size);
        if (!(copy.is_to_local ? to : from).region)
            return;
        offer_copy(tour, lane, to, from, copy.size);
    }
}

void lw_visit_touches(const struct lw_step *step, const struct lw_wave *wave, lw_mask lanes,
                      lw_touch_visitor *visit, void *context)
{
    struct tour tour = {step, wave, visit, .context = context};
    unsigned opcode = step->instruction.opcode;
    LW_EACH_LANE (lane, lanes) {
        if (opcode == LW_OP_copy_memory)
            visit_copy(&tour, lane);
        else if (opcode == LW_OP_fill_memory)
            visit_fill(&tour, lane);
        else if (opcode == LW_OP_async_copy)
            visit_async_copy(&tour, lane);
        else
            visit_access(&tour, lane);
    }
}

unsigned char lw_byte_written(const struct lw_wave *wave, const struct lw_touch *touch, uint64_t at)
{
    unsigned char byte = (unsigned char)(touch->value >> at % 8 * 8);
    if (touch->source.region)
        lw_read_place(wave, touch->lane,
                      (struct lw_place){touch->source.region, touch->source.offset + at}, &byte, 1);
    return byte;
}
