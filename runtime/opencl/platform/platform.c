/* The platform: where the loader comes in, and the settings are read. */
#include "runtime/opencl/platform/platform.h"

#include "runtime/core/process.h"
#include "runtime/core/status.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct _cl_platform_id lw_platform = {&lw_dispatch};
struct lw_settings lw_settings;
bool lw_is_under_exec;
static bool has_settings;

static void load(void)
{
    lw_note_status(LW_STATUS_LOADED);
    lw_detach_compilers();
    lw_is_under_exec = getenv(LW_STATUS_VARIABLE) != NULL;
    has_settings = lw_read_settings(&lw_settings, stderr, "lanewise: ");
    if (!has_settings)
        fputc('\n', stderr);
    lw_settings.threads = lw_thread_count(&lw_settings);
}

/* With a bad setting there is no platform, rather than one that is not what the user asked for. */
LW_EXPORTED cl_int clIcdGetPlatformIDsKHR(cl_uint num_entries, cl_platform_id *platforms,
                                          cl_uint *num_platforms)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    LW_ENTER(NULL);
    LW_CHECK(platforms ? num_entries > 0 : !!num_platforms, CL_INVALID_VALUE, "no room to answer");
    pthread_once(&once, load);
    if (num_platforms)
        *num_platforms = has_settings;
    LW_CHECK(has_settings, CL_PLATFORM_NOT_FOUND_KHR, "a setting is wrong");
    if (platforms)
        *platforms = &lw_platform;
    return CL_SUCCESS;
}

cl_int lw_answer_extension_names(struct lw_query query)
{
    char *names = lw_extension_names(&lw_settings, false);
    LW_CHECK_ALLOCATED(names);
    cl_int status = lw_answer_text(query, names);
    free(names);
    return status;
}

/* The second version of the dot product added the queries about acceleration. */
static cl_version version_of(const struct lw_extension *extension)
{
    if (lw_is_feature(extension))
        return LW_VERSION;
    return CL_MAKE_VERSION(strcmp(extension->name, "cl_khr_integer_dot_product") ? 1 : 2, 0, 0);
}

/* Returns how many there are. `list` may be NULL. */
static size_t list_extensions(cl_name_version *list, bool wants_features)
{
    size_t count = 0;
    for (const struct lw_extension *row = lw_extension_table; row->name; row++) {
        if (lw_is_feature(row) != wants_features || !lw_device_has(row->name))
            continue;
        if (list) {
            list[count] = (cl_name_version){version_of(row), ""};
            snprintf(list[count].name, sizeof list[count].name, "%s", row->name);
        }
        count++;
    }
    return count;
}

cl_int lw_answer_extension_versions(struct lw_query query, bool wants_features)
{
    LW_TRY(lw_answer(query, NULL, list_extensions(NULL, wants_features) * sizeof(cl_name_version)));
    list_extensions(query.value, wants_features);
    return CL_SUCCESS;
}

LW_EXPORTED cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                                     size_t param_value_size, void *param_value,
                                     size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(NULL);
    LW_CHECK_PLATFORM(platform);
    switch (param_name) {
    case CL_PLATFORM_NAME:
    case CL_PLATFORM_VENDOR:
        return lw_answer_text(query, LW_VENDOR);
    case CL_PLATFORM_PROFILE:
        return lw_answer_text(query, LW_PROFILE);
    case CL_PLATFORM_VERSION:
        return lw_answer_text(query, LW_VERSION_TEXT);
    case CL_PLATFORM_NUMERIC_VERSION:
        return LW_ANSWER(query, cl_version, LW_VERSION);
    case CL_PLATFORM_EXTENSIONS:
        return lw_answer_extension_names(query);
    case CL_PLATFORM_EXTENSIONS_WITH_VERSION:
        return lw_answer_extension_versions(query, false);
    case CL_PLATFORM_HOST_TIMER_RESOLUTION:
        return LW_ANSWER(query, cl_ulong, 1);
    case CL_PLATFORM_ICD_SUFFIX_KHR:
        return lw_answer_text(query, "LANEWISE");
    }
    return lw_unknown_query(param_name);
}

LW_EXPORTED void *clGetExtensionFunctionAddress(const char *func_name)
{
    static const struct {
        const char *name;
        void *function;
    } functions[] = {
        {"clIcdGetPlatformIDsKHR", clIcdGetPlatformIDsKHR},
        {"clCreateProgramWithILKHR", clCreateProgramWithIL},
        {"clGetKernelSubGroupInfoKHR", clGetKernelSubGroupInfo},
        {"clGetKernelSuggestedLocalWorkSizeKHR", clGetKernelSuggestedLocalWorkSizeKHR},
    };
    for (size_t i = 0; func_name && i < LW_COUNT(functions); i++)
        if (strcmp(func_name, functions[i].name) == 0)
            return functions[i].function;
    return NULL;
}

void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name)
{
    return platform == &lw_platform ? clGetExtensionFunctionAddress(func_name) : NULL;
}

/* Unloading is a hint. The compiler is another process, and stays for the next build. */
cl_int clUnloadCompiler(void)
{
    return CL_SUCCESS;
}

cl_int clUnloadPlatformCompiler(cl_platform_id platform)
{
    LW_ENTER(NULL);
    LW_CHECK_PLATFORM(platform);
    return CL_SUCCESS;
}
