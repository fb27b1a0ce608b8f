/* The `survey` instruction. The pattern of an index is found at run time, so that it is seen
 * through any arithmetic, and through memory. */
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum { LONGEST_STRIDE = 1 << 20 }; /* too short to wrap round within a chunk */

static const uint32_t iota[LW_CHUNK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Inactive lanes are read as copies of their chunk's first active lane. */
#define DEFINE_SURVEY(bits)                                                                       \
    static void survey_##bits(const struct lw_wave *wave, const int##bits##_t *index,             \
                              struct lw_survey *survey)                                           \
    {                                                                                             \
        unsigned first = lw_first_lane(wave->active), second = (first + 1) % LW_WAVE_LANES;       \
        lw_bits_##bits stride =                                                                   \
            wave->active >> second & 1 ? (lw_bits_##bits)index[second] - index[first] : 1;        \
        int##bits##_t leading = index[first], lows[LW_CHUNK], highs[LW_CHUNK];                    \
        lw_bits_##bits differing[LW_CHUNK], straying[LW_CHUNK];                                   \
        LW_ACROSS_CHUNK (i) {                                                                     \
            lows[i] = highs[i] = leading;                                                         \
            differing[i] = straying[i] = 0;                                                       \
        }                                                                                         \
        LW_EACH_CHUNK (chunk, wave) {                                                             \
            unsigned mask = lw_chunk_mask(&wave->active, chunk);                                  \
            if (mask == 0)                                                                        \
                continue;                                                                         \
            int##bits##_t leader = index[chunk + __builtin_ctz(mask)];                            \
            lw_bits_##bits origin = leader - __builtin_ctz(mask) * stride;                        \
            survey->origins[chunk / LW_CHUNK] =                                                   \
                (uint64_t)leader - __builtin_ctz(mask) * (uint64_t)(int##bits##_t)stride;         \
            LW_ACROSS_CHUNK (i) {                                                                 \
                lw_bits_##bits on = -(lw_bits_##bits)lw_is_on(mask, i);                           \
                int##bits##_t value = leader ^ ((index[chunk + i] ^ leader) & on);                \
                lows[i] = value < lows[i] ? value : lows[i];                                      \
                highs[i] = value > highs[i] ? value : highs[i];                                   \
                differing[i] |= value ^ leading;                                                  \
                straying[i] |= (value ^ (origin + iota[i] * stride)) & on;                        \
            }                                                                                     \
        }                                                                                         \
        int##bits##_t lowest = leading, highest = leading;                                        \
        lw_bits_##bits differences = 0, strays = 0;                                               \
        _Pragma("GCC unroll 0") for (size_t i = 0; i < LW_CHUNK; i++)                             \
        {                                                                                         \
            lowest = lows[i] < lowest ? lows[i] : lowest;                                         \
            highest = highs[i] > highest ? highs[i] : highest;                                    \
            differences |= differing[i];                                                          \
            strays |= straying[i];                                                                \
        }                                                                                         \
        uint64_t range = (uint64_t)highest - lowest;                                              \
        survey->lowest = lowest;                                                                  \
        survey->range = range < LW_WIDEST_RANGE ? range : LW_WIDEST_RANGE;                        \
        survey->differences = differences;                                                        \
        survey->stride = strays == 0 && stride < LONGEST_STRIDE ? (int64_t)stride : LW_IRREGULAR; \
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
