/* The `survey` instruction. The pattern of an index is found at run time, so that it is seen
 * through any arithmetic, and through memory. The tests for patterns are passes of their own, which
 * an index that has none leaves at the first chunk. */
#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum {
    LONGEST_STRIDE = 1 << 20, /* too short to wrap round within a wave */
    SHORT_RANGE = 32,
};

/* What the passes are specialised for. Always constant. */
struct lanes {
    bool is_wide; /* the index */
    bool is_dense, is_full;
};

#define EACH_CHUNK(chunk, wave, lanes)                            \
    LW_UNROLL_BETWEEN(chunk, (lanes).is_full ? 0 : (wave)->first, \
                      (lanes).is_full ? LW_WAVE_LANES : (wave)->end)

LW_INLINE unsigned mask_of(const struct lw_wave *wave, size_t chunk, struct lanes lanes)
{
    return lanes.is_dense ? LW_WHOLE_CHUNK : lw_chunk_mask(&wave->active, chunk);
}

LW_INLINE unsigned leader_of(const struct lw_wave *wave, struct lanes lanes)
{
    return lanes.is_full ? 0 : lanes.is_dense ? wave->first : lw_first_lane(wave->active);
}

/* Inactive lanes are read as copies of the first active one. */
#define DEFINE_FIND_RANGE(bits)                                                               \
    LW_INLINE void find_range_##bits(const struct lw_wave *wave, const lw_bits_##bits *index, \
                                     struct lw_survey *survey, struct lanes lanes)            \
    {                                                                                         \
        lw_bits_##bits leading = index[leader_of(wave, lanes)], differing[LW_CHUNK];          \
        int##bits##_t lows[LW_CHUNK], highs[LW_CHUNK];                                        \
        LW_ACROSS_CHUNK (i) {                                                                 \
            lows[i] = highs[i] = leading;                                                     \
            differing[i] = 0;                                                                 \
        }                                                                                     \
        EACH_CHUNK (chunk, wave, lanes) {                                                     \
            lw_bits_##bits values[LW_CHUNK];                                                  \
            if (!lanes.is_dense)                                                              \
                lw_blend_##bits(values, mask_of(wave, chunk, lanes), index + chunk, true,     \
                                &leading, false);                                             \
            LW_ACROSS_CHUNK (i) {                                                             \
                int##bits##_t value = lanes.is_dense ? index[chunk + i] : values[i];          \
                lows[i] = value < lows[i] ? value : lows[i];                                  \
                highs[i] = value > highs[i] ? value : highs[i];                               \
                differing[i] |= value ^ leading;                                              \
            }                                                                                 \
        }                                                                                     \
        int##bits##_t lowest = leading, highest = leading;                                    \
        lw_bits_##bits differences = 0;                                                       \
        _Pragma("GCC unroll 0") for (size_t i = 0; i < LW_CHUNK; i++)                         \
        {                                                                                     \
            lowest = lows[i] < lowest ? lows[i] : lowest;                                     \
            highest = highs[i] > highest ? highs[i] : highest;                                \
            differences |= differing[i];                                                      \
        }                                                                                     \
        uint64_t range = (uint64_t)highest - lowest;                                          \
        survey->lowest = lowest;                                                              \
        survey->range = range < LW_WIDEST_RANGE ? range : LW_WIDEST_RANGE;                    \
        survey->differences = differences;                                                    \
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
LW_INLINE bool is_regular(const struct lw_wave *wave, const void *index, struct lw_survey *survey,
                          struct lanes lanes)
{
    unsigned first = leader_of(wave, lanes), second = (first + 1) % LW_WAVE_LANES;
    int64_t leading = lw_index_at(index, lanes.is_wide, first);
    int64_t stride = lanes.is_dense || wave->active >> second & 1
                         ? lw_index_at(index, lanes.is_wide, second) - leading
                         : 1;
    if (stride >= LONGEST_STRIDE || stride <= (lanes.is_dense ? -LONGEST_STRIDE : -1))
        return false;
    uint64_t reach = __builtin_llabs(stride) * (LW_CHUNK - 1), fall = stride < 0 ? reach : 0;
    uint64_t breaks = stride - 1; /* in the line */
    EACH_CHUNK (chunk, wave, lanes) {
        unsigned mask = mask_of(wave, chunk, lanes);
        unsigned leader = __builtin_ctz(mask | 1 << (LW_CHUNK - 1));
        uint64_t origin =
            lw_index_at(index, lanes.is_wide, chunk + leader) - leader * (uint64_t)stride;
        if (find_strays(index, lanes.is_wide, chunk, origin, stride, 0) & mask)
            return false;
        survey->origins[chunk / LW_CHUNK] = mask ? (int64_t)(origin - fall) : survey->lowest;
        breaks |= mask ? origin - chunk - ((uint64_t)leading - first) : 0;
    }
    survey->stride = stride;
    survey->reach = reach;
    survey->is_line = breaks == 0;
    return true;
}

