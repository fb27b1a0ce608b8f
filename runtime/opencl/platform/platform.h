/* The one platform, its one device, and contexts. */
#ifndef LW_PLATFORM_H
#define LW_PLATFORM_H

#include "runtime/core/extensions.h"
#include "runtime/opencl/support/object.h"

#define LW_VENDOR "Lanewise"
#define LW_PROFILE "FULL_PROFILE"
#define LW_VERSION_TEXT "OpenCL 3.0 Lanewise " PACKAGE_VERSION
#define LW_VERSION CL_MAKE_VERSION(3, 0, 0)

/* For what the loader finds by name; see liblanewise.map. */
#define LW_EXPORTED __attribute__((visibility("default")))

struct _cl_platform_id {
    const cl_icd_dispatch *dispatch;
};

struct _cl_device_id {
    const cl_icd_dispatch *dispatch;
};

typedef void lw_error_callback(const char *message, const void *details, size_t size,
                               void *user_data);

struct _cl_context {
    struct lw_object object;
    struct lw_properties properties;
    lw_error_callback *notify;
    void *user_data;

    /* The shared allocations that have not been freed. For memory/svm.c, under the lock. */
    void *svm_tree;
    atomic_size_t svm_count;
    struct lw_svm_snapshot *svm_snapshot; /* held; NULL if none was taken since the tree changed */
};

extern struct _cl_platform_id lw_platform;
extern struct _cl_device_id lw_device;
extern struct lw_class lw_contexts;

/* Read once, before the platform is first given out. `threads` is not 0. */
extern struct lw_settings lw_settings;
extern bool lw_is_under_exec;

enum {
    LW_ALIGNMENT = 128, /* of long16, and so of every allocation */
    LW_QUEUE_FLAGS = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE,
};

static inline bool lw_device_has(const char *extension)
{
    return lw_has_extension(&lw_settings, extension);
}

static inline size_t lw_max_allocation(void)
{
    return lw_settings.global_memory - lw_settings.global_memory / 2;
}

/* A NULL platform stands for ours. */
#define LW_CHECK_PLATFORM(platform) \
    LW_CHECK(!(platform) || (platform) == &lw_platform, CL_INVALID_PLATFORM, "not this platform")
#define LW_CHECK_DEVICE(device) \
    LW_CHECK((device) == &lw_device, CL_INVALID_DEVICE, "not this platform's device")

/* Passes a message to the context's callback, if there are both. */
void lw_notify(cl_context context, const char *message);

/* The list may be empty. */
cl_int lw_check_devices(cl_uint count, const cl_device_id *devices);
cl_int lw_check_device_type(cl_device_type type);

cl_int lw_answer_extension_names(struct lw_query query);
cl_int lw_answer_extension_versions(struct lw_query query, bool wants_features);

#endif
