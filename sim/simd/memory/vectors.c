/* `lead` handlers for vectors of 8 and 16 components. Such an access is a row of instructions that
 * have four each. Where the lanes are consecutive, the first does the work of all in one pass. */
#include "sim/simd/memory/packing.h"

LW_INLINE bool access_whole(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    const struct lw_survey *survey = lw_operand(step, wave, LW_SURVEY);
    uint32_t scale = step->instruction.detail.access.scale, bytes = shape.size * shape.components;
    struct lw_span span;
    if (survey->stride * scale != bytes || !wave->is_dense ||
        !lw_check_span(step, wave, survey, bytes, &span) || !span.region->host)
        return false;
    struct rows rows = rows_of(step, wave, survey->origins, survey->lowest, span, scale);
    struct values values = values_of(step, wave, shape);
    struct packing packing;
    struct values words = pack(wave, shape, &values, &packing);
    LW_EACH_CHUNK (chunk, wave)
        access_row(&words, packed(shape), rows, chunk, chunk, LW_WHOLE_CHUNK, true);
    unpack(wave, shape, &values, &packing);
    return true;
}

#define SHAPES(EACH) SIZES(EACH, 0, 8) SIZES(EACH, 0, 16) SIZES(EACH, 1, 8) SIZES(EACH, 1, 16)
#define DEFINE(is_store, components, size)                                          \
    static const struct lw_step *whole_##is_store##_##components##_##size(          \
        const struct lw_step *step, struct lw_wave *wave)                           \
    {                                                                               \
        return access_whole(step, wave, (struct shape){is_store, size, components}) \
                   ? step + (components) / LW_MAX_COMPONENTS                        \
                   : step->run(step, wave);                                         \
    }
#define LIST(is_store, components, size) \
    [is_store][(components) / 16][size] = whole_##is_store##_##components##_##size,
SHAPES(DEFINE)

static bool continues(const struct lw_instruction *first, const struct lw_instruction *next,
                      unsigned bytes)
{
    return next->opcode == first->opcode &&
           memcmp(next->operand, first->operand, LW_VALUE * sizeof *first->operand) == 0 &&
           lw_can_continue(first->detail.access, next->detail.access, bytes) &&
           next->displacement == (int64_t)first->displacement + bytes;
}

/* A kernel does not end with an access, so the search stays within it. */
lw_handler *LW_FOR_ISA(lw_bind_vector)(const struct lw_step *step)
{
    static lw_handler *const handlers[2][2][8 + 1] = {SHAPES(LIST)};
    const struct lw_instruction *first = &step->instruction;
    unsigned size = first->detail.access.size, count = LW_MAX_COMPONENTS;
    if (lw_components(first->opcode) != LW_MAX_COMPONENTS)
        return NULL;
    while (count < LONGEST_VECTOR && continues(first, &(++step)->instruction, count * size))
        count += LW_MAX_COMPONENTS;
    return count < 8 ? NULL : handlers[first->opcode == LW_OP_store_4][count / 16][size];
}
