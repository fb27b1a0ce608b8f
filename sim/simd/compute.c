/* Handlers for the LW_COMPUTE rows of opcodes.def: one for each row, type and form. The form is the
 * set of varying operands. In form 0 all are uniform, and so is the result. */
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

#define OPERANDS(bits, count)                                              \
    const lw_bits_##bits *a = lw_operand(step, wave, 0),                   \
                         *b = (count) > 1 ? lw_operand(step, wave, 1) : a, \
                         *c = (count) > 2 ? lw_operand(step, wave, 2) : a; \
    lw_bits_##bits a0 = *a, b0 = *b, c0 = *c

#define APPLY(function, lane) \
    function(form & 1 ? a[lane] : a0, form & 2 ? b[lane] : b0, form & 4 ? c[lane] : c0)

#define VALUE_BODY(function, bits, count, traits, type)         \
    OPERANDS(bits, count);                                      \
    type *result = lw_result(step, wave);                       \
    if (form == 0)                                              \
        *result = APPLY(function, 0);                           \
    else if ((traits) & LW_SLOW)                                \
        LW_EACH_CHUNK (chunk, wave)                             \
            LW_ACROSS_CHUNK (i)                                 \
                result[chunk + i] = APPLY(function, chunk + i); \
    else                                                        \
        LW_EACH_CHUNK_UNROLLED (chunk, wave)                    \
            LW_ACROSS_CHUNK (i)                                 \
                result[chunk + i] = APPLY(function, chunk + i);

/* The mask is built in registers: written in pieces, it would stall its reader. */
#define BODY_BOOL(function, bits, count, traits)                   \
    OPERANDS(bits, count);                                         \
    lw_mask *result = lw_result(step, wave);                       \
    struct lw_halves mask = {0};                                   \
    if (form == 0) {                                               \
        *result = -(lw_mask)APPLY(function, 0);                    \
        return;                                                    \
    }                                                              \
    size_t first = wave->first;                                    \
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {                         \
        lw_bits_##bits flags[LW_CHUNK];                            \
        LW_ACROSS_CHUNK (i)                                        \
            flags[i] = -APPLY(function, chunk + i);                \
        lw_add_chunk(&mask, chunk - first, lw_pack_##bits(flags)); \
    }                                                              \
    *result = first ? lw_join_halves(mask) << first : lw_join_halves(mask);

#define BODY_SAME(function, bits, ...) VALUE_BODY(function, bits, __VA_ARGS__, lw_bits_##bits)
#define BODY_32(...) VALUE_BODY(__VA_ARGS__, uint32_t)
#define BODY_64(...) VALUE_BODY(__VA_ARGS__, uint64_t)

#define FORMS_1(EACH, name) EACH(name, 0) EACH(name, 1)
#define FORMS_2(EACH, name) FORMS_1(EACH, name) EACH(name, 2) EACH(name, 3)
#define FORMS_3(EACH, name) \
    FORMS_2(EACH, name) EACH(name, 4) EACH(name, 5) EACH(name, 6) EACH(name, 7)

#define DEFINE_FORM(name, form) LW_HANDLER(name##_form_##form, name, form)
#define DEFINE_FORMS(name, bits, count, traits, body)                                              \
    LW_INLINE void name##_##bits(const struct lw_step *step, struct lw_wave *wave, unsigned form){ \
        body(lw_##name##_##bits, bits, count, traits)} FORMS_##count(DEFINE_FORM, name##_##bits)

#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) \
    DEFINE_FORMS(name, 32, operands, traits, BODY_##result)    \
    DEFINE_FORMS(name, 64, operands, traits, BODY_##result)
#include "sim/bytecode/opcodes.def"

/* Looks at the lanes only if their range straddles an end of the interval. */
LW_INLINE const struct lw_step *within(const struct lw_step *step, struct lw_wave *wave,
                                       enum lw_type type)
{
    const struct lw_survey *survey = lw_operand(step, wave, 3);
    uint64_t count = lw_read(step, wave, 2, type, 0);
    uint64_t low = lw_evaluate(LW_OP_add, type, survey->lowest, lw_read(step, wave, 1, type, 0), 0);
    uint64_t high = lw_evaluate(LW_OP_add, type, low, survey->range, 0);
    if (survey->range == LW_WIDEST_RANGE || high < low || (low < count) != (high < count))
        return (type == LW_64 ? add_ult_64_form_1 : add_ult_32_form_1)(step, wave);
    *(lw_mask *)lw_result(step, wave) = -(lw_mask)(low < count);
    return lw_go_on(step + 1, wave);
}

static const struct lw_step *within_32(const struct lw_step *step, struct lw_wave *wave)
{
    return within(step, wave, LW_32);
}

static const struct lw_step *within_64(const struct lw_step *step, struct lw_wave *wave)
{
    return within(step, wave, LW_64);
}

lw_handler *LW_FOR_ISA(lw_bind_compute)(const struct lw_instruction *instruction)
{
    if (instruction->opcode == LW_OP_within)
        return instruction->type == LW_64 ? within_64 : within_32;
    static lw_handler *const handlers[LW_OPCODE_COUNT][2][8] = {
#define LIST_FORM(name, form) name##_form_##form,
#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression)  \
    [LW_OP_##name] = {{FORMS_##operands(LIST_FORM, name##_32)}, \
                      {FORMS_##operands(LIST_FORM, name##_64)}},
#include "sim/bytecode/opcodes.def"
    };
    return handlers[instruction->opcode][instruction->type == LW_64][instruction->varying & 7];
}
