/* Names a set in the largest units that fit it, as a list of ranges. */
#include "sim/machine/roster.h"

#include "sim/machine/bundle.h"

enum { LONGEST_LIST = 48 };

void lw_enrol(struct lw_roster *roster, const struct lw_wave *wave, lw_mask lanes)
{
    LW_EACH_LANE (lane, lanes)
        roster->has[lw_id_of(wave, LW_LINEAR, lane)] = true;
}

/* Lists the numbers n, below `count`, for which has[n * stride] is true. */
static struct lw_roster_name list(const char *noun, const bool *has, unsigned count,
                                  unsigned stride)
{
    unsigned members = 0;
    for (unsigned n = 0; n < count; n++)
        members += has[n * stride];
    struct lw_roster_name name;
    char *out = name.text + sprintf(name.text, "%s%s", noun, members == 1 ? "" : "s");
    const char *separator = " ";
    for (unsigned first = 0, end; first < count; first = end + 1) {
        for (end = first; end < count && has[end * stride];)
            end++;
        if (end == first)
            continue;
        if (out - name.text > LONGEST_LIST) {
            sprintf(out, " and %u more", members);
            break;
        }
        out += sprintf(out, "%s%u", separator, first);
        if (end - first > 1)
            out += sprintf(out, "..%u", end - 1);
        members -= end - first;
        separator = ", ";
    }
    return name;
}

struct lw_roster_name lw_name_roster(const struct lw_group *group, const struct lw_roster *roster)
{
    unsigned width = group->run->launch->width, first = group->items, last = 0;
    bool has_whole_subgroups = true;
    for (unsigned item = 0; item < group->items; item++) {
        has_whole_subgroups &= roster->has[item] == roster->has[item & -width];
        first = roster->has[item] && item < first ? item : first;
        last = roster->has[item] ? item : last;
    }
    if (has_whole_subgroups)
        return list("subgroup", roster->has, (group->items + width - 1) / width, width);
    if (first / width != last / width)
        return list("work-item", roster->has, group->items, 1);
    struct lw_roster_name name = list("lane", &roster->has[first & -width], width, 1);
    if (group->items > width)
        sprintf(strchr(name.text, '\0'), " of subgroup %u", first / width);
    return name;
}

struct lw_roster_name lw_name_lanes(const struct lw_wave *wave, lw_mask lanes)
{
    struct lw_roster roster = {0};
    lw_enrol(&roster, wave, lanes);
    return lw_name_roster(wave->group, &roster);
}

struct lw_roster_name lw_name_waves_like(const struct lw_wave *wave, const struct lw_wave *apart)
{
    struct lw_roster roster = {0};
    for (uint32_t i = 0; i < wave->group->wave_count; i++) {
        const struct lw_wave *other = wave->group->waves[i];
        if (other == wave || (lw_are_together(other, wave) && !lw_are_together(other, apart)))
            lw_enrol(&roster, other, other->present);
    }
    return lw_name_roster(wave->group, &roster);
}
