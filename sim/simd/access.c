/* Loads and stores that lw_check_span passes, which then need no check for each lane. Consecutive
 * and equal indices need no gather either. The rest go to lw_load_lanes and lw_store_lanes, which
 * report faults. */
#include "sim/handlers/handlers.h"
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum { CACHE_LINE = 64 };

/* What a handler is specialised for. Always constant. */
struct shape {
    bool is_store;
    unsigned size;
};

/* The register of an access, by chunk. A uniform value is spread over one chunk, which serves all.
 */
struct values {
    char *first;
    size_t step; /* for each lane */
};

typedef uint16_t __attribute__((aligned(1))) unaligned_16;
typedef uint32_t __attribute__((aligned(1))) unaligned_32;
typedef uint64_t __attribute__((aligned(1))) unaligned_64;

LW_INLINE uint64_t get(const void *array, unsigned size, size_t i)
{
    return size == 1   ? ((const uint8_t *)array)[i]
           : size == 2 ? ((const unaligned_16 *)array)[i]
           : size == 4 ? ((const unaligned_32 *)array)[i]
                       : ((const unaligned_64 *)array)[i];
}

LW_INLINE void put(void *array, unsigned size, size_t i, uint64_t value)
{
    if (size == 1)
        ((uint8_t *)array)[i] = value;
    else if (size == 2)
        ((unaligned_16 *)array)[i] = value;
    else if (size == 4)
        ((unaligned_32 *)array)[i] = value;
    else
        ((unaligned_64 *)array)[i] = value;
}

LW_INLINE unsigned element_size(struct shape shape)
{
    return shape.size == 8 ? 8 : 4;
}

LW_INLINE void spread(void *chunk, struct shape shape, uint64_t value)
{
    LW_ACROSS_CHUNK (i)
        put(chunk, element_size(shape), i, value);
}

/* Moves one lane's value between its register and element i of `memory`. */
LW_INLINE void transfer(void *values, struct shape shape, size_t lane, void *memory, size_t i)
{
    if (shape.is_store)
        put(memory, shape.size, i, get(values, element_size(shape), lane));
    else
        put(values, element_size(shape), lane, get(memory, shape.size, i));
}

LW_INLINE void transfer_row(void *values, struct shape shape, unsigned mask, void *memory)
{
    if (mask == LW_WHOLE_CHUNK) {
        LW_ACROSS_CHUNK (i)
            transfer(values, shape, i, memory, i);
    } else if (mask != 0) {
        LW_ACROSS_CHUNK (i)
            if (lw_is_on(mask, i))
                transfer(values, shape, i, memory, i);
    }
}

/* Where lanes store to one address, the last of them wins. */
LW_INLINE void transfer_same(void *values, struct shape shape, unsigned mask, void *memory)
{
    if (mask != 0 && shape.is_store)
        transfer(values, shape, 31 - __builtin_clz(mask), memory, 0);
    else if (mask != 0)
        spread(values, shape, get(memory, shape.size, 0));
}

/* Runs the statement for each lane `i` of a chunk's mask, in order. */
#define EACH_OF_MASK(i, mask, statement)                                                          \
    if ((mask) == LW_WHOLE_CHUNK) {                                                               \
        _Pragma("GCC unroll 16") for (size_t i = 0; i < LW_CHUNK; i++) statement;                 \
    } else {                                                                                      \
        for (size_t rest = (mask), i; rest && (i = __builtin_ctzl(rest), true); rest &= rest - 1) \
            statement;                                                                            \
    }

/* Reads words 0, 2, 4, ... of `memory` as the low halves of pairs, which vectorises. */
LW_INLINE void take_even_words(uint32_t *words, const void *memory)
{
    LW_ACROSS_CHUNK (i)
        words[i] = (uint32_t)get(memory, 8, i);
}

/* One component of a chunk of 2-vectors or 4-vectors. Reads the last lane's whole stride. */
LW_INLINE void load_component(uint32_t *values, const unsigned char *memory, uint64_t pitch)
{
    uint32_t halved[2 * LW_CHUNK];
    if (pitch == 16) {
        take_even_words(halved, memory);
        take_even_words(halved + LW_CHUNK, memory + 8 * LW_CHUNK);
        take_even_words(values, halved);
    } else {
        take_even_words(values, memory);
    }
}

/* In these, `zero` is where index 0 would be. */
LW_INLINE void access_regular(const struct lw_wave *wave, struct shape shape, struct values values,
                              const struct lw_survey *survey, unsigned char *zero, uint64_t scale,
                              const unsigned char *end)
{
    uint64_t pitch = survey->stride * scale;
#define EACH_ROW(statement)                                                       \
    LW_EACH_CHUNK (chunk, wave) {                                                 \
        unsigned mask = lw_chunk_mask(&wave->active, chunk);                      \
        void *row = values.first + chunk * values.step;                           \
        unsigned char *memory = zero + survey->origins[chunk / LW_CHUNK] * scale; \
        statement;                                                                \
    }
    if (pitch == shape.size) {
        EACH_ROW(transfer_row(row, shape, mask, memory))
    } else if (pitch == 0) {
        EACH_ROW(transfer_same(row, shape, mask, memory))
    } else {
        bool is_component = !shape.is_store && shape.size == 4 && (pitch == 8 || pitch == 16);
        EACH_ROW(if (is_component && mask == LW_WHOLE_CHUNK && memory + LW_CHUNK * pitch <= end)
                     load_component(row, memory, pitch);
                 else EACH_OF_MASK(i, mask, transfer(row, shape, i, memory + i * pitch, 0)))
    }
}

