/* Accesses with a short stride, as to a field of records or a channel of pixels.
 *
 * A comb moves a vector's worth of lanes by a few masked loads or stores, its passes. Each pass
 * starts where its lanes fall on bytes of the vector that no other pass uses, and one permutation
 * then puts all of them in order. No byte is touched but the lanes' own. */
#include "sim/simd/memory/gather.h"
#include "sim/simd/memory/rows.h"

#include <stdatomic.h>

#ifdef __AVX512BW__

enum {
    VECTOR = sizeof(__m512i),
    LONGEST_STRIDE = 128, /* in bytes */
    MOST_PASSES = 8,      /* more are no quicker than a lane at a time */
    ZERO = 0x80,          /* in a shuffle of bytes */
};

enum state { UNMADE, BEING_MADE, READY, USELESS };

struct comb {
    /* From memory's order to the lanes', by pairs of bytes and then by bytes; and back, by one. */
    alignas(VECTOR) uint16_t pairs_in[VECTOR / 2];
    uint8_t bytes_in[VECTOR];
    uint16_t pairs_out[VECTOR / 2];
    uint8_t bytes_out[VECTOR];
    struct pass {
        uint64_t mask;
        int64_t start; /* from the lowest of the vector's lanes */
    } passes[MOST_PASSES];
    uint32_t pass_count, bytes;
    uint32_t vectors;    /* in a chunk */
    int32_t first, step; /* where the first starts, from the chunk's origin, and each next */
    _Atomic enum state state;
};

/* Finds a pass for the bytes at `place`. Returns where in the vector they then are, or -1. */
static int64_t seat(struct comb *comb, uint64_t *taken, int64_t place)
{
    uint64_t element = ((uint64_t)1 << comb->bytes) - 1;
    for (struct pass *pass = comb->passes; pass < comb->passes + MOST_PASSES; pass++) {
        if (pass == comb->passes + comb->pass_count)
            comb->passes[comb->pass_count++].start = place - __builtin_ctzll(~*taken);
        int64_t at = place - pass->start;
        if (at < VECTOR && at % comb->bytes == 0 && !(*taken & element << at)) {
            *taken |= element << at;
            pass->mask |= element << at;
            return at;
        }
    }
    return -1;
}

static bool seat_all(struct comb *comb, int32_t stride, unsigned bytes)
{
    unsigned slot = bytes < 4 ? 4 : bytes, lanes = VECTOR / slot;
    uint64_t taken = 0;
    comb->bytes = bytes;
    comb->vectors = LW_CHUNK / lanes;
    comb->step = stride * (int32_t)lanes;
    comb->first = stride < 0 ? -comb->step * (int32_t)(comb->vectors - 1) : 0;
    memset(comb->bytes_in, ZERO, VECTOR);
    for (unsigned n = 0; n < lanes; n++) {
        unsigned lane = stride < 0 ? lanes - 1 - n : n;
        int64_t at = seat(comb, &taken, (int64_t)n * __builtin_abs(stride));
        if (at < 0)
            return false;
        for (unsigned byte = 0; byte < bytes; byte++) {
            unsigned own = lane * slot + byte, seated = at + byte;
            comb->pairs_in[own / 2] = seated / 2;
            comb->bytes_in[own] = own % 16 / 2 * 2 + seated % 2;
            comb->pairs_out[seated / 2] = own / 2;
            comb->bytes_out[seated] = lane;
        }
    }
    return true;
}

/* The first thread to want a comb makes it, and all do without until it is ready. */
__attribute__((noinline)) static void make(struct comb *comb, int32_t stride, unsigned bytes)
{
    enum state state = UNMADE;
    if (atomic_compare_exchange_strong(&comb->state, &state, BEING_MADE))
        comb->state = seat_all(comb, stride, bytes) ? READY : USELESS;
}

enum way { IN, OUT, BYTES_OUT };

