/* The command's exit statuses. Where there are several, the greatest prevails. */
#ifndef LW_STATUS_H
#define LW_STATUS_H

enum lw_exit_status { LW_EXIT_CLEAN, LW_EXIT_FAILED, LW_EXIT_BAD_INPUT };

#endif
