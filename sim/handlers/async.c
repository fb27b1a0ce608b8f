/* Asynchronous copies between global and local memory. The group's first work-item makes the whole
 * copy as it passes, and waiting is a barrier, so no lane can be past the wait before that. */
#include "sim/handlers/handlers.h"
#include "sim/machine/group.h"

enum { LARGEST_ELEMENT = 128 }; /* long16 */

struct side {
    struct lw_pointer pointer;
    uint64_t stride; /* in bytes */
    const char *verb;
};

static struct lw_place locate(const struct lw_wave *wave, struct side side, uint64_t first,
                              uint64_t bytes, uint64_t size, struct lw_faults *faults)
{
    side.pointer.address += first * side.stride;
    return lw_locate(wave, 0, side.pointer, bytes, size, side.verb, faults);
}

/* The first element of a side, or NULL unless all are aligned and in bounds. */
static unsigned char *find_elements(const struct lw_wave *wave, struct side side, uint64_t count,
                                    uint64_t size)
{
    struct lw_faults faults = {0};
    uint64_t bytes;
    if (__builtin_mul_overflow(count - 1, side.stride, &bytes) ||
        __builtin_add_overflow(bytes, size, &bytes))
        return NULL;
    struct lw_place place = locate(wave, side, 0, bytes, size, &faults);
    return faults.outside.lanes || faults.misaligned.lanes || !place.region->host
               ? NULL
               : place.region->host + place.offset;
}

/* Returns false, having done nothing, if any element would be reported. */
static bool copy_at_once(const struct lw_wave *wave, struct side to, struct side from,
                         uint64_t count, uint64_t size)
{
    unsigned char *target = find_elements(wave, to, count, size);
    const unsigned char *source = find_elements(wave, from, count, size);
    if (!target || !source)
        return false;
    if (to.stride == from.stride)
        memmove(target, source, count * size);
    else if (size == sizeof(uint32_t)) /* the commonest, which a constant size makes one move */
        for (uint64_t i = 0; i < count; i++)
            memmove(target + i * to.stride, source + i * from.stride, sizeof(uint32_t));
    else
        for (uint64_t i = 0; i < count; i++)
            memmove(target + i * to.stride, source + i * from.stride, size);
    return true;
}

const struct lw_step *lw_run_async_copy(const struct lw_step *step, struct lw_wave *wave)
{
    if (wave->first_item != 0 || !(wave->active & 1))
        return step + 1;
    struct lw_async_copy copy = step->instruction.detail.async_copy;
    struct side to = {lw_read_pointer(step, wave, 0, 0), copy.size, "write"};
    struct side from = {lw_read_pointer(step, wave, 2, 0), copy.size, "read"};
    const struct side *local = copy.is_to_local ? &to : &from;
    uint64_t count = lw_read(step, wave, 4, LW_64, 0);
    (copy.is_to_local ? &from : &to)->stride *= lw_read(step, wave, 5, LW_64, 0);
    if (count == 0 || copy_at_once(wave, to, from, count, copy.size))
        return step + 1;

    struct lw_faults faults = {0};
    for (uint64_t i = 0; i < count; i++) {
        unsigned char element[LARGEST_ELEMENT];
        struct lw_place source = locate(wave, from, i, copy.size, copy.size, &faults);
        struct lw_place target = locate(wave, to, i, copy.size, copy.size, &faults);
        if (!(local == &to ? target : source).region)
            break; /* which bounds the work of a wild count */
        lw_read_place(wave, 0, source, element, copy.size);
        lw_write_place(wave, 0, target, element, copy.size);
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}

/* A new event is the number of the instruction that makes it, which all waves agree on. */
const struct lw_step *lw_run_async_event(const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_LANE (lane, step->instruction.varying ? wave->active : 1) {
        uint64_t given = lw_read(step, wave, 0, LW_64, lane);
        lw_write(step, wave, LW_64, lane,
                 given ? given : (uint64_t)(step - wave->group->run->steps));
    }
    return step + 1;
}

static struct lw_faults check_lists(const struct lw_step *step, const struct lw_wave *wave,
                                    lw_mask lanes)
{
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, lanes) {
        uint64_t count = lw_read(step, wave, 2, LW_32, lane);
        if (count > 0)
            lw_locate(wave, lane, lw_read_pointer(step, wave, 0, lane), count * sizeof(uint64_t), 1,
                      "read", &faults);
    }
    return faults;
}

const struct lw_step *lw_run_async_wait(const struct lw_step *step, struct lw_wave *wave)
{
    if (step->instruction.varying || check_lists(step, wave, 1).outside.lanes) {
        struct lw_faults faults = check_lists(step, wave, wave->active);
        lw_report_faults(step, wave, &faults);
    }
    return lw_run_barrier(step, wave);
}
