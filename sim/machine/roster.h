/* A set of the work-items of a group, and its name in a message. */
#ifndef LW_ROSTER_H
#define LW_ROSTER_H

#include "sim/machine/group.h"

struct lw_roster {
    bool has[LW_MAX_GROUP_SIZE]; /* by local linear id */
};

struct lw_roster_name {
    char text[96];
};

void lw_enrol(struct lw_roster *roster, const struct lw_wave *wave, lw_mask lanes);

/* "lanes 20..31 of subgroup 0", "subgroups 1, 3" or "work-items 8..39". The roster is not empty. */
struct lw_roster_name lw_name_roster(const struct lw_group *group, const struct lw_roster *roster);
struct lw_roster_name lw_name_lanes(const struct lw_wave *wave, lw_mask lanes);

/* Names `wave` and all that are together with it, unless `apart` is one of those. */
struct lw_roster_name lw_name_waves_like(const struct lw_wave *wave, const struct lw_wave *apart);

#endif
