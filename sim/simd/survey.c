/* The `survey` instruction. The pattern of an index is found at run time, so that it is seen
 * through any arithmetic, and through memory. */
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum { LONGEST_STRIDE = 1 << 20 }; /* too short to wrap round within a wave */

/* Defines survey_BITS. It guesses a stride from the first two lanes, and looks for strays in a
 * separate pass, which an irregular index leaves at once. */
#define DEFINE_SURVEY(bits)                                                                       \
    LW_INLINE bool find_origins_##bits(const struct lw_wave *wave, const int##bits##_t *index,    \
                                       lw_bits_##bits stride, int64_t *origins)                   \
    {                                                                                             \
        static const lw_bits_##bits iota[LW_CHUNK] = {0, 1, 2,  3,  4,  5,  6,  7,                \
                                                      8, 9, 10, 11, 12, 13, 14, 15};              \
        LW_EACH_CHUNK (chunk, wave) {                                                             \
            unsigned mask = lw_chunk_mask(&wave->active, chunk);                                  \
            unsigned leader = __builtin_ctz(mask | 1 << (LW_CHUNK - 1));                          \
            uint64_t origin = index[chunk + leader] - (uint64_t)leader * stride;                  \
            lw_bits_##bits strays[LW_CHUNK];                                                      \
            LW_ACROSS_CHUNK (i)                                                                   \
                strays[i] = -(lw_bits_##bits)((lw_bits_##bits)index[chunk + i] !=                 \
                                              (lw_bits_##bits)origin + iota[i] * stride);         \
            if (lw_pack_##bits(strays) & mask)                                                    \
                return false;                                                                     \
            origins[chunk / LW_CHUNK] = (int64_t)origin;                                          \
        }                                                                                         \
        return true;                                                                              \
    }                                                                                             \
    static void survey_##bits(const struct lw_wave *wave, const int##bits##_t *index,             \
                              struct lw_survey *survey)                                           \
    {                                                                                             \
        unsigned first = lw_first_lane(wave->active), second = (first + 1) % LW_WAVE_LANES;       \
        lw_bits_##bits stride =                                                                   \
            wave->active >> second & 1 ? (lw_bits_##bits)index[second] - index[first] : 1;        \
        bool is_regular =                                                                         \
            stride < LONGEST_STRIDE && find_origins_##bits(wave, index, stride, survey->origins); \
        survey->stride = is_regular ? (int64_t)stride : LW_IRREGULAR;                             \
                                                                                                  \
        /* Inactive lanes are read as copies of the first active one. */                          \
        int##bits##_t leading = index[first], lows[LW_CHUNK], highs[LW_CHUNK];                    \
        lw_bits_##bits differing[LW_CHUNK];                                                       \
        LW_ACROSS_CHUNK (i) {                                                                     \
            lows[i] = highs[i] = leading;                                                         \
            differing[i] = 0;                                                                     \
        }                                                                                         \
        LW_EACH_CHUNK (chunk, wave) {                                                             \
            unsigned mask = lw_chunk_mask(&wave->active, chunk);                                  \
            LW_ACROSS_CHUNK (i) {                                                                 \
                lw_bits_##bits difference =                                                       \
                    (index[chunk + i] ^ leading) & -(lw_bits_##bits)lw_is_on(mask, i);            \
                int##bits##_t value = leading ^ difference;                                       \
                lows[i] = value < lows[i] ? value : lows[i];                                      \
                highs[i] = value > highs[i] ? value : highs[i];                                   \
                differing[i] |= difference;                                                       \
            }                                                                                     \
        }                                                                                         \
        int##bits##_t lowest = leading, highest = leading;                                        \
        lw_bits_##bits differences = 0;                                                           \
        _Pragma("GCC unroll 0") for (size_t i = 0; i < LW_CHUNK; i++)                             \
        {                                                                                         \
            lowest = lows[i] < lowest ? lows[i] : lowest;                                         \
            highest = highs[i] > highest ? highs[i] : highest;                                    \
            differences |= differing[i];                                                          \
        }                                                                                         \
        uint64_t range = (uint64_t)highest - lowest;                                              \
        survey->lowest = lowest;                                                                  \
        survey->range = range < LW_WIDEST_RANGE ? range : LW_WIDEST_RANGE;                        \
        survey->differences = differences;                                                        \
    }

DEFINE_SURVEY(32)
DEFINE_SURVEY(64)

void LW_FOR_ISA(lw_survey)(const struct lw_wave *wave, const void *index, enum lw_type type,
                           struct lw_survey *survey)
{
    if (type == LW_64)
        survey_64(wave, index, survey);
    else
        survey_32(wave, index, survey);
}

LW_INLINE void run(const struct lw_step *step, struct lw_wave *wave, enum lw_type type)
{
    LW_FOR_ISA(lw_survey)(wave, lw_operand(step, wave, 0), type, lw_result(step, wave));
}

LW_HANDLER(run_32, run, LW_32)
LW_HANDLER(run_64, run, LW_64)

lw_handler *LW_FOR_ISA(lw_bind_survey)(const struct lw_instruction *instruction)
{
    if (instruction->opcode != LW_OP_survey)
        return NULL;
    return instruction->type == LW_64 ? run_64 : run_32;
}
