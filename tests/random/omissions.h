/* How a failing program is reduced: it is generated again from its seed, with statements left out.
 */
#ifndef TESTS_RANDOM_OMISSIONS_H
#define TESTS_RANDOM_OMISSIONS_H

#include <stdbool.h>

enum { MAX_OMISSIONS = 1024 };

struct omissions {
    unsigned asked;
    bool flags[MAX_OMISSIONS];
};

/* A generator asks once for each statement that the program could do without. */
static inline bool is_omitted(struct omissions *omissions)
{
    if (omissions->asked == MAX_OMISSIONS)
        return false;
    return omissions->flags[omissions->asked++];
}

#endif
