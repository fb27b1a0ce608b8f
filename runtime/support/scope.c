/* An attempt is a jump buffer and a stack of things to release. */
#include "runtime/support/scope.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct holding {
    void (*release)(void *);
    void *object;
    struct holding *earlier;
};

struct attempt {
    jmp_buf exit;
    FILE *complaints;
    const char *origin;
    struct holding *latest;
    atomic_bool has_short_note; /* any thread may write to one */
};

/* The stream of open_memstream would lose text in silence when memory runs out. */
struct note {
    struct lw_note shown;
    size_t capacity;
    struct attempt *owner;
};

static _Thread_local struct attempt *current;

static void close_note(void *object);

static bool try_work(void (*work)(void *), void *context)
{
    if (setjmp(current->exit))
        return false;
    work(context);
    if (current->has_short_note)
        lw_reject("out of memory");
    return true;
}

static void hand_over(struct attempt *from, struct attempt *to)
{
    struct holding **earliest = &from->latest;
    for (; *earliest; earliest = &(*earliest)->earlier)
        if ((*earliest)->release == close_note)
            ((struct note *)(*earliest)->object)->owner = to;
    *earliest = to->latest;
    to->latest = from->latest;
    from->latest = NULL;
}

static bool make_attempt(void (*work)(void *), void *context, FILE *complaints, bool keeps)
{
    struct attempt *outer = current, attempt = {.complaints = complaints};
    current = &attempt;
    bool is_done = try_work(work, context);
    if (is_done && keeps)
        hand_over(&attempt, outer);
    for (struct holding *holding; (holding = attempt.latest); free(holding)) {
        attempt.latest = holding->earlier;
        holding->release(holding->object);
    }
    current = outer;
    return is_done;
}

bool lw_attempt(void (*work)(void *context), void *context, FILE *complaints)
{
    return make_attempt(work, context, complaints, false);
}

bool lw_attempt_and_keep(void (*work)(void *context), void *context, FILE *complaints)
{
    return make_attempt(work, context, complaints, true);
}

const char *lw_blame(const char *origin)
{
    const char *earlier = current->origin;
    current->origin = origin;
    return earlier;
}

void lw_reject(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(current->complaints, "%s: ", current->origin ? current->origin : "lanewise");
    vfprintf(current->complaints, format, arguments);
    fputc('\n', current->complaints);
    va_end(arguments);
    longjmp(current->exit, 1);
}

void lw_reject_with(struct lw_note *complaint)
{
    lw_reject("%s",
              fflush(complaint->out) == 0 && complaint->text ? complaint->text : "out of memory");
}

void *lw_defer(void (*release)(void *), void *object)
{
    struct holding *holding = object ? malloc(sizeof *holding) : NULL;
    if (!holding) {
        if (object)
            release(object);
        lw_reject("out of memory");
    }
    *holding = (struct holding){release, object, current->latest};
    current->latest = holding;
    return object;
}

void *lw_new(size_t size)
{
    return lw_defer(free, calloc(1, size ? size : 1));
}

char *lw_sprintf(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return lw_defer(free, length < 0 ? NULL : text);
}

static ssize_t extend_note(void *cookie, const char *bytes, size_t size)
{
    struct note *note = cookie;
    size_t end = note->shown.size + size;
    if (end >= note->capacity) {
        char *text = realloc(note->shown.text, end + end / 2 + 1);
        if (!text) {
            note->owner->has_short_note = true;
            return 0;
        }
        note->shown.text = text;
        note->capacity = end + end / 2 + 1;
    }
    *(char *)mempcpy(note->shown.text + note->shown.size, bytes, size) = '\0';
    note->shown.size = end;
    return (ssize_t)size;
}

static void close_note(void *object)
{
    struct lw_note *note = object;
    if (note->out)
        fclose(note->out);
    free(note->text);
}

struct lw_note *lw_new_note(void)
{
    struct note *note = lw_defer(close_note, lw_new(sizeof *note));
    note->owner = current;
    note->shown.text = calloc(1, 1);
    note->shown.out = fopencookie(note, "w", (cookie_io_functions_t){.write = extend_note});
    if (!note->shown.text || !note->shown.out)
        lw_reject("out of memory");
    return &note->shown;
}

/* A list's capacity is its count, rounded up to a power of two. */
void *lw_grow(void *items, size_t count, size_t item_size)
{
    if (count == 0)
        return lw_new(item_size);
    if (count & (count - 1))
        return items;
    return memcpy(lw_new(2 * count * item_size), items, count * item_size);
}
