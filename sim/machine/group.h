/* A launch in progress, and the work-group that each of its threads is running. */
#ifndef LW_GROUP_H
#define LW_GROUP_H

#include "sim/machine/memory.h"
#include "sim/machine/turns.h"

#include <pthread.h>
#include <stdatomic.h>

/* What all threads of a launch share. */
struct lw_run {
    const struct lw_launch *launch;
    const struct lw_bytecode *code;
    const struct lw_step *steps;
    struct lw_region *regions; /* local ones have no host memory yet */
    uint32_t region_count;
    const struct lw_region *shared; /* by address */
    size_t local_bytes;
    uint64_t geometry[LW_GEOMETRY_COUNT];
    uint64_t group_count, bundle_count;
    uint64_t whole_groups, columns; /* in the first dimension: groups of full size, and bundles */
    uint32_t members;               /* of a whole bundle */
    struct lw_turns group_turns;
    uint64_t deadline; /* set by the first thread to join, if the launch has a timeout */
    unsigned threads;

    _Atomic uint64_t next_bundle;
    _Atomic enum lw_outcome outcome;
    pthread_mutex_t lock; /* of what follows */
    struct lw_findings *findings;
    struct {
        unsigned joined, left; /* threads */
        unsigned proofs;       /* threads that have shown in this round that they are stuck */
        uint64_t round;
    } stall;
};

/* What a group has printed since it last ended a line. */
struct lw_printed {
    FILE *stream; /* NULL if nothing */
    char *text;
    size_t size;
};

/* What sim/checks/progress knows of the group that a thread is running. Times are in nanoseconds.
 */
struct lw_progress {
    struct lw_probe *probe; /* NULL between probes */
    uint64_t birth;         /* the time of the first review, or 0 */
    uint64_t next_probe, gap, probe_end;
    uint64_t probe_round, proved_round;
    uint32_t groups, steps;
    bool is_stuck;
};

/* One thread's storage, which serves one bundle of work-groups after another. */
struct lw_group {
    struct lw_run *run;
    struct lw_watch *watch;               /* NULL if no check watches */
    uint64_t geometry[LW_GEOMETRY_COUNT]; /* of the first member */
    uint32_t members, seats;              /* see struct lw_bundle */
    uint64_t next_id, row_end;            /* the bundles that lw_slide_bundle can reach */
    uint32_t items;                       /* in each member */
    uint32_t reported;                    /* the member that the latest finding was about */
    uint32_t *local_ids[LW_ITEM_IDS];     /* by place in the bundle, padded to whole waves */
    const struct lw_region *last_found;
    struct lw_printed printed;
    struct lw_progress progress;
    bool is_abandoned; /* by its observer */
    uint32_t wave_lanes;
    uint32_t wave_count;
    struct lw_wave *waves[];
};

static inline uint32_t lw_wave_number(const struct lw_wave *wave)
{
    return wave->first_item / wave->group->wave_lanes;
}

/* NULL if there is no such image. */
static inline const struct lw_region *lw_find_image(const struct lw_wave *wave, uint64_t number)
{
    bool is_image = number < wave->group->run->region_count && wave->regions[number].image;
    return is_image ? &wave->regions[number] : NULL;
}

/* The shared allocation that holds these bytes, or NULL. */
const struct lw_region *lw_find_shared(const struct lw_run *run, uint64_t address, uint64_t size);

static inline bool lw_is_stopped(const struct lw_run *run)
{
    return atomic_load_explicit(&run->outcome, memory_order_relaxed) != LW_COMPLETED;
}

#endif
