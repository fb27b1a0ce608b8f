/* Seeds are part of the interface: one must give the same order on every machine. */
#include "sim/machine/turns.h"

static uint64_t scramble(uint64_t bits)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    for (unsigned round = 0; round < 3; round++)
        bits = (bits ^ bits >> 31) * golden_ratio + 1;
    return bits ^ bits >> 32;
}

static bool are_coprime(uint64_t a, uint64_t b)
{
    return b == 0 ? a == 1 : are_coprime(b, a % b);
}

struct lw_turns lw_deal_turns(uint32_t seed, uint64_t count, uint64_t salt)
{
    if (seed == LW_USUAL_ORDER || seed == LW_FORWARD || count < 2)
        return lw_in_order(count);
    if (seed == LW_BACKWARD)
        return (struct lw_turns){count, count - 1, count - 1};
    uint64_t bits = scramble(scramble(seed) ^ salt);
    struct lw_turns turns = {count, bits % count, scramble(bits) % count};
    while (!are_coprime(turns.stride, count))
        turns.stride++;
    return turns;
}
