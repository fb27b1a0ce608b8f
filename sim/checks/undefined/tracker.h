/* The undefined-value check knows, bit by bit, which values were never set, and where they came
 * from. Making and moving them is silent; a few uses are reported.
 *
 * Nearly all values are defined, so a register's shadow starts with the mask of the lanes that are
 * not, and an instruction whose operands have none costs a few tests for the whole wave. Shadows
 * are updated before their instruction runs, while its operands are still there. The bytecode is
 * built with LW_KEEP_AS_WRITTEN, so each access has one component. */
#ifndef LW_TRACKER_H
#define LW_TRACKER_H

#include "sim/checks/check.h"

enum lw_cause {
    LW_NEVER_WRITTEN, /* detail: the region that was read, if the kernel has a name for it */
    LW_DECLARED,      /* detail: the variable's name */
    LW_INACTIVE_LANE, /* detail: the lane that a shuffle read */
    LW_ABSENT_LANE,   /* likewise */
};

struct lw_origin {
    uint32_t site;
    uint32_t cause : 2;
    int32_t detail : 30;
};

/* What is wrong with one lane's value. */
struct lw_taint {
    uint64_t bits; /* that are undefined */
    struct lw_origin origin;
};

struct lw_shadow_register {
    lw_mask lanes;       /* that have a taint */
    struct lw_taint *of; /* each lane; allocated when first needed */
};

/* A bit is set for each bit that is defined, so fresh shadows are zeros. An origin serves a word,
 * and one with no site stands for memory that was never written. */
enum { LW_ORIGIN_BYTES = 4 };
struct lw_shadow_memory {
    unsigned char *defined;    /* NULL if the memory is always defined */
    struct lw_origin *origins; /* NULL in global memory */
    uint64_t offset;           /* of the byte in question */
};

struct lw_tracker {
    struct lw_group *group;
    struct lw_shadow_register *registers; /* by wave, then by offset */
    size_t register_count, frame_registers;
    struct lw_shadow_memory local, private;
    size_t private_pitch; /* from one work-item's private memory to the next */
    bool has_local_origins;
};

static inline struct lw_shadow_register *lw_shadow_of(const struct lw_tracker *tracker,
                                                      const struct lw_wave *wave, uint32_t offset)
{
    size_t index = wave->first_item >> __builtin_ctz(tracker->group->wave_lanes);
    return &tracker->registers[index * tracker->frame_registers + offset / LW_SCALAR_BYTES];
}

static inline void lw_define_result(const struct lw_tracker *tracker, const struct lw_step *step,
                                    const struct lw_wave *wave)
{
    lw_shadow_of(tracker, wave, step->instruction.result)->lanes &= ~wave->active;
}

/* The active lanes in which any of `count` operands is undefined. */
static inline lw_mask lw_tainted(const struct lw_tracker *tracker, const struct lw_step *step,
                                 const struct lw_wave *wave, unsigned first, unsigned count)
{
    lw_mask lanes = 0;
    for (unsigned n = first; n < first + count; n++)
        lanes |= lw_shadow_of(tracker, wave, step->instruction.operand[n])->lanes;
    return lanes & wave->active;
}

static inline struct lw_taint lw_taint_of(const struct lw_tracker *tracker,
                                          const struct lw_step *step, const struct lw_wave *wave,
                                          unsigned n, unsigned lane)
{
    const struct lw_shadow_register *operand =
        lw_shadow_of(tracker, wave, step->instruction.operand[n]);
    return operand->lanes >> lane & 1 ? operand->of[lane] : (struct lw_taint){0};
}

/* The bits of both, and the first origin. */
static inline struct lw_taint lw_join(struct lw_taint a, struct lw_taint b)
{
    return (struct lw_taint){a.bits | b.bits, a.bits ? a.origin : b.origin};
}

/* Taints by lane, gathered before any is stored: a result may share its operand's register. */
struct lw_taints {
    lw_mask lanes; /* the only field that needs a value to start with */
    struct lw_taint of[LW_WAVE_LANES];
};

static inline void lw_add_taint(struct lw_taints *taints, unsigned lane, struct lw_taint taint)
{
    taints->lanes |= (lw_mask)(taint.bits != 0) << lane;
    taints->of[lane] = taint;
}

/* registers.c. The result is defined in the active lanes that `taints` leaves out. */
void lw_set_result(const struct lw_tracker *tracker, const struct lw_step *step,
                   const struct lw_wave *wave, struct lw_taints *taints);
lw_hook lw_track_compute, lw_track_declaration;

/* lanes.c */
lw_hook lw_track_ballot, lw_track_shuffle, lw_track_subgroup_scan;
void lw_track_group_scan(const struct lw_tracker *tracker, const struct lw_step *step);

/* memory.c */
struct lw_shadow_memory lw_shadow_at(const struct lw_tracker *tracker, const struct lw_wave *wave,
                                     unsigned lane, struct lw_place place);
/* Of at most 8 bytes. What is out of bounds reads as defined, and is not written. */
struct lw_taint lw_read_taint(const struct lw_tracker *tracker, const struct lw_step *step,
                              const struct lw_wave *wave, unsigned lane, struct lw_place place,
                              unsigned size);
void lw_write_taint(struct lw_tracker *tracker, const struct lw_wave *wave, unsigned lane,
                    struct lw_place place, unsigned size, struct lw_taint taint);
lw_hook lw_track_load, lw_track_store, lw_track_atomic;

/* blocks.c */
lw_hook lw_track_copy_memory, lw_track_fill_memory, lw_track_async_copy, lw_track_print,
    lw_track_call_host, lw_track_read_image, lw_track_write_image;

/* uses.c. `use` completes "undefined value ...". */
void lw_report_taints(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_taints *taints, const char *use);
void lw_check_address(const struct lw_tracker *tracker, const struct lw_step *step,
                      const struct lw_wave *wave, unsigned first, unsigned count);
void lw_report_stored(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_taints *taints);
lw_hook lw_track_branch;

static inline bool lw_is_global(struct lw_place place)
{
    return place.region && place.region->space != LW_PRIVATE && place.region->space != LW_LOCAL;
}

#endif
