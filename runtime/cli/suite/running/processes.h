/* Starting the processes of a run, and ending all that they leave. */
#ifndef LW_PROCESSES_H
#define LW_PROCESSES_H

#include "runtime/support/scope.h"

#include <sys/types.h>

typedef LW_LIST(pid_t) lw_processes;

/* Like fork, but rejects a failure. Each side gets its end of a SOCK_SEQPACKET socket. The child
 * must end by exit, and reject nothing outside an attempt of its own. */
pid_t lw_fork_with_socket(int *socket);

/* From now on, a descendant that loses its parent becomes our child, even if it is a daemon. */
void lw_adopt_orphans(void);

lw_processes lw_children(void);

/* Kills and collects each child but the spared, and then the orphans that this makes. */
void lw_end_children(lw_processes spared);

double lw_seconds_now(void); /* since some moment */

#endif
