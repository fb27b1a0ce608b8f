/* Atomic instructions, in lane order. Only global memory is seen by other threads, so only there
 * does the host need an atomic instruction of its own. */
#include "sim/handlers/handlers.h"
#include "sim/machine/memory.h"

/* What one lane does to the word that it finds. */
struct update {
    struct lw_access access;
    enum lw_type type;
    uint64_t value, expected;
};

LW_INLINE uint64_t apply(const struct update *update, uint64_t old)
{
    switch (update->access.atomic) {
    case LW_ATOMIC_COMPARE_EXCHANGE:
        return old == update->expected ? update->value : old;
    case LW_ATOMIC_UPDATE:
        if (update->access.combiner == LW_OP_add)
            return old + update->value;
        return lw_evaluate(update->access.combiner, update->type, old, update->value, 0);
    default:
        return update->value;
    }
}

#define DEFINE_UPDATE(bits)                                                             \
    LW_INLINE uint64_t update_##bits(const struct update *update, lw_bits_##bits *word, \
                                     bool is_shared)                                    \
    {                                                                                   \
        if (is_shared && update->access.atomic == LW_ATOMIC_UPDATE &&                   \
            update->access.combiner == LW_OP_add)                                       \
            return __atomic_fetch_add(word, update->value, __ATOMIC_SEQ_CST);           \
        lw_bits_##bits old = __atomic_load_n(word, __ATOMIC_SEQ_CST);                   \
        if (update->access.atomic == LW_ATOMIC_LOAD)                                    \
            return old;                                                                 \
        if (!is_shared)                                                                 \
            *word = apply(update, old);                                                 \
        else                                                                            \
            while (!__atomic_compare_exchange_n(word, &old, apply(update, old), true,   \
                                                __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))    \
                ;                                                                       \
        return old;                                                                     \
    }
DEFINE_UPDATE(32)
DEFINE_UPDATE(64)

LW_INLINE uint64_t update_word(const struct update *update, void *word, bool is_shared)
{
    return update->type == LW_64 ? update_64(update, word, is_shared)
                                 : update_32(update, word, is_shared);
}

/* Private, misaligned and out-of-bounds words are updated through a copy. */
static uint64_t update_place(const struct update *update, const struct lw_wave *wave, unsigned lane,
                             struct lw_place place)
{
    unsigned size = update->access.size;
    if (place.region && place.region->host && (place.region->address + place.offset) % size == 0)
        return update_word(update, place.region->host + place.offset,
                           place.region->space != LW_LOCAL);
    uint64_t word = 0;
    lw_read_place(wave, lane, place, &word, size);
    uint64_t old = update_word(update, &word, false);
    if (update->access.atomic != LW_ATOMIC_LOAD)
        lw_write_place(wave, lane, place, &word, size);
    return old;
}

const struct lw_step *lw_run_atomic(const struct lw_step *step, struct lw_wave *wave)
{
    struct update update = {.access = step->instruction.detail.access,
                            .type = step->instruction.type};
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        update.value = lw_read(step, wave, 3, update.type, lane);
        update.expected = lw_read(step, wave, 4, update.type, lane);
        struct lw_place place = lw_locate_access(step, wave, lane, "atomic access", &faults);
        lw_write(step, wave, update.type, lane, update_place(&update, wave, lane, place));
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}
