/* A real has the fewest digits that give it back, and a point whatever the host's locale. */
#include "runtime/views/words.h"

#include "runtime/support/real.h"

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

/* A half is shown as the float that it equals. */
static struct lw_word real_word(uint64_t bits, unsigned size)
{
    double value = lw_real_value(size, bits);
    struct lw_word word = {"nan"};
    for (int digits = FLT_DIG; !isnan(value) && digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(word.text, sizeof word.text, "%.*g", digits, value);
        if (value == (size == sizeof(double) ? strtod(word.text, NULL) : strtof(word.text, NULL)))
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
        return real_word(value, row->shown.bits / 8);
    if (row->shown.notation == LW_AS_SIGNED)
        snprintf(word.text, sizeof word.text, "%" PRId64, (int64_t)(value << spare) >> spare);
    else
        snprintf(word.text, sizeof word.text, "%" PRIu64, value);
    return word;
}
