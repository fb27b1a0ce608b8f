/* Image formats: which channels a texel has, and how each is stored. A texel is read as up to four
 * little-endian 32-bit words, and no channel straddles two of them. */
#ifndef LW_FORMAT_H
#define LW_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LW_COMPONENTS = 4, /* of a colour: red, green, blue, alpha */
    LW_ALPHA = 3,
    LW_MAX_TEXEL_BYTES = 16,
};

/* Channel orders and types are numbered as OpenCL C's CLK_R and CLK_SNORM_INT8 and their kin. */
enum { LW_FIRST_ORDER = 0x10B0, LW_ORDER_COUNT = 20, LW_FIRST_TYPE = 0x10D0, LW_TYPE_COUNT = 17 };

#define LW_ENCODINGS(EACH) \
    EACH(LW_UNORM)         \
    EACH(LW_SNORM) EACH(LW_SRGB) EACH(LW_UINT) EACH(LW_SINT) EACH(LW_HALF) EACH(LW_FLOAT)

#define LW_ENCODING_NAME(name) name,
enum lw_encoding { LW_ENCODINGS(LW_ENCODING_NAME) };

struct lw_channel {
    uint8_t encoding;
    uint8_t word, shift, bits;
    uint8_t component; /* that a write takes it from */
};

struct lw_format {
    uint32_t order, type;
    uint8_t bytes; /* of a texel: a power of two */
    uint8_t channel_count;
    int8_t source[LW_COMPONENTS]; /* the channel that each is read from, or -1 */
    struct lw_channel channels[LW_COMPONENTS];
};

/* Returns false if the machine has no such format. */
bool lw_find_format(uint32_t order, uint32_t type, struct lw_format *format);

static inline bool lw_holds_integers(const struct lw_format *format)
{
    return format->channels[0].encoding == LW_UINT || format->channels[0].encoding == LW_SINT;
}

/* The texel that a kernel's write would store. A colour holds the bits of floats or integers. */
void lw_pack_colour(const struct lw_format *format, const uint32_t colour[LW_COMPONENTS],
                    void *texel);

#endif
