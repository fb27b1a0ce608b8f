/* Prefers groups that fill whole waves, and are many enough to share among threads. */
#include "runtime/core/local_size.h"

#include <assert.h>

enum { WAVE = LW_WAVE_LANES, ENOUGH_GROUPS = 16 };

/* The largest divisor up to a limit, and if it can be, one that fills whole waves. */
static uint64_t best_divisor(uint64_t size, uint64_t limit)
{
    if (size <= limit)
        return size ? size : 1;
    for (uint64_t divisor = limit / WAVE * WAVE; divisor > 0; divisor -= WAVE)
        if (size % divisor == 0)
            return divisor;
    while (limit > 1 && size % limit != 0)
        limit--;
    return limit;
}

void lw_choose_local_size(struct lw_launch *launch, const struct lw_kernel *kernel,
                          const struct lw_settings *settings, bool may_be_ragged)
{
    const uint64_t *global = launch->global_size;
    uint64_t limit = global[0] * global[1] * global[2] / ENOUGH_GROUPS / WAVE * WAVE;
    limit = limit > 2 * WAVE ? limit : 2 * WAVE;
    limit = limit < settings->max_group_size ? limit : settings->max_group_size;

    uint64_t items = 1;
    for (unsigned d = 0; d < launch->dimensions; d++) {
        assert(0 < items && items <= limit);
        uint64_t room = limit / items, size = best_divisor(global[d], room);
        if (may_be_ragged && global[d] > room && items * size < WAVE)
            size = room;
        launch->local_size[d] = kernel->required_size[d] ? kernel->required_size[d] : size;
        items *= size;
    }
}
