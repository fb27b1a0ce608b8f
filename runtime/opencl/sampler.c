/* The device has no samplers. */
#include "runtime/opencl/support/api.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

cl_sampler clCreateSampler(cl_context context, cl_bool normalized_coords,
                           cl_addressing_mode addressing_mode, cl_filter_mode filter_mode,
                           cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_OPERATION, "the device has no images"));
    return NULL;
}

cl_sampler clCreateSamplerWithProperties(cl_context context,
                                         const cl_sampler_properties *sampler_properties,
                                         cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_OPERATION, "the device has no images"));
    return NULL;
}

cl_int clRetainSampler(cl_sampler sampler)
{
    LW_ENTER(sampler);
    return lw_refuse(CL_INVALID_SAMPLER, "not a sampler");
}

cl_int clReleaseSampler(cl_sampler sampler)
{
    LW_ENTER(sampler);
    return lw_refuse(CL_INVALID_SAMPLER, "not a sampler");
}

cl_int clGetSamplerInfo(cl_sampler sampler, cl_sampler_info param_name, size_t param_value_size,
                        void *param_value, size_t *param_value_size_ret)
{
    LW_ENTER(sampler);
    return lw_refuse(CL_INVALID_SAMPLER, "not a sampler");
}

/* NOLINTEND(misc-unused-parameters) */
