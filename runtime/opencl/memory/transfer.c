/* Copies and fills. The bytes of a box are numbered row by row, and threads take shares of them. */
#include "runtime/opencl/memory/transfer.h"

#include "sim/system/pool.h"

#include <string.h>

enum {
    BRIEF_BYTES = 1 << 20,
    SHARE_BYTES = 2 << 20, /* the least; a huge page, so that two threads do not fault in one */
    FILL_BLOCK = 16 << 10,
};

struct transfer {
    struct lw_command command;
    struct lw_box to, from;
    size_t region[3];
    atomic_size_t taken; /* bytes */
    size_t pattern_size; /* 0 in a copy */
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

/* Doubles what is filled up to a block that stays in the cache, and then repeats that. */
static void fill_row(char *row, size_t size, const char *pattern, size_t pattern_size)
{
    if (memcmp(pattern, pattern + 1, pattern_size - 1) == 0) {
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

static size_t byte_count(const struct transfer *transfer)
{
    return transfer->region[0] * row_count(transfer->region);
}

/* `to` and `from` are offsets in the two boxes. A buffer may be read into the host memory that it
 * uses, so the two sides can be the same. */
static void transfer_row(const struct transfer *transfer, size_t to, size_t from, size_t size)
{
    if (transfer->pattern_size)
        fill_row(transfer->to.start + to, size, transfer->pattern, transfer->pattern_size);
    else
        memmove(transfer->to.start + to, transfer->from.start + from, size);
    if (transfer->to.defined && transfer->from.defined)
        memmove(transfer->to.defined + to, transfer->from.defined + from, size);
    else if (transfer->to.defined)
        memset(transfer->to.defined + to, UINT8_MAX, size);
}

static void transfer_bytes(const struct transfer *transfer, size_t first, size_t count)
{
    if (count == 0)
        return;
    const struct lw_box *to = &transfer->to, *from = &transfer->from;
    size_t width = transfer->region[0], height = transfer->region[1];
    size_t x = first % width, y = first / width % height, z = first / width / height;
    for (size_t size; count > 0; count -= size, x = 0) {
        size = count < width - x ? count : width - x;
        transfer_row(transfer, x + y * to->row_pitch + z * to->slice_pitch,
                     x + y * from->row_pitch + z * from->slice_pitch, size);
        if (++y == height) {
            y = 0;
            z++;
        }
    }
}

void lw_copy_box(struct lw_box to, struct lw_box from, const size_t region[3])
{
    struct transfer copy = {.to = to, .from = from, .region = {region[0], region[1], region[2]}};
    transfer_bytes(&copy, 0, byte_count(&copy));
}

/* Shares are as large as can be, because the C library streams a large copy past the cache. */
static void take_shares(void *context)
{
    struct transfer *transfer = context;
    size_t total = byte_count(transfer);
    size_t share = ((total - 1) / lw_settings.threads / SHARE_BYTES + 1) * SHARE_BYTES;
    for (size_t first; (first = atomic_fetch_add(&transfer->taken, share)) < total;)
        transfer_bytes(transfer, first, share < total - first ? share : total - first);
}

static cl_int run(struct lw_command *command)
{
    struct transfer *transfer = (struct transfer *)command;
    size_t shares = byte_count(transfer) / SHARE_BYTES;
    if (shares < 2)
        transfer_bytes(transfer, 0, byte_count(transfer));
    else
        lw_pool_run(take_shares, transfer,
                    (shares < lw_settings.threads ? shares : lw_settings.threads) - 1);
    return CL_COMPLETE;
}

static cl_int enqueue(const struct lw_order *order, struct transfer *transfer,
                      const size_t region[3])
{
    memcpy(transfer->region, region, sizeof transfer->region);
    transfer->command.run = run;
    transfer->command.objects[0] = transfer->to.owner;
    transfer->command.objects[1] = transfer->from.owner;
    transfer->command.is_brief = byte_count(transfer) <= BRIEF_BYTES;
    return lw_enqueue(order, &transfer->command, sizeof *transfer);
}

cl_int lw_enqueue_copy(const struct lw_order *order, struct lw_box to, struct lw_box from,
                       const size_t region[3])
{
    return enqueue(order, &(struct transfer){.to = to, .from = from}, region);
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
    struct transfer fill = {.to = to, .pattern_size = pattern_size};
    memcpy(fill.pattern, pattern, pattern_size);
    return enqueue(order, &fill, region);
}
