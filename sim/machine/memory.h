/* Regions, and checked access to them a lane at a time. A read outside its region gives zeros and a
 * write is dropped; a misaligned access is performed. All three are reported.
 *
 * Private memory is interleaved: each 4-byte word of a work-item lies beside the same word of the
 * other lanes, in a row of `private_pitch` bytes, so that a uniform index touches one row. */
#ifndef LW_MEMORY_H
#define LW_MEMORY_H

#include "sim/machine/wave.h"

struct lw_region {
    uint64_t address, size; /* as the kernel sees it */
    unsigned char *host;    /* NULL for private memory */
    uint32_t offset;        /* in private or local memory */
    enum lw_space space;
    const char *name;
    const struct lw_image *image; /* if the memory is one */
    enum lw_permission permission;
    bool is_aliased;        /* another region has some of its bytes */
    unsigned char *defined; /* see lw_allocation */
};

struct lw_pointer {
    uint32_t region;
    uint64_t address;
};

/* What a lane may touch, once checked. */
struct lw_place {
    const struct lw_region *region; /* NULL if the access is out of bounds */
    uint64_t offset;
};

LW_INLINE struct lw_place lw_further(struct lw_place place, uint64_t bytes)
{
    return (struct lw_place){place.region, place.offset + bytes};
}

LW_INLINE bool lw_contains(const struct lw_region *region, uint64_t offset, uint64_t size)
{
    uint64_t end;
    return !__builtin_add_overflow(offset, size, &end) && end <= region->size;
}

LW_INLINE unsigned char *lw_private_byte(const struct lw_wave *wave, size_t lane, uint64_t offset)
{
    return wave->private_memory + offset / 4 * wave->private_pitch + lane * 4 + offset % 4;
}

/* The pointer in operands `n` (region) and `n` + 1 (address). */
LW_INLINE struct lw_pointer lw_read_pointer(const struct lw_step *step, const struct lw_wave *wave,
                                            unsigned n, unsigned lane)
{
    return (struct lw_pointer){(uint32_t)lw_read(step, wave, n, LW_32, lane),
                               lw_read(step, wave, n + 1, LW_64, lane)};
}

/* The uniform parts of an address; see struct lw_access. */
struct lw_addressing {
    uint64_t base, bias, scale;
    enum lw_index kind;
};

/* The instruction's own kind of index and scale are parameters, so that a handler may know them. */
LW_INLINE struct lw_addressing lw_addressing_of(const struct lw_step *step,
                                                const struct lw_wave *wave, enum lw_index kind,
                                                uint64_t scale)
{
    const void *bias = lw_operand(step, wave, LW_BIAS);
    return (struct lw_addressing){
        *(const uint64_t *)lw_operand(step, wave, LW_BASE) + step->instruction.displacement,
        kind == LW_INDEX_64 ? *(const uint64_t *)bias : *(const uint32_t *)bias, scale, kind};
}

/* The address that an index stands for. Returns whether the next `range` indices follow on from it,
 * and do not wrap round. */
LW_INLINE bool lw_find_address(struct lw_addressing addressing, uint64_t index, uint64_t range,
                               uint64_t *address)
{
    uint64_t sum = index + addressing.bias;
    int64_t biased = addressing.kind == LW_INDEX_64    ? (int64_t)sum
                     : addressing.kind == LW_INDEX_S32 ? (int32_t)sum
                                                       : (int64_t)(uint32_t)sum;
    *address = addressing.base + biased * addressing.scale;
    return addressing.kind == LW_INDEX_64 ||
           biased + (int64_t)range <=
               (addressing.kind == LW_INDEX_S32 ? INT32_MAX : (int64_t)UINT32_MAX);
}

/* Faults are gathered over the lanes of an instruction, and reported together. */
struct lw_faults {
    struct lw_fault {
        lw_mask lanes;
        unsigned lane; /* whose fault the rest describe */
        const struct lw_region *region;
        uint64_t address, size, alignment;
        const char *verb;
    } outside, misaligned;
};

/* Checks one lane's access. The verb is for the message: "read", "write". */
struct lw_place lw_locate(const struct lw_wave *wave, unsigned lane, struct lw_pointer pointer,
                          uint64_t size, uint64_t alignment, const char *verb,
                          struct lw_faults *faults);

/* The same, for the address of an instruction that has a struct lw_access. */
struct lw_place lw_locate_access(const struct lw_step *step, const struct lw_wave *wave,
                                 unsigned lane, unsigned component, const char *verb,
                                 struct lw_faults *faults);

/* Finds where `bytes` bytes of each active lane's access are in the host's memory. Returns false if
 * any are private, or would be a fault. */
bool lw_find_each(const struct lw_step *step, const struct lw_wave *wave, unsigned bytes,
                  unsigned char **restrict places);

void lw_report_faults(const struct lw_step *step, const struct lw_wave *wave,
                      const struct lw_faults *faults);

void lw_read_place(const struct lw_wave *wave, unsigned lane, struct lw_place from, void *to,
                   size_t size);
void lw_write_place(const struct lw_wave *wave, unsigned lane, struct lw_place to, const void *from,
                    size_t size);

/* The region that holds an address whose origin is lost, or NULL. */
const struct lw_region *lw_find_region(const struct lw_wave *wave, uint64_t address, uint64_t size);

#endif
