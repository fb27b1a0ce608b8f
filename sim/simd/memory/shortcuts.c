/* `lead` handlers for the commonest loads and stores: of one element of a known array, where the
 * lanes are consecutive or all at one place. Each knows enough to check its access in a few
 * instructions, and leaves anything unusual to the step's `run`. */
#include "sim/simd/chain.h"
#include "sim/simd/memory/rows.h"

/* Always constant. */
struct shortcut {
    struct shape shape;
    bool is_wide; /* the index */
};

/* Finds the offset of the lowest index in the access's origin, if the access is in order. An
 * unknown origin is a region with no bytes. */
LW_INLINE bool locate(const struct lw_step *step, const struct lw_wave *wave, struct shortcut cut,
                      uint64_t scale, const struct lw_survey *survey, struct lw_span *span)
{
    uint64_t address, extent = survey->range * scale + cut.shape.size;
    if (!lw_find_address(step, wave, cut.is_wide, scale, survey->lowest, survey->range, &address))
        return false;
    span->region = lw_origin_of(step, wave);
    span->start = address - span->region->address;
    return lw_contains(span->region, span->start, extent) && address % cut.shape.size == 0;
}

#ifdef LW_HAS_CHAINS
LW_INLINE const struct lw_step *load_strip(const struct lw_step *step, struct lw_wave *wave,
                                           struct shape shape, struct rows rows, size_t first,
                                           bool is_consecutive)
{
    union lw_strip strip;
#pragma GCC unroll 8
    for (size_t at = 0; at < sizeof strip / element_size(shape); at += LW_CHUNK)
        access_row(&(struct values){{&strip}}, shape, rows, first + at, at, LW_WHOLE_CHUNK,
                   is_consecutive);
    return lw_hand_on(step, wave, first, &strip, element_size(shape));
}
#endif

LW_INLINE const struct lw_step *load_rows(const struct lw_step *step, struct lw_wave *wave,
                                          struct shape shape, struct rows rows, bool is_consecutive)
{
#ifdef LW_HAS_CHAINS
    size_t lanes = sizeof(union lw_strip) / element_size(shape), first = 0;
    if (wave->end - wave->first == LW_WAVE_LANES) {
        /* The chain may write over the survey. */
        int64_t origins[LW_WAVE_LANES / LW_CHUNK];
        if (lanes < LW_WAVE_LANES)
            rows.origins = memcpy(origins, rows.origins, sizeof origins);
        for (; first + lanes < LW_WAVE_LANES; first += lanes)
            load_strip(step, wave, shape, rows, first, is_consecutive);
        return load_strip(step, wave, shape, rows, first, is_consecutive);
    }
#endif
    struct values values = values_of(step, wave, shape);
    LW_EACH_CHUNK_UNROLLED (chunk, wave)
        access_row(&values, shape, rows, chunk, chunk, LW_WHOLE_CHUNK, is_consecutive);
    return lw_go_on(step + 1, wave);
}

/* A uniform value is one chunk that serves for all. */
LW_INLINE const struct lw_step *store_rows(const struct lw_step *step, struct lw_wave *wave,
                                           struct shape shape, struct rows rows, bool varies)
{
    struct values values = values_of(step, wave, shape);
    uint64_t copies[LW_CHUNK];
    if (!varies) {
        spread(copies, shape, 0, get(values.of[0], element_size(shape), 0));
        values.of[0] = copies;
    }
    if (wave->active == ~(lw_mask)0) {
#pragma GCC unroll 8
        for (size_t chunk = 0; chunk < LW_WAVE_LANES; chunk += LW_CHUNK)
            access_row(&values, shape, rows, chunk, chunk * varies, LW_WHOLE_CHUNK, true);
        return lw_go_on(step + 1, wave);
    }
    LW_EACH_CHUNK (chunk, wave)
        access_row(&values, shape, rows, chunk, chunk * varies, lw_chunk_mask(&wave->active, chunk),
                   true);
    return lw_go_on(step + 1, wave);
}

/* The index varies, and counts elements. A load may as well serve the lanes that have gone off
 * since the survey. */
