/* The memory that an instruction is about to touch, whatever its opcode, for those who observe it.
 * Accesses that are out of bounds touch nothing, and are left out. So are images. */
#ifndef LW_TOUCH_H
#define LW_TOUCH_H

#include "sim/machine/memory.h"

struct lw_touch {
    unsigned lane;
    bool writes;
    struct lw_place place;
    uint64_t size;
    /* What a write that is not atomic brings: a copy of `source`, or else `value` over and over. */
    struct lw_place source;
    uint64_t value;
};

typedef void lw_touch_visitor(void *context, const struct lw_touch *touch);

static inline bool lw_writes_memory(const struct lw_instruction *instruction)
{
    switch (instruction->opcode) {
    case LW_OP_atomic:
        return instruction->detail.access.atomic != LW_ATOMIC_LOAD;
    case LW_OP_store:
    case LW_OP_store_2:
    case LW_OP_store_4:
    case LW_OP_copy_memory:
    case LW_OP_fill_memory:
    case LW_OP_async_copy:
        return true;
    default:
        return false;
    }
}

static inline bool lw_touches_memory(const struct lw_instruction *instruction)
{
    return lw_opcodes[instruction->opcode].traits & LW_ACCESSES || lw_writes_memory(instruction);
}

/* Visits the touches of some active lanes, in the order in which they will happen. */
void lw_visit_touches(const struct lw_step *step, const struct lw_wave *wave, lw_mask lanes,
                      lw_touch_visitor *visit, void *context);

/* The byte that a write will put at this distance from its start. */
unsigned char lw_byte_written(const struct lw_wave *wave, const struct lw_touch *touch,
                              uint64_t at);

#endif
