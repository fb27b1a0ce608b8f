/* Reading, writing, copying and filling buffers, by ranges and by rectangles. */
#include "runtime/opencl/memory/transfer.h"

/* One side of a rectangular transfer, as the application gives it. */
struct rectangle {
    const size_t *origin;
    size_t row_pitch, slice_pitch;
};

static bool is_read(const struct lw_order *order)
{
    return order->type == CL_COMMAND_READ_BUFFER || order->type == CL_COMMAND_READ_BUFFER_RECT;
}

static cl_int check_host_transfer(const struct lw_order *order, cl_mem buffer, const void *pointer)
{
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_buffer(order, buffer, is_read(order) ? CL_MAP_READ : CL_MAP_WRITE));
    LW_CHECK(pointer, CL_INVALID_VALUE, "the host pointer is NULL");
    return CL_SUCCESS;
}

static cl_int enqueue_host_transfer(const struct lw_order *order, struct lw_box device,
                                    struct lw_box host, const size_t region[3])
{
    return is_read(order) ? lw_enqueue_copy(order, host, device, region)
                          : lw_enqueue_copy(order, device, host, region);
}

static cl_int transfer_range(const struct lw_order *order, cl_mem buffer, size_t offset,
                             size_t size, const void *pointer)
{
    LW_TRY(check_host_transfer(order, buffer, pointer));
    LW_TRY(lw_check_range(buffer, offset, size));
    return enqueue_host_transfer(order, lw_buffer_row(buffer, offset), lw_host_row(pointer),
                                 LW_ONE_ROW(size));
}

cl_int clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
                           size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list,
                           const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_range(LW_ORDER(CL_COMMAND_READ_BUFFER, blocking_read), buffer, offset, size,
                          ptr);
}

cl_int clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
                            size_t offset, size_t size, const void *ptr,
                            cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                            cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_range(LW_ORDER(CL_COMMAND_WRITE_BUFFER, blocking_write), buffer, offset, size,
                          ptr);
}

static cl_int check_copy(const struct lw_order *order, cl_mem to, cl_mem from)
{
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_buffer(order, from, 0));
    return lw_check_buffer(order, to, 0);
}

static cl_int enqueue_copy(const struct lw_order *order, struct lw_box to, struct lw_box from,
                           const size_t region[3])
{
    LW_CHECK(!lw_overlap(to, from, region), CL_MEM_COPY_OVERLAP, "the two regions overlap");
    return lw_enqueue_copy(order, to, from, region);
}

cl_int clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer,
                           size_t src_offset, size_t dst_offset, size_t size,
                           cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                           cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_COPY_BUFFER, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(check_copy(order, dst_buffer, src_buffer));
    LW_TRY(lw_check_range(src_buffer, src_offset, size));
    LW_TRY(lw_check_range(dst_buffer, dst_offset, size));
    return enqueue_copy(order, lw_buffer_row(dst_buffer, dst_offset),
                        lw_buffer_row(src_buffer, src_offset), LW_ONE_ROW(size));
}

cl_int clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern,
                           size_t pattern_size, size_t offset, size_t size,
                           cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                           cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_FILL_BUFFER, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(lw_check_buffer(order, buffer, 0));
    LW_TRY(lw_check_pattern(pattern, pattern_size, offset, size));
    LW_TRY(lw_check_range(buffer, offset, size));
    return lw_enqueue_fill(order, lw_buffer_row(buffer, offset), LW_ONE_ROW(size), pattern,
                           pattern_size);
}

/* Adds the bytes up to a position. False on overflow. */
static bool advance(size_t *offset, const struct lw_box *box, size_t x, size_t y, size_t z)
{
    return !__builtin_mul_overflow(y, box->row_pitch, &y) &&
           !__builtin_mul_overflow(z, box->slice_pitch, &z) &&
           !__builtin_add_overflow(*offset, x, offset) &&
           !__builtin_add_overflow(*offset, y, offset) &&
           !__builtin_add_overflow(*offset, z, offset);
}

