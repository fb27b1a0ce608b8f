/* What the device says of itself. The answers are the rows of device_info.def. */
#include "runtime/opencl/images/capabilities.h"
#include "runtime/opencl/platform/platform.h"
#include "runtime/opencl/programs/il.h"

enum {
    IEEE_754 = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_ROUND_TO_ZERO |
               CL_FP_ROUND_TO_INF | CL_FP_FMA,
};

static cl_bitfield if_has(const char *extension, cl_bitfield bits)
{
    return lw_device_has(extension) ? bits : 0;
}

/* What atomics and fences may both use. */
static cl_device_atomic_capabilities atomic_capabilities(void)
{
    return CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP |
           if_has("__opencl_c_atomic_order_acq_rel", CL_DEVICE_ATOMIC_ORDER_ACQ_REL) |
           if_has("__opencl_c_atomic_order_seq_cst", CL_DEVICE_ATOMIC_ORDER_SEQ_CST) |
           if_has("__opencl_c_atomic_scope_device", CL_DEVICE_ATOMIC_SCOPE_DEVICE) |
           if_has("__opencl_c_atomic_scope_all_devices", CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES);
}

/* OpenCL C 2.0 has no optional features, and so needs pipes and device-side enqueue. */
static const cl_name_version language_versions[] = {
    {CL_MAKE_VERSION(1, 0, 0), "OpenCL C"},
    {CL_MAKE_VERSION(1, 1, 0), "OpenCL C"},
    {CL_MAKE_VERSION(1, 2, 0), "OpenCL C"},
    {CL_MAKE_VERSION(3, 0, 0), "OpenCL C"},
};

static const cl_uchar device_uuid[CL_UUID_SIZE_KHR] = "Lanewise device";
static const cl_uchar driver_uuid[CL_UUID_SIZE_KHR] = "Lanewise " PACKAGE_VERSION;
static const cl_uchar no_luid[CL_LUID_SIZE_KHR];
static const size_t widths[] = {4, 8, 16, 32, 64};
static const cl_device_integer_dot_product_acceleration_properties_khr no_acceleration[1];

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(device);
    size_t group = lw_settings.max_group_size, group_sizes[] = {group, group, group};
    switch (param_name) {
#define ANSWER(name, answer) \
    case name:               \
        return answer;
#define VALUE(name, type, value) ANSWER(name, LW_ANSWER(query, type, value))
#define TEXT(name, text) ANSWER(name, lw_answer_text(query, text))
#define ARRAY(name, array) ANSWER(name, lw_answer(query, array, sizeof(array)))
#define EMPTY(name) ANSWER(name, lw_answer(query, NULL, 0))
#include "runtime/opencl/device_info.def"
    }
    return lw_answer_image_limit(query, param_name);
}
