/* Loads and stores that lw_check_span passes, which then need no check for each lane. Consecutive
 * and equal indices need no gather either. The rest go to lw_load_lanes and lw_store_lanes, which
 * report faults. */
#include "sim/handlers/handlers.h"
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum { CACHE_LINE = 64, WAVES_AHEAD = 4, TILES_AHEAD = 2 };

/* What a handler is specialised for. Always constant. */
struct shape {
    bool is_store;
    unsigned size, components;
};

/* The register of each component. */
struct values {
    void *of[LW_MAX_COMPONENTS];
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

/* Runs the statement for each component `c`, unrolled so that the loop around it vectorises. */
#define EACH_COMPONENT(c, shape, statement) \
    _Pragma("GCC unroll 4") for (unsigned c = 0; c < (shape).components; c++) statement

LW_INLINE void spread(void *values, struct shape shape, size_t chunk, uint64_t value)
{
    LW_ACROSS_CHUNK (i)
        put(values, element_size(shape), chunk + i, value);
}

/* Moves one component of a lane between its register and element i of `memory`. */
LW_INLINE void move(void *values, struct shape shape, size_t lane, void *memory, size_t i)
{
    if (shape.is_store)
        put(memory, shape.size, i, get(values, element_size(shape), lane));
    else
        put(values, element_size(shape), lane, get(memory, shape.size, i));
}

/* Moves all of a lane's, to or from vector i of `memory`. */
LW_INLINE void transfer(const struct values *values, struct shape shape, size_t lane, void *memory,
                        size_t i)
{
    EACH_COMPONENT(c, shape, move(values->of[c], shape, lane, memory, i * shape.components + c));
}

LW_INLINE void transfer_row(const struct values *values, struct shape shape, size_t chunk,
                            unsigned mask, void *memory)
{
    if (mask == LW_WHOLE_CHUNK) {
        LW_ACROSS_CHUNK (i)
            transfer(values, shape, chunk + i, memory, i);
    } else if (mask != 0) {
        LW_ACROSS_CHUNK (i)
            if (lw_is_on(mask, i))
                transfer(values, shape, chunk + i, memory, i);
    }
}

/* Where lanes store to one address, the last of them wins. */
LW_INLINE void transfer_same(const struct values *values, struct shape shape, size_t chunk,
                             unsigned mask, void *memory)
{
    if (mask != 0 && shape.is_store)
        transfer(values, shape, chunk + 31 - __builtin_clz(mask), memory, 0);
    else if (mask != 0)
        EACH_COMPONENT(c, shape, spread(values->of[c], shape, chunk, get(memory, shape.size, c)));
}

/* `zero` is where index 0 would be. Returns whether the lanes of each chunk are consecutive or
 * equal. */
LW_INLINE bool access_rows(const struct lw_wave *wave, struct shape shape,
                           const struct values *values, const struct lw_survey *survey,
                           unsigned char *zero, uint64_t scale, bool is_dense)
{
    uint64_t bytes = shape.size * shape.components;
    if (survey->stride * scale == bytes) {
        /* One run across the wave is most likely a stream, which later waves go on with. Separate
         * rows are most likely a tile, and later groups take the tiles beside it. */
        bool is_stream = survey->range == (LW_WAVE_LANES - 1) * (uint64_t)survey->stride;
        size_t ahead =
            is_stream ? WAVES_AHEAD * LW_WAVE_LANES * bytes : TILES_AHEAD * LW_CHUNK * bytes;
        LW_EACH_CHUNK (chunk, wave) {
            unsigned char *memory = zero + survey->origins[chunk / LW_CHUNK] * scale;
            for (size_t line = 0; line < LW_CHUNK * bytes; line += CACHE_LINE)
                __builtin_prefetch(memory + ahead + line);
            transfer_row(values, shape, chunk,
                         is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk), memory);
        }
        return true;
    }
    if (survey->stride != 0)
        return false;
    LW_EACH_CHUNK (chunk, wave)
        transfer_same(values, shape, chunk,
                      is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk),
                      zero + survey->origins[chunk / LW_CHUNK] * scale);
    return true;
}

