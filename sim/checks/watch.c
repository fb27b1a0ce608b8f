/* Starts the enabled checks, and passes each event on to them in the order of checks.def. */
#include "sim/checks/watch.h"

#include <stdlib.h>

static const struct lw_check *const table[] = {
#define LW_CHECK_ROW(name) &lw_##name##_check,
#include "sim/checks/checks.def"
    NULL,
};

struct lw_watch {
    struct lw_group *group;
    const struct lw_step *steps;
    size_t count;
    struct {
        const struct lw_check *check;
        void *state;
    } running[sizeof table / sizeof *table];
    struct lw_hooks hooks[]; /* by instruction, then by running check */
};

static size_t count_checks(lw_kinds enabled)
{
    size_t count = 0;
    for (const struct lw_check *const *check = table; *check; check++)
        count += ((*check)->kinds & enabled) != 0;
    return count;
}

bool lw_is_watched(lw_kinds checks)
{
    return count_checks(checks) > 0;
}

struct lw_watch *lw_watch_create(struct lw_group *group)
{
    const struct lw_launch *launch = group->run->launch;
    size_t count = count_checks(launch->checks), steps = launch->kernel->instructions.count;
    struct lw_watch *watch = malloc(sizeof *watch + steps * count * sizeof *watch->hooks);
    if (!watch)
        return NULL;
    *watch = (struct lw_watch){.group = group, .steps = group->run->steps};

    for (const struct lw_check *const *check = table; *check; check++) {
        if (!((*check)->kinds & launch->checks))
            continue;
        void *state = (*check)->start(group);
        if (!state) {
            lw_watch_free(watch);
            return NULL;
        }
        for (size_t i = 0; i < steps; i++)
            watch->hooks[i * count + watch->count] = (*check)->hooks(state, &watch->steps[i]);
        watch->running[watch->count].check = *check;
        watch->running[watch->count++].state = state;
    }
    return watch;
}

void lw_watch_free(struct lw_watch *watch)
{
    for (size_t i = 0; watch && i < watch->count; i++)
        if (watch->running[i].check->finish)
            watch->running[i].check->finish(watch->running[i].state);
    free(watch);
}

void lw_watch_start_group(const struct lw_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        if (watch->running[i].check->start_group)
            watch->running[i].check->start_group(watch->running[i].state, watch->group);
}

void lw_watch_release_barrier(const struct lw_watch *watch, const struct lw_step *step)
{
    for (size_t i = 0; i < watch->count; i++)
        if (watch->running[i].check->release_barrier)
            watch->running[i].check->release_barrier(watch->running[i].state, watch->group, step);
}

void lw_watch_end_group(const struct lw_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        if (watch->running[i].check->end_group)
            watch->running[i].check->end_group(watch->running[i].state, watch->group);
}

const struct lw_step *lw_watch_step(const struct lw_watch *watch, const struct lw_step *step,
                                    struct lw_wave *wave)
{
    size_t count = watch->count;
    const struct lw_hooks *hooks = &watch->hooks[(size_t)(step - watch->steps) * count];
    for (size_t i = 0; i < count; i++)
        if (hooks[i].before)
            hooks[i].before(watch->running[i].state, step, wave);
    const struct lw_step *next = step->run(step, wave);
    for (size_t i = 0; i < count; i++)
        if (hooks[i].after)
            hooks[i].after(watch->running[i].state, step, wave);
    return next;
}
