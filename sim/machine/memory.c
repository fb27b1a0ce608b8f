/* The checked path to memory, which every access can take. sim/simd/memory/access.c has the short
 * cuts. */
#include "sim/machine/memory.h"

#include "sim/machine/bundle.h"

#include <inttypes.h>

static bool holds(const struct lw_region *region, uint64_t address, uint64_t size)
{
    return region && lw_contains(region, address - region->address, size);
}

/* Shared allocations are disjoint and sorted. */
const struct lw_region *lw_find_shared(const struct lw_run *run, uint64_t address, uint64_t size)
{
    size_t low = 0, high = run->launch->shared_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (run->shared[middle].address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low && holds(&run->shared[low - 1], address, size) ? &run->shared[low - 1] : NULL;
}

const struct lw_region *lw_find_region(const struct lw_wave *wave, uint64_t address, uint64_t size)
{
    struct lw_group *group = wave->group;
    if (holds(group->last_found, address, size))
        return group->last_found;

    const struct lw_region *region = lw_find_shared(group->run, address, size);
    for (uint32_t i = 1; !holds(region, address, size); i++) {
        if (i == group->run->region_count)
            return NULL;
        region = &wave->regions[i];
    }
    return group->last_found = region;
}

/* Lanes come in order, so the fault is described by the one that lw_leading_lane will pick. */
static void add_fault(const struct lw_wave *wave, struct lw_fault *fault, struct lw_fault next)
{
    lw_mask lanes = fault->lanes | (lw_mask)1 << next.lane;
    if (!fault->lanes ||
        lw_id_of(wave, LW_MEMBER, next.lane) < lw_id_of(wave, LW_MEMBER, fault->lane))
        *fault = next;
    fault->lanes = lanes;
}

LW_INLINE const struct lw_region *region_of(const struct lw_wave *wave, struct lw_pointer pointer,
                                            uint64_t size)
{
    bool has_origin =
        pointer.region != LW_UNKNOWN_REGION && pointer.region < wave->group->run->region_count;
    return has_origin ? &wave->regions[pointer.region]
                      : lw_find_region(wave, pointer.address, size);
}

struct lw_place lw_locate(const struct lw_wave *wave, unsigned lane, struct lw_pointer pointer,
                          uint64_t size, uint64_t alignment, const char *verb,
                          struct lw_faults *faults)
{
    const struct lw_region *region = region_of(wave, pointer, size);
    bool is_inside = holds(region, pointer.address, size);
    if (!is_inside || pointer.address & (alignment - 1))
        add_fault(wave, is_inside ? &faults->misaligned : &faults->outside,
                  (struct lw_fault){0, lane, region, pointer.address, size, alignment, verb});
    if (!is_inside)
        return (struct lw_place){0};
    return (struct lw_place){region, pointer.address - region->address};
}

struct lw_place lw_locate_access(const struct lw_step *step, const struct lw_wave *wave,
                                 unsigned lane, unsigned component, const char *verb,
                                 struct lw_faults *faults)
{
    struct lw_access access = step->instruction.detail.access;
    bool is_wide = access.index == LW_INDEX_64;
    struct lw_pointer pointer = {.region = lw_read(step, wave, LW_REGION, LW_32, lane)};
    lw_find_address(lw_addressing_of(step, wave, access.index, access.scale),
                    lw_read(step, wave, LW_INDEX, is_wide ? LW_64 : LW_32, lane), 0,
                    &pointer.address);
    pointer.address += (uint64_t)component * access.size;
    return lw_locate(wave, lane, pointer, access.size,
                     component ? 1 : (uint64_t)1 << access.alignment_log2, verb, faults);
}

bool lw_find_each(const struct lw_step *step, const struct lw_wave *wave, unsigned bytes,
                  unsigned char **restrict places)
{
    const struct lw_step own = *step; /* which no store below can change */
    struct lw_access access = own.instruction.detail.access;
    struct lw_addressing addressing = lw_addressing_of(step, wave, access.index, access.scale);
    uint64_t misalignment = ((uint64_t)1 << access.alignment_log2) - 1;
    LW_EACH_LANE (lane, wave->active) {
        struct lw_pointer pointer = {.region = lw_read(&own, wave, LW_REGION, LW_32, lane)};
        lw_find_address(
            addressing,
            lw_read(&own, wave, LW_INDEX, access.index == LW_INDEX_64 ? LW_64 : LW_32, lane), 0,
            &pointer.address);
        const struct lw_region *region = region_of(wave, pointer, bytes);
        if (!holds(region, pointer.address, bytes) || !region->host ||
            pointer.address & misalignment)
            return false;
        places[lane] = region->host + (pointer.address - region->address);
    }
    return true;
}

static void report_outside(const struct lw_step *step, const struct lw_wave *wave,
                           const struct lw_fault *fault)
{
    static const char *const spaces[] = {"private", "global", "constant", "local"};
    const struct lw_region *region = fault->region;
    if (region)
        lw_report(step, wave, LW_OUT_OF_BOUNDS, fault->lanes,
                  "%" PRIu64 "-byte %s at offset %" PRId64 " of '%s', which has %" PRIu64
                  " bytes of %s memory",
                  fault->size, fault->verb, (int64_t)(fault->address - region->address),
                  region->name, region->size, spaces[region->space]);
    else
        lw_report(step, wave, LW_OUT_OF_BOUNDS, fault->lanes,
                  "%" PRIu64 "-byte %s at address 0x%" PRIx64 ", which is in no allocation",
                  fault->size, fault->verb, fault->address);
}

void lw_report_faults(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_faults *faults)
{
    const struct lw_fault *fault = &faults->misaligned;
    if (faults->outside.lanes)
        report_outside(step, wave, &faults->outside);
    if (fault->lanes)
        lw_report(step, wave, LW_MISALIGNED, fault->lanes,
                  "%s at offset %" PRIu64
                  " of '%s' needs an address that is a multiple of %" PRIu64,
                  fault->verb, fault->address - fault->region->address, fault->region->name,
                  fault->alignment);
}

/* Goes by whole words where it can. */
LW_INLINE void copy_private(const struct lw_wave *wave, unsigned lane, struct lw_place place,
                            unsigned char *bytes, size_t size, bool writes)
{
    uint64_t offset = place.region->offset + place.offset;
    for (size_t at = 0; at < size;) {
        unsigned char *own = lw_private_byte(wave, lane, offset + at);
        unsigned char *to = writes ? own : bytes + at, *from = writes ? bytes + at : own;
        if ((offset + at) % 4 == 0 && size - at >= 4) {
            memcpy(to, from, 4);
            at += 4;
        } else {
            *to = *from;
            at++;
        }
    }
}

void lw_read_place(const struct lw_wave *wave, unsigned lane, struct lw_place from, void *to,
                   size_t size)
{
    if (!from.region)
        memset(to, 0, size);
    else if (from.region->host)
        memcpy(to, from.region->host + from.offset, size);
    else
        copy_private(wave, lane, from, to, size, false);
}

void lw_write_place(const struct lw_wave *wave, unsigned lane, struct lw_place to, const void *from,
                    size_t size)
{
    if (to.region && to.region->host)
        memcpy(to.region->host + to.offset, from, size);
    else if (to.region)
        copy_private(wave, lane, to, (unsigned char *)from, size, true);
}
