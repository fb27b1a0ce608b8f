/* The links of chains, and their binding. There are links for the LW_COMPUTE rows that are cheap
 * and keep their width, and for moves: one for each type, and each common way for the operands to
 * come.
 */
#include "sim/simd/chain.h"

#ifdef LW_HAS_CHAINS

/* A form has one of these for each operand, as its decimal digits. The compiler puts a handed
 * operand first where it may. */
enum source { UNIFORM = 1, VARYING, HANDED };

#define FORMS_1(EACH, ...) EACH(300, __VA_ARGS__)
#define FORMS_2(EACH, ...) \
    EACH(310, __VA_ARGS__) \
    EACH(320, __VA_ARGS__) EACH(330, __VA_ARGS__) EACH(130, __VA_ARGS__) EACH(230, __VA_ARGS__)
#define FORMS_3(EACH, ...)                                                                      \
    EACH(311, __VA_ARGS__)                                                                      \
    EACH(312, __VA_ARGS__)                                                                      \
    EACH(321, __VA_ARGS__)                                                                      \
    EACH(322, __VA_ARGS__)                                                                      \
    EACH(213, __VA_ARGS__)                                                                      \
    EACH(223, __VA_ARGS__) EACH(313, __VA_ARGS__) EACH(323, __VA_ARGS__) EACH(331, __VA_ARGS__) \
        EACH(332, __VA_ARGS__)

#define OPERAND(bits, n, name, digit)                                                            \
    const lw_bits_##bits *name = (digit) == HANDED ? in.of_##bits                                \
                                 : (digit) == VARYING                                            \
                                     ? (const lw_bits_##bits *)lw_operand(step, wave, n) + first \
                                     : lw_operand(step, wave, (digit) ? n : 0),                  \
                         name##0 = *name
#define LANE(name, digit, i) ((digit) >= VARYING ? name[i] : name##0)

#define DEFINE_LINK(form, name, bits, operands, traits, body)                    \
    __attribute__((unused)) static const struct lw_step *name##_##bits##_##form( \
        LW_LINK_PARAMETERS)                                                      \
    {                                                                            \
        const unsigned A = (form) / 100, B = (form) / 10 % 10, C = (form) % 10;  \
        union lw_strip in = {{v0, v1, v2, v3, v4, v5, v6, v7}}, out;             \
        OPERAND(bits, 0, a, A);                                                  \
        OPERAND(bits, 1, b, B);                                                  \
        OPERAND(bits, 2, c, C);                                                  \
        body(lw_##name##_##bits, bits)                                           \
    }

#define COMPUTE(function, bits, sign)                                                        \
    _Pragma("omp simd") for (size_t i = 0; i < LW_STRIP_LANES(bits); i++) out.of_##bits[i] = \
        sign function(LANE(a, A, i), LANE(b, B, i), LANE(c, C, i));

#define BODY_SAME(function, bits) \
    COMPUTE(function, bits, +)    \
    return lw_hand_on(step, wave, first, &out, (bits) / 8);
#define BODY_32 BODY_SAME
#define BODY_64 BODY_SAME

/* A mask ends its chain. Its register may be one that the next strip has yet to read. */
LW_INLINE const struct lw_step *end_with_mask(const struct lw_step *step, struct lw_wave *wave,
                                              size_t first, size_t lanes, lw_mask mask)
{
    if (lanes < LW_WAVE_LANES)
        mask = wave->mask_so_far = mask << first | (wave->mask_so_far & lw_low_lanes(first));
    if (first + lanes >= wave->end)
        *(lw_mask *)lw_result(step, wave) = mask;
    return step + 1;
}

#define BODY_BOOL(function, bits)                                        \
    COMPUTE(function, bits, -)                                           \
    lw_mask mask = 0;                                                    \
    EACH_CHUNK_OF_STRIP (chunk, bits)                                    \
        mask |= (lw_mask)lw_pack_##bits(out.of_##bits + chunk) << chunk; \
    return end_with_mask(step, wave, first, LW_STRIP_LANES(bits), mask);

#define EACH_CHUNK_OF_STRIP(chunk, bits) \
    _Pragma("GCC unroll 8") for (size_t chunk = 0; chunk < LW_STRIP_LANES(bits); chunk += LW_CHUNK)

#define BLEND(bits, choice, other, is_varying)                                            \
    (void)c0;                                                                             \
    EACH_CHUNK_OF_STRIP (chunk, bits)                                                     \
        lw_blend_##bits(out.of_##bits + chunk, lw_chunk_mask(choice, first + chunk),      \
                        A == UNIFORM ? &a0 : a + chunk, A != UNIFORM, other, is_varying); \
    return lw_hand_on(step, wave, first, &out, (bits) / 8);
#define BODY_SELECT(function, bits) \
    BLEND(bits, lw_operand(step, wave, 2), B == UNIFORM ? &b0 : b + chunk, B != UNIFORM)
