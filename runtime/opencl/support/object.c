/* Slots, and the counts that keep them in use. */
#include "runtime/opencl/support/object.h"

#include "runtime/opencl/support/lock.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_SLOTS = 64 };

struct lw_destructor {
    union lw_destructor_callback callback;
    void *user_data;
    struct lw_destructor *next;
};

static struct lw_class *classes; /* those that have a block */
static uint64_t last_serial;

static size_t block_slots(unsigned block)
{
    return (size_t)FIRST_BLOCK_SLOTS << block;
}

static bool add_block(struct lw_class *class)
{
    unsigned count = class->block_count;
    if (count == LW_MAX_BLOCKS || !(class->blocks[count] = calloc(block_slots(count), class->size)))
        return false;
    if (count == 0) {
        STAILQ_INIT(&class->free_slots);
        class->next = classes;
        classes = class;
    }
    class->unused = block_slots(count);
    class->block_count++;
    return true;
}

/* A freed slot is used again as late as can be, so that its stale handles stay invalid. */
static struct lw_object *take_slot(struct lw_class *class)
{
    struct lw_object *slot = STAILQ_FIRST(&class->free_slots);
    if (slot && class->unused == 0) {
        STAILQ_REMOVE_HEAD(&class->free_slots, free_link);
        return slot;
    }
    if (class->unused == 0 && !add_block(class))
        return NULL;
    unsigned last = class->block_count - 1;
    return (void *)(class->blocks[last] + (block_slots(last) - class->unused--) * class->size);
}

void *lw_create(struct lw_class *class, cl_context context)
{
    LW_LOCKED;
    struct lw_object *object = take_slot(class);
    if (!object)
        return NULL;
    memset(object + 1, 0, class->size - sizeof *object);
    *object = (struct lw_object){.dispatch = &lw_dispatch,
                                 .class = class,
                                 .context = lw_hold(context),
                                 .references = 1,
                                 .holds = 1,
                                 .serial = ++last_serial};
    return object;
}

bool lw_is(const struct lw_class *class, const void *handle)
{
    for (unsigned i = class->block_count; i-- > 0;) {
        size_t offset = (uintptr_t)handle - (uintptr_t)class->blocks[i];
        if (offset < block_slots(i) * class->size)
            return offset % class->size == 0 && ((const struct lw_object *)handle)->holds > 0;
    }
    return false;
}

void lw_each_object(const struct lw_class *class, void (*visit)(void *object))
{
    for (unsigned block = 0; block < class->block_count; block++) {
        for (size_t i = 0; i < block_slots(block); i++) {
            struct lw_object *slot = (void *)(class->blocks[block] + i * class->size);
            if (slot->holds > 0)
                visit(slot);
        }
    }
}

cl_context lw_context_of(const void *handle)
{
    LW_LOCKED;
    const struct lw_object *object = handle;
    for (const struct lw_class *class = classes; class; class = class->next)
        if (lw_is(class, handle))
            return object->context ? object->context : (cl_context)handle;
    return NULL;
}

static bool add_unless_zero(atomic_uint *count, int amount)
{
    unsigned seen = *count;
    while (seen != 0 && !atomic_compare_exchange_weak(count, &seen, seen + amount))
        ;
    return seen != 0;
}

cl_int lw_retain(struct lw_class *class, void *handle)
{
    LW_CHECK_HANDLE(*class, handle);
    struct lw_object *object = lw_hold(handle);
    object->references++;
    return CL_SUCCESS;
}

cl_int lw_release(struct lw_class *class, void *handle)
{
    struct lw_object *object = handle;
    LW_CHECK_HANDLE(*class, handle);
    LW_CHECK(add_unless_zero(&object->references, -1), class->invalid, "released too often");
    lw_drop(object);
    return CL_SUCCESS;
}

void *lw_hold(void *object)
{
    if (object)
        ((struct lw_object *)object)->holds++;
    return object;
}

bool lw_hold_if_alive(void *object, uint64_t serial)
{
    LW_LOCKED;
    struct lw_object *slot = object;
    return slot->serial == serial && add_unless_zero(&slot->holds, 1);
}

static void free_slot(struct lw_object *object)
{
    LW_LOCKED;
    STAILQ_INSERT_TAIL(&object->class->free_slots, object, free_link);
}

static void destroy(struct lw_object *object)
{
    for (struct lw_destructor *destructor; (destructor = object->destructors); free(destructor)) {
        object->destructors = destructor->next;
        if (object->context)
            destructor->callback.of_memory((cl_mem)object, destructor->user_data);
        else
            destructor->callback.of_context((cl_context)object, destructor->user_data);
    }
    if (object->class->destroy)
        object->class->destroy(object);
    cl_context context = object->context;
    free_slot(object);
    lw_drop(context);
}

void lw_drop(void *object)
{
    if (object && --((struct lw_object *)object)->holds == 0)
        destroy(object);
}

cl_int lw_add_destructor(void *object, union lw_destructor_callback callback, void *user_data)
{
    LW_CHECK(callback.of_context, CL_INVALID_VALUE, "the callback is NULL");
    struct lw_destructor *destructor = malloc(sizeof *destructor);
    LW_CHECK_ALLOCATED(destructor);
    LW_LOCKED;
    struct lw_destructor **list = &((struct lw_object *)object)->destructors;
    *destructor = (struct lw_destructor){callback, user_data, *list};
    *list = destructor;
    return CL_SUCCESS;
}