/* Moves a box from the start of its buffer or host memory to the rectangle. */
static cl_int place(struct lw_box *box, struct rectangle rectangle, const size_t *region)
{
    const size_t *origin = rectangle.origin;
    LW_CHECK(origin && region, CL_INVALID_VALUE, "an origin or the region is NULL");
    LW_CHECK(region[0] && region[1] && region[2], CL_INVALID_VALUE, "the region is empty");
    box->row_pitch = rectangle.row_pitch ? rectangle.row_pitch : region[0];
    LW_CHECK(box->row_pitch >= region[0], CL_INVALID_VALUE, "a row pitch is less than a row");
    size_t slice;
    LW_CHECK(!__builtin_mul_overflow(region[1], box->row_pitch, &slice), CL_INVALID_VALUE,
             "the region is too large");
    box->slice_pitch = rectangle.slice_pitch ? rectangle.slice_pitch : slice;
    LW_CHECK(box->slice_pitch >= slice, CL_INVALID_VALUE, "a slice pitch is less than a slice");
    LW_CHECK(box->slice_pitch % box->row_pitch == 0, CL_INVALID_VALUE,
             "a slice pitch is not a multiple of its row pitch");

    size_t offset = 0, size = 0;
    LW_CHECK(advance(&offset, box, origin[0], origin[1], origin[2]) &&
                 advance(&size, box, region[0], region[1] - 1, region[2] - 1),
             CL_INVALID_VALUE, "the region is too large");
    if (box->owner)
        LW_TRY(lw_check_range(box->owner, offset, size));
    box->start += offset;
    if (box->defined)
        box->defined += offset;
    return CL_SUCCESS;
}

static cl_int transfer_rectangle(const struct lw_order *order, cl_mem buffer,
                                 struct rectangle in_buffer, const void *pointer,
                                 struct rectangle in_host, const size_t *region)
{
    LW_TRY(check_host_transfer(order, buffer, pointer));
    struct lw_box device = lw_buffer_row(buffer, 0), host = lw_host_row(pointer);
    LW_TRY(place(&device, in_buffer, region));
    LW_TRY(place(&host, in_host, region));
    return enqueue_host_transfer(order, device, host, region);
}

cl_int clEnqueueReadBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
                               const size_t *buffer_origin, const size_t *host_origin,
                               const size_t *region, size_t buffer_row_pitch,
                               size_t buffer_slice_pitch, size_t host_row_pitch,
                               size_t host_slice_pitch, void *ptr, cl_uint num_events_in_wait_list,
                               const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_rectangle(
        LW_ORDER(CL_COMMAND_READ_BUFFER_RECT, blocking_read), buffer,
        (struct rectangle){buffer_origin, buffer_row_pitch, buffer_slice_pitch}, ptr,
        (struct rectangle){host_origin, host_row_pitch, host_slice_pitch}, region);
}

cl_int clEnqueueWriteBufferRect(cl_command_queue command_queue, cl_mem buffer,
                                cl_bool blocking_write, const size_t *buffer_origin,
                                const size_t *host_origin, const size_t *region,
                                size_t buffer_row_pitch, size_t buffer_slice_pitch,
                                size_t host_row_pitch, size_t host_slice_pitch, const void *ptr,
                                cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                                cl_event *event)
{
    LW_ENTER(command_queue);
    return transfer_rectangle(
        LW_ORDER(CL_COMMAND_WRITE_BUFFER_RECT, blocking_write), buffer,
        (struct rectangle){buffer_origin, buffer_row_pitch, buffer_slice_pitch}, ptr,
        (struct rectangle){host_origin, host_row_pitch, host_slice_pitch}, region);
}

cl_int clEnqueueCopyBufferRect(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer,
                               const size_t *src_origin, const size_t *dst_origin,
                               const size_t *region, size_t src_row_pitch, size_t src_slice_pitch,
                               size_t dst_row_pitch, size_t dst_slice_pitch,
                               cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                               cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_COPY_BUFFER_RECT, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(check_copy(order, dst_buffer, src_buffer));
    struct lw_box to = lw_buffer_row(dst_buffer, 0), from = lw_buffer_row(src_buffer, 0);
    LW_TRY(place(&from, (struct rectangle){src_origin, src_row_pitch, src_slice_pitch}, region));
    LW_TRY(place(&to, (struct rectangle){dst_origin, dst_row_pitch, dst_slice_pitch}, region));
    LW_CHECK(src_buffer != dst_buffer || to.row_pitch == from.row_pitch ||
                 to.slice_pitch == from.slice_pitch,
             CL_INVALID_VALUE, "within one buffer, the pitches must agree");
    return enqueue_copy(order, to, from, region);
}
