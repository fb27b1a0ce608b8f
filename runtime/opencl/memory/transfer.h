/* The commands that copy and fill. Each works on a box of bytes by rows by slices; a plain range is
 * a box of one row. */
#ifndef LW_TRANSFER_H
#define LW_TRANSFER_H

#include "runtime/opencl/memory/memory.h"

enum { LW_MAX_PATTERN = 128 };

/* Where a box lies. */
struct lw_box {
    void *owner; /* the object to hold while the command is pending, or NULL */
    char *start;
    size_t row_pitch, slice_pitch;
    unsigned char *defined; /* the shadow of `start`, or NULL; see lw_allocation */
};

#define LW_ONE_ROW(size) ((const size_t[]){size, 1, 1})

static inline struct lw_box lw_host_row(const void *start)
{
    return (struct lw_box){.start = (char *)start};
}

static inline struct lw_box lw_buffer_row(cl_mem buffer, size_t offset)
{
    return (struct lw_box){.owner = buffer,
                           .start = buffer->data + offset,
                           .defined = buffer->defined ? buffer->defined + offset : NULL};
}

/* Whether two boxes of one size have a byte in common. */
bool lw_overlap(struct lw_box a, struct lw_box b, const size_t region[3]);

void lw_copy_box(struct lw_box to, struct lw_box from, const size_t region[3]);

cl_int lw_check_pattern(const void *pattern, size_t pattern_size, uintptr_t start, size_t size);

/* The caller has checked everything. */
cl_int lw_enqueue_copy(const struct lw_order *order, struct lw_box to, struct lw_box from,
                       const size_t region[3]);
cl_int lw_enqueue_fill(const struct lw_order *order, struct lw_box to, const size_t region[3],
                       const void *pattern, size_t pattern_size);

#endif
