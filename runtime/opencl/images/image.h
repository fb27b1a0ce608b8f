/* Image objects: memory objects whose `image` describes their bytes. */
#ifndef LW_OPENCL_IMAGE_H
#define LW_OPENCL_IMAGE_H

#include "runtime/opencl/memory/transfer.h"

static inline bool lw_is_image(cl_mem memory)
{
    return memory->image.dimensions > 0;
}

/* As the API has it: from layer to layer or from slice to slice, and 0 if there are none. */
static inline size_t lw_slice_pitch(const struct lw_image *image)
{
    unsigned axes = image->dimensions + image->is_array;
    return image->is_array || axes == LW_AXES ? image->pitch[axes - 1] : 0;
}

static inline size_t lw_image_bytes(const struct lw_image *image)
{
    return image->pitch[2] * image->size[2];
}

/* The bytes from row to row and from slice to slice; 0 leaves no gap. */
struct lw_pitches {
    size_t row, slice;
};

/* Fills in the pitches that are 0, for an image that has its sizes, and gives it them. A pitch that
 * is too small gets `code`. */
cl_int lw_lay_out_image(struct lw_image *image, struct lw_pitches *pitches, cl_int code);

static inline struct lw_box lw_image_box(const struct lw_image *image, void *owner,
                                         const void *start)
{
    return (struct lw_box){owner, (char *)start, image->pitch[1], image->pitch[2], NULL};
}

/* The size of a box of texels. */
#define LW_IN_BYTES(image, size) \
    ((const size_t[]){(size)[0] * (image)->format.bytes, (size)[1], (size)[2]})

#endif
