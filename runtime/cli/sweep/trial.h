/* One run of a launch that is being swept, and what it leaves behind. */
#ifndef LW_TRIAL_H
#define LW_TRIAL_H

#include "runtime/cli/launch/view.h"

struct lw_subject {
    const struct lw_kernel_file *file;
    struct lw_build_cache *cache;
    const struct lw_description *launch;
    lw_phrases outputs; /* to compare; all of them if there are none */
};

struct lw_trial {
    struct lw_job *job;
    LW_LIST(struct lw_view) outputs; /* the same ones in every trial of a subject */
    struct lw_note *printed;
};

/* Ready for lw_run_job. The kernel is built for the optional checks of the settings whether or not
 * it `is_checked`, so that `lanewise run` repeats the trial with the same code. */
struct lw_trial lw_prepare_trial(const struct lw_subject *subject,
                                 const struct lw_settings *settings, bool is_checked);

/* The site of the kernel's first instruction with this opcode, and at `site` unless that is 0; or
 * else 0. An atomic counts only if its result is read. */
uint32_t lw_find_site(const struct lw_launch *launch, enum lw_opcode opcode, uint32_t site);

#endif
