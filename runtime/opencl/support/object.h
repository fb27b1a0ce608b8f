/* What handles point to. Objects live in slots that are never given back to the C library, so a
 * wild or released handle is told from a live one without touching foreign memory.
 *
 * The application's references are counted apart from the driver's own holds, so that one release
 * too many is an error and cannot free what a command still uses. */
#ifndef LW_OBJECT_H
#define LW_OBJECT_H

#include "runtime/opencl/support/api.h"

#include <stdatomic.h>
#include <sys/queue.h>

/* The first member of each kind of object. */
struct lw_object {
    const cl_icd_dispatch *dispatch; /* where the loader expects it */
    struct lw_class *class;
    cl_context context; /* held; NULL in a context */
    atomic_uint references;
    atomic_uint holds; /* including one for each reference; 0 in a free slot */
    uint64_t serial;   /* tells this object from others that have had its slot */
    struct lw_destructor *destructors;
    STAILQ_ENTRY(lw_object) free_link;
};

enum { LW_MAX_BLOCKS = 32 };

struct lw_class {
    const char *name;
    cl_int invalid; /* the code for a bad handle */
    size_t size;
    void (*destroy)(void *object); /* may be NULL */

    /* Each block of slots is twice the size of the one before. */
    char *blocks[LW_MAX_BLOCKS];
    atomic_uint block_count;
    size_t unused; /* slots at the end of the last block */
    STAILQ_HEAD(, lw_object) free_slots;
    struct lw_class *next;
};

extern const cl_icd_dispatch lw_dispatch;

/* Zeroed, with one reference. NULL when out of memory. */
void *lw_create(struct lw_class *class, cl_context context);

bool lw_is(const struct lw_class *class, const void *handle);
#define LW_CHECK_HANDLE(class, handle) \
    LW_CHECK(lw_is(&(class), handle), (class).invalid, "not a live %s", (class).name)

/* Visits the live objects. The caller holds the lock, or is the only thread. */
void lw_each_object(const struct lw_class *class, void (*visit)(void *object));

/* The application's references. */
cl_int lw_retain(struct lw_class *class, void *handle);
cl_int lw_release(struct lw_class *class, void *handle);

/* The driver's holds. Both accept NULL. lw_drop may call the application, so is not for use under
 * the lock. */
void *lw_hold(void *object);
void lw_drop(void *object);

/* Holds the object that had this serial number, if it still lives. */
bool lw_hold_if_alive(void *object, uint64_t serial);

/* Callbacks run in reverse order, before the object is destroyed. */
union lw_destructor_callback {
    void(CL_CALLBACK *of_context)(cl_context, void *user_data);
    void(CL_CALLBACK *of_memory)(cl_mem, void *user_data);
};
cl_int lw_add_destructor(void *object, union lw_destructor_callback callback, void *user_data);

/* The context of any handle; NULL if it has none or is not live. */
cl_context lw_context_of(const void *handle);

#endif
