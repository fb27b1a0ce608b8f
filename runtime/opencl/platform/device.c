/* The device, as programs find it, and its timers. */
#include "runtime/opencl/platform/platform.h"
#include "sim/system/clock.h"

struct _cl_device_id lw_device = {&lw_dispatch};

enum {
    DEVICE_TYPES = CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU |
                   CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM,
};

cl_int lw_check_device_type(cl_device_type type)
{
    LW_CHECK(type == CL_DEVICE_TYPE_ALL || (type && !(type & ~DEVICE_TYPES)),
             CL_INVALID_DEVICE_TYPE, "not a type of device");
    LW_CHECK(type & (CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU), CL_DEVICE_NOT_FOUND,
             "the only device is a GPU");
    return CL_SUCCESS;
}

cl_int lw_check_devices(cl_uint count, const cl_device_id *devices)
{
    LW_CHECK(!count == !devices, CL_INVALID_VALUE, "the devices and their count disagree");
    for (cl_uint i = 0; i < count; i++)
        LW_CHECK_DEVICE(devices[i]);
    return CL_SUCCESS;
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries,
                      cl_device_id *devices, cl_uint *num_devices)
{
    LW_ENTER(NULL);
    LW_CHECK_PLATFORM(platform);
    LW_CHECK(devices ? num_entries > 0 : !!num_devices, CL_INVALID_VALUE, "no room to answer");
    cl_int status = lw_check_device_type(device_type);
    if (num_devices)
        *num_devices = status == CL_SUCCESS;
    if (devices && status == CL_SUCCESS)
        *devices = &lw_device;
    return status;
}

cl_int clRetainDevice(cl_device_id device)
{
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(device);
    return CL_SUCCESS;
}

cl_int clReleaseDevice(cl_device_id device)
{
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(device);
    return CL_SUCCESS;
}

cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp)
{
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(device);
    LW_CHECK(host_timestamp, CL_INVALID_VALUE, "no room to answer");
    *host_timestamp = lw_now();
    return CL_SUCCESS;
}

cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp,
                               cl_ulong *host_timestamp)
{
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(device);
    LW_CHECK(device_timestamp && host_timestamp, CL_INVALID_VALUE, "no room to answer");
    *device_timestamp = *host_timestamp = lw_now();
    return CL_SUCCESS;
}
