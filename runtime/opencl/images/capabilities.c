/* The types, sizes and formats that images may have. */
#include "runtime/opencl/images/capabilities.h"

#include "runtime/opencl/memory/memory.h"

enum {
    MAX_2D_SIZE = 16384,
    MAX_3D_SIZE = 2048,
    MAX_LAYERS = 2048,
    MIN_BUFFER_TEXELS = 65536,
    MAX_ARGUMENTS = 128,
    MAX_SAMPLERS = 32,
};

cl_int lw_check_image_support(void)
{
    LW_CHECK(lw_device_has("__opencl_c_images"), CL_INVALID_OPERATION,
             "the device's images are hidden");
    return CL_SUCCESS;
}

bool lw_shape_image(cl_mem_object_type type, struct lw_image *image)
{
    image->is_array = type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    switch (type) {
    case CL_MEM_OBJECT_IMAGE1D:
    case CL_MEM_OBJECT_IMAGE1D_BUFFER:
    case CL_MEM_OBJECT_IMAGE1D_ARRAY:
        image->dimensions = 1;
        return true;
    case CL_MEM_OBJECT_IMAGE2D:
    case CL_MEM_OBJECT_IMAGE2D_ARRAY:
        image->dimensions = 2;
        return true;
    case CL_MEM_OBJECT_IMAGE3D:
        image->dimensions = 3;
        return true;
    }
    return false;
}

static size_t max_buffer_texels(void)
{
    size_t texels = lw_max_allocation() / LW_MAX_TEXEL_BYTES;
    return texels < MIN_BUFFER_TEXELS   ? MIN_BUFFER_TEXELS
           : texels < LW_MAX_IMAGE_SIZE ? texels
                                        : LW_MAX_IMAGE_SIZE;
}

size_t lw_image_limit(cl_mem_object_type type, const struct lw_image *image, unsigned axis)
{
    return axis == image->dimensions              ? MAX_LAYERS
           : type == CL_MEM_OBJECT_IMAGE1D_BUFFER ? max_buffer_texels()
           : type == CL_MEM_OBJECT_IMAGE3D        ? MAX_3D_SIZE
                                                  : MAX_2D_SIZE;
}

static bool find_format(cl_image_format given, cl_mem_object_type type, cl_mem_flags flags,
                        struct lw_format *format)
{
    bool is_2d = type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    bool is_written = !(flags & CL_MEM_READ_ONLY);
    return lw_find_format(given.image_channel_order, given.image_channel_data_type, format) &&
           (format->order != CL_DEPTH || (is_2d && lw_device_has("cl_khr_depth_images"))) &&
           (!(flags & CL_MEM_KERNEL_READ_AND_WRITE) ||
            lw_device_has("__opencl_c_read_write_images")) &&
           (!is_written || format->channels[0].encoding != LW_SRGB ||
            lw_device_has("cl_khr_srgb_image_writes"));
}

/* A packed type says how many channels there are, and the order must agree. */
static bool is_well_formed(cl_channel_order order, cl_channel_type type)
{
    if (type == CL_UNORM_SHORT_565 || type == CL_UNORM_SHORT_555 || type == CL_UNORM_INT_101010)
        return order == CL_RGB || order == CL_RGBx;
    if (type == CL_UNORM_INT_101010_2)
        return order == CL_RGBA;
    return order - LW_FIRST_ORDER < LW_ORDER_COUNT && type - LW_FIRST_TYPE < LW_TYPE_COUNT;
}

