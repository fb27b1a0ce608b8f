/* Makes samplers, and answers queries about them. */
#include "runtime/opencl/images/sampler.h"

#include "runtime/opencl/images/capabilities.h"

#include <inttypes.h>

/* From CL_ADDRESS_NONE on. */
static const uint32_t addressing_bits[] = {LW_ADDRESS_NONE, LW_ADDRESS_CLAMP_TO_EDGE,
                                           LW_ADDRESS_CLAMP, LW_ADDRESS_REPEAT,
                                           LW_ADDRESS_MIRRORED_REPEAT};

struct lw_class lw_samplers = {
    .name = "sampler", .invalid = CL_INVALID_SAMPLER, .size = sizeof(struct _cl_sampler)};

uint32_t lw_sampler_bits(cl_sampler sampler)
{
    return (sampler->is_normalised ? LW_NORMALISED : 0) |
           addressing_bits[sampler->addressing - CL_ADDRESS_NONE] |
           (sampler->filter == CL_FILTER_LINEAR ? LW_FILTER_LINEAR : LW_FILTER_NEAREST);
}

static cl_int create(cl_context context, const cl_sampler_properties *list, cl_sampler *sampler)
{
    static const cl_properties names[] = {CL_SAMPLER_NORMALIZED_COORDS, CL_SAMPLER_ADDRESSING_MODE,
                                          CL_SAMPLER_FILTER_MODE, 0};
    struct lw_properties properties;
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_TRY(lw_check_image_support());
    LW_TRY(lw_read_properties(&properties, list, names, CL_INVALID_VALUE));
    cl_properties is_normalised = lw_property(&properties, CL_SAMPLER_NORMALIZED_COORDS, CL_TRUE),
                  addressing =
                      lw_property(&properties, CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP),
                  filter = lw_property(&properties, CL_SAMPLER_FILTER_MODE, CL_FILTER_NEAREST);
    LW_CHECK(is_normalised <= CL_TRUE, CL_INVALID_VALUE, "0x%" PRIX64 " is not a cl_bool",
             is_normalised);
    LW_CHECK(addressing - CL_ADDRESS_NONE < LW_COUNT(addressing_bits), CL_INVALID_VALUE,
             "0x%" PRIX64 " is not an addressing mode", addressing);
    LW_CHECK(filter == CL_FILTER_NEAREST || filter == CL_FILTER_LINEAR, CL_INVALID_VALUE,
             "0x%" PRIX64 " is not a filter mode", filter);

    cl_sampler made = *sampler = lw_create(&lw_samplers, context);
    LW_CHECK_ALLOCATED(made);
    made->properties = properties;
    made->is_normalised = is_normalised;
    made->addressing = addressing;
    made->filter = filter;
    return CL_SUCCESS;
}

cl_sampler clCreateSampler(cl_context context, cl_bool normalized_coords,
                           cl_addressing_mode addressing_mode, cl_filter_mode filter_mode,
                           cl_int *errcode_ret)
{
    const cl_sampler_properties list[] = {CL_SAMPLER_NORMALIZED_COORDS,
                                          normalized_coords,
                                          CL_SAMPLER_ADDRESSING_MODE,
                                          addressing_mode,
                                          CL_SAMPLER_FILTER_MODE,
                                          filter_mode,
                                          0};
    cl_sampler sampler = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create(context, list, &sampler));
    if (sampler)
        sampler->properties.size = 0; /* the application gave no list */
    return sampler;
}

cl_sampler clCreateSamplerWithProperties(cl_context context,
                                         const cl_sampler_properties *sampler_properties,
                                         cl_int *errcode_ret)
{
    cl_sampler sampler = NULL;
    LW_ENTER(context);
    lw_set_status(errcode_ret, create(context, sampler_properties, &sampler));
    return sampler;
}

cl_int clGetSamplerInfo(cl_sampler sampler, cl_sampler_info param_name, size_t param_value_size,
                        void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(sampler);
    LW_CHECK_HANDLE(lw_samplers, sampler);
    switch (param_name) {
    case CL_SAMPLER_REFERENCE_COUNT:
        return LW_ANSWER(query, cl_uint, sampler->object.references);
    case CL_SAMPLER_CONTEXT:
        return LW_ANSWER(query, cl_context, sampler->object.context);
    case CL_SAMPLER_NORMALIZED_COORDS:
        return LW_ANSWER(query, cl_bool, sampler->is_normalised);
    case CL_SAMPLER_ADDRESSING_MODE:
        return LW_ANSWER(query, cl_addressing_mode, sampler->addressing);
    case CL_SAMPLER_FILTER_MODE:
        return LW_ANSWER(query, cl_filter_mode, sampler->filter);
    case CL_SAMPLER_PROPERTIES:
        return lw_answer(query, sampler->properties.items, sampler->properties.size);
    }
    return lw_unknown_query(param_name);
}
