/* The links of chains. The LW_COMPUTE rows that are cheap have them, and so do blends: one for each
 * type, and each common way for the operands to come. */
#include "sim/simd/chain.h"

#ifdef LW_HAS_CHAINS

/* The compiler puts a handed operand first, where it may. */
// clang-format off
#define FORMS_1(EACH, ...)                       \
    EACH(HANDED,  ABSENT,  ABSENT,  __VA_ARGS__)
#define FORMS_2(EACH, ...)                       \
    EACH(HANDED,  UNIFORM, ABSENT,  __VA_ARGS__) \
    EACH(HANDED,  VARYING, ABSENT,  __VA_ARGS__) \
    EACH(HANDED,  HANDED,  ABSENT,  __VA_ARGS__) \
    EACH(UNIFORM, HANDED,  ABSENT,  __VA_ARGS__) \
    EACH(VARYING, HANDED,  ABSENT,  __VA_ARGS__)
#define FORMS_3(EACH, ...)                       \
    EACH(HANDED,  UNIFORM, UNIFORM, __VA_ARGS__) \
    EACH(HANDED,  UNIFORM, VARYING, __VA_ARGS__) \
    EACH(HANDED,  UNIFORM, HANDED,  __VA_ARGS__) \
    EACH(HANDED,  VARYING, UNIFORM, __VA_ARGS__) \
    EACH(HANDED,  VARYING, VARYING, __VA_ARGS__) \
    EACH(HANDED,  VARYING, HANDED,  __VA_ARGS__) \
    EACH(HANDED,  HANDED,  UNIFORM, __VA_ARGS__) \
    EACH(HANDED,  HANDED,  VARYING, __VA_ARGS__) \
    EACH(VARYING, UNIFORM, HANDED,  __VA_ARGS__) \
    EACH(VARYING, VARYING, HANDED,  __VA_ARGS__)
#define EACH_LINK(EACH, name, operands, ...)      \
    FORMS_##operands(EACH, name, 32, __VA_ARGS__) \
    FORMS_##operands(EACH, name, 64, __VA_ARGS__)
// clang-format on

#define LINK(A, B, C, name, bits) name##_##bits##_##A##_##B##_##C

/* An operand's element for the first lane of the strip, which starts `skip` bytes into a register.
 */
LW_INLINE const void *find_operand(const struct lw_step *step, const struct lw_wave *wave,
                                   unsigned n, enum lw_source source, const union lw_strip *handed,
                                   size_t skip)
{
    return source == LW_IS_VARYING   ? (const char *)lw_operand(step, wave, n) + skip
           : source == LW_IS_UNIFORM ? lw_operand(step, wave, n)
                                     : handed;
}

