/* `lead` handlers for the commonest loads and stores: of one element of a known array, where the
 * lanes are consecutive, all at one place, or few. Each knows enough to check its access in a few
 * instructions, and leaves anything unusual to the step's `run`. */
#include "sim/simd/chain.h"
#include "sim/simd/memory/rows.h"

/* Always constant. */
struct shortcut {
    struct shape shape;
    enum lw_index kind;
    lw_handler *otherwise;
};

/* Finds the offset of the lowest index in the access's origin, if the access is in order. An
 * unknown origin is a region with no bytes. */
LW_INLINE bool locate(const struct lw_step *step, const struct lw_wave *wave, struct shortcut cut,
                      uint64_t scale, int64_t lowest, uint64_t range, struct lw_span *span)
{
    uint64_t address;
    if (!lw_find_address(lw_addressing_of(step, wave, cut.kind, scale), lowest, range, &address))
        return false;
    span->region = lw_origin_of(step, wave);
    span->start = address - span->region->address;
    return lw_contains(span->region, span->start, range * scale + cut.shape.size) &&
           address % cut.shape.size == 0;
}

/* Returns whether every lane was in order. If not, the first ones can be served again. */
LW_INLINE bool serve_lanes(const struct lw_step *step, struct lw_wave *wave, struct shortcut cut,
                           struct lw_region region, bool is_private)
{
    struct shape shape = cut.shape;
    struct lw_addressing addressing =
        lw_addressing_of(step, wave, cut.kind, step->instruction.detail.access.scale);
    const void *index = lw_operand(step, wave, LW_INDEX);
    void *values = values_of(step, wave, shape).of[0];
    size_t last = !shape.is_store || lw_is_varying(step, LW_VALUE) ? LW_WAVE_LANES - 1 : 0;
    LW_EACH_LANE (lane, wave->active) {
        uint64_t address;
        lw_find_address(addressing, lw_index_at(index, cut.kind == LW_INDEX_64, lane), 0, &address);
        uint64_t offset = address - region.address;
        if (!lw_contains(&region, offset, shape.size) || address % shape.size != 0)
            return false;
        move(values, shape, shape.is_store ? lane & last : lane,
             is_private ? lw_private_byte(wave, lane, region.offset + offset)
                        : region.host + offset,
             0);
    }
    return true;
}

LW_INLINE const struct lw_step *by_lanes(const struct lw_step *step, struct lw_wave *wave,
                                         struct shortcut cut)
{
    const struct lw_region *region = lw_origin_of(step, wave);
    if (lw_is_thin(wave) &&
        (region->host ? serve_lanes(step, wave, cut, *region, false)
                      : cut.shape.size <= 4 && serve_lanes(step, wave, cut, *region, true)))
        return lw_go_on(step + 1, wave);
    return !cut.shape.is_store && lw_is_varying(step, LW_WALK) ? LW_FOR_ISA(lw_walk)(step, wave)
                                                               : step->run(step, wave);
}

/* A uniform value is one chunk that serves for all. Returns whether the value varies. */
LW_INLINE bool find_values(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                           struct values *values, uint64_t copies[LW_CHUNK])
{
    *values = values_of(step, wave, shape);
    if (!shape.is_store || lw_is_varying(step, LW_VALUE))
        return true;
    spread(copies, shape, 0, get(values->of[0], element_size(shape), 0));
    values->of[0] = copies;
    return false;
}

LW_INLINE bool is_in_rows(const struct lw_survey *survey, struct shape shape)
{
    return survey->stride == 1 || (survey->stride == 0 && !shape.is_store);
}

/* In a line, a guard may have turned off just the lanes that would be out of bounds. Otherwise a
 * load may as well serve the lanes that have gone off since the survey. */
