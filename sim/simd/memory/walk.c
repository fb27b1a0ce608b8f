/* Where each lane walks along a row of its own, every load would be a gather, and the rows would
 * push each other out of the cache. So a load that is seen to step forward fetches the next bytes
 * of all the rows at once, and keeps them interleaved, as private memory is. The compiler has shown
 * that its index stays the same meanwhile, and that nothing writes its region. */
#include "sim/machine/group.h"
#include "sim/simd/memory/gather.h"
#include "sim/simd/memory/rows.h"

enum {
    WORDS = LW_WALK_BYTES / 4,
    /* Short rows make one stream, which the processor cannot see in the order that they are read.
     */
    SHORT_ROWS = LW_WAVE_LANES * 256,
    LINES_AHEAD = 8, /* at each step */
};

struct walk {
    lw_mask lanes;              /* whose bytes are here */
    uint64_t start;             /* the address from which they were read, for the lowest index */
    uint64_t last;              /* likewise, of the latest load */
    uintptr_t next, end, pitch; /* lines that will be wanted soon, and are not yet asked for */
    alignas(CACHE_LINE) uint32_t rows[WORDS][LW_WAVE_LANES];
};
_Static_assert(sizeof(struct walk) == LW_WALK_REGISTER_BYTES, "a walk fills its register");

static const struct lw_step *start_walk(const struct lw_step *step, struct lw_wave *wave)
{
    struct walk *walk = lw_result(step, wave);
    walk->lanes = walk->start = walk->last = walk->next = walk->end = 0;
    return lw_go_on(step + 1, wave);
}

/* Of short rows, those of the next wave; of long ones, the next line of each. */
static void plan_prefetches(struct walk *walk, const struct lw_places *places)
{
    uintptr_t lowest = (uintptr_t)places->span.region->host + places->span.start;
    uint64_t extent = places->survey->range * places->scale;
    if (extent <= SHORT_ROWS && !walk->end) {
        walk->next = lowest + extent;
        walk->pitch = CACHE_LINE;
    } else if (extent > SHORT_ROWS && places->survey->stride != LW_IRREGULAR &&
               lowest % CACHE_LINE < LW_WALK_BYTES) {
        walk->next = lowest + 2 * CACHE_LINE;
        walk->pitch = __builtin_llabs(places->survey->stride) * places->scale;
    } else {
        return;
    }
    walk->end = walk->next + extent;
}

/* Returns whether all of the bytes are in bounds, and can only be written by way of their region.
 */
__attribute__((noinline)) static bool read_ahead(const struct lw_step *step,
                                                 const struct lw_wave *wave, struct walk *walk)
{
    struct lw_access access = step->instruction.detail.access;
    struct lw_places places = {lw_survey_of(step, wave),
                               lw_operand(step, wave, LW_INDEX),
                               access.index == LW_INDEX_64,
                               access.scale,
                               {0}};
    if (!lw_check_span(step, wave, places.survey, LW_WALK_BYTES, &places.span) ||
        places.span.region->is_aliased || places.survey->range * access.scale > UINT32_MAX)
        return false;
    alignas(CACHE_LINE) uint32_t offsets[LW_WAVE_LANES], words[LW_WAVE_LANES * WORDS];
    LW_FOR_ISA(lw_find_offsets)(wave, &places, offsets);
    LW_FOR_ISA(lw_gather)(wave, words, places.span.region->host + places.span.start, offsets,
                          LW_WALK_BYTES);
    LW_EACH_CHUNK (chunk, wave)
        LW_ACROSS_CHUNK (i) {
#pragma GCC unroll 8
            for (size_t word = 0; word < WORDS; word++)
                walk->rows[word][chunk + i] = words[(chunk + i) * WORDS + word];
        }
    plan_prefetches(walk, &places);
    walk->lanes = wave->active;
    walk->start = walk->last;
    return true;
}

LW_INLINE const struct lw_step *load(const struct lw_step *step, struct lw_wave *wave,
                                     unsigned size)
{
    struct lw_access access = step->instruction.detail.access;
    const struct lw_survey *survey = lw_operand(step, wave, LW_SURVEY);
    struct walk *walk = (struct walk *)lw_operand(step, wave, LW_WALK);
    uint64_t last = walk->last;
    if ((uint64_t)survey->stride * access.scale <= size || survey->range >= LW_WIDEST_RANGE ||
        !lw_find_address(lw_addressing_of(step, wave, access.index, access.scale), survey->lowest,
                         survey->range, &walk->last))
        return step->run(step, wave);

    uint64_t offset = walk->last - walk->start;
    if (offset >= LW_WALK_BYTES || offset % size != 0 || wave->active & ~walk->lanes) {
        if (walk->last - last - 1 >= LW_WALK_BYTES / 4 || !read_ahead(step, wave, walk))
            return step->run(step, wave);
        offset = 0;
    }
    if (walk->next < walk->end) {
        for (size_t line = 0; line < LINES_AHEAD; line++)
            __builtin_prefetch((void *)(walk->next + line * walk->pitch), 0, 2);
        walk->next += LINES_AHEAD * walk->pitch;
    }
    access_word_rows(wave, (struct shape){false, size, 1}, lw_result(step, wave),
                     (unsigned char *)walk->rows, sizeof *walk->rows, offset, true);
    return lw_go_on(step + 1, wave);
}

#define DEFINE(name, size)                                                                       \
    static const struct lw_step *name##_##size(const struct lw_step *step, struct lw_wave *wave) \
    {                                                                                            \
        return name(step, wave, size);                                                           \
    }
SIZES(DEFINE, load)

lw_handler *LW_FOR_ISA(lw_bind_walk)(const struct lw_instruction *instruction)
{
    return instruction->opcode == LW_OP_start_walk ? start_walk : NULL;
}

const struct lw_step *LW_FOR_ISA(lw_walk)(const struct lw_step *step, struct lw_wave *wave)
{
#define LIST(name, size) [size] = name##_##size,
    static lw_handler *const loads[] = {SIZES(LIST, load)};
    return loads[step->instruction.detail.access.size](step, wave);
}
