/* The names and numbers of an operation's rows, alike in every view and every locale. */
#include "runtime/views/moment.h"

#include <CL/cl_half.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

struct lw_word lw_row_name(const struct lw_row *row)
{
    static const char *const roles[] = {[LW_SHOWS_ARGUMENT] = "in",
                                        [LW_SHOWS_SOURCE] = "from",
                                        [LW_SHOWS_CLUSTER] = "cluster",
                                        [LW_SHOWS_RESULT] = "out"};
    struct lw_shown shown = row->shown;
    struct lw_word name;
    int length = shown.position ? sprintf(name.text, "arg%u", shown.position + 1)
                                : sprintf(name.text, "%s", roles[shown.role]);
    if (shown.components > 4)
        sprintf(name.text + length, ".s%x", shown.component);
    else if (shown.components > 1)
        sprintf(name.text + length, ".%c", "xyzw"[shown.component]);
    return name;
}

struct lw_word lw_hexadecimal(uint64_t mask, unsigned width)
{
    struct lw_word word;
    snprintf(word.text, sizeof word.text, "0x%0*" PRIx64, (int)width / 4, mask);
    return word;
}

/* The fewest digits that give the number back. A half is shown as the float that it equals. */
static struct lw_word real_word(uint64_t bits, unsigned size)
{
    union {
        uint64_t bits;
        float as_float;
        double as_double;
    } real = {bits};
    double value = size == 16   ? cl_half_to_float(bits)
                   : size == 32 ? real.as_float
                                : real.as_double;
    struct lw_word word = {"nan"};
    for (int digits = FLT_DIG; !isnan(value) && digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(word.text, sizeof word.text, "%.*g", digits, value);
        if (value == (size == 64 ? strtod(word.text, NULL) : strtof(word.text, NULL)))
            break;
    }
    char *comma = strchr(word.text, ',');
    if (comma)
        *comma = '.';
    return word;
}

struct lw_word lw_row_value(const struct lw_row *row, unsigned lane, unsigned width)
{
    uint64_t value = row->values[lane];
    unsigned spare = 64 - row->shown.bits;
    struct lw_word word;
    if (row->shown.notation == LW_AS_MASK)
        return lw_hexadecimal(value, width);
    if (row->shown.notation == LW_AS_REAL)
        return real_word(value, row->shown.bits);
    if (row->shown.notation == LW_AS_SIGNED)
        snprintf(word.text, sizeof word.text, "%" PRId64, (int64_t)(value << spare) >> spare);
    else
        snprintf(word.text, sizeof word.text, "%" PRIu64, value);
    return word;
}
