/* Loads and stores that lw_check_span passes, which then need no check for each lane. Consecutive
 * and equal indices need no gather either. The rest go to lw_load_lanes and lw_store_lanes, which
 * report faults. */
#include "sim/handlers/handlers.h"
#include "sim/simd/memory/gather.h"
#include "sim/simd/memory/packing.h"

LW_INLINE struct rows rows_at(const struct lw_step *step, struct lw_wave *wave,
                              const struct lw_places *places)
{
    return rows_of(step, wave, places->survey->origins, places->survey->lowest, places->span,
                   places->scale);
}

/* Between the registers and an array of whole vectors, one for each lane. */
LW_INLINE void transpose(const struct lw_wave *wave, struct shape shape,
                         const struct values *values, unsigned char *vectors)
{
    LW_EACH_CHUNK (chunk, wave)
        transfer_row(values, shape, chunk, LW_WHOLE_CHUNK,
                     vectors + chunk * shape.size * shape.components);
}

LW_INLINE bool pick(const struct lw_wave *wave, struct shape shape, const struct values *values,
                    const struct lw_places *places)
{
    unsigned picked = 0;
    while (!shape.is_store && shape.size <= 4 && places->survey->reach <= LW_LONGEST_REACH &&
           picked < shape.components &&
           LW_FOR_ISA(lw_pick)(wave, values->of[picked], places, picked * shape.size, shape.size))
        picked++;
    return picked > 0;
}

/* A load may as well serve the lanes that have gone off since the survey. */
LW_INLINE bool comb(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                    void *slots, const struct lw_places *places)
{
    const struct lw_survey *survey = places->survey;
    if (survey->stride == LW_IRREGULAR || !(shape.is_store ? wave->is_dense : survey->is_dense))
        return false;
    struct rows rows = rows_at(step, wave, places);
    return LW_FOR_ISA(lw_comb)(wave, slots, &rows, survey->stride * places->scale,
                               shape.size * shape.components, shape.is_store);
}

LW_INLINE void access_scattered(const struct lw_step *step, struct lw_wave *wave,
                                struct shape shape, const struct values *values,
                                const struct lw_places *places)
{
    alignas(CACHE_LINE) uint32_t offsets[LW_WAVE_LANES];
    alignas(CACHE_LINE) unsigned char vectors[LW_WAVE_LANES * LW_MAX_COMPONENTS * 8];
    bool is_vector = shape.components > 1;
    void *slots = is_vector ? vectors : values->of[0];
    if (is_vector && shape.is_store)
        transpose(wave, shape, values, vectors);
    if (!comb(step, wave, shape, slots, places)) {
        if (pick(wave, shape, values, places))
            return;
        unsigned char *lowest = places->span.region->host + places->span.start;
        LW_FOR_ISA(lw_find_offsets)(wave, places, offsets);
        if (shape.is_store)
            LW_FOR_ISA(lw_scatter)(wave, slots, lowest, offsets, shape.size * shape.components);
        else
            LW_FOR_ISA(lw_gather)(wave, slots, lowest, offsets, shape.size * shape.components);
    }
    if (is_vector && !shape.is_store)
        transpose(wave, shape, values, vectors);
}

LW_INLINE void access_host(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                           const struct values *values, const struct lw_places *places)
{
    struct packing packing;
    struct values words = pack(wave, shape, values, &packing);
    const struct lw_survey *survey = places->survey;
    if (survey->stride * places->scale == shape.size * shape.components)
        access_rows(wave, packed(shape), &words, rows_at(step, wave, places), true);
    else if (survey->stride == 0)
        access_rows(wave, packed(shape), &words, rows_at(step, wave, places), false);
    else
        access_scattered(step, wave, packed(shape), &words, places);
    unpack(wave, shape, values, &packing);
}

/* `start` is the offset of the lowest index. Eight bytes are two words, in two rows. */
LW_INLINE void access_private_lanes(const struct lw_wave *wave, struct shape shape, void *values,
                                    const struct lw_places *places, uint32_t start)
{
    alignas(CACHE_LINE) uint32_t offsets[LW_WAVE_LANES], halves[2][LW_WAVE_LANES];
    uint32_t pitch = wave->private_pitch;
    LW_FOR_ISA(lw_find_offsets)(wave, places, offsets);
    LW_EACH_CHUNK (chunk, wave)
        LW_ACROSS_CHUNK (i) {
            uint32_t offset = start + offsets[chunk + i];
            offsets[chunk + i] =
                offset / 4 * pitch + ((uint32_t)chunk + lw_iota[i]) * 4 + offset % 4;
        }

    bool is_wide = shape.size == 8;
    struct values words = {{halves[0], halves[1]}};
    if (is_wide && shape.is_store)
        transpose(wave, (struct shape){false, 4, 2}, &words, values);
    for (unsigned n = 0; n <= is_wide; n++) {
        void *slots = is_wide ? halves[n] : values;
        unsigned char *base = wave->private_memory + (size_t)n * pitch;
        if (shape.is_store)
            LW_FOR_ISA(lw_scatter)(wave, slots, base, offsets, shape.size >> is_wide);
        else
            LW_FOR_ISA(lw_gather)(wave, slots, base, offsets, shape.size >> is_wide);
    }
    if (is_wide && !shape.is_store)
        transpose(wave, (struct shape){true, 4, 2}, &words, values);
}

