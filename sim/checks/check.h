/* Checks observe the one interpreter. A launch that none of them watches pays nothing for them.
 *
 * A watched launch runs on one thread, its groups one after another in their turns,
 * so a check needs no locks and its findings repeat exactly. Waves keep their full size.
 *
 * To add a check, define a struct lw_check in a file of its own, and give it a row in checks.def.
 */
#ifndef LW_CHECK_H
#define LW_CHECK_H

#include "sim/machine/group.h"

typedef void lw_hook(void *state, const struct lw_step *step, struct lw_wave *wave);

/* An instruction's result may have replaced its operands by the time of `after`, and one that ends
 * a block may have changed the mask. Neither hook sees the kernel's set-up (see lw_kernel.body),
 * which is pure. */
struct lw_hooks {
    lw_hook *before, *after;
};

/* Only `start` and `hooks` are required. A check that runs out of memory on the way sets
 * the run's outcome. */
struct lw_check {
    lw_kinds kinds; /* it runs if any of these is enabled */

    /* Returns the state for one launch, or NULL when out of memory. `group` is the storage that
     * every group will use: its waves have their inputs, and as yet no work-items. */
    void *(*start)(struct lw_group *group);
    /* Asked once a launch about each instruction, in order. */
    struct lw_hooks (*hooks)(void *state, const struct lw_step *step);
    void (*start_group)(void *state, struct lw_group *group);
    /* All waves have passed this `barrier` or `group_scan`, and none has yet gone on. */
    void (*release_barrier)(void *state, struct lw_group *group, const struct lw_step *step);
    /* Not called for a group that a fatal finding ends. */
    void (*end_group)(void *state, struct lw_group *group);
    /* The launch is over, however it ended. Frees the state. */
    void (*finish)(void *state);
};

#define LW_CHECK_ROW(name) extern const struct lw_check lw_##name##_check;
#include "sim/checks/checks.def"

#endif
