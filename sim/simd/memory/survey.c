/* The `survey` instruction. The pattern of an index is found at run time, so that it is seen
 * through any arithmetic, and through memory. The tests for patterns are passes of their own, which
 * an index that has none leaves at the first chunk. */
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum {
    LONGEST_STRIDE = 1 << 20, /* too short to wrap round within a wave */
    SHORT_RANGE = 32,
};

/* Inactive lanes are read as copies of the first active one. */
#define DEFINE_FIND_RANGE(bits)                                                              \
    LW_INLINE void find_range_##bits(const struct lw_wave *wave, const int##bits##_t *index, \
                                     struct lw_survey *survey, bool is_dense)                \
    {                                                                                        \
        int##bits##_t leading = index[lw_first_lane(wave->active)];                          \
        int##bits##_t lows[LW_CHUNK], highs[LW_CHUNK];                                       \
        lw_bits_##bits differing[LW_CHUNK];                                                  \
        LW_ACROSS_CHUNK (i) {                                                                \
            lows[i] = highs[i] = leading;                                                    \
            differing[i] = 0;                                                                \
        }                                                                                    \
        LW_EACH_CHUNK_UNROLLED (chunk, wave) {                                               \
            unsigned mask = lw_chunk_mask(&wave->active, chunk);                             \
            LW_ACROSS_CHUNK (i) {                                                            \
                lw_bits_##bits is_on = is_dense || lw_is_on(mask, i);                        \
                lw_bits_##bits difference = (index[chunk + i] ^ leading) & -is_on;           \
                int##bits##_t value = leading ^ difference;                                  \
                lows[i] = value < lows[i] ? value : lows[i];                                 \
                highs[i] = value > highs[i] ? value : highs[i];                              \
                differing[i] |= difference;                                                  \
            }                                                                                \
        }                                                                                    \
        int##bits##_t lowest = leading, highest = leading;                                   \
        lw_bits_##bits differences = 0;                                                      \
        _Pragma("GCC unroll 0") for (size_t i = 0; i < LW_CHUNK; i++)                        \
        {                                                                                    \
            lowest = lows[i] < lowest ? lows[i] : lowest;                                    \
            highest = highs[i] > highest ? highs[i] : highest;                               \
            differences |= differing[i];                                                     \
        }                                                                                    \
        uint64_t range = (uint64_t)highest - lowest;                                         \
        survey->lowest = lowest;                                                             \
        survey->range = range < LW_WIDEST_RANGE ? range : LW_WIDEST_RANGE;                   \
        survey->differences = differences;                                                   \
    }

DEFINE_FIND_RANGE(32)
DEFINE_FIND_RANGE(64)

/* The lanes of a chunk whose index is not from `origin` + lane * `stride` to `slack` above that.
 * The range is known to be narrow, so the low halves of wide indices tell. */
LW_INLINE unsigned find_strays(const void *index, bool is_wide, size_t chunk, uint32_t origin,
                               uint32_t stride, uint32_t slack)
{
    uint32_t strays[LW_CHUNK];
    LW_ACROSS_CHUNK (i)
        strays[i] = -(uint32_t)((uint32_t)lw_index_at(index, is_wide, chunk + i) - origin -
                                    lw_iota[i] * stride >
                                slack);
    return lw_pack_32(strays);
}

/* Guesses a stride from the first two lanes. */
LW_INLINE bool is_regular(const struct lw_wave *wave, const void *index, bool is_wide,
                          struct lw_survey *survey, bool is_dense)
{
    unsigned first = is_dense ? wave->first : lw_first_lane(wave->active);
    unsigned second = (first + 1) % LW_WAVE_LANES;
    uint64_t stride = is_dense || wave->active >> second & 1
                          ? lw_index_at(index, is_wide, second) - lw_index_at(index, is_wide, first)
                          : 1;
    if (stride >= LONGEST_STRIDE)
        return false;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        unsigned mask = is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk);
        unsigned leader = __builtin_ctz(mask | 1 << (LW_CHUNK - 1));
        uint64_t origin = lw_index_at(index, is_wide, chunk + leader) - leader * stride;
        if (find_strays(index, is_wide, chunk, origin, stride, 0) & mask)
            return false;
        survey->origins[chunk / LW_CHUNK] = mask ? (int64_t)origin : survey->lowest;
    }
    survey->stride = (int64_t)stride;
    survey->reach = stride * (LW_CHUNK - 1);
    return true;
}

/* Guesses that the indices of each chunk lie between those of its ends, as they do if they rise or
 * fall. */
LW_INLINE bool is_near(const struct lw_wave *wave, const void *index, bool is_wide,
                       struct lw_survey *survey, bool is_dense)
{
    survey->reach = 0;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        unsigned mask = is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk);
        survey->origins[chunk / LW_CHUNK] = survey->lowest;
        if (!mask)
            continue;
        int64_t a = lw_index_at(index, is_wide, chunk + __builtin_ctz(mask));
        int64_t b = lw_index_at(index, is_wide, chunk + 31 - __builtin_clz(mask));
        int64_t origin = a < b ? a : b;
        uint64_t reach = (a < b ? b : a) - origin;
        if (reach > LW_LONGEST_REACH || find_strays(index, is_wide, chunk, origin, 0, reach) & mask)
            return false;
        survey->origins[chunk / LW_CHUNK] = origin;
        survey->reach = reach > survey->reach ? reach : survey->reach;
    }
    return true;
}

LW_INLINE void survey_as(const struct lw_wave *wave, const void *index, bool is_wide,
                         struct lw_survey *survey, bool is_dense)
{
    if (is_wide)
        find_range_64(wave, index, survey, is_dense);
    else
        find_range_32(wave, index, survey, is_dense);
    survey->stride = LW_IRREGULAR;
    survey->is_dense = wave->is_dense;
    if (survey->range < LW_WIDEST_RANGE &&
        (is_regular(wave, index, is_wide, survey, is_dense) ||
         (survey->range >= SHORT_RANGE && is_near(wave, index, is_wide, survey, is_dense))))
        return;
    survey->reach = survey->range;
    for (size_t i = 0; i < LW_WAVE_LANES / LW_CHUNK; i++)
        survey->origins[i] = survey->lowest;
}

void LW_FOR_ISA(lw_survey)(const struct lw_wave *wave, const void *index, enum lw_type type,
                           struct lw_survey *survey)
{
    if (type == LW_64)
        survey_as(wave, index, true, survey, false);
    else if (wave->is_dense)
        survey_as(wave, index, false, survey, true);
    else
        survey_as(wave, index, false, survey, false);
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
