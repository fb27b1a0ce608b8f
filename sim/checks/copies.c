/* A short list, with no order. */
#include "sim/checks/copies.h"

#include <stdlib.h>

static bool has_first_item(const struct lw_wave *wave)
{
    return wave->first_item == 0 && wave->active & 1;
}

void lw_copies_start(struct lw_copies *copies, const struct lw_step *step, struct lw_wave *wave,
                     uint32_t time)
{
    if (!has_first_item(wave))
        return;
    uint64_t event = *(const uint64_t *)lw_result(step, wave);
    for (size_t i = 0; i < copies->count; i++)
        if (copies->items[i].step == step && copies->items[i].event == event)
            return;
    struct lw_copy *items = reallocarray(copies->items, copies->count + 1, sizeof *items);
    if (!items) {
        wave->group->run->outcome = LW_OUT_OF_MEMORY;
        return;
    }
    copies->items = items;
    items[copies->count++] = (struct lw_copy){step, event, time};
}

bool lw_awaited_event(const struct lw_step *step, const struct lw_wave *wave, unsigned lane,
                      uint32_t n, uint64_t *event)
{
    struct lw_pointer pointer = lw_read_pointer(step, wave, 0, lane);
    pointer.address += n * sizeof *event;
    struct lw_place place =
        lw_locate(wave, lane, pointer, sizeof *event, 1, "", &(struct lw_faults){0});
    lw_read_place(wave, lane, place, event, sizeof *event);
    return place.region && n < lw_read(step, wave, 2, LW_32, lane);
}

void lw_copies_wait(struct lw_copies *copies, const struct lw_step *step,
                    const struct lw_wave *wave)
{
    uint64_t event;
    for (uint32_t n = 0; has_first_item(wave) && lw_awaited_event(step, wave, 0, n, &event); n++)
        for (size_t i = copies->count; i-- > 0;)
            if (copies->items[i].event == event)
                copies->items[i] = copies->items[--copies->count];
}
