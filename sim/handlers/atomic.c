/* Atomic instructions, in lane order. Only global memory is seen by other threads, so only there
 * does the host need an atomic instruction of its own. */
#include "sim/handlers/handlers.h"
#include "sim/machine/span.h"

/* What one lane does to the word that it finds. */
struct update {
    struct lw_access access;
    enum lw_type type;
    uint64_t value, expected;
};

LW_INLINE bool adds(const struct update *update)
{
    return update->access.atomic == LW_ATOMIC_UPDATE && update->access.combiner == LW_OP_add;
}

LW_INLINE uint64_t apply(const struct update *update, uint64_t old)
{
    if (adds(update))
        return old + update->value;
    switch (update->access.atomic) {
    case LW_ATOMIC_COMPARE_EXCHANGE:
        return old == update->expected ? update->value : old;
    case LW_ATOMIC_UPDATE:
        return lw_evaluate(update->access.combiner, update->type, old, update->value, 0);
    default:
        return update->value;
    }
}

#define DEFINE_UPDATE(bits)                                                             \
    LW_INLINE uint64_t update_##bits(const struct update *update, lw_bits_##bits *word, \
                                     bool is_shared)                                    \
    {                                                                                   \
        if (is_shared && adds(update))                                                  \
            return __atomic_fetch_add(word, update->value, __ATOMIC_SEQ_CST);           \
        lw_bits_##bits old = __atomic_load_n(word, __ATOMIC_SEQ_CST);                   \
        if (update->access.atomic == LW_ATOMIC_LOAD)                                    \
            return old;                                                                 \
        if (!is_shared)                                                                 \
            *word = apply(update, old);                                                 \
        else                                                                            \
            while (apply(update, old) != old &&                                         \
                   !__atomic_compare_exchange_n(word, &old, apply(update, old), true,   \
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

static void update_each(const struct lw_step *step, struct lw_wave *wave, struct update update)
{
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        update.value = lw_read(step, wave, LW_VALUE, update.type, lane);
        update.expected = lw_read(step, wave, LW_EXPECTED, update.type, lane);
        struct lw_place place = lw_locate_access(step, wave, lane, 0, "atomic access", &faults);
        lw_write(step, wave, update.type, lane, update_place(&update, wave, lane, place));
    }
    lw_report_faults(step, wave, &faults);
}

/* `zero` is where index 0 would be. */
LW_INLINE void update_span(const struct lw_step *step, struct lw_wave *wave, struct update update,
                           uintptr_t zero, bool is_wide, bool is_shared)
{
    const void *indices = lw_operand(step, wave, LW_INDEX);
    uint64_t scale = lw_is_varying(step, LW_INDEX) ? update.access.scale : 0;
    size_t last = scale ? LW_WAVE_LANES - 1 : 0; /* a uniform register has one element */
    /* The host's atomics wait for each miss in turn, so all lines are asked for first. */
    LW_EACH_LANE (lane, is_shared ? wave->active : 0)
        __builtin_prefetch((void *)(zero + lw_index_at(indices, is_wide, lane & last) * scale), 1);
    const struct lw_step own = *step; /* which no write to a register can change */
    LW_EACH_LANE (lane, wave->active) {
        update.value = lw_read(&own, wave, LW_VALUE, update.type, lane);
        update.expected = lw_read(&own, wave, LW_EXPECTED, update.type, lane);
        void *word = (void *)(zero + lw_index_at(indices, is_wide, lane & last) * scale);
        lw_write(&own, wave, update.type, lane, update_word(&update, word, is_shared));
    }
}

/* The commonest atomic of all: 32-bit counters in local memory. */
static void count_locally(const struct lw_step *step, struct lw_wave *wave, uintptr_t zero)
{
    const int32_t *indices = lw_operand(step, wave, LW_INDEX);
    const uint32_t *values = lw_operand(step, wave, LW_VALUE);
    uint32_t *counters = (uint32_t *)zero, *olds = lw_result(step, wave);
    size_t stride = lw_is_varying(step, LW_VALUE);
    LW_EACH_LANE (lane, wave->active) {
        uint32_t *counter = &counters[indices[lane]], old = *counter;
        *counter = old + values[lane * stride];
        olds[lane] = old;
    }
}

/* Lanes that all add to one shared word add up among themselves, and then add the total. */
static void add_together(const struct lw_step *step, struct lw_wave *wave, struct update update,
                         void *word)
{
    uint64_t total = 0;
    LW_EACH_LANE (lane, wave->active)
        total += lw_read(step, wave, LW_VALUE, update.type, lane);
    update.value = total;
    total = update_word(&update, word, true);
    LW_EACH_LANE (lane, wave->active) {
        uint64_t value = lw_read(step, wave, LW_VALUE, update.type, lane);
        lw_write(step, wave, update.type, lane, total);
        total += value;
    }
}

/* Lanes that all do anything else to one shared word take their turns on a copy of it, which then
 * replaces the word if no other thread has come between. */
LW_INLINE void update_together(const struct lw_step *step, struct lw_wave *wave,
                               struct update update, void *word)
{
    struct update swap = {.access.atomic = LW_ATOMIC_LOAD, .type = update.type};
    uint64_t found = update_word(&swap, word, true);
    swap.access.atomic = LW_ATOMIC_COMPARE_EXCHANGE;
    const struct lw_step own = *step;
    do {
        swap.value = swap.expected = found;
        LW_EACH_LANE (lane, wave->active) {
            update.value = lw_read(&own, wave, LW_VALUE, update.type, lane);
            update.expected = lw_read(&own, wave, LW_EXPECTED, update.type, lane);
            lw_write(&own, wave, update.type, lane, swap.value);
            update_word(&update, &swap.value, false);
        }
    } while ((found = update_word(&swap, word, true)) != swap.expected);
}

const struct lw_step *lw_run_atomic(const struct lw_step *step, struct lw_wave *wave)
{
    struct update update = {.access = step->instruction.detail.access,
                            .type = step->instruction.type};
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_span span;
    if (!lw_check_span(step, wave, survey, update.access.size, &span) || !span.region->host) {
        update_each(step, wave, update);
        return step + 1;
    }
    uintptr_t zero = lw_span_zero(step, survey, span);
    bool is_shared = span.region->space != LW_LOCAL, is_wide = update.access.index == LW_INDEX_64;
    bool counts = adds(&update) && update.type == LW_32 && update.access.scale == 4 && !is_wide;
    /* Loops of compare-and-swap run many times for each lane, so they have code of their own. */
    static const struct update swap = {.access = {.scale = 4, .atomic = LW_ATOMIC_COMPARE_EXCHANGE},
                                       .type = LW_32};
    bool swaps = update.access.atomic == LW_ATOMIC_COMPARE_EXCHANGE && update.type == LW_32;
    if (is_shared && adds(&update) && survey->range == 0)
        add_together(step, wave, update, span.region->host + span.start);
    else if (is_shared && swaps && survey->range == 0)
        update_together(step, wave, swap, span.region->host + span.start);
    else if (is_shared && survey->range == 0)
        update_together(step, wave, update, span.region->host + span.start);
    else if (swaps && update.access.scale == 4)
        update_span(step, wave, swap, zero, is_wide, is_shared);
    else if (!counts || !lw_is_varying(step, LW_INDEX))
        update_span(step, wave, update, zero, is_wide, is_shared);
    else if (is_shared) /* as a loop of its own */
        update_span(step, wave,
                    (struct update){
                        .access = {.scale = 4, .atomic = LW_ATOMIC_UPDATE, .combiner = LW_OP_add},
                        .type = LW_32},
                    zero, false, true);
    else
        count_locally(step, wave, zero);
    return step + 1;
}
