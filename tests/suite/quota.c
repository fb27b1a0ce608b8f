/* Prints the quota of processors in a mock of /proc and /sys, whose folder is the argument. */
#include "runtime/core/quota.h"

#include <limits.h>
#include <stdio.h>

int main(int count, char **arguments)
{
    unsigned quota = lw_processor_quota(arguments[count - 1]);
    if (quota == UINT_MAX)
        puts("no quota");
    else
        printf("quota %u.\n", quota);
    return 0;
}
