/* What the device can do with images, given the extensions that are hidden. */
#ifndef LW_CAPABILITIES_H
#define LW_CAPABILITIES_H

#include "runtime/opencl/platform/platform.h"
#include "sim/image/image.h"

cl_int lw_check_image_support(void);

/* Sets an image's dimensions and whether it is an array. False if the type is not an image's. */
bool lw_shape_image(cl_mem_object_type type, struct lw_image *image);

/* The most texels along an axis of an image that has its shape. */
size_t lw_image_limit(cl_mem_object_type type, const struct lw_image *image, unsigned axis);

/* Finds a format that an image of this type, with these flags, may have. */
cl_int lw_check_image_format(const cl_image_format *given, cl_mem_object_type type,
                             cl_mem_flags flags, struct lw_format *format);

/* Answers the device's queries about images and samplers, and refuses any other. */
cl_int lw_answer_image_limit(struct lw_query query, cl_device_info name);

#endif
