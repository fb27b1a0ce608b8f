/* Instructions that only move bits: between registers, between masks, and from the id tables. */
#include "sim/machine/group.h"
#include "sim/simd/simd.h"

/* Defines blend_BITS, which gives `a` to the lanes of `choice` and `b` to the others, and
 * copy_BITS. Bits 0 and 1 of the form say that `a` and `b` are varying. */
#define DEFINE_MOVES(bits)                                                                     \
    LW_INLINE void blend_##bits(const struct lw_step *step, struct lw_wave *wave,              \
                                const lw_bits_##bits *b, const lw_mask *choice, unsigned form) \
    {                                                                                          \
        const lw_bits_##bits *a = lw_operand(step, wave, 0);                                   \
        lw_bits_##bits *result = lw_result(step, wave), a0 = *a, b0 = *b;                      \
        LW_EACH_CHUNK_UNROLLED (chunk, wave)                                                   \
            lw_blend_##bits(result + chunk, lw_chunk_mask(choice, chunk),                      \
                            form & 1 ? a + chunk : &a0, form & 1, form & 2 ? b + chunk : &b0,  \
                            form & 2);                                                         \
    }                                                                                          \
    LW_INLINE void copy_##bits(const struct lw_step *step, struct lw_wave *wave,               \
                               const lw_bits_##bits *from, bool is_varying)                    \
    {                                                                                          \
        lw_bits_##bits *result = lw_result(step, wave), first = *from;                         \
        LW_EACH_CHUNK_UNROLLED (chunk, wave)                                                   \
            LW_ACROSS_CHUNK (i)                                                                \
                result[chunk + i] = is_varying ? from[chunk + i] : first;                      \
    }                                                                                          \
    DEFINE_SELECT(bits, 0)                                                                     \
    DEFINE_SELECT(bits, 1)                                                                     \
    DEFINE_SELECT(bits, 2)                                                                     \
    DEFINE_SELECT(bits, 3)                                                                     \
    LW_HANDLER(merge_##bits##_0, blend_##bits, lw_result(step, wave), &wave->active, 2)        \
    LW_HANDLER(merge_##bits##_1, blend_##bits, lw_result(step, wave), &wave->active, 3)        \
    LW_HANDLER(copy_##bits##_0, copy_##bits, lw_operand(step, wave, 0), false)                 \
    LW_HANDLER(copy_##bits##_1, copy_##bits, lw_operand(step, wave, 0), true)

#define DEFINE_SELECT(bits, form)                                               \
    LW_HANDLER(select_##bits##_##form, blend_##bits, lw_operand(step, wave, 1), \
               lw_operand(step, wave, 2), form)

DEFINE_MOVES(32)
DEFINE_MOVES(64)

LW_HANDLER(local_id, copy_32,
           wave->group->local_ids[step->instruction.detail.immediate] + wave->first_item, true)

/* Reads a uniform register at the width that it was written, which lets the store forward. */
LW_INLINE void choose_scalar(const struct lw_step *step, struct lw_wave *wave, enum lw_type type,
                             bool is_select)
{
    const void *from = lw_operand(step, wave, is_select && !lw_read_mask(step, wave, 2));
    memcpy(lw_result(step, wave), from, type == LW_64 ? 8 : 4);
}

LW_HANDLER(copy_scalar_32, choose_scalar, LW_32, false)
LW_HANDLER(copy_scalar_64, choose_scalar, LW_64, false)
LW_HANDLER(select_scalar_32, choose_scalar, LW_32, true)
LW_HANDLER(select_scalar_64, choose_scalar, LW_64, true)

LW_INLINE void set_mask(const struct lw_step *step, struct lw_wave *wave, lw_mask value)
{
    *(lw_mask *)lw_result(step, wave) = value;
}

#define MASK(n) lw_read_mask(step, wave, n)
LW_HANDLER(mask_and, set_mask, MASK(0) & MASK(1))
LW_HANDLER(mask_or, set_mask, MASK(0) | MASK(1))
LW_HANDLER(mask_xor, set_mask, MASK(0) ^ MASK(1))
LW_HANDLER(mask_copy, set_mask, MASK(0))
LW_HANDLER(mask_merge, set_mask,
           (MASK(0) & wave->active) | (*(lw_mask *)lw_result(step, wave) & ~wave->active))

lw_handler *LW_FOR_ISA(lw_bind_move)(const struct lw_instruction *instruction)
{
    static lw_handler *const on_masks[LW_OPCODE_COUNT] = {
        [LW_OP_and] = mask_and,   [LW_OP_or] = mask_or,       [LW_OP_xor] = mask_xor,
        [LW_OP_copy] = mask_copy, [LW_OP_merge] = mask_merge,
    };
    static lw_handler *const on_scalars[LW_OPCODE_COUNT][2] = {
        [LW_OP_copy] = {copy_scalar_32, copy_scalar_64},
        [LW_OP_select] = {select_scalar_32, select_scalar_64},
    };
    static lw_handler *const on_lanes[LW_OPCODE_COUNT][2][4] = {
        [LW_OP_local_id] = {{local_id}},
        [LW_OP_copy] = {{copy_32_0, copy_32_1}, {copy_64_0, copy_64_1}},
        [LW_OP_merge] = {{merge_32_0, merge_32_1}, {merge_64_0, merge_64_1}},
        [LW_OP_select] = {{select_32_0, select_32_1, select_32_2, select_32_3},
                          {select_64_0, select_64_1, select_64_2, select_64_3}},
    };
    bool is_wide = instruction->type == LW_64;
    if (instruction->type == LW_BOOL)
        return on_masks[instruction->opcode];
    if (instruction->varying & LW_VARYING_RESULT)
        return on_lanes[instruction->opcode][is_wide][instruction->varying & 3];
    return on_scalars[instruction->opcode][is_wide];
}
