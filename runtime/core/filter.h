/* Which kernels and findings the user wants to hear about. */
#ifndef LW_FILTER_H
#define LW_FILTER_H

#include "runtime/core/settings.h"

/* LW_FINDING_KINDS if there is none of that name. */
enum lw_finding_kind lw_find_kind(const char *name);

/* Whether a list is of the form KIND[:KERNEL], KIND:LINE or KIND:FILE:LINE, with commas between. */
bool lw_are_suppressions(const char *list);

/* Whether --kernel-filter lets a launch's kernel through. */
bool lw_passes_filter(const struct lw_settings *settings, const struct lw_launch *launch);

/* The optional kinds that are on for a launch. */
static inline lw_kinds lw_checks_for(const struct lw_settings *settings,
                                     const struct lw_launch *launch)
{
    return lw_passes_filter(settings, launch) ? lw_enabled_checks(settings) : 0;
}

bool lw_is_site_suppressed(const struct lw_settings *settings, const struct lw_launch *launch,
                           enum lw_finding_kind kind, uint32_t row);
void lw_drop_suppressed(const struct lw_settings *settings, const struct lw_launch *launch,
                        struct lw_findings *findings);

/* For api-misuse, the name of the call takes the place of a kernel's. */
bool lw_is_call_suppressed(const struct lw_settings *settings, const char *call);

#endif
