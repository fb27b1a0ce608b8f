/* What views see of a launch: each instruction that a chosen subgroup is about to execute.
 *
 * Observing changes no mask. A program built with LW_MARK_LINES also has the markers of
 * opcodes.def, which tell where the source's lines, loops and subgroup operations are. */
#ifndef LW_OBSERVER_H
#define LW_OBSERVER_H

#include "sim/bytecode/bytecode.h"
#include "sim/findings/finding.h"

#include <string.h>

enum { LW_MIN_WIDTH = 4, LW_MAX_WIDTH = 64 };

/* The subgroups to observe. All of them, if it is zeroed. */
struct lw_focus {
    /* The other groups then run unobserved, on all of the launch's threads. */
    bool has_group;
    uint64_t group[3];
    /* Without this, the subgroups of a group take turns and do not share instructions. */
    bool has_subgroup;
    uint32_t subgroup;
};

static inline bool lw_is_in_focus(const struct lw_focus *focus, const uint64_t group[3],
                                  uint32_t subgroup)
{
    return (!focus->has_subgroup || focus->subgroup == subgroup) &&
           (!focus->has_group || memcmp(focus->group, group, sizeof focus->group) == 0);
}

/* Valid during the call that it is passed to. */
struct lw_event {
    const struct lw_instruction *instruction;
    const uint64_t *group; /* three ids */
    uint32_t subgroup;
    uint64_t mask;    /* the active lanes; never empty */
    uint64_t present; /* the lanes that have a work-item */
    const struct lw_wave *wave;
    unsigned base; /* where in the wave the subgroup starts */
};

/* Calls never overlap, and come from the launching thread unless the focus has a group. */
struct lw_observer {
    void (*observe)(void *context, const struct lw_event *event);
    void *context;
    struct lw_focus focus;
    /* If not NULL, told of each case of a finding. The event's mask is the lanes at fault. */
    void (*notice)(void *context, const struct lw_event *event, enum lw_finding_kind kind);
    /* If not NULL, told when any group has ended, while its memory is still there. */
    void (*end_group)(void *context, bool is_last);
};

/* One lane of a register; of a BOOL, 0 or 1. An instruction's result is there at the next event. */
uint64_t lw_event_register(const struct lw_event *event, uint32_t offset, enum lw_type type,
                           bool is_varying, unsigned lane);

static inline uint64_t lw_event_operand(const struct lw_event *event, unsigned n, enum lw_type type,
                                        unsigned lane)
{
    const struct lw_instruction *instruction = event->instruction;
    return lw_event_register(event, instruction->operand[n], type, instruction->varying >> n & 1,
                             lane);
}

/* Lanes that are bound for one place. */
struct lw_party {
    uint64_t lanes;
    /* The first marker of a line that they will come to, or else the branch or exit before it. */
    const struct lw_instruction *destination;
};

/* The parked lanes, from the first to be resumed to the last. Returns how many parties. */
size_t lw_event_parked(const struct lw_event *event, struct lw_party parties[LW_MAX_WIDTH]);

/* Whether the instruction is a branch that parts the lanes, and if so how, in order of running. */
bool lw_event_splits(const struct lw_event *event, struct lw_party parties[2]);

/* What one lane of a load, a store or an atomic is about to touch. */
struct lw_footprint {
    const void *region; /* tells one allocation from another; NULL if out of bounds */
    enum lw_space space;
    uint64_t offset, size;
};

struct lw_footprint lw_event_footprint(const struct lw_event *event, unsigned lane);

#endif
