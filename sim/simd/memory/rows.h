/* Moves values between registers and memory a chunk at a time, for the handlers of loads and
 * stores. All of it is specialised by a constant shape. */
#ifndef LW_ROWS_H
#define LW_ROWS_H

#include "sim/machine/span.h"
#include "sim/simd/simd.h"

enum { CACHE_LINE = 64, LONGEST_VECTOR = 16 };

/* What a handler is specialised for. Always constant. */
struct shape {
    bool is_store;
    unsigned size, components;
};

/* The register of each component. */
struct values {
    void *of[LONGEST_VECTOR];
};

typedef uint16_t __attribute__((aligned(1))) unaligned_16;
typedef uint32_t __attribute__((aligned(1))) unaligned_32;
typedef uint64_t __attribute__((aligned(1))) unaligned_64;

LW_INLINE uint64_t get(const void *array, unsigned size, size_t i)
{
    return size == 1   ? ((const uint8_t *)array)[i]
           : size == 2 ? ((const unaligned_16 *)array)[i]
           : size == 4 ? ((const unaligned_32 *)array)[i]
                       : ((const unaligned_64 *)array)[i];
}

LW_INLINE void put(void *array, unsigned size, size_t i, uint64_t value)
{
    if (size == 1)
        ((uint8_t *)array)[i] = value;
    else if (size == 2)
        ((unaligned_16 *)array)[i] = value;
    else if (size == 4)
        ((unaligned_32 *)array)[i] = value;
    else
        ((unaligned_64 *)array)[i] = value;
}

LW_INLINE unsigned element_size(struct shape shape)
{
    return shape.size == 8 ? 8 : 4;
}

/* Runs the statement for each component `c`, unrolled so that the loop around it vectorises. */
#define EACH_COMPONENT(c, shape, statement) \
    _Pragma("GCC unroll 16") for (unsigned c = 0; c < (shape).components; c++) statement

LW_INLINE void spread(void *values, struct shape shape, size_t chunk, uint64_t value)
{
    LW_ACROSS_CHUNK (i)
        put(values, element_size(shape), chunk + i, value);
}

/* Moves one component of a lane between its register and element i of `memory`. */
LW_INLINE void move(void *values, struct shape shape, size_t lane, void *memory, size_t i)
{
    if (shape.is_store)
        put(memory, shape.size, i, get(values, element_size(shape), lane));
    else
        put(values, element_size(shape), lane, get(memory, shape.size, i));
}

/* Moves all of a lane's, to or from vector i of `memory`. */
LW_INLINE void transfer(const struct values *values, struct shape shape, size_t lane, void *memory,
                        size_t i)
{
    EACH_COMPONENT(c, shape, move(values->of[c], shape, lane, memory, i * shape.components + c));
}

/* Whether a row with a mask moves about as quickly as a whole one. */
LW_INLINE bool masks_freely(struct shape shape)
{
#ifdef __AVX512BW__
    return shape.components == 1 && shape.size <= 4;
#else
    (void)shape;
    return false;
#endif
}

/* Compilers make a poor job of masks, and of widening and narrowing. Returns whether this has
 * done it for them. */
LW_INLINE bool transfer_by_hand(uint32_t *lanes, struct shape shape, unsigned mask, void *memory)
{
#ifdef __AVX512BW__
    if (!masks_freely(shape))
        return false;
    if (shape.size == 4 && shape.is_store)
        _mm512_mask_storeu_epi32(memory, mask, _mm512_loadu_si512(lanes));
    else if (shape.size == 4)
        _mm512_storeu_si512(lanes, _mm512_maskz_loadu_epi32(mask, memory));
    else if (shape.is_store && shape.size == 1)
        _mm_mask_storeu_epi8(memory, mask, _mm512_cvtepi32_epi8(_mm512_loadu_si512(lanes)));
    else if (shape.is_store)
        _mm256_mask_storeu_epi16(memory, mask, _mm512_cvtepi32_epi16(_mm512_loadu_si512(lanes)));
    else
        _mm512_storeu_si512(
            lanes, shape.size == 1 ? _mm512_cvtepu8_epi32(_mm_maskz_loadu_epi8(mask, memory))
                                   : _mm512_cvtepu16_epi32(_mm256_maskz_loadu_epi16(mask, memory)));
    return true;
#elif defined __AVX2__
    if (shape.components > 1 || shape.size > 2 || shape.is_store || mask != LW_WHOLE_CHUNK)
        return false;
    for (size_t i = 0; i < LW_CHUNK; i += 8) {
        const void *from = (char *)memory + i * shape.size;
        _mm256_storeu_si256((__m256i *)(lanes + i),
                            shape.size == 1 ? _mm256_cvtepu8_epi32(_mm_loadl_epi64(from))
                                            : _mm256_cvtepu16_epi32(_mm_loadu_si128(from)));
    }
    return true;
#else
    (void)lanes, (void)shape, (void)mask, (void)memory;
    return false;
#endif
}

LW_INLINE void transfer_row(const struct values *values, struct shape shape, size_t chunk,
                            unsigned mask, void *memory)
{
    if (transfer_by_hand((uint32_t *)values->of[0] + chunk, shape, mask, memory))
        return;
    if (mask == LW_WHOLE_CHUNK) {
        LW_ACROSS_CHUNK (i)
            transfer(values, shape, chunk + i, memory, i);
    } else if (shape.components > 1) {
        for (; mask != 0; mask &= mask - 1)
            transfer(values, shape, chunk + __builtin_ctz(mask), memory, __builtin_ctz(mask));
    } else if (mask != 0) {
        LW_ACROSS_CHUNK (i)
            if (lw_is_on(mask, i))
                transfer(values, shape, chunk + i, memory, i);
    }
}

