/* How the compiler ends when it cannot go on. What it writes to its standard error becomes the log
 * of the build that it was making. */
#ifndef LW_DEATH_H
#define LW_DEATH_H

enum lw_excess { LW_TOO_SLOW, LW_TOO_LARGE };

/* Safe in a signal handler. */
_Noreturn void lw_give_up(enum lw_excess excess);

/* Has each fatal signal name itself, even if the calling thread's stack has overflowed. */
void lw_catch_fatal_signals(void);

#endif
