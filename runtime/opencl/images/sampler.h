/* Sampler objects. */
#ifndef LW_SAMPLER_H
#define LW_SAMPLER_H

#include "runtime/opencl/platform/platform.h"

struct _cl_sampler {
    struct lw_object object;
    struct lw_properties properties;
    cl_bool is_normalised;
    cl_addressing_mode addressing;
    cl_filter_mode filter;
};

extern struct lw_class lw_samplers;

/* As a kernel sees it. */
uint32_t lw_sampler_bits(cl_sampler sampler);

#endif
