/* Where the work-items of a group were when it was stopped. */
#ifndef LW_WHEREABOUTS_H
#define LW_WHEREABOUTS_H

#include "sim/machine/wave.h"

/* Gives the finding that lw_report has just made a note for each place. `spinning` is NULL, or has
 * for each wave the lanes that go round the loop of `step`, or some other. */
void lw_note_whereabouts(const struct lw_step *step, const struct lw_wave *wave,
                         enum lw_finding_kind kind, const lw_mask *spinning);

#endif
