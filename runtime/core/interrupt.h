/* Ctrl-C during a launch, for it to say where it was. SIGINT is caught only once a launch has
 * asked, which a brief one never does, and then goes on to whoever would have had it. */
#ifndef LW_INTERRUPT_H
#define LW_INTERRUPT_H

#include <stdbool.h>

/* For lw_launch.is_interrupted. */
bool lw_catch_interrupt(void);

bool lw_has_caught_interrupt(void);

/* Once the launch's findings are out: gives SIGINT back, and sends it again if it came. */
void lw_release_interrupt(void);

#endif
