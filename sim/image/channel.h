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

/* For x from 0 to 1. The curve, 1.055 x^(1/2.4) - 0.055, is within 2^-23 of a polynomial in the
 * fourth root of x: its interpolant at the Chebyshev nodes of [0.2365, 1]. */
LW_INLINE float lw_srgb_of_linear(float x)
{
    static const float terms[] = {0.080947824F, -0.4720939F, 1.2180401F,  -1.8472081F,  1.8702315F,
                                  -1.4404389F,  1.5352696F,  0.11306865F, -0.057816785F};
    float root = sqrtf(sqrtf(x)), curve = terms[0];
#pragma GCC unroll 8
    for (unsigned i = 1; i < sizeof terms / sizeof *terms; i++)
        curve = curve * root + terms[i];
    return x < 0.0031308F ? 12.92F * x : curve;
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
        value = lw_quantise(lw_srgb_of_linear(lw_clamp_real(x, 0, 1)), 0, highest);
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
