/* Joins a kernel's steps into chains, and starts them. */
#include "sim/simd/chain.h"

#ifdef LW_HAS_CHAINS

static enum lw_type result_type(const struct lw_instruction *instruction)
{
    return lw_result_type(instruction->opcode, instruction->type);
}

/* Gives a step the link that is handed this register, if there is one. */
static bool link_with(struct lw_step *step, uint32_t carried)
{
    const struct lw_instruction *instruction = &step->instruction;
    unsigned opcode = instruction->opcode;
    enum lw_type type = instruction->type;
    if (opcode != LW_OP_select && opcode != LW_OP_merge && !(lw_opcodes[opcode].traits & LW_FOLDS))
        return false;
    enum lw_source sources[3] = {LW_IS_ABSENT};
    for (unsigned n = 0; n < (opcode == LW_OP_select ? 2 : lw_opcodes[opcode].operands); n++)
        sources[n] = !lw_is_varying(step, n)              ? LW_IS_UNIFORM
                     : instruction->operand[n] == carried ? LW_IS_HANDED
                                                          : LW_IS_VARYING;
    bool keeps_width = result_type(instruction) == type || result_type(instruction) == LW_BOOL;
    step->carried = carried;
    step->link =
        keeps_width ? (void (*)(void))LW_FOR_ISA(lw_find_link)(opcode, type, sources) : NULL;
    return step->link != NULL;
}

/* Whether the active lanes are in enough of their strips for a chain to be the faster. */
LW_INLINE bool fills_strips(const struct lw_wave *wave, size_t lanes)
{
    if (lanes == LW_WAVE_LANES)
        return lw_is_wide(wave);
    return 2 * (wave->end - wave->first) > lw_round_up(wave->end, lanes) - (wave->first & -lanes);
}

LW_INLINE const struct lw_step *lead(const struct lw_step *step, struct lw_wave *wave, size_t bytes)
{
    size_t lanes = sizeof(union lw_strip) / bytes;
    if (!fills_strips(wave, lanes))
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
