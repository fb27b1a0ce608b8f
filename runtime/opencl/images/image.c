/* Makes images, and answers queries about them. An image that has storage of its own has no gaps;
 * one over the application's memory or a parent's keeps the pitches that it was given. */
#include "runtime/opencl/images/image.h"

#include "runtime/opencl/images/capabilities.h"

#include <string.h>

/* The arguments of clCreateImageWithProperties. */
struct request {
    cl_context context;
    const cl_mem_properties *properties;
    cl_mem_flags flags;
    const cl_image_format *format;
    const cl_image_desc *description;
    void *host_pointer;
};

cl_int lw_lay_out_image(struct lw_image *image, struct lw_pitches *pitches, cl_int code)
{
    size_t row = image->size[0] * image->format.bytes, slice, whole;
    pitches->row = pitches->row ? pitches->row : row;
    LW_CHECK(pitches->row >= row, code, "the row pitch is %zu, and a row has %zu bytes",
             pitches->row, row);

    bool has_rows = image->dimensions > 1;
    LW_CHECK(!__builtin_mul_overflow(pitches->row, has_rows ? image->size[1] : 1, &slice), code,
             "the row pitch is too large");
    pitches->slice = pitches->slice ? pitches->slice : slice;
    LW_CHECK(pitches->slice >= slice, code, "the slice pitch is %zu, and a slice has %zu bytes",
             pitches->slice, slice);
    LW_CHECK(!__builtin_mul_overflow(pitches->slice, image->size[has_rows ? 2 : 1], &whole), code,
             "the slice pitch is too large");

    image->pitch[0] = image->format.bytes;
    image->pitch[1] = has_rows ? pitches->row : pitches->slice;
    image->pitch[2] = has_rows ? pitches->slice : whole;
    return CL_SUCCESS;
}

static cl_int read_sizes(const cl_image_desc *description, struct lw_image *image)
{
    static const char *const names[] = {"width", "height", "depth", "array size"};
    const size_t sizes[] = {description->image_width, description->image_height,
                            description->image_depth, description->image_array_size};
    for (unsigned d = 0; d < LW_AXES; d++) {
        image->size[d] = 1;
        if (d >= image->dimensions + image->is_array)
            continue;
        unsigned field = d < image->dimensions ? d : LW_AXES;
        size_t limit = lw_image_limit(description->image_type, image, d);
        LW_CHECK(0 < sizes[field] && sizes[field] <= limit, CL_INVALID_IMAGE_SIZE,
                 "the %s is %zu, and must be from 1 to %zu", names[field], sizes[field], limit);
        image->size[d] = sizes[field];
    }
    return CL_SUCCESS;
}

static cl_int read_pitches(const struct request *request, struct lw_image *image,
                           struct lw_pitches *pitches)
{
    const cl_image_desc *description = request->description;
    bool has_slices = image->is_array || image->dimensions == LW_AXES;
    *pitches = (struct lw_pitches){description->image_row_pitch,
                                   has_slices ? description->image_slice_pitch : 0};
    LW_CHECK(request->host_pointer || description->buffer || !(pitches->row | pitches->slice),
             CL_INVALID_IMAGE_DESCRIPTOR, "there are pitches, but no memory that they describe");
    LW_TRY(lw_lay_out_image(image, pitches, CL_INVALID_IMAGE_DESCRIPTOR));
    LW_CHECK(pitches->row % image->format.bytes == 0 && pitches->slice % pitches->row == 0,
             CL_INVALID_IMAGE_DESCRIPTOR, "a pitch is not a whole number of texels or of rows");
    return CL_SUCCESS;
}

/* Orders that give the same bytes another meaning count as one. */
static cl_channel_order plain_order(cl_channel_order order)
{
    return order == CL_sRGBA   ? CL_RGBA
           : order == CL_sBGRA ? CL_BGRA
           : order == CL_DEPTH ? CL_R
                               : order;
}

