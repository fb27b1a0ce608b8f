/* What every entry point uses: its checks, and its answers to queries.
 *
 * An entry point opens with LW_ENTER. One that returns a handle leaves its work to a function that
 * returns a status, so that LW_CHECK serves both kinds. */
#ifndef LW_API_H
#define LW_API_H

#include "runtime/support/count.h"

#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_0_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#include <CL/cl_icd.h>
#include <stdbool.h>

/* Names the call that this thread is in, and the handle, valid or not, that it acts on. */
#define LW_ENTER(handle) lw_enter(__func__, handle)
void lw_enter(const char *call, const void *handle);

/* Every error leaves through here. Returns the code; platform/refusal.c tells the reason. */
__attribute__((cold, format(printf, 2, 3))) cl_int lw_refuse(cl_int code, const char *reason, ...);

#define LW_CHECK(condition, code, ...)    \
    do {                                  \
        if (!(condition)) {               \
            lw_refuse(code, __VA_ARGS__); \
            return code;                  \
        }                                 \
    } while (0)

#define LW_CHECK_ALLOCATED(pointer) LW_CHECK(pointer, CL_OUT_OF_HOST_MEMORY, "out of memory")

#define LW_TRY(call)             \
    do {                         \
        cl_int tried = (call);   \
        if (tried != CL_SUCCESS) \
            return tried;        \
    } while (0)

/* Ends an entry point that returns a handle or a pointer. */
static inline void lw_set_status(cl_int *errcode_ret, cl_int status)
{
    if (errcode_ret)
        *errcode_ret = status;
}

static inline bool lw_at_most_one(cl_bitfield bits)
{
    return (bits & (bits - 1)) == 0;
}

/* Whether `size` bytes at `offset` lie within `limit`. */
static inline bool lw_fits(size_t offset, size_t size, size_t limit)
{
    return offset <= limit && size <= limit - offset;
}

/* The last three parameters of every clGet*Info. */
struct lw_query {
    size_t capacity;
    void *value;
    size_t *size;
};

/* A NULL `value` gives the size and checks the capacity, and leaves the caller to write. */
cl_int lw_answer(struct lw_query query, const void *value, size_t size);
cl_int lw_answer_text(struct lw_query query, const char *text); /* NULL is empty */
cl_int lw_unknown_query(cl_uint name);
#define LW_ANSWER(query, type, value) lw_answer(query, &(type){value}, sizeof(type))

/* A list of properties as it was given, with its final 0; empty if none was. */
enum { LW_MAX_PROPERTIES = 3 };
struct lw_properties {
    cl_properties items[2 * LW_MAX_PROPERTIES + 1];
    size_t size; /* in bytes */
};

/* Copies a list whose names are each one of `names`, which ends with 0, and come at most once.
 * Any other gets `code`. */
cl_int lw_read_properties(struct lw_properties *properties, const cl_properties *list,
                          const cl_properties *names, cl_int code);
cl_properties lw_property(const struct lw_properties *properties, cl_properties name,
                          cl_properties fallback);

#endif