/* Guesses that the indices of each chunk lie between those of its ends, as they do if they rise or
 * fall. */
LW_INLINE bool is_near(const struct lw_wave *wave, const void *index, struct lw_survey *survey,
                       struct lanes lanes)
{
    uint64_t longest = 0;
    EACH_CHUNK (chunk, wave, lanes) {
        unsigned mask = mask_of(wave, chunk, lanes);
        if (!mask) {
            survey->origins[chunk / LW_CHUNK] = survey->lowest;
            continue;
        }
        int64_t a = lw_index_at(index, lanes.is_wide, chunk + __builtin_ctz(mask));
        int64_t b = lw_index_at(index, lanes.is_wide, chunk + 31 - __builtin_clz(mask));
        int64_t origin = a < b ? a : b;
        uint64_t reach = (a < b ? b : a) - origin;
        if (reach > LW_LONGEST_REACH ||
            find_strays(index, lanes.is_wide, chunk, origin, 0, reach) & mask)
            return false;
        survey->origins[chunk / LW_CHUNK] = origin;
        longest = reach > longest ? reach : longest;
    }
    survey->reach = longest;
    return true;
}

LW_INLINE void give_no_pattern(struct lw_survey *survey)
{
    survey->reach = survey->range;
    for (size_t i = 0; i < LW_WAVE_LANES / LW_CHUNK; i++)
        survey->origins[i] = survey->lowest;
}

LW_INLINE void survey_as(const struct lw_wave *wave, const void *index, struct lw_survey *survey,
                         struct lanes lanes)
{
    if (lanes.is_wide)
        find_range_64(wave, index, survey, lanes);
    else
        find_range_32(wave, index, survey, lanes);
    survey->stride = LW_IRREGULAR;
    survey->is_dense = lanes.is_dense;
    survey->is_full = lanes.is_full;
    survey->is_line = false;
    if (survey->range == LW_WIDEST_RANGE ||
        !(is_regular(wave, index, survey, lanes) ||
          (survey->range >= SHORT_RANGE && is_near(wave, index, survey, lanes))))
        give_no_pattern(survey);
}

typedef void surveyor(const struct lw_wave *wave, const void *index, struct lw_survey *survey);
#define DEFINE_SURVEYOR(name, ...)                                                            \
    static void name(const struct lw_wave *wave, const void *index, struct lw_survey *survey) \
    {                                                                                         \
        survey_as(wave, index, survey, (struct lanes){__VA_ARGS__});                          \
    }
DEFINE_SURVEYOR(sparse_32, false, false, false)
DEFINE_SURVEYOR(dense_32, false, true, false)
DEFINE_SURVEYOR(full_32, false, true, true)
DEFINE_SURVEYOR(sparse_64, true, false, false)
DEFINE_SURVEYOR(dense_64, true, true, false)
DEFINE_SURVEYOR(full_64, true, true, true)

void LW_FOR_ISA(lw_survey)(const struct lw_wave *wave, const void *index, enum lw_type type,
                           struct lw_survey *survey)
{
    static surveyor *const surveyors[2][3] = {{sparse_32, dense_32, full_32},
                                              {sparse_64, dense_64, full_64}};
    surveyors[type == LW_64][wave->is_dense + lw_is_full(wave)](wave, index, survey);
}

LW_INLINE void run(const struct lw_step *step, struct lw_wave *wave, enum lw_type type)
{
    LW_FOR_ISA(lw_survey)(wave, lw_operand(step, wave, 0), type, lw_result(step, wave));
}

/* Covers any indices from 0 to `range`. */
LW_INLINE void assume(const struct lw_step *step, struct lw_wave *wave, uint64_t range)
{
    *(struct lw_survey *)lw_result(step, wave) = (struct lw_survey){
        .range = range, .differences = UINT64_MAX, .stride = LW_IRREGULAR, .reach = range};
}

LW_HANDLER(run_32, run, LW_32)
LW_HANDLER(run_64, run, LW_64)
LW_HANDLER(run_on_bound, assume, lw_read(step, wave, 0, LW_32, 0))
LW_HANDLER(skip, assume, LW_WIDEST_RANGE)

const struct lw_step *LW_FOR_ISA(lw_survey_if_worthwhile)(const struct lw_step *step,
                                                          struct lw_wave *wave)
{
    return (lw_is_thin(wave) ? skip : step->run)(step, wave);
}

lw_handler *LW_FOR_ISA(lw_bind_survey)(const struct lw_instruction *instruction)
{
    if (instruction->opcode != LW_OP_survey)
        return NULL;
    return !(instruction->varying & 1)  ? run_on_bound
           : instruction->type == LW_64 ? run_64
                                        : run_32;
}
