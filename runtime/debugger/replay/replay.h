/* A launch that can be held at any moment of interest, and run again from its start.
 *
 * It runs on a thread of its own, which takes turns with the caller's: exactly one of them is ever
 * running. On one thread a launch repeats exactly, so a time names the same moment in every run. */
#ifndef LW_REPLAY_H
#define LW_REPLAY_H

#include "runtime/debugger/replay/snapshot.h"
#include "sim/inspect.h"

#include <pthread.h>
#include <semaphore.h>

struct lw_time {
    uint64_t group; /* how many groups have run before */
    uint64_t tick;  /* moments since the group's start */
};

static inline bool lw_is_before(struct lw_time a, struct lw_time b)
{
    return a.group != b.group ? a.group < b.group : a.tick < b.tick;
}

/* What makes a moment. */
enum lw_news {
    LW_NEWS_LINE = 1 << 0,   /* a visit to a line starts */
    LW_NEWS_CALL = 1 << 1,   /* and it is the first of a function */
    LW_NEWS_RETURN = 1 << 2, /* a call is over, perhaps in the middle of a line */
    LW_NEWS_SPLIT = 1 << 3,  /* a branch is about to part the lanes */
    LW_NEWS_WRITE = 1 << 4,  /* memory may just have changed */
    LW_NEWS_FINDING = 1 << 5,
    LW_NEWS_END = 1 << 6, /* of the launch, whose last group can still be looked at */
};

/* Lanes stay on a line until they leave it, loop within it, or are joined by others. */
struct lw_visit {
    uint32_t site, lowest_site;
    uint64_t lanes;
};

struct lw_subgroup {
    struct lw_event event;   /* its latest; no instruction if it has not started */
    uint32_t site;           /* where it is; 0 before its first line */
    uint32_t depth;          /* of calls, from 1 */
    bool has_looped;         /* since its last marker of a line */
    struct lw_visit *visits; /* by depth */
    uint64_t *writers;       /* see lw_event_note_writes */
};

/* Asked at each moment, on the launch's thread. */
typedef bool lw_stop_test(void *context);

struct lw_replay {
    struct lw_launch launch;
    const struct lw_bytecode *code;
    const struct lw_site *sites;
    struct lw_findings *findings;
    uint64_t groups[3];

    struct lw_time now;
    uint64_t group_id; /* linear */
    unsigned news;
    uint32_t subgroup; /* that the news is about */
    struct lw_subgroup *subgroups;
    uint32_t subgroup_count; /* in a whole group */
    struct {
        lw_kinds kinds;
        enum lw_finding_kind kind; /* this and the rest describe the gravest */
        uint32_t site;
        uint64_t lanes;
    } found;
    bool has_called_host;
    bool is_over; /* no group is held: the launch has returned `outcome` */
    enum lw_outcome outcome;

    /* The rest is for replay.c alone. */
    struct lw_snapshot snapshot;
    struct lw_observer observer;
    uint64_t turn, first_observed_turn; /* of groups */
    uint64_t *ids, known_turns;         /* the group of each turn that has been reached */
    unsigned pending;                   /* news of the instruction that is running */
    lw_stop_test *stops;
    void *context;
    pthread_t thread;
    bool has_thread, is_abandoned;
    sem_t launch_turn, caller_turn;
};

/* Returns NULL when out of memory. Nothing runs yet. */
struct lw_replay *lw_replay_create(const struct lw_launch *launch, struct lw_findings *findings);

/* Runs on to a moment that passes the test, or that has LW_NEWS_END. */
void lw_replay_advance(struct lw_replay *replay, lw_stop_test *stops, void *context);

/* Why the launch cannot be run again, or NULL. */
const char *lw_replay_obstacle(const struct lw_replay *replay);

/* The `group` of the times of the group with this id, or UINT64_MAX if it has never been reached.
 */
uint64_t lw_replay_turn_of(const struct lw_replay *replay, uint64_t id);

/* Goes back to the start of a group that has been reached. Those before it run unobserved. */
void lw_replay_rewind(struct lw_replay *replay, uint64_t group);

/* Lets the launch run to its end, or else abandons it, and frees the replay. */
enum lw_outcome lw_replay_close(struct lw_replay *replay, bool completes);

static inline uint64_t lw_linear_group(const struct lw_replay *replay, const uint64_t ids[3])
{
    return (ids[2] * replay->groups[1] + ids[1]) * replay->groups[0] + ids[0];
}

#endif
