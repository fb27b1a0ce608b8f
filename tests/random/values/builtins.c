/* The reference for built-in functions, in integers too wide to overflow. */
#include "tests/random/values/builtins.h"

#include <math.h>
#include <sys/param.h>

const struct built_in_form built_in_forms[BUILT_INS] = {
#define BUILT_IN(name, first, last, text, value) {first, last, text},
#include "tests/random/values/builtins.def"
};

static __int128_t whole(enum scalar scalar, uint64_t bits)
{
    return is_signed(scalar) ? (__int128_t)scalar_widen(scalar, bits) : (__int128_t)bits;
}

static __int128_t saturate(enum scalar scalar, __int128_t number)
{
    __int128_t most = ((__int128_t)1 << (8 * scalar_bytes(scalar) - is_signed(scalar))) - 1;
    return MIN(MAX(number, is_signed(scalar) ? -most - 1 : 0), most);
}

static double real(enum scalar scalar, uint64_t bits)
{
    return is_floating(scalar) ? scalar_to_real(scalar, bits) : 0;
}

uint64_t apply_built_in(enum built_in built_in, struct type type, const uint64_t *operands)
{
    enum scalar scalar = type.scalar;
    int bits = 8 * (int)scalar_bytes(scalar), yes = type.components > 1 ? -1 : 1;
    __int128_t a = whole(scalar, operands[0]), b = whole(scalar, operands[1]),
               c = whole(scalar, operands[2]);
    double x = real(scalar, operands[0]), y = real(scalar, operands[1]),
           z = real(scalar, operands[2]);
    switch (built_in) {
#define BUILT_IN(name, first, last, text, value) \
    case BUILT_IN_##name:                        \
        return value;
#include "tests/random/values/builtins.def"
    default:
        return 0;
    }
}

uint64_t apply_saturation(enum scalar to, enum scalar from, enum rounding rounding, uint64_t bits)
{
    static double (*const round_by[ROUNDINGS])(double) = {trunc, rint, ceil, floor};
    if (!is_floating(from))
        return (uint64_t)saturate(to, whole(from, bits));
    double x = round_by[rounding](scalar_to_real(from, bits));
    return isnan(x) ? 0 : (uint64_t)saturate(to, (__int128_t)fmax(-0x1p70, fmin(x, 0x1p70)));
}
