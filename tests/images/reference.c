/* The reference for images. */
#include "tests/images/reference.h"

#include <CL/cl_half.h>
#include <math.h>
#include <string.h>

enum { RED, GREEN, BLUE, ALPHA };

/* Which components a texel stores, in the order in which the specification lists them. */
static const char *stored_in(cl_channel_order order)
{
    static const char *const letters[] = {
        [CL_A - CL_R] = "a",       [CL_RG - CL_R] = "rg",      [CL_RA - CL_R] = "ra",
        [CL_RGB - CL_R] = "rgb",   [CL_RGBA - CL_R] = "rgba",  [CL_sRGBA - CL_R] = "rgba",
        [CL_BGRA - CL_R] = "bgra", [CL_sBGRA - CL_R] = "bgra", [CL_ARGB - CL_R] = "argb",
        [CL_ABGR - CL_R] = "abgr",
    };
    return letters[order - CL_R] ? letters[order - CL_R] : "r";
}

static int component_in(cl_image_format format, size_t channel)
{
    char letter = stored_in(format.image_channel_order)[channel];
    return letter == 'r' ? RED : letter == 'g' ? GREEN : letter == 'b' ? BLUE : ALPHA;
}

static size_t channel_count(cl_image_format format)
{
    return strlen(stored_in(format.image_channel_order));
}

enum number number_of(cl_image_format format)
{
    cl_channel_type type = format.image_channel_data_type;
    return type >= CL_SIGNED_INT8 && type <= CL_SIGNED_INT32       ? SIGNED
           : type >= CL_UNSIGNED_INT8 && type <= CL_UNSIGNED_INT32 ? UNSIGNED
                                                                   : REAL;
}

struct field {
    int first, bits;
};

static struct field field_of(cl_channel_type type, int channel)
{
    switch (type) {
    case CL_UNORM_SHORT_565:
        return (struct field[]){{11, 5}, {5, 6}, {0, 5}}[channel];
    case CL_UNORM_SHORT_555:
        return (struct field){10 - 5 * channel, 5};
    case CL_UNORM_INT_101010:
        return (struct field){20 - 10 * channel, 10};
    case CL_UNORM_INT_101010_2:
        return (struct field[]){{22, 10}, {12, 10}, {2, 10}, {0, 2}}[channel];
    case CL_SNORM_INT8:
    case CL_UNORM_INT8:
    case CL_SIGNED_INT8:
    case CL_UNSIGNED_INT8:
        return (struct field){8 * channel, 8};
    case CL_SIGNED_INT32:
    case CL_UNSIGNED_INT32:
    case CL_FLOAT:
        return (struct field){32 * channel, 32};
    default:
        return (struct field){16 * channel, 16};
    }
}

size_t texel_bytes(cl_image_format format)
{
    int bits = 0;
    for (size_t i = 0; i < channel_count(format); i++)
        bits += field_of(format.image_channel_data_type, i).bits;
    return (bits + 7) / 8;
}

/* A channel's value, before any sRGB curve, and the values that it could have had. */
struct reading {
    double value, lowest, highest, step;
};

static struct reading read_channel(cl_image_format format, const unsigned char *texel, int channel)
{
    cl_channel_type type = format.image_channel_data_type;
    struct field field = field_of(type, channel);
    union {
        cl_uint bits;
        float real;
    } raw = {0};
    for (int i = 0, at = field.first; i < field.bits; i++, at++)
        raw.bits |= (cl_uint)(texel[at / 8] >> at % 8 & 1) << i;
    double half = ldexp(1, field.bits - 1), top = 2 * half - 1;
    double signed_value = raw.bits < half ? raw.bits : raw.bits - 2 * half;