/* A masked access that misses the cache holds up all after it, so each has its prefetch. */
LW_INLINE void use(const struct comb *comb, const struct lw_wave *wave, __m512i *slots,
                   struct rows rows, enum way way, unsigned count)
{
    __m512i pairs = _mm512_load_si512(way == IN ? comb->pairs_in : comb->pairs_out);
    __m512i bytes = _mm512_load_si512(way == IN ? comb->bytes_in : comb->bytes_out);
    struct pass passes[MOST_PASSES];
    for (unsigned n = 0; n < count; n++)
        passes[n] = comb->passes[n];
    int64_t vectors = comb->vectors, step = comb->step;
    uintptr_t zero = rows.zero + comb->first;
    slots += wave->first / LW_CHUNK * vectors;
    for (const int64_t *origin = rows.origins + wave->first / LW_CHUNK,
                       *last = rows.origins + wave->end / LW_CHUNK;
         origin != last; origin++) {
        uintptr_t at = zero + *origin * rows.scale;
        const __m512i *end = slots + vectors;
        do {
            __m512i vector = way == IN ? _mm512_setzero_si512() : _mm512_loadu_si512(slots);
            if (way == OUT)
                vector = _mm512_permutexvar_epi16(pairs, vector);
            if (way == BYTES_OUT)
                vector = _mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm512_cvtepi32_epi8(vector)),
                                             bytes);
#pragma GCC unroll 8
            for (unsigned n = 0; n < count; n++) {
                __builtin_prefetch((void *)(at + rows.ahead + passes[n].start));
                if (way == IN)
                    vector = _mm512_mask_loadu_epi8(vector, passes[n].mask,
                                                    (void *)(at + passes[n].start));
                else
                    _mm512_mask_storeu_epi8((void *)(at + passes[n].start), passes[n].mask, vector);
            }
            if (way == IN)
                _mm512_storeu_si512(
                    slots, _mm512_shuffle_epi8(_mm512_permutexvar_epi16(pairs, vector), bytes));
            at += step;
        } while (++slots != end);
    }
}

typedef void user(const struct comb *comb, const struct lw_wave *wave, void *slots,
                  const struct rows *rows);

#define COUNTS(EACH, way) \
    EACH(way, 1)          \
    EACH(way, 2) EACH(way, 3) EACH(way, 4) EACH(way, 5) EACH(way, 6) EACH(way, 7) EACH(way, 8)
#define USES(EACH) COUNTS(EACH, IN) COUNTS(EACH, OUT) COUNTS(EACH, BYTES_OUT)
#define DEFINE(way, count)                                                               \
    static void use_##way##_##count(const struct comb *comb, const struct lw_wave *wave, \
                                    void *slots, const struct rows *rows)                \
    {                                                                                    \
        use(comb, wave, slots, *rows, way, count);                                       \
    }
#define LIST(way, count) [way][count] = use_##way##_##count,
USES(DEFINE)

bool LW_FOR_ISA(lw_comb)(const struct lw_wave *wave, void *slots, const struct rows *rows,
                         int64_t stride, unsigned bytes, bool is_store)
{
    static user *const users[][MOST_PASSES + 1] = {USES(LIST)};
    static struct comb combs[6][2 * LONGEST_STRIDE + 1]; /* by the logarithm of `bytes` */
    if (__builtin_llabs(stride) > LONGEST_STRIDE || __builtin_llabs(stride) < bytes)
        return false;
    struct comb *comb = &combs[__builtin_ctz(bytes)][LONGEST_STRIDE + stride];
    enum state state = comb->state;
    if (state == READY)
        users[!is_store    ? IN
              : bytes == 1 ? BYTES_OUT
                           : OUT][comb->pass_count](comb, wave, slots, rows);
    else if (state == UNMADE)
        make(comb, (int32_t)stride, bytes);
    return state == READY;
}

#else /* narrower instruction sets cannot mask bytes */

bool LW_FOR_ISA(lw_comb)(const struct lw_wave *wave, void *slots, const struct rows *rows,
                         int64_t stride, unsigned bytes, bool is_store)
{
    (void)wave, (void)slots, (void)rows, (void)stride, (void)bytes, (void)is_store;
    return false;
}

#endif
