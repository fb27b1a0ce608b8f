/* The memory of the build in hand. The compiler serves one request at a time, and frees all that it
 * allocated at the end, so nothing is freed singly and an error can leave from anywhere. */
#ifndef LW_ARENA_H
#define LW_ARENA_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* Zeroed. Ends the process if there is no memory, which the runtime reports as a failed build. */
void *lw_allocate(size_t size) __attribute__((returns_nonnull));
void lw_release_arena(void);

char *lw_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *lw_format_list(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));
char *lw_copy_text(const char *text, size_t length);

#define LW_NEW(type, count) ((type *)lw_allocate(sizeof(type) * (count)))
#define LW_COUNT(array) (sizeof(array) / sizeof *(array))

/* A growing array, which starts zeroed. */
#define LW_VECTOR(type)           \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

void *lw_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size);

#define LW_RESERVE(vector, more)                                                                   \
    ((vector).items = lw_grow((vector).items, &(vector).capacity, (size_t)(vector).count + (more), \
                              sizeof *(vector).items))

/* The item is evaluated first, and so may itself push onto the vector. */
#define LW_PUSH(vector, ...)                               \
    do {                                                   \
        __typeof__(*(vector).items) pushed_ = __VA_ARGS__; \
        LW_RESERVE(vector, 1);                             \
        (vector).items[(vector).count++] = pushed_;        \
    } while (0)

#endif
