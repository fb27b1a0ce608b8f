/* What a debugger may ask of the machine, while it holds a launch inside a call of its observer.
 *
 * The focus must name no subgroup. Each subgroup then has a wave and private memory of its own, and
 * a copy of its latest event stays valid until its group has ended. */
#ifndef LW_INSPECT_H
#define LW_INSPECT_H

#include "sim/observer.h"

/* Ends the launch as aborted, once the observer has returned. No further instruction runs. */
void lw_event_abandon(const struct lw_event *event);

bool lw_event_is_finished(const struct lw_event *event);

uint64_t lw_event_geometry(const struct lw_event *event, unsigned index /* an lw_geometry */);
uint32_t lw_event_local_id(const struct lw_event *event, unsigned dimension, unsigned lane);

uint64_t lw_event_region_address(const struct lw_event *event, uint32_t region);

/* Where some bytes lie. */
struct lw_spot {
    const char *name; /* of their region; NULL if they are in none */
    enum lw_space space;
    uint64_t offset;         /* in the region */
    uint64_t private_offset; /* in a work-item's private memory, if that is their space */
};

/* Also copies them, unless `to` is NULL. */
struct lw_spot lw_event_peek(const struct lw_event *event, unsigned lane, uint64_t address,
                             uint64_t size, void *to);

/* Returns whether the instruction may write memory. `writers` has a mask for each byte of private
 * memory, which gains the lanes that are about to write that byte. */
bool lw_event_note_writes(const struct lw_event *event, uint64_t *writers);

/* Why a lane that has a work-item is off. */
struct lw_reason {
    uint64_t lanes;  /* all that are off for this reason; none if it is forgotten */
    uint32_t branch; /* a site */
    bool condition;  /* its value in those lanes */
    uint32_t jump;   /* the site of the return, break, continue or goto that it led to, or 0 */
    bool has_left_loop;
};

struct lw_reason lw_event_reason(const struct lw_event *event, unsigned lane);

/* Where a party of lw_event_parked can first meet the active lanes, as an lw_party's destination.
 * NULL if they cannot, if the kernel rejoins late, or when out of memory. */
const struct lw_instruction *lw_event_meeting(const struct lw_event *event, uint64_t lanes);

#endif
