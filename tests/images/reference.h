/* Images as the specification describes them: a texel at a time, in doubles, and sharing nothing
 * with the machine. */
#ifndef TESTS_IMAGES_REFERENCE_H
#define TESTS_IMAGES_REFERENCE_H

#include <CL/cl.h>
#include <stdbool.h>

/* Without gaps. The layers of an array are the axis after its dimensions. */
struct picture {
    cl_image_format format;
    int dimensions;
    bool is_array;
    size_t size[3];
    unsigned char *bytes;
};

struct sampling {
    bool is_normalised;
    cl_addressing_mode addressing;
    cl_filter_mode filter;
};

struct colour {
    double component[4];
};

enum number { REAL, SIGNED, UNSIGNED };

enum number number_of(cl_image_format format);
size_t texel_bytes(cl_image_format format);

/* Outside the picture, this is the border colour. */
struct colour texel_at(const struct picture *picture, const int at[3]);
struct colour sample_at(const struct picture *picture, struct sampling sampling, const float at[3]);

/* Whether a texel holds a colour as nearly as its format can. */
bool holds_colour(cl_image_format format, const unsigned char *texel, struct colour colour);

#endif