/* Runs the statement for each active lane, in order. */
#define EACH_ACTIVE(lane, wave, statement)                                     \
    do {                                                                       \
        if ((wave)->is_dense)                                                  \
            LW_EACH_CHUNK (chunk, wave) {                                      \
                _Pragma("GCC unroll 16") for (size_t i = 0; i < LW_CHUNK; i++) \
                {                                                              \
                    size_t lane = chunk + i;                                   \
                    statement;                                                 \
                }                                                              \
            }                                                                  \
        else                                                                   \
            LW_EACH_LANE (lane, (wave)->active)                                \
                statement;                                                     \
    } while (0)

LW_INLINE void access_scattered(const struct lw_wave *wave, struct shape shape,
                                const struct values *values, const void *index, bool is_wide,
                                unsigned char *zero, uint64_t scale)
{
    EACH_ACTIVE(lane, wave,
                transfer(values, shape, lane, zero + lw_index_at(index, is_wide, lane) * scale, 0));
}

/* Eight bytes are two words, in two rows. */
LW_INLINE void transfer_private(const struct lw_wave *wave, struct shape shape, void *values,
                                size_t lane, uint64_t offset)
{
    struct shape word = {shape.is_store, shape.size == 8 ? 4 : shape.size, 1};
    for (size_t n = 0, words = element_size(shape) / 4; n < words; n++)
        move(values, word, lane * words + n, lw_private_byte(wave, lane, offset + 4 * n), 0);
}

LW_INLINE void access_private(const struct lw_step *step, const struct lw_wave *wave,
                              struct shape shape, const struct values *values,
                              const struct lw_survey *survey, uint64_t start)
{
    struct lw_access access = step->instruction.detail.access;
    const void *index = lw_operand(step, wave, LW_INDEX);
    uint64_t zero = start - survey->lowest * access.scale;
    if (survey->range == 0 && shape.size == 4) {
        unsigned char *row = lw_private_byte(wave, 0, start);
        LW_EACH_CHUNK (chunk, wave)
            transfer_row(values, shape, chunk,
                         shape.is_store ? lw_chunk_mask(&wave->active, chunk) : LW_WHOLE_CHUNK,
                         row + 4 * chunk);
    } else if (survey->range == 0) {
        EACH_ACTIVE(lane, wave, transfer_private(wave, shape, values->of[0], lane, start));
    } else {
        LW_EACH_LANE (lane, wave->active)
            transfer_private(wave, shape, values->of[0], lane,
                             zero + lw_index_at(index, access.index == LW_INDEX_64, lane) *
                                        access.scale);
    }
}

LW_INLINE struct values values_of(const struct lw_step *step, struct lw_wave *wave,
                                  struct shape shape)
{
    struct values values;
    EACH_COMPONENT(c, shape,
                   values.of[c] = shape.is_store
                                      ? (void *)lw_operand(step, wave, LW_VALUE + c)
                                      : (char *)lw_result(step, wave) +
                                            (size_t)c * LW_WAVE_LANES * element_size(shape));
    return values;
}

/* The survey may have been taken before a guard turned off the lanes that are out of bounds. */
static const struct lw_survey *check(const struct lw_step *step, const struct lw_wave *wave,
                                     unsigned bytes, struct lw_survey *fresh, struct lw_span *span)
{
    enum lw_index kind = step->instruction.detail.access.index;
    if (lw_check_span(step, wave, lw_survey_of(step, wave), bytes, span))
        return lw_survey_of(step, wave);
    if (kind == LW_NO_INDEX)
        return NULL;
    LW_FOR_ISA(lw_survey)(wave, lw_operand(step, wave, LW_INDEX),
                          kind == LW_INDEX_64 ? LW_64 : LW_32, fresh);
    return lw_check_span(step, wave, fresh, bytes, span) ? fresh : NULL;
}

