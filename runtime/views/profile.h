/* What each line of the source costs, on a GPU that runs subgroups as this machine does. */
#ifndef LW_PROFILE_H
#define LW_PROFILE_H

#include "runtime/views/json.h"

struct lw_profile;

/* Returns NULL when out of memory. */
struct lw_profile *lw_profile_create(const struct lw_launch *launch);
void lw_profile_free(struct lw_profile *profile);

void lw_profile_count(struct lw_profile *profile, const struct lw_moment *moment);

/* Puts the worst lines first. Nothing may be counted afterwards. */
void lw_profile_finish(struct lw_profile *profile);

void lw_print_profile(FILE *out, const struct lw_profile *profile);
json_t *lw_profile_record(const struct lw_profile *profile);

#endif
