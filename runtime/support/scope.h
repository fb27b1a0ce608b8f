/* Memory and bad input. Work runs inside an attempt, which owns all that the work allocates; bad
 * input leaves the attempt by one exit, with a message that says where the input came from. */
#ifndef LW_SCOPE_H
#define LW_SCOPE_H

#include "runtime/support/count.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define LW_PRINTF(n) __attribute__((format(printf, n, (n) + 1)))

/* Runs `work`, then releases what it acquired. If it rejects its input, prints why on `complaints`
 * and returns false. Attempts nest, and each thread has its own. */
bool lw_attempt(void (*work)(void *context), void *context, FILE *complaints);
/* Likewise, but if the work succeeds, what it acquired passes to the enclosing attempt. */
bool lw_attempt_and_keep(void (*work)(void *context), void *context, FILE *complaints);

/* Names the input that is being read, for the messages that follow. NULL names none. Returns the
 * name that it replaces. */
const char *lw_blame(const char *origin);
_Noreturn void lw_reject(const char *format, ...) LW_PRINTF(1);

/* Calls release(object) at the end of the attempt, the latest first. A null object is taken for a
 * failed allocation. Returns the object. */
void *lw_defer(void (*release)(void *), void *object);

void *lw_new(size_t size); /* zeroed */
char *lw_sprintf(const char *format, ...) LW_PRINTF(1);

/* A stream in memory. `text` is up to date after fflush. If it runs out of memory, the attempt
 * fails at its end. */
struct lw_note {
    FILE *out;
    char *text;
    size_t size;
};
struct lw_note *lw_new_note(void);
_Noreturn void lw_reject_with(struct lw_note *complaint);

/* A list starts zeroed. After it is copied, only one of the copies may grow. */
#define LW_LIST(type) \
    struct {          \
        type *items;  \
        size_t count; \
    }
#define LW_APPEND(list, ...)                                                   \
    ((list).items = lw_grow((list).items, (list).count, sizeof *(list).items), \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)
void *lw_grow(void *items, size_t count, size_t item_size);

#endif