cl_int lw_check_image_format(const cl_image_format *given, cl_mem_object_type type,
                             cl_mem_flags flags, struct lw_format *format)
{
    LW_CHECK(given, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the format is NULL");
    cl_uint order = given->image_channel_order, channel_type = given->image_channel_data_type;
    LW_CHECK(is_well_formed(order, channel_type), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
             "order 0x%X with type 0x%X is not a format", order, channel_type);
    LW_CHECK(find_format(*given, type, flags, format), CL_IMAGE_FORMAT_NOT_SUPPORTED,
             "such an image cannot have order 0x%X with type 0x%X", order, channel_type);
    return CL_SUCCESS;
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags,
                                  cl_mem_object_type image_type, cl_uint num_entries,
                                  cl_image_format *image_formats, cl_uint *num_image_formats)
{
    LW_ENTER(context);
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_TRY(lw_check_memory_flags(flags & ~(CL_MEM_KERNEL_READ_AND_WRITE | LW_HOST_POINTER), NULL));
    LW_CHECK(lw_shape_image(image_type, &(struct lw_image){0}), CL_INVALID_VALUE,
             "0x%X is not a type of image", image_type);
    LW_CHECK(num_entries || !image_formats, CL_INVALID_VALUE, "there is no room for formats");
    /* Without 3D writes, such an image can still be made and read, but it has no listed format. */
    bool needs_3d_writes = image_type == CL_MEM_OBJECT_IMAGE3D && !(flags & CL_MEM_READ_ONLY);
    bool has_any = lw_device_has(needs_3d_writes ? "cl_khr_3d_image_writes" : "__opencl_c_images");
    cl_uint count = 0;
    for (cl_uint order = 0; has_any && order < LW_ORDER_COUNT; order++) {
        for (cl_uint type = 0; type < LW_TYPE_COUNT; type++) {
            cl_image_format format = {LW_FIRST_ORDER + order, LW_FIRST_TYPE + type};
            if (!find_format(format, image_type, flags, &(struct lw_format){0}))
                continue;
            if (image_formats && count < num_entries)
                image_formats[count] = format;
            count++;
        }
    }
    if (num_image_formats)
        *num_image_formats = count;
    return CL_SUCCESS;
}

cl_int lw_answer_image_limit(struct lw_query query, cl_device_info name)
{
    cl_uint on = lw_device_has("__opencl_c_images");
    switch (name) {
    case CL_DEVICE_IMAGE_SUPPORT:
        return LW_ANSWER(query, cl_bool, on);
    case CL_DEVICE_MAX_READ_IMAGE_ARGS:
    case CL_DEVICE_MAX_WRITE_IMAGE_ARGS:
        return LW_ANSWER(query, cl_uint, on ? MAX_ARGUMENTS : 0);
    case CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS:
        return LW_ANSWER(query, cl_uint,
                         lw_device_has("__opencl_c_read_write_images") ? MAX_ARGUMENTS : 0);
    case CL_DEVICE_MAX_SAMPLERS:
        return LW_ANSWER(query, cl_uint, on ? MAX_SAMPLERS : 0);
    case CL_DEVICE_IMAGE_PITCH_ALIGNMENT:
    case CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT:
        return LW_ANSWER(query, cl_uint,
                         lw_device_has("cl_khr_image2d_from_buffer") ? 1 : 0); /* texels */
    case CL_DEVICE_IMAGE2D_MAX_WIDTH:
    case CL_DEVICE_IMAGE2D_MAX_HEIGHT:
        return LW_ANSWER(query, size_t, on ? MAX_2D_SIZE : 0);
    case CL_DEVICE_IMAGE3D_MAX_WIDTH:
    case CL_DEVICE_IMAGE3D_MAX_HEIGHT:
    case CL_DEVICE_IMAGE3D_MAX_DEPTH:
        return LW_ANSWER(query, size_t, on ? MAX_3D_SIZE : 0);
    case CL_DEVICE_IMAGE_MAX_BUFFER_SIZE:
        return LW_ANSWER(query, size_t, on ? max_buffer_texels() : 0);
    case CL_DEVICE_IMAGE_MAX_ARRAY_SIZE:
        return LW_ANSWER(query, size_t, on ? MAX_LAYERS : 0);
    }
    return lw_unknown_query(name);
}
