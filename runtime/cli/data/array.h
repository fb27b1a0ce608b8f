/* Typed views of memory. An element is a scalar, a vector or a struct; either way it is a list of
 * scalar fields, and an array's scalars are numbered through all of its elements. */
#ifndef LW_ARRAY_H
#define LW_ARRAY_H

#include "runtime/cli/data/number.h"
#include "runtime/support/scope.h"

struct lw_scalar_field {
    const struct lw_number_type *type;
    size_t offset;
    const char *before, *after; /* brackets and names that show its place; NULL in a flat layout */
};

struct lw_layout {
    size_t size, alignment;
    LW_LIST(struct lw_scalar_field) fields;
};

/* Reads `int`, `float4` or `{int, char[3], {float2, long}}`, laid out as OpenCL C does.
 * Returns NULL, and takes nothing, if the text does not start with a type. */
const struct lw_layout *lw_take_layout(const char **text);
const struct lw_layout *lw_need_layout(const char **text);
const struct lw_layout *lw_layout_named(const char *type);

struct lw_array {
    const struct lw_layout *layout;
    size_t count; /* of elements */
    unsigned char *bytes;
};

/* Zeroed, and aligned for any type. */
struct lw_array lw_new_array(const struct lw_layout *layout, size_t count);

static inline size_t lw_array_size(const struct lw_array *array)
{
    return array->count * array->layout->size;
}

static inline size_t lw_scalar_count(const struct lw_array *array)
{
    return array->count * array->layout->fields.count;
}

const struct lw_number_type *lw_scalar_type(const struct lw_array *array, size_t scalar);
uint64_t lw_get_scalar(const struct lw_array *array, size_t scalar);
void lw_set_scalar(const struct lw_array *array, size_t scalar, uint64_t bits);

#endif
