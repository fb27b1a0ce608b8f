/* Reads shapes, and flattens them into layouts that keep the nesting as punctuation. */
#include "runtime/cli/data/shape.h"

#include "runtime/support/text.h"

#include <string.h>

const struct lw_shape *lw_array_shape(const struct lw_shape *element, uint64_t count,
                                      uint64_t stride)
{
    struct lw_shape *shape = lw_new(sizeof *shape);
    *shape = (struct lw_shape){.element = element, .count = count, .stride = stride};
    return shape;
}

const struct lw_shape *lw_need_shape(const char **text)
{
    struct lw_shape *shape = lw_new(sizeof *shape);
    if ((shape->is_vector = lw_take(text, "(")) || lw_take(text, "[")) {
        shape->count = lw_need_count(text, "a count");
        lw_need(text, "*");
        shape->stride = lw_need_count(text, "a stride");
        shape->element = lw_need_shape(text);
        lw_need(text, shape->is_vector ? ")" : "]");
    } else if (lw_take(text, "{")) {
        while (!lw_take(text, "}")) {
            struct lw_shape_part member = {.name = lw_take_word(text, "")};
            lw_need(text, "@");
            member.offset = lw_need_count(text, "an offset");
            member.shape = lw_need_shape(text);
            LW_APPEND(shape->members, member);
        }
    } else {
        shape->scalar = lw_need_layout(text)->fields.items->type;
    }
    return shape;
}

struct lw_shape_part lw_open_array(const struct lw_shape *shape)
{
    struct lw_shape_part part = {.shape = shape};
    while (part.shape->members.count > 0) {
        const struct lw_shape_part *last =
            &part.shape->members.items[part.shape->members.count - 1];
        part = (struct lw_shape_part){last->name, part.offset + last->offset, last->shape};
    }
    if (!part.shape->element || part.shape->count > 0 || part.shape->stride == 0)
        part.shape = NULL;
    return part;
}

uint64_t lw_shape_extent(const struct lw_shape *shape)
{
    if (shape->element)
        return shape->count ? (shape->count - 1) * shape->stride + lw_shape_extent(shape->element)
                            : 0;
    uint64_t extent = shape->scalar ? shape->scalar->size : 0;
    for (size_t i = 0; i < shape->members.count; i++) {
        uint64_t end =
            shape->members.items[i].offset + lw_shape_extent(shape->members.items[i].shape);
        extent = end > extent ? end : extent;
    }
    return extent;
}

uint64_t lw_shape_scalars(const struct lw_shape *shape)
{
    uint64_t count =
        shape->element ? shape->count * lw_shape_scalars(shape->element) : !!shape->scalar;
    for (size_t i = 0; i < shape->members.count; i++)
        count += lw_shape_scalars(shape->members.items[i].shape);
    return count;
}

/* Of an array that has `room` bytes. */
static uint64_t length_in(const struct lw_shape *array, uint64_t room)
{
    uint64_t extent = lw_shape_extent(array->element);
    if (array->count > 0 || array->stride == 0)
        return array->count;
    return room < extent ? 0 : (room - extent) / array->stride + 1;
}

static const char *joined(const char *a, const char *b)
{
    return *a && *b ? lw_sprintf("%s%s", a, b) : *a ? a : b;
}

static void add_fields(struct lw_layout *layout, const struct lw_shape *shape, uint64_t offset,
                       uint64_t size)
{
    size_t first = layout->fields.count;
    if (shape->scalar)
        LW_APPEND(layout->fields, (struct lw_scalar_field){shape->scalar, offset, "", ""});
    for (uint64_t i = 0, count = shape->element ? length_in(shape, size - offset) : 0; i < count;
         i++)
        add_fields(layout, shape->element, offset + i * shape->stride, size);
    for (size_t i = 0; i < shape->members.count; i++) {
        const struct lw_shape_part *member = &shape->members.items[i];
        size_t own = layout->fields.count;
        add_fields(layout, member->shape, offset + member->offset, size);
        if (*member->name && own < layout->fields.count)
            layout->fields.items[own].before =
                lw_sprintf("%s: %s", member->name, layout->fields.items[own].before);
    }
    if (shape->scalar || first == layout->fields.count)
        return;
    struct lw_scalar_field *start = &layout->fields.items[first],
                           *end = &layout->fields.items[layout->fields.count - 1];
    start->before = joined(shape->is_vector ? "(" : shape->element ? "[" : "{", start->before);
    end->after = joined(end->after, shape->is_vector ? ")" : shape->element ? "]" : "}");
}

struct lw_array lw_view_as_shape(const struct lw_shape *shape, unsigned char *bytes, size_t size)
{
    if (shape->members.count == 1) {
        uint64_t offset = shape->members.items->offset;
        return lw_view_as_shape(shape->members.items->shape, bytes + offset, size - offset);
    }
    struct lw_layout *layout = lw_new(sizeof *layout);
    struct lw_array array = {layout, 1, bytes};
    layout->alignment = 1;
    layout->size = lw_open_array(shape).shape ? size : lw_shape_extent(shape);
    /* The columns of a row-major matrix lie among each other. */
    if (shape->element && !shape->is_vector && lw_shape_extent(shape->element) <= shape->stride) {
        array.count = length_in(shape, size);
        layout->size = array.count > 1 ? shape->stride : lw_shape_extent(shape->element);
        shape = shape->element;
    }
    add_fields(layout, shape, 0, layout->size);
    if (layout->fields.count == 0 || array.count == 0)
        return (struct lw_array){lw_layout_named("byte"), size, bytes};
    return array;
}
