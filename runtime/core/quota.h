/* The share of the processors that a container, or any other control group, allows. */
#ifndef LW_QUOTA_H
#define LW_QUOTA_H

/* In whole processors, rounded up; UINT_MAX if there is no limit. `root` goes before /proc and
 * /sys, and is empty but in tests. */
unsigned lw_processor_quota(const char *root);

#endif