static cl_int view_image(const struct request *request, cl_mem parent, struct lw_image *image,
                         struct lw_pitches *pitches)
{
    const struct lw_image *original = &parent->image;
    size_t row_pitch = request->description->image_row_pitch;
    LW_CHECK(request->description->image_type == CL_MEM_OBJECT_IMAGE2D &&
                 parent->type == CL_MEM_OBJECT_IMAGE2D &&
                 memcmp(image->size, original->size, sizeof image->size) == 0 &&
                 (!row_pitch || row_pitch == parent->row_pitch),
             CL_INVALID_IMAGE_DESCRIPTOR, "an image over another must be 2D, and laid out like it");
    LW_CHECK(image->format.type == original->format.type &&
                 plain_order(image->format.order) == plain_order(original->format.order),
             CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the format does not suit that of the parent");
    *pitches = (struct lw_pitches){.row = parent->row_pitch};
    return lw_lay_out_image(image, pitches, CL_INVALID_IMAGE_DESCRIPTOR);
}

static cl_int view_buffer(cl_mem_object_type type, cl_mem buffer, const struct lw_image *image)
{
    LW_CHECK(type == CL_MEM_OBJECT_IMAGE1D_BUFFER || type == CL_MEM_OBJECT_IMAGE2D,
             CL_INVALID_IMAGE_DESCRIPTOR, "this type of image cannot be made from a buffer");
    LW_CHECK(type != CL_MEM_OBJECT_IMAGE2D || lw_device_has("cl_khr_image2d_from_buffer"),
             CL_INVALID_OPERATION, "cl_khr_image2d_from_buffer is hidden");
    LW_CHECK(lw_image_bytes(image) <= buffer->size, CL_INVALID_IMAGE_SIZE,
             "the image has %zu bytes, and its buffer %zu", lw_image_bytes(image), buffer->size);
    return CL_SUCCESS;
}

static cl_int read_flags(const struct request *request, cl_mem_flags *flags)
{
    cl_mem parent = request->description->buffer;
    *flags = request->flags ? request->flags : parent ? 0 : CL_MEM_READ_WRITE;
    if (!parent) {
        LW_CHECK(request->description->image_type != CL_MEM_OBJECT_IMAGE1D_BUFFER,
                 CL_INVALID_IMAGE_DESCRIPTOR, "an image buffer needs a buffer");
        return lw_check_memory_flags(*flags, request->host_pointer);
    }
    LW_CHECK(lw_is(&lw_memories, parent) && parent->object.context == request->context,
             CL_INVALID_IMAGE_DESCRIPTOR, "the parent is not a live memory object of the context");
    LW_TRY(lw_inherit_flags(parent, flags));
    LW_CHECK(!request->host_pointer, CL_INVALID_HOST_PTR, "only the parent has a host pointer");
    return CL_SUCCESS;
}

/* Describes the memory that the request names, if any. */
static cl_int describe(const struct request *request, cl_mem_flags *flags, struct lw_image *image,
                       struct lw_pitches *pitches)
{
    const cl_image_desc *description = request->description;
    LW_CHECK(description && lw_shape_image(description->image_type, image),
             CL_INVALID_IMAGE_DESCRIPTOR, "the descriptor is NULL or has no type of image");
    LW_CHECK(!description->num_mip_levels && !description->num_samples, CL_INVALID_IMAGE_DESCRIPTOR,
             "the device has no mipmaps and no multisampling");
    LW_TRY(read_flags(request, flags));
    LW_TRY(lw_check_image_format(request->format, description->image_type, *flags, &image->format));
    LW_TRY(read_sizes(description, image));
    LW_TRY(read_pitches(request, image, pitches));
    cl_mem parent = description->buffer;
    return !parent               ? CL_SUCCESS
           : lw_is_image(parent) ? view_image(request, parent, image, pitches)
                                 : view_buffer(description->image_type, parent, image);
}

static cl_int create(const struct request *request, cl_mem *memory)
{
    LW_CHECK_HANDLE(lw_contexts, request->context);
    LW_TRY(lw_check_image_support());
    cl_mem_flags flags = 0;
    struct lw_image image = {0};
    struct lw_pitches pitches = {0};
    LW_TRY(describe(request, &flags, &image, &pitches));

    cl_mem parent = request->description->buffer;
    void *data = parent ? parent->data : flags & CL_MEM_USE_HOST_PTR ? request->host_pointer : NULL;
    struct lw_box given = lw_image_box(&image, NULL, request->host_pointer);
    if (!data) {
        pitches = (struct lw_pitches){0};
        LW_TRY(lw_lay_out_image(&image, &pitches, CL_INVALID_IMAGE_SIZE));
        LW_CHECK(lw_image_bytes(&image) <= lw_max_allocation(), CL_MEM_OBJECT_ALLOCATION_FAILURE,
                 "the image has %zu bytes, and an allocation at most %zu", lw_image_bytes(&image),
                 lw_max_allocation());
    }
    LW_TRY(lw_create_memory(request->context, request->properties, request->description->image_type,
                            flags, parent, data, lw_image_bytes(&image), memory));
    (*memory)->image = image;
    (*memory)->row_pitch = pitches.row;
    if (!data && given.start)
        lw_copy_box(lw_image_box(&image, NULL, (*memory)->data), given,
                    LW_IN_BYTES(&image, image.size));
    return CL_SUCCESS;
}

static cl_mem create_image(struct request request, cl_int *errcode_ret)
{
    cl_mem image = NULL;
    lw_set_status(errcode_ret, create(&request, &image));
    return image;
}

cl_mem clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *image_format,
                     const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    LW_ENTER(context);
    return create_image((struct request){context, NULL, flags, image_format, image_desc, host_ptr},
                        errcode_ret);
}

