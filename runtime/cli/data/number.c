/* Between bits, values and text. */
#include "runtime/cli/data/number.h"

#include "runtime/support/real.h"
#include "runtime/support/scope.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

_Static_assert(LDBL_MANT_DIG >= 64, "a long double must hold a 64-bit integer");

const struct lw_number_type lw_number_types[] = {
    {"char", 1, LW_SIGNED_NUMBER},
    {"uchar", 1, LW_UNSIGNED_NUMBER},
    {"short", 2, LW_SIGNED_NUMBER},
    {"ushort", 2, LW_UNSIGNED_NUMBER},
    {"int", 4, LW_SIGNED_NUMBER},
    {"uint", 4, LW_UNSIGNED_NUMBER},
    {"long", 8, LW_SIGNED_NUMBER},
    {"ulong", 8, LW_UNSIGNED_NUMBER},
    {"half", 2, LW_REAL_NUMBER},
    {"float", 4, LW_REAL_NUMBER},
    {"double", 8, LW_REAL_NUMBER},
    {"byte", 1, LW_RAW_BYTE},
    {0},
};

static uint64_t sign_bit(const struct lw_number_type *type)
{
    return (uint64_t)1 << (8 * type->size - 1);
}

long double lw_number_value(const struct lw_number_type *type, uint64_t bits)
{
    if (type->kind == LW_SIGNED_NUMBER)
        return (int64_t)((bits ^ sign_bit(type)) - sign_bit(type));
    if (!lw_is_real(type))
        return bits;
    return lw_real_value(type->size, bits);
}

uint64_t lw_number_bits(const struct lw_number_type *type, long double value, bool is_pattern)
{
    if (lw_is_real(type)) {
        uint64_t bits = lw_real_bits(type->size, value);
        if (isinf(lw_number_value(type, bits)) && !isinf(value))
            lw_reject("%.10Lg is too large for %s", value, type->name);
        return bits;
    }
    bool is_signed = type->kind == LW_SIGNED_NUMBER;
    uint64_t all = 2 * sign_bit(type) - 1, highest = is_signed && !is_pattern ? all / 2 : all;
    long double lowest = is_signed ? -(long double)sign_bit(type) : 0;
    if (!(lowest <= value && value <= highest))
        lw_reject("%.20Lg is outside the range of %s, %.0Lf to %" PRIu64, value, type->name, lowest,
                  is_signed ? all / 2 : all);
    uint64_t magnitude = (uint64_t)fabsl(value);
    if (magnitude != fabsl(value))
        lw_reject("%.15Lg is not a whole number, as %s needs", value, type->name);
    return (value < 0 ? -magnitude : magnitude) & all;
}

uint64_t lw_ulps_apart(const struct lw_number_type *type, uint64_t a, uint64_t b)
{
    uint64_t x = a & ~sign_bit(type), y = b & ~sign_bit(type);
    return (a ^ b) & sign_bit(type) ? x + y : x > y ? x - y : y - x;
}

struct lw_number_text lw_format_number(const struct lw_number_type *type, uint64_t bits,
                                       bool in_hex)
{
    struct lw_number_text number;
    long double value = lw_number_value(type, bits);
    if (!lw_is_real(type)) {
        if (in_hex)
            snprintf(number.text, sizeof number.text, "0x%0*" PRIx64, 2 * (int)type->size, bits);
        else if (value < 0)
            snprintf(number.text, sizeof number.text, "%" PRId64, (int64_t)value);
        else
            snprintf(number.text, sizeof number.text, "%" PRIu64, bits);
        return number;
    }
    if (isnan(value))
        return (struct lw_number_text){"nan"};

    /* %g drops trailing zeros, so the digits that a type always keeps are the place to start. */
    int digits = type->size == 2 ? 3 : type->size == 4 ? FLT_DIG : DBL_DIG;
    if (fabsl(value) < 1e9 && value == truncl(value))
        digits = DBL_DIG;
    do
        snprintf(number.text, sizeof number.text, "%.*g", digits, (double)value);
    while (lw_real_bits(type->size, strtold(number.text, NULL)) != bits &&
           ++digits <= DBL_DECIMAL_DIG);
    return number;
}
