/* How the compiler ends when it cannot go on. What it writes to its standard error becomes the log
 * of the build that it was making. */
#ifndef LW_DEATH_H
#define LW_DEATH_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum lw_excess { LW_TOO_SLOW, LW_TOO_LARGE };

/* Safe in a signal handler. */
__attribute__((noreturn)) void lw_give_up(enum lw_excess excess);

/* Fails the build with an error, from inside a library that has no way to be stopped. */
__attribute__((noreturn, format(printf, 2, 3))) void lw_abandon(const char *place,
                                                                const char *format, ...);

/* Fails it likewise unless lw_end_stage comes within these seconds of processor time, and one more
 * for each MiB of input. */
void lw_start_stage(const char *place, const char *stage, unsigned seconds, size_t input_size);
void lw_end_stage(void);

/* Has each fatal signal name itself, even if the calling thread's stack has overflowed. */
void lw_catch_fatal_signals(size_t stack_size);

#ifdef __cplusplus
}
#endif

#endif