LW_INLINE void access_any(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    struct lw_survey fresh;
    struct lw_span span;
    const struct lw_survey *survey =
        check(step, wave, shape.size * shape.components, &fresh, &span);
    if (!survey || (!span.region->host && shape.components > 1)) {
        (shape.is_store ? lw_store_lanes : lw_load_lanes)(step, wave);
        return;
    }
    struct values values = values_of(step, wave, shape);
    alignas(CACHE_LINE) uint64_t uniform[LW_WAVE_LANES];
    if (shape.is_store && !lw_is_varying(step, LW_VALUE)) {
        LW_EACH_CHUNK (chunk, wave)
            spread(uniform, shape, chunk, get(values.of[0], element_size(shape), 0));
        values.of[0] = uniform;
    }
    if (!span.region->host) {
        access_private(step, wave, shape, &values, survey, span.region->offset + span.start);
        return;
    }

    struct lw_access access = step->instruction.detail.access;
    unsigned char *zero = lw_span_zero(step, survey, span);
    const void *index = lw_operand(step, wave, LW_INDEX);
    if (shape.components == 1 &&
        access_rows(wave, shape, &values, survey, zero, access.scale, false))
        return;
    if (access.index == LW_INDEX_64)
        access_scattered(wave, shape, &values, index, true, zero, access.scale);
    else if (access.scale == shape.size && shape.components == 1)
        access_scattered(wave, shape, &values, index, false, zero, shape.size);
    else
        access_scattered(wave, shape, &values, index, false, zero, access.scale);
}

/* The commonest case, kept apart so that it saves few registers. Returns whether it applies. */
LW_INLINE bool access_dense(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    const struct lw_survey *survey = lw_survey_of(step, wave);
    struct lw_span span;
    if (!wave->is_dense || survey->stride == LW_IRREGULAR ||
        (shape.is_store && !lw_is_varying(step, LW_VALUE)) ||
        !lw_check_span(step, wave, survey, shape.size * shape.components, &span) ||
        !span.region->host)
        return false;
    struct values values = values_of(step, wave, shape);
    return access_rows(wave, shape, &values, survey, lw_span_zero(step, survey, span),
                       step->instruction.detail.access.scale, true);
}

/* A load whose operands and result are uniform. */
LW_INLINE void load_once(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    struct lw_span span;
    if (!lw_check_span(step, wave, &(struct lw_survey){0}, shape.size, &span) || !span.region->host)
        lw_load_lanes(step, wave);
    else
        move(lw_result(step, wave), shape, 0, span.region->host + span.start, 0);
}

#define SIZES(EACH, ...) \
    EACH(__VA_ARGS__, 1) EACH(__VA_ARGS__, 2) EACH(__VA_ARGS__, 4) EACH(__VA_ARGS__, 8)
#define SHAPES(EACH)              \
    SIZES(EACH, load, false, 1)   \
    SIZES(EACH, load_2, false, 2) \
    SIZES(EACH, load_4, false, 4) \
    SIZES(EACH, store, true, 1) SIZES(EACH, store_2, true, 2) SIZES(EACH, store_4, true, 4)

#define DEFINE_SHAPE(name, is_store, components, size)                              \
    __attribute__((noinline)) LW_HANDLER(                                           \
        name##_any_##size, access_any,                                              \
        (struct shape){is_store, size, components}) static const struct lw_step     \
        *name##_of_##size(const struct lw_step *step, struct lw_wave *wave)         \
    {                                                                               \
        return access_dense(step, wave, (struct shape){is_store, size, components}) \
                   ? step + 1                                                       \
                   : name##_any_##size(step, wave);                                 \
    }
#define DEFINE_ONCE(name, size) LW_HANDLER(name##_##size, name, (struct shape){false, size, 1})
SHAPES(DEFINE_SHAPE)
SIZES(DEFINE_ONCE, load_once)

lw_handler *LW_FOR_ISA(lw_bind_access)(const struct lw_instruction *instruction)
{
#define LIST_SHAPE(name, is_store, components, size) [LW_OP_##name][size] = name##_of_##size,
#define LIST_ONCE(name, size) [size] = name##_##size,
    static lw_handler *const handlers[LW_OP_store_4 + 1][8 + 1] = {SHAPES(LIST_SHAPE)};
    static lw_handler *const once[] = {SIZES(LIST_ONCE, load_once)};
    if (instruction->opcode < LW_OP_load || instruction->opcode > LW_OP_store_4)
        return NULL;
    unsigned size = instruction->detail.access.size;
    return instruction->opcode == LW_OP_load && !instruction->varying
               ? once[size]
               : handlers[instruction->opcode][size];
}
