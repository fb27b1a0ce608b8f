/* The asynchronous copies that a group has started and not yet waited for. The group's first
 * work-item speaks for all. */
#ifndef LW_COPIES_H
#define LW_COPIES_H

#include "sim/machine/group.h"

/* Stands for every pending copy that one instruction made for one event. */
struct lw_copy {
    const struct lw_step *step;
    uint64_t event;
    uint32_t since; /* the caller's time of the first of them */
};

/* Starts zeroed. Release `items` with free. */
struct lw_copies {
    struct lw_copy *items;
    size_t count;
};

/* Called after an `async_event`. */
void lw_copies_start(struct lw_copies *copies, const struct lw_step *step, struct lw_wave *wave,
                     uint32_t time);

/* Called at an `async_wait`. */
void lw_copies_wait(struct lw_copies *copies, const struct lw_step *step,
                    const struct lw_wave *wave);

/* Reads entry `n` of a lane's list at an `async_wait`. Returns false past the end of the list. */
bool lw_awaited_event(const struct lw_step *step, const struct lw_wave *wave, unsigned lane,
                      uint32_t n, uint64_t *event);

#endif