LW_INLINE const struct lw_step *some_rows(const struct lw_step *step, struct lw_wave *wave,
                                          struct shortcut cut)
{
    const struct lw_survey *survey = lw_operand(step, wave, LW_SURVEY);
    struct shape shape = cut.shape;
    if (!is_in_rows(survey, shape))
        return cut.otherwise(step, wave);
    int64_t lowest = survey->lowest;
    uint64_t range = survey->range;
    unsigned extra = !shape.is_store && survey->is_dense ? LW_WHOLE_CHUNK : 0;
    if (survey->is_line) {
        unsigned first = lw_first_lane(wave->active);
        lowest = survey->origins[first / LW_CHUNK] + first % LW_CHUNK;
        range = lw_last_lane(wave->active) - first;
        extra = 0;
    }
    struct lw_span span;
    if (!locate(step, wave, cut, shape.size, lowest, range, &span) || !span.region->host)
        return cut.otherwise(step, wave);

    struct rows rows = rows_of(step, wave, survey->origins, lowest, span, shape.size);
    struct values values;
    uint64_t copies[LW_CHUNK];
    bool varies = find_values(step, wave, shape, &values, copies), is_run = survey->stride == 1;
    LW_EACH_CHUNK (chunk, wave)
        access_row(&values, shape, rows, chunk, varies ? chunk : 0,
                   lw_chunk_mask(&wave->active, chunk) | extra, shape.is_store || is_run);
    return lw_go_on(step + 1, wave);
}

LW_INLINE const struct lw_step *load_all(const struct lw_step *step, struct lw_wave *wave,
                                         struct shape shape, struct rows rows, bool is_consecutive)
{
#ifdef LW_HAS_CHAINS
    /* The chain may write over the survey. */
    size_t lanes = sizeof(union lw_strip) / element_size(shape);
    int64_t origins[LW_WAVE_LANES / LW_CHUNK];
    if (lanes < LW_WAVE_LANES && rows.origins)
        rows.origins = memcpy(origins, rows.origins, sizeof origins);
    for (size_t first = wave->first & -lanes & (LW_WAVE_LANES - 1);; first += lanes) {
        union lw_strip strip;
#pragma GCC unroll 8
        for (size_t at = 0; at < lanes; at += LW_CHUNK)
            access_row(&(struct values){{&strip}}, shape, rows, first + at, at, LW_WHOLE_CHUNK,
                       is_consecutive);
        if (lw_is_last_strip(wave, first, lanes))
            return lw_hand_on(step, wave, first, &strip, element_size(shape));
        lw_hand_on(step, wave, first, &strip, element_size(shape));
    }
#else
    struct values values = values_of(step, wave, shape);
    LW_EACH_CHUNK (chunk, wave)
        access_row(&values, shape, rows, chunk, chunk, LW_WHOLE_CHUNK, is_consecutive);
    return lw_go_on(step + 1, wave);
#endif
}

LW_INLINE void store_chunks(const struct lw_wave *wave, struct shape shape,
                            const struct values *values, struct rows rows, bool varies,
                            bool is_full)
{
    LW_EACH_CHUNK_OF_ALL (chunk)
        access_row(values, shape, rows, chunk, chunk * varies,
                   is_full ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk), true);
}

LW_INLINE const struct lw_step *store_all(const struct lw_step *step, struct lw_wave *wave,
                                          struct shape shape, struct rows rows)
{
    struct values values;
    uint64_t copies[LW_CHUNK];
    bool is_full = !masks_freely(shape) || lw_is_full(wave);
    if (find_values(step, wave, shape, &values, copies))
        is_full ? store_chunks(wave, shape, &values, rows, true, true)
                : store_chunks(wave, shape, &values, rows, true, false);
    else
        is_full ? store_chunks(wave, shape, &values, rows, false, true)
                : store_chunks(wave, shape, &values, rows, false, false);
    return lw_go_on(step + 1, wave);
}

