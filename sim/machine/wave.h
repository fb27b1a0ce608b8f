/* A wave: consecutive subgroups of one work-group that execute each instruction together.
 *
 * Lanes always run the earliest instruction that any of them waits at, so a subgroup sees the same
 * masks in a wave as it would alone. Sharing only spreads the cost of dispatch and of uniform
 * values. A wave is a single subgroup where subgroups may wait for each other, or are all
 * observed. */
#ifndef LW_WAVE_H
#define LW_WAVE_H

#include "sim/bytecode/arithmetic.h"
#include "sim/sim.h"

#include <stdalign.h>
#include <string.h>

typedef unsigned __int128 lw_mask; /* a bit for each lane of a wave */

/* Handlers work in chunks of lanes, and skip those before the first active lane or past the last.
 */
enum { LW_CHUNK = 16 };

struct lw_wave;
struct lw_step;

/* Executes an instruction, and more if it ends with lw_go_on. Returns the next, or NULL when the
 * wave cannot go on for now. */
typedef const struct lw_step *lw_handler(const struct lw_step *step, struct lw_wave *wave);

/* What an instruction of a chain does with its result; see sim/simd/chain.h. */
enum lw_handover { LW_WRITES, LW_WRITES_AND_HANDS_ON, LW_HANDS_ON };

struct lw_step {
    lw_handler *lead; /* `run`, or a faster handler, which may run the next instructions too */
    lw_handler *run;
    void (*link)(void); /* an lw_link, or NULL */
    uint8_t handover;
    uint16_t trail;   /* the accesses so far, up to a limit; see lw_wave */
    uint32_t carried; /* the register that the link expects to be handed */
    struct lw_instruction instruction;
};

/* Lanes that wait for their turn. */
struct lw_parked {
    const struct lw_step *at;
    lw_mask lanes;
};

/* A branch at which lanes parted. It is dropped once they all come to a later one together. */
struct lw_split {
    const struct lw_step *branch;
    lw_mask ways[2];
};

enum { LW_MAX_SPLITS = LW_WAVE_LANES + 16 };

enum lw_wave_state { LW_READY, LW_AT_BARRIER, LW_DONE };

struct lw_wave {
    lw_mask active;                /* never empty */
    lw_mask present;               /* lanes that have a work-item */
    lw_mask dealt, in_last_column; /* the same in a whole bundle, and in one that lacks members */
    lw_mask mask_so_far;           /* of a chain that takes several strips */
    size_t first, end;             /* lanes: the chunks that hold `active` */
    bool is_dense;                 /* all lanes of those chunks are active */
    bool rejoins_late;
    uintptr_t stack_limit; /* see lw_go_on */
    struct lw_parked *top; /* the earliest in `parked` */
    const struct lw_region *regions;
    unsigned char *private_memory; /* see memory.h */
    size_t private_pitch;
    uintptr_t *trails; /* where each access last was */
    struct lw_group *group;
    uint32_t first_item; /* lane 0's place in its bundle: for one group, its local linear id */
    uint32_t width;
    uint32_t polls;     /* yields met since the wave last gave up its turn */
    uint32_t fuel;      /* jumps until the next review; see sim/checks/progress/progress.h */
    uint32_t iteration; /* in which it has come to its barrier */
    uint32_t split_count;
    enum lw_wave_state state;
    const struct lw_step *resume;
    struct lw_parked parked[LW_WAVE_LANES + 1]; /* latest first; entry 0 lies past all code */
    struct lw_split splits[LW_MAX_SPLITS];      /* latest last */
    alignas(64) unsigned char frame[];
};

/* Ends a handler by going straight to the next, in under half the time of a return to the
 * scheduler's loop. C does not promise to make that call a jump, so it is only made while the stack
 * is above the wave's limit. Under LW_STEP_BY_STEP it never is. */
#define LW_STEP_BY_STEP UINTPTR_MAX
#define LW_STACK_POINTER ((uintptr_t)__builtin_dwarf_cfa())

LW_INLINE const struct lw_step *lw_go_on(const struct lw_step *next, struct lw_wave *wave)
{
    return __builtin_expect(LW_STACK_POINTER > wave->stack_limit, true) ? next->lead(next, wave)
                                                                        : next;
}

LW_INLINE unsigned lw_first_lane(lw_mask lanes)
{
    return (uint64_t)lanes ? __builtin_ctzll(lanes) : 64 + __builtin_ctzll(lanes >> 64);
}

LW_INLINE unsigned lw_last_lane(lw_mask lanes)
{
    return lanes >> 64 ? 127 - __builtin_clzll(lanes >> 64) : 63 - __builtin_clzll(lanes);
}

LW_INLINE unsigned lw_count_lanes(lw_mask lanes)
{
    return __builtin_popcountll(lanes) + __builtin_popcountll(lanes >> 64);
}

LW_INLINE lw_mask lw_low_lanes(unsigned count)
{
    return count ? ~(lw_mask)0 >> (LW_WAVE_LANES - count) : 0;
}

