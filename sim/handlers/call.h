/* What the handlers of sim/bytecode/call.h share. */
#ifndef LW_HANDLERS_CALL_H
#define LW_HANDLERS_CALL_H

#include "sim/bytecode/call.h"
#include "sim/machine/group.h"

static inline const char *lw_call_types(const struct lw_step *step, const struct lw_wave *wave)
{
    return lw_string(wave->group->run->code, step->instruction.detail.callee.types);
}

static inline struct lw_slot lw_read_slot(const struct lw_step *step, const struct lw_wave *wave,
                                          unsigned lane, unsigned index)
{
    struct lw_slot slot;
    struct lw_place place = {&wave->regions[lw_read(step, wave, 0, LW_32, lane)],
                             index * sizeof slot};
    lw_read_place(wave, lane, place, &slot, sizeof slot);
    return slot;
}

static inline struct lw_pointer lw_slot_pointer(struct lw_slot slot)
{
    return (struct lw_pointer){slot.region, slot.bits};
}

#endif
