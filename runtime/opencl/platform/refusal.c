/* Says why a call failed: to the callback of its context, and as an api-misuse finding. */
#include "runtime/core/report.h"
#include "runtime/opencl/platform/platform.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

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
#include "runtime/opencl/platform/errors.def"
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
    const char *call = pthread_getspecific(current_call);
    int length = snprintf(message, sizeof message, "%s: ", call);
    va_list arguments;
    va_start(arguments, reason);
    vsnprintf(message + length, sizeof message - length, reason, arguments);
    va_end(arguments);
    report_misuse(call, code, message);
    lw_notify(lw_context_of(pthread_getspecific(current_handle)), message);
    return code;
}
