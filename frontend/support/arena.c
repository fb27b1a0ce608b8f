/* A list of slabs, each carved from its start. */
#include "frontend/support/arena.h"

#include "frontend/support/death.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* AddressSanitizer knows the bounds of a block only if it has a slab to itself. */
#ifdef LW_ADDRESS_SANITIZER
enum { SLAB_BYTES = 0, ALIGNMENT = 1 };
#else
enum { SLAB_BYTES = 64 << 10, ALIGNMENT = alignof(max_align_t) };
#endif

static struct slab {
    struct slab *previous;
    size_t used, size;
    alignas(max_align_t) char bytes[];
} *current;

void *lw_allocate(size_t size)
{
    size += -size % ALIGNMENT;
    if (!current || size > current->size - current->used) {
        size_t room = size > SLAB_BYTES ? size : SLAB_BYTES;
        struct slab *slab = malloc(sizeof *slab + room);
        if (!slab)
            lw_give_up(LW_TOO_LARGE);
        *slab = (struct slab){current, 0, room};
        current = slab;
    }
    current->used += size;
    return memset(current->bytes + current->used - size, 0, size);
}

void lw_release_arena(void)
{
    while (current) {
        struct slab *previous = current->previous;
        free(current);
        current = previous;
    }
}

char *lw_format_list(const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t size = vsnprintf(NULL, 0, format, measured) + 1;
    va_end(measured);
    char *text = lw_allocate(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *lw_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = lw_format_list(format, arguments);
    va_end(arguments);
    return text;
}

char *lw_copy_text(const char *text, size_t length)
{
    char *copy = lw_allocate(length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

void *lw_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    size_t larger = 2 * (size_t)*capacity + 2 > needed ? 2 * (size_t)*capacity + 2 : needed;
    void *moved = lw_allocate(larger * item_size);
    if (items)
        memcpy(moved, items, *capacity * item_size);
    *capacity = larger;
    return moved;
}
