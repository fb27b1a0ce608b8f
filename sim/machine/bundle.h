/* Bundles: work-groups that lie side by side in the first dimension, and are run as one.
 *
 * Small groups would leave most of a wave empty, and narrow ones cut memory into short rows. Where
 * the work-items of a group share nothing, a bundle's are dealt to waves row by row across all of
 * its members. Each subgroup stays whole and in order within one wave, so it has the masks that it
 * would have alone, and a finding can name it. A group by itself is a bundle of one. */
#ifndef LW_BUNDLE_H
#define LW_BUNDLE_H

#include "sim/machine/group.h"

/* Sets the run's `members`, `columns` and `bundle_count`. */
void lw_plan_bundles(struct lw_run *run);

struct lw_bundle {
    uint64_t first[3];       /* the id of its first member */
    uint32_t members, seats; /* how many it has, and how many its waves are laid out for */
};

/* By linear id. */
struct lw_bundle lw_find_bundle(const struct lw_run *run, uint64_t id);

/* Makes the group stand for a bundle. Returns whether its work-items have been dealt out anew, so
 * that the kernel's set-up must run again. */
bool lw_place_bundle(struct lw_group *group, struct lw_bundle bundle);

/* Lets lw_slide_bundle go on from this bundle, which has just been placed. */
void lw_open_row(struct lw_group *group, uint64_t id);

/* Does what lw_place_bundle would, if the bundle is next in its row and like the last. Returns
 * whether it is. */
static inline bool lw_slide_bundle(struct lw_group *group, uint64_t id)
{
    if (id != group->next_id || id >= group->row_end)
        return false;
    group->next_id++;
    group->geometry[LW_GROUP_ID] += group->members;
    group->geometry[LW_GROUP_START] += group->members * group->geometry[LW_LOCAL_SIZE];
    return true;
}

/* `what` is a dimension, or an lw_item_id. */
static inline uint32_t lw_id_of(const struct lw_wave *wave, unsigned what, unsigned lane)
{
    return wave->group->local_ids[what][wave->first_item + lane];
}

/* The first of these lanes, in the earliest member that has any. */
unsigned lw_leading_lane(const struct lw_wave *wave, lw_mask lanes);

lw_mask lw_lanes_of_member(const struct lw_wave *wave, uint32_t member);

/* Those of `lanes` that are in the subgroup of `lane`, by their numbers in it. */
uint64_t lw_mask_beside(const struct lw_wave *wave, lw_mask lanes, unsigned lane);

#endif
