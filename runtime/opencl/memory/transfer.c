/* Copies and fills, a row at a time. */
#include "runtime/opencl/memory/transfer.h"

#include <string.h>

enum { BRIEF_BYTES = 1 << 20, FILL_BLOCK = 16 << 10 };

struct transfer {
    struct lw_command command;
    struct lw_box to, from;
    size_t region[3];
    size_t pattern_size;
    char pattern[LW_MAX_PATTERN];
};

static size_t row_count(const size_t region[3])
{
    return region[1] * region[2];
}

static char *row_start(struct lw_box box, const size_t region[3], size_t row)
{
    return box.start + row % region[1] * box.row_pitch + row / region[1] * box.slice_pitch;
}

/* Rows rise in address, so the two lists can be merged. */
bool lw_overlap(struct lw_box a, struct lw_box b, const size_t region[3])
{
    for (size_t i = 0, j = 0, rows = row_count(region); i < rows && j < rows;) {
        uintptr_t left = (uintptr_t)row_start(a, region, i),
                  right = (uintptr_t)row_start(b, region, j);
        if (left + region[0] <= right)
            i++;
        else if (right + region[0] <= left)
            j++;
        else
            return true;
    }
    return false;
}

/* A buffer may be read into the host memory that it uses, so the two can be the same. */
void lw_copy_box(struct lw_box to, struct lw_box from, const size_t region[3])
{
    for (size_t row = 0; row < row_count(region); row++)
        memmove(row_start(to, region, row), row_start(from, region, row), region[0]);
}

static cl_int run_copy(struct lw_command *command)
{
    const struct transfer *copy = (struct transfer *)command;
    lw_copy_box(copy->to, copy->from, copy->region);
    return CL_COMPLETE;
}

/* Doubles what is filled up to a block that stays in the cache, and then repeats that. */
static void fill_row(char *row, size_t size, const char *pattern, size_t pattern_size)
{
    if (size == 0 || memcmp(pattern, pattern + 1, pattern_size - 1) == 0) {
        memset(row, pattern[0], size);
        return;
    }
    memcpy(row, pattern, pattern_size);
    for (size_t done = pattern_size, block = done; done < size;) {
        memcpy(row + done, row, block < size - done ? block : size - done);
        done += block;
        block = block < FILL_BLOCK ? done : block;
    }
}

static cl_int run_fill(struct lw_command *command)
{
    const struct transfer *fill = (struct transfer *)command;
    for (size_t row = 0; row < row_count(fill->region); row++)
        fill_row(row_start(fill->to, fill->region, row), fill->region[0], fill->pattern,
                 fill->pattern_size);
    return CL_COMPLETE;
}

static cl_int enqueue(const struct lw_order *order, struct transfer *transfer,
                      const size_t region[3])
{
    memcpy(transfer->region, region, sizeof transfer->region);
    transfer->command.objects[0] = transfer->to.owner;
    transfer->command.objects[1] = transfer->from.owner;
    transfer->command.is_brief = region[0] * row_count(region) <= BRIEF_BYTES;
    return lw_enqueue(order, &transfer->command, sizeof *transfer);
}

cl_int lw_enqueue_copy(const struct lw_order *order, struct lw_box to, struct lw_box from,
                       const size_t region[3])
{
    return enqueue(order, &(struct transfer){{.run = run_copy}, .to = to, .from = from}, region);
}

cl_int lw_check_pattern(const void *pattern, size_t pattern_size, uintptr_t start, size_t size)
{
    LW_CHECK(pattern, CL_INVALID_VALUE, "the pattern is NULL");
    LW_CHECK(pattern_size && pattern_size <= LW_MAX_PATTERN && lw_at_most_one(pattern_size),
             CL_INVALID_VALUE, "the pattern's size is not a power of two up to %d", LW_MAX_PATTERN);
    LW_CHECK((start | size) % pattern_size == 0, CL_INVALID_VALUE,
             "the start or the size is not a multiple of the pattern's size");
    return CL_SUCCESS;
}

cl_int lw_enqueue_fill(const struct lw_order *order, struct lw_box to, const size_t region[3],
                       const void *pattern, size_t pattern_size)
{
    struct transfer fill = {{.run = run_fill}, .to = to, .pattern_size = pattern_size};
    memcpy(fill.pattern, pattern, pattern_size);
    return enqueue(order, &fill, region);
}