/* The index varies, and counts elements. */
LW_INLINE const struct lw_step *all_rows(const struct lw_step *step, struct lw_wave *wave,
                                         struct shortcut cut)
{
    const struct lw_survey *survey = lw_operand(step, wave, LW_SURVEY);
    struct shape shape = cut.shape;
    struct lw_span span;
    if (!(shape.is_store && !masks_freely(shape) ? lw_is_full(wave)
                                                 : survey->is_full && lw_is_wide(wave)) ||
        !is_in_rows(survey, shape) ||
        !locate(step, wave, cut, shape.size, survey->lowest, survey->range, &span) ||
        !span.region->host)
        return cut.otherwise(step, wave);
    if (survey->is_line) {
        struct rows line = rows_of(step, wave, NULL, 0, span, shape.size);
        return shape.is_store ? store_all(step, wave, shape, line)
                              : load_all(step, wave, shape, line, true);
    }
    struct rows rows = rows_of(step, wave, survey->origins, survey->lowest, span, shape.size);
    return shape.is_store        ? store_all(step, wave, shape, rows)
           : survey->stride == 1 ? load_all(step, wave, shape, rows, true)
                                 : load_all(step, wave, shape, rows, false);
}

/* The address is uniform, and the value varies. */
LW_INLINE const struct lw_step *private_row(const struct lw_step *step, struct lw_wave *wave,
                                            struct shortcut cut)
{
    struct lw_span span;
    if (!locate(step, wave, cut, step->instruction.detail.access.scale, 0, 0, &span) ||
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
    if (!locate(step, wave, cut, step->instruction.detail.access.scale, 0, 0, &span) ||
        !span.region->host)
        return step->run(step, wave);
    move(lw_result(step, wave), cut.shape, 0, span.region->host + span.start, 0);
    return lw_go_on(step + 1, wave);
}

#define NAME(name, is_store, kind, size) name##_##is_store##_##kind##_##size
#define DEFINE(name, is_store, kind, size, otherwise)                                        \
    __attribute__((noinline)) static const struct lw_step *NAME(name, is_store, kind, size)( \
        const struct lw_step *step, struct lw_wave *wave)                                    \
    {                                                                                        \
        return name(step, wave,                                                              \
                    (struct shortcut){{is_store, size, 1}, LW_INDEX_##kind, otherwise});     \
    }
#define DEFINE_LAST(name, ...) DEFINE(name, __VA_ARGS__, NULL)
#define DEFINE_BEFORE(name, next, ...) DEFINE(name, __VA_ARGS__, NAME(next, __VA_ARGS__))
#define LIST(name, is_store, kind, size) \
    [is_store][LW_INDEX_##kind][size] = NAME(name, is_store, kind, size),
#define KINDS(EACH, ...) \
    SIZES(EACH, __VA_ARGS__, S32) SIZES(EACH, __VA_ARGS__, U32) SIZES(EACH, __VA_ARGS__, 64)
#define ALL(EACH, ...) KINDS(EACH, __VA_ARGS__, 0) KINDS(EACH, __VA_ARGS__, 1)
ALL(DEFINE_LAST, by_lanes)
ALL(DEFINE_BEFORE, some_rows, by_lanes)
ALL(DEFINE_BEFORE, all_rows, some_rows)
ALL(DEFINE_LAST, private_row)
KINDS(DEFINE_LAST, scalar, 0)

lw_handler *LW_FOR_ISA(lw_bind_shortcut)(const struct lw_instruction *instruction)
{
    typedef lw_handler *const table[2][LW_INDEX_KINDS][8 + 1];
    static table for_rows = {ALL(LIST, all_rows)}, for_fields = {ALL(LIST, by_lanes)},
                 for_private = {ALL(LIST, private_row)}, for_scalars = {KINDS(LIST, scalar, 0)};
    struct lw_access access = instruction->detail.access;
    bool is_store = instruction->opcode == LW_OP_store;
    unsigned varying = instruction->varying;
    if (instruction->opcode == LW_OP_survey && varying & 1)
        return LW_FOR_ISA(lw_survey_if_worthwhile);
    if ((!is_store && instruction->opcode != LW_OP_load) || varying & 1 << LW_REGION ||
        1U << access.alignment_log2 > access.size)
        return NULL;
    bool value_varies = varying & (is_store ? 1 << LW_VALUE : LW_VARYING_RESULT);
    table *shortcuts = !(varying & 1 << LW_INDEX)    ? value_varies ? &for_private : &for_scalars
                       : access.scale == access.size ? &for_rows
                                                     : &for_fields;
    return (*shortcuts)[is_store][access.index == LW_NO_INDEX ? LW_INDEX_U32 : access.index]
                       [access.size];
}
