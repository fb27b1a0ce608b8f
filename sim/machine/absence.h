/* Why lanes are off. A wave always keeps the branches at which its lanes parted (see lw_split), so
 * this needs no check to be on. */
#ifndef LW_ABSENCE_H
#define LW_ABSENCE_H

#include "sim/machine/wave.h"

struct lw_absence {
    lw_mask lanes; /* all that are off for this reason */
    const struct lw_step *branch;
    bool condition; /* its value in those lanes */
    uint32_t jump;  /* the site of the return, break, continue or goto that it led to, or 0 */
    enum { LW_OTHER_SIDE, LW_LEFT_LOOP, LW_LEFT_KERNEL } fate;
};

/* Why `lane` is not among `company`, which are active at `step`. Returns no lanes if the wave has
 * had too many splits to remember that one. */
struct lw_absence lw_why_absent(const struct lw_step *step, const struct lw_wave *wave,
                                lw_mask company, unsigned lane);

/* Gives the finding that lw_report has just made about `step` a note for each reason why some of
 * the `wanted` lanes of `owner` are not there. That is `wave` itself, or another wave of the group.
 */
void lw_explain_absence(const struct lw_step *step, const struct lw_wave *wave,
                        enum lw_finding_kind kind, const struct lw_wave *owner, lw_mask wanted);

#endif