    if (type == CL_FLOAT)
        return (struct reading){raw.real, -INFINITY, INFINITY, 0};
    if (type == CL_HALF_FLOAT) {
        double value = cl_half_to_float(raw.bits);
        return (struct reading){value, -INFINITY, INFINITY, fmax(fabs(value) / 1024, 0x1p-24)};
    }
    if (type == CL_SNORM_INT8 || type == CL_SNORM_INT16)
        return (struct reading){fmax(signed_value / (half - 1), -1), -1, 1, 1 / (half - 1)};
    if (number_of(format) == SIGNED)
        return (struct reading){signed_value, -half, half - 1, 0};
    if (number_of(format) == UNSIGNED)
        return (struct reading){raw.bits, 0, top, 0};
    return (struct reading){raw.bits / top, 0, 1, 1 / top};
}

static bool is_curved(cl_image_format format, int component)
{
    cl_channel_order order = format.image_channel_order;
    return (order == CL_sRGBA || order == CL_sBGRA) && component != ALPHA;
}

bool holds_colour(cl_image_format format, const unsigned char *texel, struct colour colour)
{
    for (size_t i = 0; i < channel_count(format); i++) {
        struct reading got = read_channel(format, texel, i);
        int component = component_in(format, i);
        double wanted = fmin(fmax(colour.component[component], got.lowest), got.highest);
        if (is_curved(format, component))
            wanted = wanted < 0.0031308 ? 12.92 * wanted : 1.055 * pow(wanted, 1 / 2.4) - 0.055;
        if (!(fabs(got.value - wanted) <= 0.505 * got.step))
            return false;
    }
    return true;
}

struct colour texel_at(const struct picture *picture, const int at[3])
{
    cl_image_format format = picture->format;
    bool is_inside = true;
    size_t index = 0;
    for (int d = 2; d >= 0; d--) {
        is_inside &= at[d] >= 0 && (size_t)at[d] < picture->size[d];
        index = index * picture->size[d] + at[d];
    }
    struct colour colour = {{0, 0, 0, 1}};
    double *c = colour.component;
    for (size_t i = 0; i < channel_count(format); i++) {
        double x = is_inside
                       ? read_channel(format, picture->bytes + index * texel_bytes(format), i).value
                       : 0;
        if (is_curved(format, component_in(format, i)))
            x = x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
        c[component_in(format, i)] = x;
    }
    if (format.image_channel_order == CL_INTENSITY)
        c[ALPHA] = c[RED];
    if (format.image_channel_order == CL_INTENSITY || format.image_channel_order == CL_LUMINANCE)
        c[GREEN] = c[BLUE] = c[RED];
    return colour;
}

static int address(cl_addressing_mode mode, int index, int size)
{
    if (mode == CL_ADDRESS_CLAMP)
        return index;
    if (mode == CL_ADDRESS_REPEAT)
        return (index + size) % size;
    return index < 0 ? 0 : index < size ? index : size - 1;
}

struct colour sample_at(const struct picture *picture, struct sampling sampling, const float at[3])
{
    int dimensions = picture->dimensions, index[3] = {0};
    if (picture->is_array)
        index[dimensions] = address(CL_ADDRESS_CLAMP_TO_EDGE, (int)rintf(at[dimensions]),
                                    picture->size[dimensions]);
    struct colour sum = {0};
    bool is_linear = sampling.filter == CL_FILTER_LINEAR;
    for (int corner = 0; corner < (is_linear ? 1 << dimensions : 1); corner++) {
        double weight = 1;
        for (int d = 0; d < dimensions; d++) {
            double u = at[d];
            if (sampling.addressing == CL_ADDRESS_REPEAT)
                u -= floor(u);
            if (sampling.addressing == CL_ADDRESS_MIRRORED_REPEAT)
                u = fabs(u - 2 * rint(u / 2));
            u = u * (sampling.is_normalised ? (double)picture->size[d] : 1) - (is_linear ? 0.5 : 0);
            int side = corner >> d & 1;
            index[d] = address(sampling.addressing, (int)floor(u) + side, picture->size[d]);
            weight *= !is_linear ? 1 : side ? u - floor(u) : 1 - (u - floor(u));
        }
        struct colour texel = texel_at(picture, index);
        for (int c = 0; c < 4; c++)
            sum.component[c] += weight * texel.component[c];
    }
    return sum;
}
