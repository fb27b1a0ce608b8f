/* Images, as the rest of the driver sees them. */
#ifndef LW_OPENCL_IMAGE_H
#define LW_OPENCL_IMAGE_H

#include "runtime/opencl/support/api.h"

/* Answers the device's queries about images and samplers, and refuses any other. */
cl_int lw_answer_image_limit(struct lw_query query, cl_device_info name);

#endif
