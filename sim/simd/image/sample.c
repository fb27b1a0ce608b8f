/* Addressing and filtering, by the formulas of OpenCL C's "Image Addressing and Filtering".
 *
 * Where those leave the result undefined, we do as GPUs do: integer coordinates stand for floats,
 * integer texels are not filtered, and the repeating modes also take unnormalised coordinates. */
#include "sim/simd/image/chunk.h"

/* The texels on either side of each lane's point, along one axis. */
struct span {
    alignas(64) uint32_t index[2][LW_CHUNK];
    float weight[2][LW_CHUNK];
};

/* Gives each lane's distance from the start of the axis, in texels. */
LW_INLINE void unnormalise(uint32_t sampler, float size, const uint32_t *coordinate,
                           bool is_integer, float *u)
{
    unsigned mode = sampler & LW_ADDRESS_BITS;
    LW_ACROSS_CHUNK (i)
        u[i] = lw_float_of(coordinate[i]);
    if (is_integer) {
        LW_ACROSS_CHUNK (i)
            u[i] = (float)(int32_t)coordinate[i];
    }

    float period = sampler & LW_NORMALISED ? 1 : size, scale = sampler & LW_NORMALISED ? size : 1;
    if (mode == LW_ADDRESS_REPEAT) {
        LW_ACROSS_CHUNK (i)
            u[i] -= period * floorf(u[i] / period);
    } else if (mode == LW_ADDRESS_MIRRORED_REPEAT) {
        LW_ACROSS_CHUNK (i)
            u[i] = fabsf(u[i] - 2 * period * rintf(0.5F * u[i] / period));
    }
    LW_ACROSS_CHUNK (i)
        u[i] *= scale;
}

/* Of a whole number. What is far outside any image, or NaN, stays outside. */
LW_INLINE int32_t to_index(float x)
{
    return (int32_t)lw_clamp_real(x, -2, 2.0F * LW_MAX_IMAGE_SIZE);
}

LW_INLINE void confine(unsigned mode, int32_t size, uint32_t *index)
{
    if (mode == LW_ADDRESS_REPEAT) {
        LW_ACROSS_CHUNK (i) {
            int32_t n = index[i];
            index[i] = n < 0 ? n + size : n >= size ? n - size : n;
        }
    } else if (mode != LW_ADDRESS_NONE && mode != LW_ADDRESS_CLAMP) {
        LW_ACROSS_CHUNK (i)
            index[i] = lw_clamp(index[i], 0, size - 1);
    }
}

LW_INLINE void pick_layer(int32_t size, const uint32_t *coordinate, bool is_integer,
                          uint32_t *index)
{
    LW_ACROSS_CHUNK (i)
        index[i] =
            is_integer ? (int32_t)coordinate[i] : to_index(rintf(lw_float_of(coordinate[i])));
    confine(LW_ADDRESS_CLAMP_TO_EDGE, size, index);
}

LW_INLINE void pick_nearest(uint32_t sampler, int32_t size, const uint32_t *coordinate,
                            bool is_integer, uint32_t *index)
{
    unsigned mode = sampler & LW_ADDRESS_BITS;
    if (is_integer && !(sampler & LW_NORMALISED) && mode <= LW_ADDRESS_CLAMP) {
        memcpy(index, coordinate, LW_CHUNK * sizeof *index); /* a float could not hold them all */
    } else {
        alignas(64) float u[LW_CHUNK];
        unnormalise(sampler, size, coordinate, is_integer, u);
        LW_ACROSS_CHUNK (i)
            index[i] = to_index(floorf(u[i]));
    }
    confine(mode, size, index);
}

/* Returns the lanes whose point is off the axis. One that is on it needs no addressing mode, even
 * where its span reaches over the edge. */
LW_INLINE unsigned pick_span(uint32_t sampler, int32_t size, const uint32_t *coordinate,
                             bool is_integer, struct span *span)
{
    alignas(64) float u[LW_CHUNK];
    uint32_t is_off[LW_CHUNK];
    unnormalise(sampler, size, coordinate, is_integer, u);
    LW_ACROSS_CHUNK (i) {
        float before = floorf(u[i] - 0.5F), fraction = lw_clamp_real(u[i] - 0.5F - before, 0, 1);
        span->index[0][i] = to_index(before);
        span->index[1][i] = span->index[0][i] + 1;
        span->weight[0][i] = 1 - fraction;
        span->weight[1][i] = fraction;
        is_off[i] = -(uint32_t)!((u[i] >= 0) & (u[i] <= (float)size));
    }
    unsigned mode = sampler & LW_ADDRESS_BITS;
    for (unsigned side = 0; side < 2; side++)
        confine(mode == LW_ADDRESS_NONE ? LW_ADDRESS_CLAMP_TO_EDGE : mode, size, span->index[side]);
    return lw_pack_32(is_off);
}

/* Adds up the corners of the spans. `at` already has the layer. */
LW_INLINE void blend(struct lw_surface surface, const struct span *spans, struct lw_coordinates at,
                     struct lw_colours *sum)
{
    unsigned dimensions = surface.image->dimensions;
    *sum = (struct lw_colours){0};
    for (unsigned corner = 0; corner < 1U << dimensions; corner++) {
        alignas(64) float weight[LW_CHUNK];
        LW_ACROSS_CHUNK (i)
            weight[i] = 1;
        for (unsigned d = 0; d < dimensions; d++) {
            unsigned side = corner >> d & 1;
            at.axis[d] = spans[d].index[side];
            LW_ACROSS_CHUNK (i)
                weight[i] *= spans[d].weight[side][i];
        }
        struct lw_colours texel;
        lw_load_texels(surface, &at, &texel);
        for (unsigned c = 0; c < LW_COMPONENTS; c++) {
            LW_ACROSS_CHUNK (i)
                ((float *)sum->component[c])[i] += weight[i] * lw_float_of(texel.component[c][i]);
        }
    }
}

unsigned lw_sample(struct lw_surface surface, uint32_t sampler, const struct lw_coordinates *at,
                   bool are_integers, struct lw_colours *colours)
{
    const struct lw_image *image = surface.image;
    unsigned dimensions = image->dimensions, outside = 0;
    struct span spans[LW_AXES];
    struct lw_coordinates texel = {{spans[0].index[0], spans[1].index[0], spans[2].index[0]}};
    if (image->is_array)
        pick_layer(image->size[dimensions], at->axis[dimensions], are_integers,
                   spans[dimensions].index[0]);

    if (sampler & LW_FILTER_LINEAR && !lw_holds_integers(&image->format)) {
        for (unsigned d = 0; d < dimensions; d++)
            outside |= pick_span(sampler, image->size[d], at->axis[d], are_integers, &spans[d]);
        blend(surface, spans, texel, colours);
    } else {
        for (unsigned d = 0; d < dimensions; d++)
            pick_nearest(sampler, image->size[d], at->axis[d], are_integers, spans[d].index[0]);
        outside = lw_load_texels(surface, &texel, colours);
    }
    return (sampler & LW_ADDRESS_BITS) == LW_ADDRESS_NONE ? outside : 0;
}
