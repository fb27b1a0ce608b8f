/* The order in which some things take their turns, by a seed of struct lw_schedule. An order needs
 * no table: it goes round by a stride that shares no factor with the count. */
#ifndef LW_TURNS_H
#define LW_TURNS_H

#include "sim/bytecode/bytecode.h"

struct lw_turns {
    uint64_t count, first, stride;
};

static inline struct lw_turns lw_in_order(uint64_t count)
{
    return (struct lw_turns){count, 0, 1};
}

/* `salt` gives one seed different shuffles on different occasions. */
struct lw_turns lw_deal_turns(uint32_t seed, uint64_t count, uint64_t salt);

static inline uint64_t lw_whose_turn(const struct lw_turns *turns, uint64_t turn)
{
    if (turns->first == 0 && turns->stride == 1)
        return turn;
    return ((unsigned __int128)turns->stride * turn + turns->first) % turns->count;
}

#endif
