/* Mask families and sample values. */
#include "tests/subgroups/inputs.h"

#include <math.h>

static uint64_t sparse_bits(struct random *random, unsigned halvings)
{
    uint64_t bits = UINT64_MAX;
    while (halvings--)
        bits &= random_bits(random);
    return bits;
}

static uint64_t choose_mask(unsigned family, unsigned size, struct random *random)
{
    uint64_t all = UINT64_MAX >> (64 - size), low_half = all >> size / 2;
    uint64_t sparse = sparse_bits(random, 3), even = random_bits(random);
    const uint64_t masks[MASK_FAMILIES] = {
        all,
        0,
        1,
        all ^ all >> 1,
        0xaaaaaaaaaaaaaaaa,
        0x55aaaa5555aaaa55,
        low_half,
        ~low_half,
        sparse,
        ~sparse,
        even,
    };
    return masks[family] & all;
}

static double sample_real(enum sample sample, unsigned lane, struct random *random)
{
    double sign = random_chance(random, 50) ? 1 : -1;
    switch (sample) {
    case TERMS:
        return sign * random_below(random, 32) / 4;
    case FACTORS:
        return sign * (lane % 16 == 1 ? 3 : lane % 16 == 2 ? 0.5 : lane % 16 == 7 ? 2 : 1);
    case MOSTLY_EQUAL:
        return random_chance(random, 95) ? sign * 0.0 : random_chance(random, 50) ? 1 : NAN;
    default:
        return sign * (random_chance(random, 2) ? INFINITY : 1000 * random_fraction(random));
    }
}

static uint64_t sample_integer(enum sample sample, struct random *random)
{
    switch (sample) {
    case FACTORS:
        return random_bits(random) | random_chance(random, 95);
    case MOSTLY_SET:
        return ~sparse_bits(random, 5);
    case MOSTLY_CLEAR:
        return sparse_bits(random, 5);
    case MOSTLY_EQUAL:
        return random_chance(random, 95) ? 0 : (uint64_t)1 << random_below(random, 64);
    default:
        return random_bits(random);
    }
}

static uint64_t sample_value(const struct function *function, enum scalar type, unsigned lane,
                             struct random *random)
{
    enum sample sample = function->sample;
    if (function->operand == PREDICATE)
        return random_chance(random, sample == MOSTLY_SET     ? 95
                                     : sample == MOSTLY_CLEAR ? 5
                                                              : 50)
                   ? 1u << random_below(random, 32)
                   : 0;
    if (is_floating(type) && sample != ANY_BITS)
        return scalar_from_real(type, sample_real(sample, lane, random));
    return scalar_wrap(type, sample_integer(sample, random));
}

void choose_inputs(struct subgroup *subgroup, const struct function *function, enum scalar type,
                   unsigned components, unsigned family, struct random *random)
{
    /* The first two families are all lanes and none. */
    subgroup->active =
        choose_mask(function->needs_all_lanes ? family % 4 == 1 : family, subgroup->size, random);
    subgroup->cluster = 1 << random_below(random, __builtin_ctz(subgroup->width) + 1);
    do
        subgroup->shared_index = random_below(random, subgroup->size);
    while (subgroup->active && !(subgroup->active >> subgroup->shared_index & 1));
    for (unsigned lane = 0; lane < subgroup->size; lane++) {
        subgroup->indices[lane] = random_below(random, subgroup->size);
        for (unsigned i = 0; i < components; i++)
            subgroup->values[lane][i] = sample_value(function, type, lane, random);
    }
}
