/* Answers to queries, and lists of properties. */
#include "runtime/opencl/support/api.h"

#include <inttypes.h>
#include <string.h>

cl_int lw_answer(struct lw_query query, const void *value, size_t size)
{
    LW_CHECK(!query.value || query.capacity >= size, CL_INVALID_VALUE,
             "the answer takes %zu bytes, and there is room for %zu", size, query.capacity);
    if (query.value && value)
        memcpy(query.value, value, size);
    if (query.size)
        *query.size = size;
    return CL_SUCCESS;
}

cl_int lw_answer_text(struct lw_query query, const char *text)
{
    return text ? lw_answer(query, text, strlen(text) + 1) : lw_answer(query, "", 1);
}

cl_int lw_unknown_query(cl_uint name)
{
    return lw_refuse(CL_INVALID_VALUE, "there is no query 0x%x", name);
}

/* The first of every `stride` items that is `name`, or else the final 0. */
static const cl_properties *find(const cl_properties *items, size_t stride, cl_properties name)
{
    while (*items && *items != name)
        items += stride;
    return items;
}

cl_int lw_read_properties(struct lw_properties *properties, const cl_properties *list,
                          const cl_properties *names, cl_int code)
{
    *properties = (struct lw_properties){0};
    if (!list)
        return CL_SUCCESS;
    size_t i = 0;
    for (; list[i]; i += 2) {
        LW_CHECK(*find(names, 1, list[i]), code, "there is no property 0x%" PRIx64, list[i]);
        LW_CHECK(!*find(properties->items, 2, list[i]), code, "a property comes twice");
        properties->items[i] = list[i];
        properties->items[i + 1] = list[i + 1];
    }
    properties->size = (i + 1) * sizeof *list;
    return CL_SUCCESS;
}

cl_properties lw_property(const struct lw_properties *properties, cl_properties name,
                          cl_properties fallback)
{
    const cl_properties *item = find(properties->items, 2, name);
    return *item ? item[1] : fallback;
}
