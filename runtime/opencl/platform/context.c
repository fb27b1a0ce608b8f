/* Contexts. Each has the one device, however often it was named. */
#include "runtime/core/compiler.h"
#include "runtime/opencl/platform/platform.h"

struct lw_class lw_contexts = {
    .name = "context", .invalid = CL_INVALID_CONTEXT, .size = sizeof(struct _cl_context)};

void lw_notify(cl_context context, const char *message)
{
    if (context && context->notify)
        context->notify(message, NULL, 0, context->user_data);
}

static cl_int create_context(const cl_context_properties *list, lw_error_callback *notify,
                             void *user_data, cl_context *context)
{
    static const cl_properties names[] = {CL_CONTEXT_PLATFORM, CL_CONTEXT_INTEROP_USER_SYNC, 0};
    struct lw_properties properties;
    LW_TRY(
        lw_read_properties(&properties, (const cl_properties *)list, names, CL_INVALID_PROPERTY));
    cl_properties ours = (uintptr_t)&lw_platform;
    LW_CHECK(lw_property(&properties, CL_CONTEXT_PLATFORM, ours) == ours, CL_INVALID_PLATFORM,
             "not this platform");
    LW_CHECK(lw_property(&properties, CL_CONTEXT_INTEROP_USER_SYNC, CL_FALSE) <= CL_TRUE,
             CL_INVALID_PROPERTY, "CL_CONTEXT_INTEROP_USER_SYNC is neither true nor false");
    LW_CHECK(notify || !user_data, CL_INVALID_VALUE, "there is user data but no callback");

    lw_compiler_warm();
    LW_CHECK_ALLOCATED(*context = lw_create(&lw_contexts, NULL));
    (*context)->properties = properties;
    (*context)->notify = notify;
    (*context)->user_data = user_data;
    return CL_SUCCESS;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint num_devices,
                           const cl_device_id *devices, lw_error_callback *pfn_notify,
                           void *user_data, cl_int *errcode_ret)
{
    cl_context context = NULL;
    LW_ENTER(NULL);
    cl_int status = devices ? lw_check_devices(num_devices, devices)
                            : lw_refuse(CL_INVALID_VALUE, "there are no devices");
    if (status == CL_SUCCESS)
        status = create_context(properties, pfn_notify, user_data, &context);
    lw_set_status(errcode_ret, status);
    return context;
}

cl_context clCreateContextFromType(const cl_context_properties *properties,
                                   cl_device_type device_type, lw_error_callback *pfn_notify,
                                   void *user_data, cl_int *errcode_ret)
{
    cl_context context = NULL;
    LW_ENTER(NULL);
    cl_int status = lw_check_device_type(device_type);
    if (status == CL_SUCCESS)
        status = create_context(properties, pfn_notify, user_data, &context);
    lw_set_status(errcode_ret, status);
    return context;
}

cl_int clSetContextDestructorCallback(cl_context context,
                                      void (*pfn_notify)(cl_context context, void *user_data),
                                      void *user_data)
{
    LW_ENTER(context);
    LW_CHECK_HANDLE(lw_contexts, context);
    return lw_add_destructor(context, (union lw_destructor_callback){.of_context = pfn_notify},
                             user_data);
}

cl_int clGetContextInfo(cl_context context, cl_context_info param_name, size_t param_value_size,
                        void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(context);
    LW_CHECK_HANDLE(lw_contexts, context);
    switch (param_name) {
    case CL_CONTEXT_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, context->object.references);
    case CL_CONTEXT_NUM_DEVICES:
        return LW_ANSWER(query, cl_uint, 1);
    case CL_CONTEXT_DEVICES:
        return LW_ANSWER(query, cl_device_id, &lw_device);
    case CL_CONTEXT_PROPERTIES:
        return lw_answer(query, context->properties.items, context->properties.size);
    }
    return lw_unknown_query(param_name);
}
