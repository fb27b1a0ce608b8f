/* Reasons to stop. All but watchpoints outlive a launch, so they hold names and no sites. */
#ifndef LW_BREAKPOINTS_H
#define LW_BREAKPOINTS_H

#include "runtime/debugger/execution/watch.h"

struct lw_breakpoint {
    struct lw_breakpoint *next;
    unsigned number;
    enum { LW_ON_LINE, LW_ON_CALL, LW_ON_DIVERGENCE, LW_ON_FINDING, LW_ON_CHANGE } kind;
    char *name;     /* the file, the function or the expression */
    char *kernel;   /* of a line or a call */
    uint32_t line;  /* of a line; of divergence, unless it is 0 */
    lw_kinds kinds; /* of findings */
    struct lw_watched *watched;
    char *condition; /* NULL, or an expression that must hold in some lane */
    bool is_disabled, is_temporary;
    uint64_t hits, hits_to_ignore;
    uint64_t lanes; /* that it stops for at this moment */
};

struct lw_breakpoints {
    struct lw_breakpoint *first;
    unsigned last_number;
};

/* Numbers a copy of the plan, with copies of its texts. The list takes over its `watched`. */
struct lw_breakpoint *lw_add_breakpoint(struct lw_breakpoints *list, struct lw_breakpoint plan);
void lw_delete_breakpoint(struct lw_breakpoints *list, struct lw_breakpoint *breakpoint);
void lw_set_condition(struct lw_breakpoint *breakpoint, const char *condition);

/* Whether it is enabled, and can be hit in this launch. */
bool lw_is_armed(const struct lw_breakpoint *breakpoint, const struct lw_replay *replay);

/* To be called at every moment, of which only `news` is heeded. Sets each breakpoint's lanes, and
 * returns whether any has some. With `counts`, hits are counted or ignored. */
bool lw_test_breakpoints(struct lw_breakpoints *list, const struct lw_replay *replay, unsigned news,
                         bool counts);

#endif
