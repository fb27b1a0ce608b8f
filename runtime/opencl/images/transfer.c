/* Reading, writing, copying, filling and mapping images. An origin and a region have the axes of
 * struct lw_image, so each of these is one box, whatever the type of image. */
#include "runtime/opencl/images/image.h"

#include <string.h>

/* Checks that a command may use a region of an image, and finds it. */
static cl_int place(const struct lw_order *order, cl_mem memory, cl_map_flags access,
                    const size_t *origin, const size_t *region, struct lw_box *box)
{
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_memory(order, memory, access));
    LW_CHECK(lw_is_image(memory), CL_INVALID_MEM_OBJECT, "not an image");
    LW_CHECK(origin && region, CL_INVALID_VALUE, "an origin or the region is NULL");
    const struct lw_image *image = &memory->image;
    *box = lw_image_box(image, memory, memory->data);
    for (unsigned d = 0; d < LW_AXES; d++) {
        LW_CHECK(region[d] > 0, CL_INVALID_VALUE, "region[%u] is 0", d);
        LW_CHECK(lw_fits(origin[d], region[d], image->size[d]), CL_INVALID_VALUE,
                 "along axis %u, %zu texels from %zu on are outside the image's %zu", d, region[d],
                 origin[d], image->size[d]);
        box->start += origin[d] * image->pitch[d];
    }
    return CL_SUCCESS;
}

/* Lays a region of an image out in the host's memory or a buffer. */
static cl_int lay_out_part(cl_mem memory, const size_t *region, struct lw_pitches pitches,
                           struct lw_image *part)
{
    *part = memory->image;
    memcpy(part->size, region, sizeof part->size);
    if (!lw_slice_pitch(part)) /* The specification wants 0 here, but programs pass anything. */
        pitches.slice = 0;
    return lw_lay_out_image(part, &pitches, CL_INVALID_VALUE);
}

static cl_int transfer_with_host(const struct lw_order *order, cl_mem image, const size_t *origin,
                                 const size_t *region, struct lw_pitches pitches,
                                 const void *pointer)
{
    bool is_read = order->type == CL_COMMAND_READ_IMAGE;
    struct lw_box device = {0};
    struct lw_image part;
    LW_TRY(place(order, image, is_read ? CL_MAP_READ : CL_MAP_WRITE, origin, region, &device));
    LW_CHECK(pointer, CL_INVALID_VALUE, "the host pointer is NULL");
    LW_TRY(lay_out_part(image, region, pitches, &part));
    struct lw_box host = lw_image_box(&part, NULL, pointer);
    return lw_enqueue_copy(order, is_read ? host : device, is_read ? device : host,
                           LW_IN_BYTES(&part, region));
}

cl_int clEnqueueReadImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_read,
                          const size_t *origin, const size_t *region, size_t row_pitch,
                          size_t slice_pitch, void *ptr, cl_uint num_events_in_wait_list,
                          const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_with_host(LW_ORDER(CL_COMMAND_READ_IMAGE, blocking_read), image, origin, region,
                              (struct lw_pitches){row_pitch, slice_pitch}, ptr);
}

cl_int clEnqueueWriteImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_write,
                           const size_t *origin, const size_t *region, size_t input_row_pitch,
                           size_t input_slice_pitch, const void *ptr,
                           cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                           cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_with_host(LW_ORDER(CL_COMMAND_WRITE_IMAGE, blocking_write), image, origin,
                              region, (struct lw_pitches){input_row_pitch, input_slice_pitch}, ptr);
}

static cl_int transfer_with_buffer(const struct lw_order *order, cl_mem image, const size_t *origin,
                                   const size_t *region, cl_mem buffer, size_t offset)
{
    struct lw_box texels = {0};
    struct lw_image part;
    LW_TRY(place(order, image, 0, origin, region, &texels));
    LW_TRY(lw_check_buffer(order, buffer, 0));
    LW_CHECK(image->type != CL_MEM_OBJECT_IMAGE1D_BUFFER || image->parent != buffer,
             CL_INVALID_MEM_OBJECT, "the image was made from the buffer");
    LW_TRY(lay_out_part(image, region, (struct lw_pitches){0}, &part));
    LW_TRY(lw_check_range(buffer, offset, lw_image_bytes(&part)));
    struct lw_box bytes = lw_image_box(&part, buffer, buffer->data + offset);
    bytes.defined = lw_buffer_row(buffer, offset).defined;
    bool is_read = order->type == CL_COMMAND_COPY_IMAGE_TO_BUFFER;
    return lw_enqueue_copy(order, is_read ? bytes : texels, is_read ? texels : bytes,
                           LW_IN_BYTES(&part, region));
}