LW_INLINE const struct lw_step *indexed(const struct lw_step *step, struct lw_wave *wave,
                                        struct shortcut cut)
{
    const struct lw_survey *survey = lw_operand(step, wave, LW_SURVEY);
    struct shape shape = cut.shape;
    struct lw_span span;
    if (survey->stride > 1 && !shape.is_store && lw_is_varying(step, LW_WALK))
        return LW_FOR_ISA(lw_walk)(step, wave);
    bool is_in_rows =
        shape.is_store ? survey->stride == 1 : survey->stride <= 1 && survey->is_dense;
    if (!is_in_rows || !locate(step, wave, cut, shape.size, survey, &span) || !span.region->host)
        return step->run(step, wave);
    struct rows rows = rows_of(step, wave, survey, span, shape.size);
    if (shape.is_store)
        return lw_is_varying(step, LW_VALUE) ? store_rows(step, wave, shape, rows, true)
                                             : store_rows(step, wave, shape, rows, false);
    return survey->stride == 1 ? load_rows(step, wave, shape, rows, true)
                               : load_rows(step, wave, shape, rows, false);
}

/* The address is uniform, and the value varies. */
LW_INLINE const struct lw_step *private_row(const struct lw_step *step, struct lw_wave *wave,
                                            struct shortcut cut)
{
    struct lw_span span;
    if (!locate(step, wave, cut, step->instruction.detail.access.scale, &(struct lw_survey){0},
                &span) ||
        span.region->host || (cut.shape.is_store && !wave->is_dense))
        return step->run(step, wave);
    access_private_row(wave, cut.shape, values_of(step, wave, cut.shape).of[0], span, true);
    return lw_go_on(step + 1, wave);
}

/* A load in which nothing varies. There is no such shortcut for a store. */
LW_INLINE const struct lw_step *scalar(const struct lw_step *step, struct lw_wave *wave,
                                       struct shortcut cut)
{
    struct lw_span span;
    if (!locate(step, wave, cut, step->instruction.detail.access.scale, &(struct lw_survey){0},
                &span) ||
        !span.region->host)
        return step->run(step, wave);
    move(lw_result(step, wave), cut.shape, 0, span.region->host + span.start, 0);
    return lw_go_on(step + 1, wave);
}

#define DEFINE(name, is_store, is_wide, size)                                     \
    static const struct lw_step *name##_##is_store##_##is_wide##_##size(          \
        const struct lw_step *step, struct lw_wave *wave)                         \
    {                                                                             \
        return name(step, wave, (struct shortcut){{is_store, size, 1}, is_wide}); \
    }
#define LIST(name, is_store, is_wide, size) \
    [is_store][is_wide][size] = name##_##is_store##_##is_wide##_##size,
#define LOADS(EACH, name) SIZES(EACH, name, 0, 0) SIZES(EACH, name, 0, 1)
#define ALL(EACH, name) LOADS(EACH, name) SIZES(EACH, name, 1, 0) SIZES(EACH, name, 1, 1)
ALL(DEFINE, indexed)
ALL(DEFINE, private_row)
LOADS(DEFINE, scalar)

lw_handler *LW_FOR_ISA(lw_bind_shortcut)(const struct lw_instruction *instruction)
{
    typedef lw_handler *const table[2][2][8 + 1];
    static table for_rows = {ALL(LIST, indexed)}, for_private = {ALL(LIST, private_row)},
                 for_scalars = {LOADS(LIST, scalar)};
    struct lw_access access = instruction->detail.access;
    bool is_store = instruction->opcode == LW_OP_store, is_wide = access.index == LW_INDEX_64;
    unsigned varying = instruction->varying;
    if ((!is_store && instruction->opcode != LW_OP_load) || varying & 1 << LW_REGION ||
        1U << access.alignment_log2 > access.size)
        return NULL;
    if (varying & 1 << LW_INDEX)
        return access.scale == access.size           ? for_rows[is_store][is_wide][access.size]
               : !is_store && varying & 1 << LW_WALK ? LW_FOR_ISA(lw_walk)
                                                     : NULL;
    bool value_varies = varying & (is_store ? 1 << LW_VALUE : LW_VARYING_RESULT);
    return (value_varies ? for_private : for_scalars)[is_store][is_wide][access.size];
}
