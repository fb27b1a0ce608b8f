/* The table of formats. A format is an order and a type that have a family in common. */
#include "sim/image/format.h"

#include "sim/image/channel.h"

#include <pthread.h>
#include <string.h>

enum family {
    PLAIN = 1 << 0, /* a whole number of bytes for each channel */
    BYTES = 1 << 1, /* ... which is one */
    REAL = 1 << 2,  /* ... read as floats */
    DEPTH = 1 << 3,
    SRGB = 1 << 4,
    PACKED_3 = 1 << 5, /* three channels in one word, the first in the highest bits */
    PACKED_4 = 1 << 6,
};

static const struct order {
    uint32_t number;
    unsigned families;
    const char *stored; /* the component in each channel, in the order of memory */
    const char *read;   /* the component that is read as each of red, green, blue and alpha */
} orders[] = {
    {0x10B0 /* R */, PLAIN, "r", "rgba"},
    {0x10B1 /* A */, PLAIN, "a", "rgba"},
    {0x10B2 /* RG */, PLAIN, "rg", "rgba"},
    {0x10B3 /* RA */, PLAIN, "ra", "rgba"},
    {0x10B4 /* RGB */, PACKED_3, "rgb", "rgba"},
    {0x10B5 /* RGBA */, PLAIN | PACKED_4, "rgba", "rgba"},
    {0x10B6 /* BGRA */, BYTES, "bgra", "rgba"},
    {0x10B7 /* ARGB */, BYTES, "argb", "rgba"},
    {0x10B8 /* INTENSITY */, REAL, "r", "rrrr"},
    {0x10B9 /* LUMINANCE */, REAL, "r", "rrra"},
    {0x10BD /* DEPTH */, DEPTH, "r", "rgba"},
    {0x10C1 /* sRGBA */, SRGB, "rgba", "rgba"},
    {0x10C2 /* sBGRA */, SRGB, "bgra", "rgba"},
    {0x10C3 /* ABGR */, BYTES, "abgr", "rgba"},
    {0},
};

static const struct type {
    uint32_t number;
    unsigned families;
    enum lw_encoding encoding;
    uint8_t bits[LW_COMPONENTS]; /* of every channel; of each in turn, for a packed type */
} types[] = {
    {0x10D0 /* SNORM_INT8 */, PLAIN | BYTES | REAL, LW_SNORM, {8}},
    {0x10D1 /* SNORM_INT16 */, PLAIN | REAL, LW_SNORM, {16}},
    {0x10D2 /* UNORM_INT8 */, PLAIN | BYTES | REAL | SRGB, LW_UNORM, {8}},
    {0x10D3 /* UNORM_INT16 */, PLAIN | REAL | DEPTH, LW_UNORM, {16}},
    {0x10D4 /* UNORM_SHORT_565 */, PACKED_3, LW_UNORM, {5, 6, 5}},
    {0x10D5 /* UNORM_SHORT_555 */, PACKED_3, LW_UNORM, {5, 5, 5}},
    {0x10D6 /* UNORM_INT_101010 */, PACKED_3, LW_UNORM, {10, 10, 10}},
    {0x10D7 /* SIGNED_INT8 */, PLAIN | BYTES, LW_SINT, {8}},
    {0x10D8 /* SIGNED_INT16 */, PLAIN, LW_SINT, {16}},
    {0x10D9 /* SIGNED_INT32 */, PLAIN, LW_SINT, {32}},
    {0x10DA /* UNSIGNED_INT8 */, PLAIN | BYTES, LW_UINT, {8}},
    {0x10DB /* UNSIGNED_INT16 */, PLAIN, LW_UINT, {16}},
    {0x10DC /* UNSIGNED_INT32 */, PLAIN, LW_UINT, {32}},
    {0x10DD /* HALF_FLOAT */, PLAIN | REAL, LW_HALF, {16}},
    {0x10DE /* FLOAT */, PLAIN | REAL | DEPTH, LW_FLOAT, {32}},
    {0x10E0 /* UNORM_INT_101010_2 */, PACKED_4, LW_UNORM, {10, 10, 10, 2}},
    {0},
};

float lw_linear_of_srgb[256];

static void tabulate_srgb(void)
{
    for (unsigned i = 0; i < 256; i++) {
        double c = i / 255.0;
        lw_linear_of_srgb[i] = c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4);
    }
}

static int position(const char *components, char component)
{
    const char *found = strchr(components, component);
    return found ? found - components : -1;
}

static void lay_out(const struct order *order, const struct type *type, struct lw_format *format)
{
    bool is_packed = type->families & (PACKED_3 | PACKED_4);
    unsigned count = format->channel_count = strlen(order->stored), at = 0;
    for (unsigned n = 0; n < count; n++) {
        unsigned i = is_packed ? count - 1 - n : n, bits = type->bits[is_packed ? i : 0];
        int component = position("rgba", order->stored[i]);
        bool is_srgb = order->families == SRGB && component != LW_ALPHA;
        format->channels[i] = (struct lw_channel){is_srgb ? LW_SRGB : type->encoding, at / 32,
                                                  at % 32, bits, component};
        at += bits;
    }
    format->bytes = (at + 7) / 8;
    for (unsigned i = 0; i < LW_COMPONENTS; i++)
        format->source[i] = position(order->stored, order->read[i]);
}

bool lw_find_format(uint32_t order, uint32_t type, struct lw_format *format)
{
    static pthread_once_t tabulated = PTHREAD_ONCE_INIT;
    const struct order *order_row = orders;
    const struct type *type_row = types;
    while (order_row->number && order_row->number != order)
        order_row++;
    while (type_row->number && type_row->number != type)
        type_row++;
    if (!(order_row->families & type_row->families))
        return false;
    pthread_once(&tabulated, tabulate_srgb);
    *format = (struct lw_format){.order = order, .type = type};
    lay_out(order_row, type_row, format);
    return true;
}

void lw_pack_colour(const struct lw_format *format, const uint32_t colour[LW_COMPONENTS],
                    void *texel)
{
    uint32_t words[LW_MAX_TEXEL_BYTES / 4] = {0};
    for (unsigned i = 0; i < format->channel_count; i++) {
        struct lw_channel channel = format->channels[i];
        words[channel.word] |= lw_encode(channel.encoding, channel, colour[channel.component]);
    }
    memcpy(texel, words, format->bytes);
}
