/* The compilers that serve a process. They need not be its children, but have its id as their
 * argument. */
#ifndef TESTS_SUPPORT_COMPILERS_H
#define TESTS_SUPPORT_COMPILERS_H

#include <stdbool.h>
#include <sys/types.h>

/* Returns how many of the visits gave true. */
int visit_compilers(pid_t host, bool (*visit)(pid_t compiler, void *context), void *context);

/* Sends each a signal, which may be 0, and waits until it has ended. Returns how many there were.
 */
int end_compilers(pid_t host, int signal);

#endif
