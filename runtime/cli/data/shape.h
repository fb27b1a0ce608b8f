/* The declared type of a shader's resource, with its names, offsets and strides. Its text is the
 * `shape` of sim/bytecode/bytecode.h. */
#ifndef LW_SHAPE_H
#define LW_SHAPE_H

#include "runtime/cli/data/array.h"

struct lw_shape;

struct lw_shape_part {
    const char *name;
    uint64_t offset;
    const struct lw_shape *shape;
};

struct lw_shape {
    const struct lw_number_type *scalar; /* or else it has an element, or members */
    const struct lw_shape *element;
    bool is_vector;
    uint64_t count, stride; /* an open array has a count of 0, and fills the rest of its buffer */
    LW_LIST(struct lw_shape_part) members;
};

const struct lw_shape *lw_need_shape(const char **text);
const struct lw_shape *lw_array_shape(const struct lw_shape *element, uint64_t count,
                                      uint64_t stride);

/* The open array that it ends in; the shape is NULL if there is none. */
struct lw_shape_part lw_open_array(const struct lw_shape *shape);

/* Where its last scalar ends, and how many it has, with an open array taken as empty. */
uint64_t lw_shape_extent(const struct lw_shape *shape);
uint64_t lw_shape_scalars(const struct lw_shape *shape);

/* Memory of at least that extent, as the elements of the outermost array or matrix, or else as one
 * element. The padding of the last element may lie past `size`, by less than `size`. */
struct lw_array lw_view_as_shape(const struct lw_shape *shape, unsigned char *bytes, size_t size);

#endif