/* For lanes that are in different regions. Returns false, having done nothing, unless each is in
 * order and in the host's memory. */
LW_INLINE bool access_apart(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    unsigned char *places[LW_WAVE_LANES];
    if (!lw_find_each(step, wave, shape.size * shape.components, places))
        return false;
    struct values values = values_of(step, wave, shape);
    size_t last = !shape.is_store || lw_is_varying(step, LW_VALUE) ? LW_WAVE_LANES - 1 : 0;
    LW_EACH_LANE (lane, wave->active)
        transfer(&values, shape, lane & last, places[lane], 0);
    return true;
}

/* With a stride, the ends of each chunk's lanes tell their range. */
static void narrow_survey(const struct lw_wave *wave, const struct lw_survey *survey,
                          struct lw_survey *narrow)
{
    int64_t lowest = INT64_MAX, highest = INT64_MIN;
    LW_EACH_CHUNK (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        if (!mask)
            continue;
        int64_t low = survey->origins[chunk / LW_CHUNK] + __builtin_ctz(mask) * survey->stride;
        int64_t high =
            survey->origins[chunk / LW_CHUNK] + (31 - __builtin_clz(mask)) * survey->stride;
        lowest = low < lowest ? low : lowest;
        highest = high > highest ? high : highest;
    }
    *narrow = *survey;
    narrow->is_dense = wave->is_dense;
    narrow->lowest = lowest;
    narrow->range = highest - lowest;
    LW_EACH_CHUNK (chunk, wave)
        if (!lw_chunk_mask(&wave->active, chunk))
            narrow->origins[chunk / LW_CHUNK] = lowest;
}

/* The survey may have been taken before a guard turned off the lanes that are out of bounds. */
static const struct lw_survey *survey_afresh(const struct lw_step *step, const struct lw_wave *wave,
                                             struct lw_survey *fresh)
{
    if (!lw_is_varying(step, LW_INDEX))
        return NULL;
    if ((uint64_t)lw_survey_of(step, wave)->stride < LW_IRREGULAR)
        narrow_survey(wave, lw_survey_of(step, wave), fresh);
    else
        LW_FOR_ISA(lw_survey)(wave, lw_operand(step, wave, LW_INDEX),
                              step->instruction.detail.access.index == LW_INDEX_64 ? LW_64 : LW_32,
                              fresh);
    return fresh;
}

LW_INLINE void access_any(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    struct lw_survey fresh;
    struct lw_span span;
    const struct lw_survey *survey = lw_survey_of(step, wave);
    while (survey && !lw_check_span(step, wave, survey, shape.size * shape.components, &span))
        survey = survey == &fresh ? NULL : survey_afresh(step, wave, &fresh);
    struct lw_access access = step->instruction.detail.access;
    if (!survey || (!span.region->host && shape.components > 1) ||
        survey->range * access.scale > UINT32_MAX) {
        if (!access_apart(step, wave, shape))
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
    struct lw_places places = {survey, lw_operand(step, wave, LW_INDEX),
                               access.index == LW_INDEX_64, access.scale, span};
    if (span.region->host) {
        access_host(step, wave, shape, &values, &places);
    } else if (survey->range == 0) {
        access_private_row(wave, shape, values.of[0], span, false);
    } else {
        access_private_lanes(wave, shape, values.of[0], &places, span.region->offset + span.start);
    }
}

/* A load whose operands and result are uniform. */
static const struct lw_step *load_once(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_span span;
    unsigned size = step->instruction.detail.access.size;
    if (lw_check_span(step, wave, lw_survey_of(step, wave), size, &span) && span.region->host)
        lw_write(step, wave, step->instruction.type, 0,
                 get(span.region->host + span.start, size, 0));
    else
        lw_load_lanes(step, wave);
    return lw_go_on(step + 1, wave);
}

#define SHAPES(EACH)              \
    SIZES(EACH, load, false, 1)   \
    SIZES(EACH, load_2, false, 2) \
    SIZES(EACH, load_4, false, 4) \
    SIZES(EACH, store, true, 1) SIZES(EACH, store_2, true, 2) SIZES(EACH, store_4, true, 4)

#define DEFINE_SHAPE(name, is_store, components, size) \
    LW_HANDLER(name##_##size, access_any, (struct shape){is_store, size, components})
SHAPES(DEFINE_SHAPE)

lw_handler *LW_FOR_ISA(lw_bind_access)(const struct lw_instruction *instruction)
{
#define LIST_SHAPE(name, is_store, components, size) [LW_OP_##name][size] = name##_##size,
    static lw_handler *const handlers[LW_OP_store_4 + 1][8 + 1] = {SHAPES(LIST_SHAPE)};
    if (instruction->opcode < LW_OP_load || instruction->opcode > LW_OP_store_4)
        return NULL;
    return instruction->opcode == LW_OP_load && !instruction->varying
               ? load_once
               : handlers[instruction->opcode][instruction->detail.access.size];
}
