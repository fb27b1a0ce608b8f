/* Reading and writing an image for a chunk of lanes at once. The files behind this are compiled for
 * each instruction set. Every lane reads, active or not, so each is kept inside the image whatever
 * its coordinates. */
#ifndef LW_IMAGE_CHUNK_H
#define LW_IMAGE_CHUNK_H

#include "sim/image/channel.h"
#include "sim/image/image.h"
#include "sim/simd/simd.h"

#define lw_load_texels LW_FOR_ISA(lw_load_texels)
#define lw_store_texels LW_FOR_ISA(lw_store_texels)
#define lw_sample LW_FOR_ISA(lw_sample)

/* A colour for each lane, as bits. */
struct lw_colours {
    alignas(64) uint32_t component[LW_COMPONENTS][LW_CHUNK];
};

/* For each axis, the bits of a float or an integer for each lane. */
struct lw_coordinates {
    const uint32_t *axis[LW_AXES];
};

struct lw_surface {
    const struct lw_image *image;
    unsigned char *texels;
};

/* These take integer coordinates, and return the lanes that are outside the image. Such a lane
 * loads the border colour, and stores nothing. */
unsigned lw_load_texels(struct lw_surface surface, const struct lw_coordinates *at,
                        struct lw_colours *colours);
unsigned lw_store_texels(struct lw_surface surface, const struct lw_coordinates *at,
                         const struct lw_colours *colours, unsigned mask);

/* Returns the lanes that are outside the image, if the sampler promises that none is. */
unsigned lw_sample(struct lw_surface surface, uint32_t sampler, const struct lw_coordinates *at,
                   bool are_integers, struct lw_colours *colours);

#endif
