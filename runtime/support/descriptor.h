/* A program may lack its standard descriptors and yet write to them, so ours never take their
 * numbers. */
#ifndef LW_DESCRIPTOR_H
#define LW_DESCRIPTOR_H

#include <fcntl.h>
#include <unistd.h>

/* Takes a new descriptor, or -1, and returns it with a number above the standard ones, or -1. */
static inline int lw_lift_descriptor(int descriptor)
{
    if (descriptor < 0 || descriptor > STDERR_FILENO)
        return descriptor;
    int lifted = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return lifted;
}

#endif