/* Spreads the bits of a number, for a digest. */
LW_INLINE uint64_t lw_mix(uint64_t number)
{
    number = (number ^ number >> 32) * 0x9e3779b97f4a7c15U + 1;
    return (number ^ number >> 29) * 0xbf58476d1ce4e5b9U;
}

LW_INLINE void lw_activate(struct lw_wave *wave, lw_mask lanes)
{
    bool is_all = lanes == ~(lw_mask)0;
    unsigned first = is_all ? 0 : lw_first_lane(lanes),
             last = is_all ? LW_WAVE_LANES - 1 : lw_last_lane(lanes);
    wave->active = lanes;
    wave->first = first & -LW_CHUNK;
    wave->end = (last & -LW_CHUNK) + LW_CHUNK;
    wave->is_dense =
        is_all || ((first | (last + 1)) % LW_CHUNK == 0 && !(((lanes | (lanes - 1)) + 1) & lanes));
}

LW_INLINE bool lw_is_full(const struct lw_wave *wave)
{
    return wave->active == ~(lw_mask)0;
}

/* Whether two waves are both done, or have stopped at one place in one iteration. */
LW_INLINE bool lw_are_together(const struct lw_wave *a, const struct lw_wave *b)
{
    return a->state == b->state &&
           (a->state == LW_DONE || (a->resume == b->resume && a->iteration == b->iteration));
}

/* Visits lanes in order. A `break` does not leave the loop. */
#define LW_EACH_LANE(lane, lanes)                                                       \
    for (uint64_t base_ = 0; base_ < LW_WAVE_LANES; base_ += 64)                        \
        for (uint64_t rest_ = (uint64_t)((lw_mask)(lanes) >> base_); rest_; rest_ = 0)  \
            for (unsigned lane; rest_ && (lane = base_ + __builtin_ctzll(rest_), true); \
                 rest_ &= rest_ - 1)

/* Visits the first lane of each subgroup that may have active lanes. */
#define LW_EACH_SUBGROUP(base, wave) \
    for (unsigned base = (wave)->first & -(wave)->width; base < (wave)->end; base += (wave)->width)

/* The part of `lanes` that belongs to the subgroup whose first lane is `base`. */
LW_INLINE uint64_t lw_subgroup_mask(const struct lw_wave *wave, lw_mask lanes, unsigned base)
{
    return (uint64_t)(lanes >> base) & UINT64_MAX >> (64 - wave->width) % 64;
}

/* 0, or a size that is not valid, stands for the whole subgroup. */
LW_INLINE unsigned lw_cluster_size(const struct lw_wave *wave, unsigned size)
{
    return size == 0 || size > wave->width || (size & (size - 1)) != 0 ? wave->width : size;
}

LW_INLINE void *lw_result(const struct lw_step *step, struct lw_wave *wave)
{
    return wave->frame + step->instruction.result;
}

LW_INLINE const void *lw_operand(const struct lw_step *step, const struct lw_wave *wave, unsigned n)
{
    return wave->frame + step->instruction.operand[n];
}

LW_INLINE bool lw_is_varying(const struct lw_step *step, unsigned n)
{
    return step->instruction.varying >> n & 1;
}

LW_INLINE lw_mask lw_read_mask(const struct lw_step *step, const struct lw_wave *wave, unsigned n)
{
    return *(const lw_mask *)lw_operand(step, wave, n);
}

/* One lane of operand `n`, varying or not, for handlers that go a lane at a time. */
LW_INLINE uint64_t lw_read(const struct lw_step *step, const struct lw_wave *wave, unsigned n,
                           enum lw_type type, unsigned lane)
{
    const void *operand = lw_operand(step, wave, n);
    unsigned element = lw_is_varying(step, n) ? lane : 0;
    return type == LW_64 ? ((const uint64_t *)operand)[element]
                         : ((const uint32_t *)operand)[element];
}

LW_INLINE void lw_write(const struct lw_step *step, struct lw_wave *wave, enum lw_type type,
                        unsigned lane, uint64_t value)
{
    unsigned element = step->instruction.varying & LW_VARYING_RESULT ? lane : 0;
    if (type == LW_64)
        ((uint64_t *)lw_result(step, wave))[element] = value;
    else
        ((uint32_t *)lw_result(step, wave))[element] = (uint32_t)value;
}

/* A finding with no words yet, about the subgroup of `lane`, which is one of `lanes`. */
struct lw_finding lw_finding_about(const struct lw_step *step, const struct lw_wave *wave,
                                   enum lw_finding_kind kind, lw_mask lanes, unsigned lane);

/* Records a finding about some lanes at `step`, if its kind is enabled. A fatal one stops the
 * launch once the handler returns NULL. Returns whether this case is the one that the finding
 * describes, and so should be given its notes. */
bool lw_report(const struct lw_step *step, const struct lw_wave *wave, enum lw_finding_kind kind,
               lw_mask lanes, const char *format, ...) __attribute__((format(printf, 5, 6)));

/* Adds a note at `site` to the finding for which lw_report has just returned true. */
void lw_report_note(const struct lw_step *step, const struct lw_wave *wave,
                    enum lw_finding_kind kind, uint32_t site, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

#endif