cl_int clEnqueueCopyImageToBuffer(cl_command_queue command_queue, cl_mem src_image,
                                  cl_mem dst_buffer, const size_t *src_origin, const size_t *region,
                                  size_t dst_offset, cl_uint num_events_in_wait_list,
                                  const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_with_buffer(LW_ORDER(CL_COMMAND_COPY_IMAGE_TO_BUFFER, CL_FALSE), src_image,
                                src_origin, region, dst_buffer, dst_offset);
}

cl_int clEnqueueCopyBufferToImage(cl_command_queue command_queue, cl_mem src_buffer,
                                  cl_mem dst_image, size_t src_offset, const size_t *dst_origin,
                                  const size_t *region, cl_uint num_events_in_wait_list,
                                  const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_with_buffer(LW_ORDER(CL_COMMAND_COPY_BUFFER_TO_IMAGE, CL_FALSE), dst_image,
                                dst_origin, region, src_buffer, src_offset);
}

cl_int clEnqueueCopyImage(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image,
                          const size_t *src_origin, const size_t *dst_origin, const size_t *region,
                          cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                          cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_COPY_IMAGE, CL_FALSE);
    struct lw_box to = {0}, from = {0};
    LW_ENTER(command_queue);
    LW_TRY(place(order, src_image, 0, src_origin, region, &from));
    LW_TRY(place(order, dst_image, 0, dst_origin, region, &to));
    const struct lw_format *format = &src_image->image.format, *other = &dst_image->image.format;
    LW_CHECK(format->order == other->order && format->type == other->type, CL_IMAGE_FORMAT_MISMATCH,
             "the two images differ in format");
    const size_t *bytes = LW_IN_BYTES(&src_image->image, region);
    LW_CHECK(!lw_overlap(to, from, bytes), CL_MEM_COPY_OVERLAP, "the two regions overlap");
    return lw_enqueue_copy(order, to, from, bytes);
}

cl_int clEnqueueFillImage(cl_command_queue command_queue, cl_mem image, const void *fill_color,
                          const size_t *origin, const size_t *region,
                          cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                          cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_FILL_IMAGE, CL_FALSE);
    struct lw_box to = {0};
    LW_ENTER(command_queue);
    LW_TRY(place(order, image, 0, origin, region, &to));
    LW_CHECK(fill_color, CL_INVALID_VALUE, "the colour is NULL");
    const struct lw_format *format = &image->image.format;
    uint32_t colour[LW_COMPONENTS] = {0};
    memcpy(colour, fill_color, format->order == CL_DEPTH ? sizeof *colour : sizeof colour);
    char texel[LW_MAX_TEXEL_BYTES];
    lw_pack_colour(format, colour, texel);
    return lw_enqueue_fill(order, to, LW_IN_BYTES(&image->image, region), texel, format->bytes);
}

static cl_int map_image(const struct lw_order *order, cl_mem image, cl_map_flags flags,
                        const size_t *origin, const size_t *region, size_t *row_pitch,
                        size_t *slice_pitch, struct lw_box *box)
{
    LW_TRY(place(order, image, flags, origin, region, box));
    LW_TRY(lw_check_map_flags(flags));
    LW_CHECK(row_pitch && (slice_pitch || !lw_slice_pitch(&image->image)), CL_INVALID_VALUE,
             "there is nowhere to put a pitch");
    *row_pitch = image->row_pitch;
    if (slice_pitch)
        *slice_pitch = lw_slice_pitch(&image->image);
    return lw_enqueue_map(order, image, flags, box->start, 0);
}

void *clEnqueueMapImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_map,
                        cl_map_flags map_flags, const size_t *origin, const size_t *region,
                        size_t *image_row_pitch, size_t *image_slice_pitch,
                        cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                        cl_event *event, cl_int *errcode_ret)
{
    struct lw_box box = {0};
    LW_ENTER(command_queue);
    cl_int status = map_image(LW_ORDER(CL_COMMAND_MAP_IMAGE, blocking_map), image, map_flags,
                              origin, region, image_row_pitch, image_slice_pitch, &box);
    lw_set_status(errcode_ret, status);
    return status == CL_SUCCESS ? box.start : NULL;
}
