/* Moves the texels of a chunk between memory and colours, in three steps that each vectorise or
 * are plain copies: the texels side by side, their words in rows, and the channels of each row. */
#include "sim/simd/image/chunk.h"

enum { WORDS = LW_MAX_TEXEL_BYTES / 4 };

struct places {
    alignas(64) uint64_t offset[LW_CHUNK]; /* of a texel of the image, for every lane */
    uint32_t is_inside[LW_CHUNK];          /* all zeros or all ones */
    bool are_consecutive;
};

typedef uint32_t row[LW_CHUNK];

/* Returns the lanes that are outside. */
LW_INLINE unsigned locate(const struct lw_image *image, const struct lw_coordinates *at,
                          struct places *places)
{
    LW_ACROSS_CHUNK (i) {
        places->offset[i] = 0;
        places->is_inside[i] = UINT32_MAX;
    }
    for (unsigned d = 0; d < image->dimensions + image->is_array; d++) {
        const uint32_t *index = at->axis[d];
        uint32_t size = image->size[d];
        uint64_t pitch = image->pitch[d];
        LW_ACROSS_CHUNK (i) {
            uint32_t is_inside = -(uint32_t)(index[i] < size);
            places->is_inside[i] &= is_inside;
            places->offset[i] += (index[i] & is_inside) * pitch;
        }
    }
    uint64_t strays[LW_CHUNK], bytes = image->format.bytes;
    LW_ACROSS_CHUNK (i)
        strays[i] = -(uint64_t)(places->offset[i] != places->offset[0] + i * bytes);
    places->are_consecutive = !lw_pack_64(strays);
    return ~lw_pack_32(places->is_inside) & LW_WHOLE_CHUNK;
}

union texels {
    uint8_t bytes[LW_CHUNK * LW_MAX_TEXEL_BYTES];
    uint16_t shorts[LW_CHUNK];
    uint32_t words[LW_CHUNK * WORDS];
};

/* A lane that is outside gets zeros, which decode to the border colour. */
LW_INLINE void gather(const unsigned char *memory, const struct places *places, size_t size,
                      row *words)
{
    alignas(64) union texels texels;
    if (places->are_consecutive)
        memcpy(&texels, memory + places->offset[0], LW_CHUNK * size);
    else
        for (size_t i = 0; i < LW_CHUNK; i++)
            memcpy(&texels.bytes[i * size], memory + places->offset[i], size);
    LW_ACROSS_CHUNK (i)
        for (size_t n = 0; n < (size + 3) / 4; n++)
            words[n][i] = places->is_inside[i] & (size == 1   ? texels.bytes[i]
                                                  : size == 2 ? texels.shorts[i]
                                                              : texels.words[i * (size / 4) + n]);
}

/* Where lanes store to one texel, the last of them wins. */
LW_INLINE void scatter(unsigned char *memory, const struct places *places, size_t size, row *words,
                       unsigned mask)
{
    alignas(64) union texels texels;
    LW_ACROSS_CHUNK (i) {
        if (size == 1)
            texels.bytes[i] = words[0][i];
        if (size == 2)
            texels.shorts[i] = words[0][i];
        for (size_t n = 0; n < size / 4; n++)
            texels.words[i * (size / 4) + n] = words[n][i];
    }
    if (places->are_consecutive && mask == LW_WHOLE_CHUNK)
        memcpy(memory + places->offset[0], &texels, LW_CHUNK * size);
    else
        for (; mask; mask &= mask - 1) {
            size_t i = __builtin_ctz(mask);
            memcpy(memory + places->offset[i], &texels.bytes[i * size], size);
        }
}

#define SIZES(EACH) EACH(1) EACH(2) EACH(4) EACH(8) EACH(16)

LW_INLINE void decode_row(enum lw_encoding encoding, struct lw_channel channel, const row word,
                          row component)
{
#ifdef __F16C__
    if (encoding == LW_HALF) {
        alignas(32) uint16_t halves[LW_CHUNK];
        LW_ACROSS_CHUNK (i)
            halves[i] = word[i] >> channel.shift;
        for (size_t i = 0; i < LW_CHUNK; i += 8)
            _mm256_storeu_ps((float *)&component[i], _mm256_cvtph_ps(*(__m128i *)&halves[i]));
        return;
    }
#endif
    LW_ACROSS_CHUNK (i)
        component[i] = lw_decode(encoding, channel, word[i]);
}

LW_INLINE void encode_row(enum lw_encoding encoding, struct lw_channel channel, const row component,
                          row word)
{
#ifdef __F16C__
    if (encoding == LW_HALF) {
        alignas(32) uint16_t halves[LW_CHUNK];
        for (size_t i = 0; i < LW_CHUNK; i += 8)
            *(__m128i *)&halves[i] = _mm256_cvtps_ph(_mm256_loadu_ps((const float *)&component[i]),
                                                     _MM_FROUND_TO_NEAREST_INT);
        LW_ACROSS_CHUNK (i)
            word[i] |= (uint32_t)halves[i] << channel.shift;
        return;
    }
#endif
    LW_ACROSS_CHUNK (i)
        word[i] |= lw_encode(encoding, channel, component[i]);
}

unsigned lw_load_texels(struct lw_surface surface, const struct lw_coordinates *at,
                        struct lw_colours *colours)
{
    const struct lw_format *format = &surface.image->format;
    struct places places;
    unsigned outside = locate(surface.image, at, &places);
    alignas(64) row words[WORDS];
    switch (format->bytes) {
#define GATHER(size)                                  \
    case size:                                        \
        gather(surface.texels, &places, size, words); \
        break;
        SIZES(GATHER)
    default:
        __builtin_unreachable();
    }

    for (unsigned c = 0; c < LW_COMPONENTS; c++) {
        uint32_t *component = colours->component[c];
        if (format->source[c] < 0) {
            uint32_t absent = c != LW_ALPHA ? 0 : lw_holds_integers(format) ? 1 : lw_float_bits(1);
            LW_ACROSS_CHUNK (i)
                component[i] = absent;
            continue;
        }
        struct lw_channel channel = format->channels[format->source[c]];
        switch (channel.encoding) {
#define DECODE(encoding)                                               \
    case encoding:                                                     \
        decode_row(encoding, channel, words[channel.word], component); \
        break;
            LW_ENCODINGS(DECODE)
        }
    }
    return outside;
}

unsigned lw_store_texels(struct lw_surface surface, const struct lw_coordinates *at,
                         const struct lw_colours *colours, unsigned mask)
{
    const struct lw_format *format = &surface.image->format;
    alignas(64) row words[WORDS] = {0};
    for (unsigned c = 0; c < format->channel_count; c++) {
        struct lw_channel channel = format->channels[c];
        const uint32_t *component = colours->component[channel.component];
        switch (channel.encoding) {
#define ENCODE(encoding)                                               \
    case encoding:                                                     \
        encode_row(encoding, channel, component, words[channel.word]); \
        break;
            LW_ENCODINGS(ENCODE)
        }
    }

    struct places places;
    unsigned outside = locate(surface.image, at, &places);
    switch (format->bytes) {
#define SCATTER(size)                                                   \
    case size:                                                          \
        scatter(surface.texels, &places, size, words, mask & ~outside); \
        break;
        SIZES(SCATTER)
    }
    return outside;
}
