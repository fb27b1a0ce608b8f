/* An image as a launch is given it, and the bits of a sampler. */
#ifndef LW_IMAGE_H
#define LW_IMAGE_H

#include "sim/image/format.h"

#include <stddef.h>

enum { LW_AXES = 3, LW_MAX_IMAGE_SIZE = 1 << 28 /* texels along an axis */ };

/* The layers of an array are the axis after its dimensions. Any axis after that has size 1. */
struct lw_image {
    struct lw_format format;
    unsigned dimensions;
    bool is_array;
    size_t size[LW_AXES];
    size_t pitch[LW_AXES]; /* bytes; the first is the format's */
};

/* As in OpenCL C's CLK_NORMALIZED_COORDS_TRUE and its kin. */
enum lw_sampler_bits {
    LW_NORMALISED = 1,
    LW_ADDRESS_NONE = 0,
    LW_ADDRESS_CLAMP_TO_EDGE = 2,
    LW_ADDRESS_CLAMP = 4,
    LW_ADDRESS_REPEAT = 6,
    LW_ADDRESS_MIRRORED_REPEAT = 8,
    LW_ADDRESS_BITS = 14,
    LW_FILTER_NEAREST = 16,
    LW_FILTER_LINEAR = 32,
};

#endif
