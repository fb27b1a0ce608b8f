/* Checks a description against a program, and makes it a launch that the machine can run. Each job
 * has fresh buffers and fresh program-scope variables. */
#ifndef LW_PREPARE_H
#define LW_PREPARE_H

#include "runtime/cli/data/array.h"
#include "runtime/cli/launch/build.h"
#include "runtime/views/views.h"

struct lw_job {
    struct lw_settings settings;
    struct lw_launch launch;        /* its observer is the caller's to set */
    struct lw_array *buffers;       /* for each parameter; no bytes unless it is a buffer */
    struct lw_resources *resources; /* of a shader */
    lw_phrases dumped;              /* the buffers that a .sim file asks to see */
    struct lw_findings findings;
    struct lw_viewing viewing;
};

struct lw_job *lw_prepare(const struct lw_built *built, const struct lw_description *description,
                          const struct lw_settings *settings);

/* Runs it once, and leaves the results in its buffers and findings. */
void lw_run_job(struct lw_job *job);

#endif