/* Where lanes store to one address, the last of them wins. */
LW_INLINE void transfer_same(const struct values *values, struct shape shape, size_t chunk,
                             unsigned mask, void *memory)
{
    if (mask != 0 && shape.is_store)
        transfer(values, shape, chunk + 31 - __builtin_clz(mask), memory, 0);
    else if (mask != 0)
        EACH_COMPONENT(c, shape, spread(values->of[c], shape, chunk, get(memory, shape.size, c)));
}

/* Chunks whose lanes are consecutive in memory, or are all at one place. */
struct rows {
    const int64_t *origins; /* NULL for a line that starts at index 0 */
    uintptr_t zero;         /* where index 0 would be, which may be outside any object */
    uint64_t scale;
    size_t ahead; /* how far on the bytes are that will be wanted soon */
};

/* An access most likely moves on as it did last time, be that in a loop or from group to group. */
LW_INLINE struct rows rows_of(const struct lw_step *step, struct lw_wave *wave,
                              const int64_t *origins, int64_t lowest, struct lw_span span,
                              uint64_t scale)
{
    uintptr_t start = (uintptr_t)span.region->host + span.start;
    uintptr_t *last = &wave->trails[step->trail], moved = start - *last;
    *last = start;
    return (struct rows){origins, start - lowest * scale, scale, moved};
}

/* Chunk `chunk` of the wave is at `at` in the values. */
LW_INLINE void access_row(const struct values *values, struct shape shape, struct rows rows,
                          size_t chunk, size_t at, unsigned mask, bool is_consecutive)
{
    uintptr_t row =
        rows.zero + (rows.origins ? (size_t)rows.origins[chunk / LW_CHUNK] : chunk) * rows.scale;
    if (!is_consecutive) {
        transfer_same(values, shape, at, mask, (void *)row);
        return;
    }
    /* It is the end of a row that reaches into a new line of the cache. */
    size_t bytes = LW_CHUNK * shape.size * shape.components;
    bool ends_line = (at / LW_CHUNK + 1) * bytes % CACHE_LINE == 0;
    for (size_t line = 0; ends_line && line < bytes; line += CACHE_LINE)
        __builtin_prefetch((void *)(row + rows.ahead + bytes - 1 - line));
    transfer_row(values, shape, at, mask, (void *)row);
}

LW_INLINE void access_rows(const struct lw_wave *wave, struct shape shape,
                           const struct values *values, struct rows rows, bool is_consecutive)
{
    LW_EACH_CHUNK (chunk, wave)
        access_row(values, shape, rows, chunk, chunk, lw_chunk_mask(&wave->active, chunk),
                   is_consecutive);
}

/* An element that is at one offset in all lanes, of memory that is interleaved as private memory
 * is: part of a row of words, or one or two whole rows. */
LW_INLINE void access_word_rows(const struct lw_wave *wave, struct shape shape, void *values,
                                unsigned char *rows, size_t pitch, uint64_t offset, bool is_dense)
{
    uint32_t *low = (uint32_t *)(rows + offset / 4 * pitch), *high = low + pitch / 4;
    unsigned shift = shape.size < 4 ? offset % 4 * 8 : 0, size = element_size(shape);
    uint32_t field = shape.size < 4 ? ((1U << 8 * shape.size) - 1) << shift : UINT32_MAX;
    LW_EACH_CHUNK_UNROLLED (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        LW_ACROSS_CHUNK (i) {
            size_t lane = chunk + i;
            uint32_t written = field & -(uint32_t)(is_dense || lw_is_on(mask, i));
            if (!shape.is_store) {
                put(values, size, lane,
                    (low[lane] & field) >> shift | (size == 8 ? (uint64_t)high[lane] << 32 : 0));
                continue;
            }
            low[lane] ^= (low[lane] ^ (uint32_t)get(values, size, lane) << shift) & written;
            if (size == 8)
                high[lane] ^= (high[lane] ^ get(values, size, lane) >> 32) & written;
        }
    }
}

LW_INLINE void access_private_row(const struct lw_wave *wave, struct shape shape, void *values,
                                  struct lw_span span, bool is_dense)
{
    access_word_rows(wave, shape, values, wave->private_memory, wave->private_pitch,
                     span.region->offset + span.start, is_dense);
}

/* More components than an instruction can have are those of the instructions that follow. */
LW_INLINE void *register_of(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                            size_t component)
{
    step += component / LW_MAX_COMPONENTS;
    component %= LW_MAX_COMPONENTS;
    return shape.is_store
               ? (void *)lw_operand(step, wave, LW_VALUE + component)
               : (char *)lw_result(step, wave) + component * LW_WAVE_LANES * element_size(shape);
}

LW_INLINE struct values values_of(const struct lw_step *step, struct lw_wave *wave,
                                  struct shape shape)
{
    struct values values;
    EACH_COMPONENT(c, shape, values.of[c] = register_of(step, wave, shape, c));
    return values;
}

#define SIZES(EACH, ...) \
    EACH(__VA_ARGS__, 1) EACH(__VA_ARGS__, 2) EACH(__VA_ARGS__, 4) EACH(__VA_ARGS__, 8)

#endif