/* A body sees the operands as `a`, `b` and `c`, each with a step of 0 or 1, and fills `out`. */
#define DEFINE_LINK(A, B, C, name, bits, body)                                          \
    __attribute__((unused)) static const struct lw_step *LINK(A, B, C, name,            \
                                                              bits)(LW_LINK_PARAMETERS) \
    {                                                                                   \
        first = LW_STRIP_LANES(bits) < LW_WAVE_LANES ? first : 0; /* as a constant */   \
        union lw_strip in = {{v0, v1, v2, v3, v4, v5, v6, v7}}, out;                    \
        OPERAND(a, 0, LW_IS_##A, bits);                                                 \
        OPERAND(b, 1, LW_IS_##B, bits);                                                 \
        OPERAND(c, 2, LW_IS_##C, bits);                                                 \
        body(lw_##name##_##bits, bits)                                                  \
    }
#define OPERAND(name, n, source, bits)                                \
    __attribute__((unused)) const lw_bits_##bits *name =              \
        find_operand(step, wave, n, source, &in, first * (bits) / 8); \
    __attribute__((unused)) const size_t name##_step = (source) > LW_IS_UNIFORM

#define EACH_CHUNK_OF_STRIP(chunk, bits) \
    _Pragma("GCC unroll 8") for (size_t chunk = 0; chunk < LW_STRIP_LANES(bits); chunk += LW_CHUNK)

/* The strip stays in registers only if the vectoriser leaves no loop behind. */
#ifdef __clang__
#define AS_ONE_VECTOR(lanes)                                             \
    PRAGMA(clang loop vectorize(assume_safety) vectorize_width(LW_CHUNK) \
               interleave_count((lanes) / LW_CHUNK) unroll(disable))
#define PRAGMA(words) _Pragma(#words)
#else
#define AS_ONE_VECTOR(lanes) LW_AS_VECTOR
#endif

#define COMPUTE(function, bits)                                                           \
    AS_ONE_VECTOR(LW_STRIP_LANES(bits)) for (size_t i = 0; i < LW_STRIP_LANES(bits); i++) \
    {                                                                                     \
        out.of_##bits[i] = function(a[i * a_step], b[i * b_step], c[i * c_step]);         \
    }

#define BODY_SAME(function, bits) \
    COMPUTE(function, bits)       \
    return lw_hand_on(step, wave, first, &out, (bits) / 8);
#define BODY_32 BODY_SAME
#define BODY_64 BODY_SAME

/* A mask ends its chain. Its register may be one that the next strip has yet to read. */
LW_INLINE const struct lw_step *end_with_mask(const struct lw_step *step, struct lw_wave *wave,
                                              size_t first, size_t lanes, lw_mask mask)
{
    if (lanes < LW_WAVE_LANES)
        mask = wave->mask_so_far = mask << first | (wave->mask_so_far & lw_low_lanes(first));
    if (lw_is_last_strip(wave, first, lanes))
        *(lw_mask *)lw_result(step, wave) = mask;
    return lw_end_strip(step, wave, first, lanes);
}

#define BODY_BOOL(function, bits)                                          \
    COMPUTE(-function, bits)                                               \
    struct lw_halves mask = {0};                                           \
    EACH_CHUNK_OF_STRIP (chunk, bits)                                      \
        lw_add_chunk(&mask, chunk, lw_pack_##bits(out.of_##bits + chunk)); \
    return end_with_mask(step, wave, first, LW_STRIP_LANES(bits), lw_join_halves(mask));

#define BLEND(bits, choice, other, other_step)                                                   \
    EACH_CHUNK_OF_STRIP (chunk, bits)                                                            \
        lw_blend_##bits(out.of_##bits + chunk,                                                   \
                        lw_chunk_mask((const char *)(choice) + first / 8, chunk),                \
                        a + chunk * a_step, a_step, (other) + chunk * (other_step), other_step); \
    return lw_hand_on(step, wave, first, &out, (bits) / 8);
#define BODY_SELECT(function, bits) BLEND(bits, lw_operand(step, wave, 2), b, b_step)
#define BODY_MERGE(function, bits) \
    BLEND(bits, &wave->active, (lw_bits_##bits *)lw_result(step, wave) + first, 1)

#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) \
    EACH_LINK(DEFINE_LINK, name, operands, BODY_##result)
#include "sim/bytecode/opcodes.def"
EACH_LINK(DEFINE_LINK, select, 2, BODY_SELECT)
EACH_LINK(DEFINE_LINK, merge, 1, BODY_MERGE)

/* The C compiler drops the links that can never be offered. */
#define OFFER(A, B, C, name, bits, traits)                                                   \
    if (!((traits) & LW_SLOW) && (LW_IS_##A == LW_IS_HANDED || !((traits) & LW_COMMUTES)) && \
        type == LW_##bits && sources[0] == LW_IS_##A && sources[1] == LW_IS_##B &&           \
        sources[2] == LW_IS_##C)                                                             \
        return LINK(A, B, C, name, bits);
#define OFFER_ALL(name, operands, traits)        \
    case LW_OP_##name:                           \
        EACH_LINK(OFFER, name, operands, traits) \
        return NULL;

lw_link *LW_FOR_ISA(lw_find_link)(unsigned opcode, enum lw_type type,
                                  const enum lw_source sources[3])
{
    switch (opcode) {
#define LW_OPCODE(name, operands, result, traits)
#define LW_COMPUTE(name, operands, result, traits, expression) OFFER_ALL(name, operands, traits)
#include "sim/bytecode/opcodes.def"
        OFFER_ALL(select, 2, 0)
        OFFER_ALL(merge, 1, 0)
    default:
        return NULL;
    }
}

#endif
