/* Layouts follow OpenCL C: a vector is aligned to its size, and one of 3 has the size of 4. */
#include "runtime/cli/data/array.h"

#include "sim/bytecode/bytecode.h"

#include "runtime/support/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { MAX_FIELDS = 1 << 20, MAX_NESTING = 32 };

static const struct lw_layout *vector_layout(const struct lw_number_type *type, size_t length)
{
    struct lw_layout *layout = lw_new(sizeof *layout);
    layout->size = layout->alignment = type->size * (length == 3 ? 4 : length);
    for (size_t i = 0; i < length; i++)
        LW_APPEND(layout->fields, (struct lw_scalar_field){.type = type, .offset = i * type->size});
    return layout;
}

static const struct lw_layout *take_vector(const char **text)
{
    static const char *const lengths[] = {"", "2", "3", "4", "8", "16"};
    const char *rest = *text, *word = lw_take_word(&rest, "");
    for (const struct lw_number_type *type = lw_number_types; type->name; type++) {
        if (strncmp(word, type->name, strlen(type->name)) != 0)
            continue;
        for (size_t i = 0; i < LW_COUNT(lengths); i++) {
            if (strcmp(word + strlen(type->name), lengths[i]) == 0) {
                *text = rest;
                return vector_layout(type, i == 0 ? 1 : strtoul(lengths[i], NULL, 10));
            }
        }
    }
    return NULL;
}

static void add_member(struct lw_layout *whole, const struct lw_layout *member)
{
    size_t start = lw_round_up(whole->size, member->alignment);
    if (whole->fields.count + member->fields.count > MAX_FIELDS)
        lw_reject("a struct may have at most %d scalars", MAX_FIELDS);
    for (size_t i = 0; i < member->fields.count; i++) {
        struct lw_scalar_field field = member->fields.items[i];
        field.offset += start;
        LW_APPEND(whole->fields, field);
    }
    whole->size = start + member->size;
    if (whole->alignment < member->alignment)
        whole->alignment = member->alignment;
}

static const struct lw_layout *need_layout(const char **text, unsigned depth)
{
    const struct lw_layout *vector = take_vector(text);
    if (vector)
        return vector;
    if (!lw_take(text, "{"))
        lw_reject_token(*text, "a type such as int, float4 or {int, char[3]}");
    if (depth == MAX_NESTING)
        lw_reject("structs may nest at most %d deep", MAX_NESTING);

    struct lw_layout *whole = lw_new(sizeof *whole);
    whole->alignment = 1;
    do {
        const struct lw_layout *member = need_layout(text, depth + 1);
        uint64_t count = 1;
        if (lw_take(text, "[")) {
            count = lw_need_count(text, "a length");
            lw_need(text, "]");
        }
        if (count == 0)
            lw_reject("an array in a struct cannot be empty");
        while (count--)
            add_member(whole, member);
    } while (lw_take(text, ","));
    lw_need(text, "}");
    whole->size = lw_round_up(whole->size, whole->alignment);
    return whole;
}

const struct lw_layout *lw_need_layout(const char **text)
{
    return need_layout(text, 0);
}

const struct lw_layout *lw_layout_named(const char *type)
{
    return need_layout(&type, 0);
}

const struct lw_layout *lw_take_layout(const char **text)
{
    return !lw_at_end(text) && **text == '{' ? lw_need_layout(text) : take_vector(text);
}

static void unmap_array(void *object)
{
    struct lw_array *array = object;
    munmap(array->bytes, lw_array_size(array));
}

struct lw_array lw_new_array(const struct lw_layout *layout, size_t count)
{
    struct lw_array *array = lw_new(sizeof *array);
    *array = (struct lw_array){layout, count, NULL};
    array->bytes = mmap(NULL, lw_array_size(array), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    lw_defer(unmap_array, array->bytes == MAP_FAILED ? NULL : array);
    return *array;
}

const struct lw_number_type *lw_scalar_type(const struct lw_array *array, size_t scalar)
{
    return array->layout->fields.items[scalar % array->layout->fields.count].type;
}

static unsigned char *scalar_address(const struct lw_array *array, size_t scalar)
{
    const struct lw_layout *layout = array->layout;
    return array->bytes + scalar / layout->fields.count * layout->size +
           layout->fields.items[scalar % layout->fields.count].offset;
}

uint64_t lw_get_scalar(const struct lw_array *array, size_t scalar)
{
    uint64_t bits = 0;
    memcpy(&bits, scalar_address(array, scalar), lw_scalar_type(array, scalar)->size);
    return bits;
}

void lw_set_scalar(const struct lw_array *array, size_t scalar, uint64_t bits)
{
    memcpy(scalar_address(array, scalar), &bits, lw_scalar_type(array, scalar)->size);
}
