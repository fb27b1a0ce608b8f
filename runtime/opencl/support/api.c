/* Errors, answers and lists of properties. */
#include "runtime/core/report.h"
#include "runtime/opencl/platform.h"
#include "runtime/opencl/support/object.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 256 };

/* Not _Thread_local: in a library that is loaded late, that can crash the LeakSanitizer of the
 * application. */
static pthread_key_t current_call, current_handle;

__attribute__((constructor)) static void initialise(void)
{
    pthread_key_create(&current_call, NULL);
    pthread_key_create(&current_handle, NULL);
}

void lw_enter(const char *call, const void *handle)
{
    pthread_setspecific(current_call, call);
    pthread_setspecific(current_handle, handle);
}

static void report_misuse(const char *call, cl_int code, const char *message)
{
    static const char *const names[] = {
#define LW_ERROR_CODE(name) [-(name)] = #name,
#include "runtime/opencl/support/errors.def"
    };
    /* A shortage or a fruitless search is no misuse, and a failed build has its log. */
    if (code == CL_OUT_OF_HOST_MEMORY || code == CL_BUILD_PROGRAM_FAILURE ||
        code == CL_COMPILE_PROGRAM_FAILURE || code == CL_LINK_PROGRAM_FAILURE ||
        code == CL_DEVICE_NOT_FOUND)
        return;
    size_t row = -(int64_t)code;
    char text[2 * LONGEST_MESSAGE];
    if (row < LW_COUNT(names) && names[row])
        snprintf(text, sizeof text, "%s (%s)", message, names[row]);
    else
        snprintf(text, sizeof text, "%s (error %d)", message, code);
    lw_report_misuse(&lw_settings, call, text);
}

cl_int lw_refuse(cl_int code, const char *reason, ...)
{
    char message[LONGEST_MESSAGE];
    int length =
        snprintf(message, sizeof message, "%s: ", (const char *)pthread_getspecific(current_call));
    va_list arguments;
    va_start(arguments, reason);
    vsnprintf(message + length, sizeof message - length, reason, arguments);
    va_end(arguments);
    report_misuse((const char *)pthread_getspecific(current_call), code, message);
    lw_notify(lw_context_of(pthread_getspecific(current_handle)), message);
    return code;
}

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