cl_mem clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties,
                                   cl_mem_flags flags, const cl_image_format *image_format,
                                   const cl_image_desc *image_desc, void *host_ptr,
                                   cl_int *errcode_ret)
{
    LW_ENTER(context);
    return create_image(
        (struct request){context, properties, flags, image_format, image_desc, host_ptr},
        errcode_ret);
}

/* The calls of OpenCL 1.1 have no descriptor, and blame the size for a bad pitch. */
static cl_mem create_old_image(struct request request, cl_int *errcode_ret)
{
    cl_int status;
    cl_mem image = create_image(request, &status);
    lw_set_status(errcode_ret,
                  status == CL_INVALID_IMAGE_DESCRIPTOR ? CL_INVALID_IMAGE_SIZE : status);
    return image;
}

cl_mem clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format,
                       size_t image_width, size_t image_height, size_t image_row_pitch,
                       void *host_ptr, cl_int *errcode_ret)
{
    cl_image_desc plane = {CL_MEM_OBJECT_IMAGE2D, image_width, image_height,
                           .image_row_pitch = image_row_pitch};
    LW_ENTER(context);
    return create_old_image((struct request){context, NULL, flags, image_format, &plane, host_ptr},
                            errcode_ret);
}

cl_mem clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format,
                       size_t image_width, size_t image_height, size_t image_depth,
                       size_t image_row_pitch, size_t image_slice_pitch, void *host_ptr,
                       cl_int *errcode_ret)
{
    cl_image_desc volume = {CL_MEM_OBJECT_IMAGE3D,
                            image_width,
                            image_height,
                            image_depth,
                            .image_row_pitch = image_row_pitch,
                            .image_slice_pitch = image_slice_pitch};
    LW_ENTER(context);
    if (image_depth == 1) {
        lw_set_status(errcode_ret, lw_refuse(CL_INVALID_IMAGE_SIZE, "the depth must be over 1"));
        return NULL;
    }
    return create_old_image((struct request){context, NULL, flags, image_format, &volume, host_ptr},
                            errcode_ret);
}

cl_int clGetImageInfo(cl_mem image, cl_image_info param_name, size_t param_value_size,
                      void *param_value, size_t *param_value_size_ret)
{
    struct lw_query query = {param_value_size, param_value, param_value_size_ret};
    LW_ENTER(image);
    LW_CHECK_HANDLE(lw_memories, image);
    LW_CHECK(lw_is_image(image), CL_INVALID_MEM_OBJECT, "not an image");
    const struct lw_image *layout = &image->image;
    cl_image_format format = {layout->format.order, layout->format.type};
    switch (param_name) {
    case CL_IMAGE_FORMAT:
        return lw_answer(query, &format, sizeof format);
    case CL_IMAGE_ELEMENT_SIZE:
        return LW_ANSWER(query, size_t, layout->format.bytes);
    case CL_IMAGE_ROW_PITCH:
        return LW_ANSWER(query, size_t, image->row_pitch);
    case CL_IMAGE_SLICE_PITCH:
        return LW_ANSWER(query, size_t, lw_slice_pitch(layout));
    case CL_IMAGE_WIDTH:
        return LW_ANSWER(query, size_t, layout->size[0]);
    case CL_IMAGE_HEIGHT:
        return LW_ANSWER(query, size_t, layout->dimensions > 1 ? layout->size[1] : 0);
    case CL_IMAGE_DEPTH:
        return LW_ANSWER(query, size_t, layout->dimensions > 2 ? layout->size[2] : 0);
    case CL_IMAGE_ARRAY_SIZE:
        return LW_ANSWER(query, size_t, layout->is_array ? layout->size[layout->dimensions] : 0);
    case CL_IMAGE_BUFFER:
        return LW_ANSWER(query, cl_mem, image->parent);
    case CL_IMAGE_NUM_MIP_LEVELS:
    case CL_IMAGE_NUM_SAMPLES:
        return LW_ANSWER(query, cl_uint, 0);
    }
    return lw_unknown_query(param_name);
}