#define BODY_MERGE(function, bits) \
    (void)b0;                      \
    BLEND(bits, &wave->active, (lw_bits_##bits *)lw_result(step, wave) + first + chunk, true)

#define EACH_WIDTH(EACH, name, operands, traits, body)       \
    FORMS_##operands(EACH, name, 32, operands, traits, body) \
        FORMS_##operands(EACH, name, 64, operands, traits, body)

#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) \
    EACH_WIDTH(DEFINE_LINK, name, operands, traits, BODY_##result)
#include "sim/bytecode/opcodes.def"
EACH_WIDTH(DEFINE_LINK, select, 2, 0, BODY_SELECT)
EACH_WIDTH(DEFINE_LINK, merge, 1, 0, BODY_MERGE)

/* The C compiler drops the links that this leaves out. */
#define IS_WANTED(form, traits) \
    (!((traits) & LW_SLOW) && !((traits) & LW_COMMUTES && (form) % 100 == 30 && (form) != 330))
#define LIST_LINK(form, name, bits, operands, traits, body)             \
    if (IS_WANTED(form, traits) && wanted == (form) && width == (bits)) \
        return name##_##bits##_##form;

static lw_link *find_link(unsigned opcode, unsigned width, unsigned wanted)
{
    switch (opcode) {
#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) \
    case LW_OP_##name:                                         \
        EACH_WIDTH(LIST_LINK, name, operands, traits, )        \
        break;
#include "sim/bytecode/opcodes.def"
    case LW_OP_select:
        EACH_WIDTH(LIST_LINK, select, 2, 0, )
        break;
    case LW_OP_merge:
        EACH_WIDTH(LIST_LINK, merge, 1, 0, )
        break;
    default:
        break;
    }
    return NULL;
}

static enum lw_type result_type(const struct lw_instruction *instruction)
{
    return lw_result_type(instruction->opcode, instruction->type);
}

/* Gives a step the link that is handed this register, if there is one. */
static bool link_with(struct lw_step *step, uint32_t carried)
{
    const struct lw_instruction *instruction = &step->instruction;
    unsigned opcode = instruction->opcode, form = 0;
    unsigned count = opcode == LW_OP_select ? 2 : lw_opcodes[opcode].operands;
    for (unsigned n = 0; n < 3; n++)
        form = 10 * form + (n >= count                           ? 0
                            : !lw_is_varying(step, n)            ? UNIFORM
                            : instruction->operand[n] == carried ? HANDED
                                                                 : VARYING);
    if (instruction->type == LW_BOOL ||
        (result_type(instruction) != instruction->type && result_type(instruction) != LW_BOOL))
        return false;
    step->carried = carried;
    step->link = (void (*)(void))find_link(opcode, instruction->type == LW_64 ? 64 : 32, form);
    return step->link != NULL;
}

LW_INLINE const struct lw_step *lead(const struct lw_step *step, struct lw_wave *wave, size_t bytes)
{
    size_t lanes = sizeof(union lw_strip) / bytes;
    if (!lw_fills_strips(wave, lanes))
        return step->run(step, wave);
    const unsigned char *carried = wave->frame + step->carried;
    size_t first = lanes == LW_WAVE_LANES ? 0 : wave->first & -lanes;
    for (; lanes < LW_WAVE_LANES && first + lanes < wave->end; first += lanes)
        lw_call_link(step, wave, first, (const union lw_strip *)(carried + first * bytes));
    return lw_call_link(step, wave, first, (const union lw_strip *)(carried + first * bytes));
}

static const struct lw_step *lead_32(const struct lw_step *step, struct lw_wave *wave)
{
    return lead(step, wave, sizeof(lw_bits_32));
}

static const struct lw_step *lead_64(const struct lw_step *step, struct lw_wave *wave)
{
    return lead(step, wave, sizeof(lw_bits_64));
}

/* Returns whether a step that could hand on its result to the next now does. */
static bool hand_on(struct lw_step *step)
{
    const struct lw_instruction *instruction = &step->instruction;
    bool is_shortcut = instruction->opcode == LW_OP_load && step->lead != step->run &&
                       lw_is_varying(step, LW_INDEX);
    if (!(step->link || is_shortcut) || result_type(instruction) != step[1].instruction.type ||
        !link_with(step + 1, instruction->result))
        return false;
    if (step->link)
        step->lead = instruction->type == LW_64 ? lead_64 : lead_32;
    step->handover = instruction->is_fleeting ? LW_HANDS_ON : LW_WRITES_AND_HANDS_ON;
    return true;
}

void LW_FOR_ISA(lw_bind_chains)(struct lw_step *steps, uint32_t count)
{
    /* A chain is a stack of calls where the C compiler does not turn them into jumps. */
    enum { LONGEST_CHAIN = 64 };
    for (uint32_t i = 1, length = 0; i < count; i++) {
        length = length < LONGEST_CHAIN && hand_on(&steps[i - 1]) ? length + 1 : 0;
        const struct lw_instruction *instruction = &steps[i].instruction;
        for (unsigned n = 0; !steps[i].link && n < lw_opcodes[instruction->opcode].operands; n++)
            if (lw_is_varying(&steps[i], n))
                link_with(&steps[i], instruction->operand[n]);
    }
}

#else

void LW_FOR_ISA(lw_bind_chains)(struct lw_step *steps, uint32_t count)
{
    (void)steps, (void)count;
}

#endif