LW_INLINE int64_t index_at(const void *index, bool is_wide, size_t lane)
{
    return is_wide ? ((const int64_t *)index)[lane] : ((const int32_t *)index)[lane];
}

LW_INLINE void access_scattered(const struct lw_wave *wave, struct shape shape,
                                struct values values, const void *index, bool is_wide,
                                unsigned char *zero, uint64_t scale)
{
    LW_EACH_CHUNK (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        void *row = values.first + chunk * values.step;
        EACH_OF_MASK(i, mask,
                     transfer(row, shape, i, zero + index_at(index, is_wide, chunk + i) * scale, 0))
    }
}

/* Eight bytes are two words, in two rows. */
LW_INLINE void transfer_private(const struct lw_wave *wave, struct shape shape, void *row,
                                size_t chunk, size_t i, uint64_t offset)
{
    struct shape word = {shape.is_store, shape.size == 8 ? 4 : shape.size};
    for (size_t n = 0, words = element_size(shape) / 4; n < words; n++)
        transfer(row, word, i * words + n, lw_private_byte(wave, chunk + i, offset + 4 * n), 0);
}

LW_INLINE void access_private(const struct lw_step *step, const struct lw_wave *wave,
                              struct shape shape, struct values values,
                              const struct lw_survey *survey, uint64_t start)
{
    struct lw_access access = step->instruction.detail.access;
    const void *index = lw_operand(step, wave, LW_INDEX);
    uint64_t zero = start - survey->lowest * access.scale, range = survey->range;
    LW_EACH_CHUNK (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        void *row = values.first + chunk * values.step;
        if (range == 0 && shape.size == 4)
            transfer_row(row, shape, shape.is_store ? mask : LW_WHOLE_CHUNK,
                         lw_private_byte(wave, chunk, start));
        else if (range == 0)
            EACH_OF_MASK(i, mask, transfer_private(wave, shape, row, chunk, i, start))
        else
            EACH_OF_MASK(
                i, mask,
                transfer_private(wave, shape, row, chunk, i,
                                 zero + index_at(index, access.index == LW_INDEX_64, chunk + i) *
                                            access.scale))
    }
}

LW_INLINE void access_span(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                           const struct lw_survey *survey, struct lw_span span)
{
    struct values values = {shape.is_store ? (char *)lw_operand(step, wave, LW_VALUE)
                                           : lw_result(step, wave),
                            element_size(shape)};
    alignas(CACHE_LINE) char uniform[LW_CHUNK * 8];
    if (shape.is_store && !lw_is_varying(step, LW_VALUE)) {
        spread(uniform, shape, get(values.first, element_size(shape), 0));
        values = (struct values){uniform, 0};
    }
    if (!span.region->host) {
        access_private(step, wave, shape, values, survey, span.region->offset + span.start);
        return;
    }

    struct lw_access access = step->instruction.detail.access;
    unsigned char *zero = span.region->host + (span.start - survey->lowest * access.scale);
    const void *index = lw_operand(step, wave, LW_INDEX);
    if (survey->stride != LW_IRREGULAR)
        access_regular(wave, shape, values, survey, zero, access.scale,
                       span.region->host + span.region->size);
    else if (access.index == LW_INDEX_64)
        access_scattered(wave, shape, values, index, true, zero, access.scale);
    else if (access.scale == shape.size)
        access_scattered(wave, shape, values, index, false, zero, shape.size);
    else
        access_scattered(wave, shape, values, index, false, zero, access.scale);
}

/* The survey may have been taken before a guard turned off the lanes that are out of bounds. */
static bool check_again(const struct lw_step *step, const struct lw_wave *wave,
                        struct lw_survey *survey, struct lw_span *span)
{
    enum lw_index kind = step->instruction.detail.access.index;
    if (kind == LW_NO_INDEX)
        return false;
    LW_FOR_ISA(lw_survey)(wave, lw_operand(step, wave, LW_INDEX),
                          kind == LW_INDEX_64 ? LW_64 : LW_32, survey);
    return lw_check_span(step, wave, survey, span);
}

LW_INLINE void access_lanes(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_survey fresh;
    struct lw_span span, retried;
    if (!lw_check_span(step, wave, survey, &span)) {
        if (!check_again(step, wave, &fresh, &retried)) {
            (shape.is_store ? lw_store_lanes : lw_load_lanes)(step, wave);
            return;
        }
        survey = &fresh;
        span = retried;
    }
    access_span(step, wave, shape, survey, span);
}

/* A load whose operands and result are uniform. */
LW_INLINE void access_once(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    struct lw_span span;
    if (!lw_check_span(step, wave, &(struct lw_survey){0}, &span) || !span.region->host)
        lw_load_lanes(step, wave);
    else
        transfer(lw_result(step, wave), shape, 0, span.region->host + span.start, 0);
}

#define SIZES(EACH) EACH(1) EACH(2) EACH(4) EACH(8)
#define DEFINE_SIZE(size)                                              \
    LW_HANDLER(load_##size, access_lanes, (struct shape){false, size}) \
    LW_HANDLER(store_##size, access_lanes, (struct shape){true, size}) \
    LW_HANDLER(load_once_##size, access_once, (struct shape){false, size})
SIZES(DEFINE_SIZE)

lw_handler *LW_FOR_ISA(lw_bind_access)(const struct lw_instruction *instruction)
{
#define LIST_SIZE(size) [size] = {load_once_##size, load_##size, store_##size},
    static lw_handler *const handlers[][3] = {SIZES(LIST_SIZE)};
    if (instruction->opcode == LW_OP_load)
        return handlers[instruction->detail.access.size][instruction->varying != 0];
    return instruction->opcode == LW_OP_store ? handlers[instruction->detail.access.size][2] : NULL;
}
