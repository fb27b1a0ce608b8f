/* Moves a launch through time, to the next or the last moment that meets a goal or a breakpoint. */
#ifndef LW_MOTION_H
#define LW_MOTION_H

#include "runtime/debugger/execution/breakpoints.h"

#include <stdatomic.h>

#define LW_ANY_GROUP UINT64_MAX
#define LW_ANY_SUBGROUP UINT32_MAX

/* A goal with no news is only to find a breakpoint. Otherwise it is a moment of one subgroup, and
 * meanwhile the others stop only for findings and watchpoints. */
struct lw_goal {
    unsigned news;  /* any of these */
    uint64_t group; /* its linear id */
    uint32_t subgroup;
    uint32_t deepest;                   /* of calls */
    uint32_t lowest_line;               /* at that depth */
    const struct lw_instruction *after; /* NULL, or what it must lie beyond */
    bool is_unconditional;              /* nothing else stops the launch on the way */
};

enum lw_arrival {
    LW_AT_GOAL,
    LW_AT_BREAKPOINT,
    LW_AT_SUCCESSOR, /* the subgroup has finished, and another is at a line */
    LW_AT_INTERRUPT,
    LW_AT_END,
    LW_AT_START, /* going back, nothing was found */
};

/* Set to stop a launch that is going forward. */
extern atomic_bool lw_is_motion_interrupted;

enum lw_arrival lw_go_forward(struct lw_replay *replay, struct lw_breakpoints *breakpoints,
                              struct lw_goal goal);

/* The next two reject a launch that cannot be run again. Where it finds nothing, this one ends at
 * the first line of the goal's subgroup, or of the launch. */
enum lw_arrival lw_go_back(struct lw_replay *replay, struct lw_breakpoints *breakpoints,
                           struct lw_goal goal);

/* To just before the first moment of a group that has been reached. */
void lw_go_to_start(struct lw_replay *replay, uint64_t group);

#endif
