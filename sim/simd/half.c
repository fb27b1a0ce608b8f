/* Conversions to and from half. A half lives in the low bits of a 32-bit element, and the compiler
 * does its arithmetic in a wider type. */
#include "sim/simd/simd.h"

#include <CL/cl_half.h>

static const struct lw_step *convert_lanes(const struct lw_step *step, struct lw_wave *wave)
{
    static const cl_half_rounding_mode modes[] = {[LW_TO_NEAREST] = CL_HALF_RTE,
                                                  [LW_TO_ZERO] = CL_HALF_RTZ,
                                                  [LW_UPWARD] = CL_HALF_RTP,
                                                  [LW_DOWNWARD] = CL_HALF_RTN};
    cl_half_rounding_mode mode = modes[step->instruction.detail.immediate];
    enum lw_type type = step->instruction.type;
    LW_EACH_LANE (lane, lw_is_varying(step, 0) ? wave->active : 1) {
        uint64_t bits = lw_read(step, wave, 0, type, lane);
        if (step->instruction.opcode == LW_OP_from_half)
            bits = lw_float_bits(cl_half_to_float(bits));
        else if (type == LW_64)
            bits = cl_half_from_double(LW_REINTERPRET(double, uint64_t, bits), mode);
        else
            bits = cl_half_from_float(LW_REINTERPRET(float, uint32_t, bits), mode);
        lw_write(step, wave, LW_32, lane, bits);
    }
    return step + 1;
}

#ifdef __F16C__
LW_INLINE void convert_chunks(const struct lw_step *step, struct lw_wave *wave, bool widens)
{
    const uint32_t *from = lw_operand(step, wave, 0);
    uint32_t *to = lw_result(step, wave);
    for (size_t lane = wave->first, end = wave->end; lane != end; lane += 8) {
        if (widens) {
            const __m128i *words = (const __m128i *)&from[lane];
            _mm256_store_ps((float *)&to[lane],
                            _mm256_cvtph_ps(_mm_packus_epi32(words[0], words[1])));
        } else {
            __m128i halves = _mm256_cvtps_ph(_mm256_load_ps((const float *)&from[lane]),
                                             _MM_FROUND_TO_NEAREST_INT);
            _mm256_store_si256((__m256i *)&to[lane], _mm256_cvtepu16_epi32(halves));
        }
    }
}

LW_HANDLER(widen_chunks, convert_chunks, true)
LW_HANDLER(narrow_chunks, convert_chunks, false)
#endif

lw_handler *LW_FOR_ISA(lw_bind_half)(const struct lw_instruction *instruction)
{
    if (instruction->opcode != LW_OP_from_half && instruction->opcode != LW_OP_to_half)
        return NULL;
#ifdef __F16C__
    if (instruction->varying && instruction->type == LW_32 &&
        instruction->detail.immediate == LW_TO_NEAREST)
        return instruction->opcode == LW_OP_from_half ? widen_chunks : narrow_chunks;
#endif
    return convert_lanes;
}
