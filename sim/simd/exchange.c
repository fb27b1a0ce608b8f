/* Ballots and shuffles, within each subgroup of a wave. */
#include "sim/simd/simd.h"

enum { WIDEST = 64 };

/* Each of these is inlined twice: for the default width as a constant, and for any other. */
LW_INLINE void ballot(const struct lw_step *step, struct lw_wave *wave, size_t width)
{
    lw_mask votes = wave->active & lw_read_mask(step, wave, 0);
    uint64_t *result = lw_result(step, wave);
    LW_EACH_SUBGROUP (base, wave) {
        uint64_t bits = lw_subgroup_mask(wave, votes, base);
        for (size_t lane = 0; lane < width; lane++)
            result[base + lane] = bits;
    }
}

/* Returns whether the processor could do it in registers. */
LW_INLINE bool permute(void *result, const void *values, size_t size, const uint32_t *sources,
                       size_t width)
{
#ifdef __AVX512F__
    if (size == 4 && width == 32) {
        __m512i low = _mm512_loadu_si512(values),
                high = _mm512_loadu_si512((const __m512i *)values + 1);
        for (size_t half = 0; half < 2; half++) {
            __m512i source = _mm512_loadu_si512((const __m512i *)sources + half);
            __mmask16 exists = _mm512_cmplt_epu32_mask(source, _mm512_set1_epi32(32));
            _mm512_storeu_si512((__m512i *)result + half,
                                _mm512_maskz_permutex2var_epi32(exists, low, source, high));
        }
        return true;
    }
#endif
    (void)result, (void)values, (void)size, (void)sources, (void)width;
    return false;
}

/* The values are copied first, with 0 for inactive lanes and for one past the last. */
#define DEFINE_SHUFFLE(bits)                                                                       \
    LW_INLINE void shuffle_##bits(const struct lw_step *step, struct lw_wave *wave, size_t width)  \
    {                                                                                              \
        const lw_bits_##bits *operand = lw_operand(step, wave, 0);                                 \
        const uint32_t *sources = lw_operand(step, wave, 1);                                       \
        lw_bits_##bits *result = lw_result(step, wave), values[WIDEST + 1];                        \
        bool values_vary = lw_is_varying(step, 0), sources_vary = lw_is_varying(step, 1);          \
        values[width] = 0;                                                                         \
        LW_EACH_SUBGROUP (base, wave) {                                                            \
            uint64_t active = lw_subgroup_mask(wave, wave->active, base);                          \
            if (values_vary && active == lw_low_lanes(width))                                      \
                memcpy(values, operand + base, width * sizeof *values);                            \
            else                                                                                   \
                for (size_t lane = 0; lane < width; lane++)                                        \
                    values[lane] = operand[values_vary ? base + lane : 0] & -(active >> lane & 1); \
            if (!sources_vary)                                                                     \
                for (size_t lane = 0, source = *sources < width ? *sources : width; lane < width;  \
                     lane++)                                                                       \
                    result[base + lane] = values[source];                                          \
            else if (!permute(result + base, values, sizeof *values, sources + base, width))       \
                for (size_t lane = base; lane < base + width; lane++)                              \
                    result[lane] = values[sources[lane] < width ? sources[lane] : width];          \
        }                                                                                          \
    }
DEFINE_SHUFFLE(32)
DEFINE_SHUFFLE(64)

#define DEFINE_HANDLER(name)                                                                  \
    static const struct lw_step *run_##name(const struct lw_step *step, struct lw_wave *wave) \
    {                                                                                         \
        if (wave->width == LW_DEFAULT_WIDTH)                                                  \
            name(step, wave, LW_DEFAULT_WIDTH);                                               \
        else                                                                                  \
            name(step, wave, wave->width);                                                    \
        return lw_go_on(step + 1, wave);                                                      \
    }
DEFINE_HANDLER(ballot)
DEFINE_HANDLER(shuffle_32)
DEFINE_HANDLER(shuffle_64)

lw_handler *LW_FOR_ISA(lw_bind_exchange)(const struct lw_instruction *instruction)
{
    if (instruction->opcode == LW_OP_shuffle)
        return instruction->type == LW_64 ? run_shuffle_64 : run_shuffle_32;
    return instruction->opcode == LW_OP_ballot ? run_ballot : NULL;
}
