/* One channel to and from a component of a colour, by the conversion rules of OpenCL C. Given a
 * constant encoding, these vectorise. */
#ifndef LW_CHANNEL_H
#define LW_CHANNEL_H

#include "sim/bytecode/arithmetic.h"
#include "sim/image/format.h"

#include <CL/cl_half.h>

/* Filled in by the time that any format has been found. */
extern float lw_linear_of_srgb[256];

LW_INLINE float lw_float_of(uint32_t bits)
{
    return LW_REINTERPRET(float, uint32_t, bits);
}

/* NaN gives `low`. */
LW_INLINE float lw_clamp_real(float x, float low, float high)
{
    x = x > low ? x : low;
    return x < high ? x : high;
}

LW_INLINE int32_t lw_clamp(int32_t x, int32_t low, int32_t high)
{
    return lw_smin_32(lw_smax_32(x, low, 0), high, 0);
}

/* From the word of a texel that holds the channel. */
LW_INLINE uint32_t lw_decode(enum lw_encoding encoding, struct lw_channel channel, uint32_t word)
{
    unsigned spare = 32 - channel.bits;
    uint32_t top = word << (spare - channel.shift), field = top >> spare;
    int32_t signed_field = (int32_t)top >> spare, highest = (int32_t)(UINT32_MAX >> spare);
    switch (encoding) {
    case LW_UNORM:
        return lw_float_bits((float)(int32_t)field / (float)highest);
    case LW_SNORM:
        return lw_float_bits(lw_clamp_real((float)signed_field / (float)(highest >> 1), -1, 1));
    case LW_SRGB:
        return lw_float_bits(lw_linear_of_srgb[field]);
    case LW_SINT:
        return signed_field;
    case LW_HALF:
        return lw_float_bits(cl_half_to_float(field));
    default:
        return field;
    }
}

/* NaN gives 0. */
LW_INLINE uint32_t lw_quantise(float x, float lowest, uint32_t steps)
{
    return (int32_t)rintf(lw_clamp_real(x == x ? x : 0, lowest, 1) * (float)steps);
}

/* To the channel's bits of its word. */
LW_INLINE uint32_t lw_encode(enum lw_encoding encoding, struct lw_channel channel, uint32_t value)
{
    uint32_t highest = UINT32_MAX >> (32 - channel.bits);
    float x = lw_float_of(value);
    switch (encoding) {
    case LW_UNORM:
        value = lw_quantise(x, 0, highest);
        break;
    case LW_SNORM:
        value = lw_quantise(x, -1, highest >> 1);
        break;
    case LW_SRGB:
        x = x < 0.0031308F ? 12.92F * x : 1.055F * powf(x, 1 / 2.4F) - 0.055F;
        value = lw_quantise(x, 0, highest);
        break;
    case LW_UINT:
        value = lw_umin_32(value, highest, 0);
        break;
    case LW_SINT:
        value = lw_clamp(value, ~(highest >> 1), highest >> 1);
        break;
    case LW_HALF:
        value = cl_half_from_float(x, CL_HALF_RTE);
        break;
    case LW_FLOAT:
        break;
    }
    return (value & highest) << channel.shift;
}

#endif
