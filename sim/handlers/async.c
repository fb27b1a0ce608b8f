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

/* Returns false, having done nothing, unless both sides are dense and in bounds. */
static bool copy_at_once(const struct lw_wave *wave, struct side to, struct side from,
                         uint64_t count, uint64_t size)
{
    struct lw_faults faults = {0};
    uint64_t bytes;
    if (to.stride != from.stride || __builtin_mul_overflow(count, size, &bytes))
        return false;
    struct lw_place source = locate(wave, from, 0, bytes, size, &faults);
    struct lw_place target = locate(wave, to, 0, bytes, size, &faults);
    if (faults.outside.lanes || faults.misaligned.lanes || !source.region->host ||
        !target.region->host)
        return false;
    memmove(target.region->host + target.offset, source.region->host + source.offset, bytes);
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
    LW_EACH_LANE (lane, wave->active) {
        uint64_t given = lw_read(step, wave, 0, LW_64, lane);
        lw_write(step, wave, LW_64, lane,
                 given ? given : (uint64_t)(step - wave->group->run->steps));
    }
    return step + 1;
}

const struct lw_step *lw_run_async_wait(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        uint64_t count = lw_read(step, wave, 2, LW_32, lane);
        if (count > 0)
            lw_locate(wave, lane, lw_read_pointer(step, wave, 0, lane), count * sizeof(uint64_t), 1,
                      "read", &faults);
    }
    lw_report_faults(step, wave, &faults);
    return lw_run_barrier(step, wave);
}
