/* Loads and stores, where all lanes use one region.
 *
 * The pattern of an index is seen at run time, a chunk at a time, so that it holds through any
 * arithmetic: consecutive and equal indices take one bounds check and no gather. Whatever is not
 * plainly in bounds and aligned is left to lw_load_lanes and lw_store_lanes, which report it. */
#include "sim/handlers/handlers.h"
#include "sim/machine/group.h"
#include "sim/simd/simd.h"

/* What a handler is specialised for. Always constant. */
struct shape {
    bool is_store;
    unsigned size;
    enum lw_index index;
};

/* An instruction's operands, resolved. Offsets count from the start of the region. */
struct view {
    const struct lw_region *region;
    unsigned char *host;
    uint64_t start, last;         /* the offset of index 0, and the last offset that is in bounds */
    uint64_t scale, misalignment; /* the address bits that must be 0 */
    const void *index;
    void *values;
    bool values_vary;
};

LW_INLINE uint64_t index_of(const struct view *view, struct shape shape, size_t lane)
{
    switch (shape.index) {
    case LW_INDEX_S32:
        return (uint64_t)((const int32_t *)view->index)[lane];
    case LW_INDEX_U32:
        return ((const uint32_t *)view->index)[lane];
    case LW_INDEX_64:
        return ((const uint64_t *)view->index)[lane];
    default:
        return 0;
    }
}

LW_INLINE uint64_t offset_of(const struct view *view, struct shape shape, size_t lane)
{
    return view->start + index_of(view, shape, lane) * view->scale;
}

LW_INLINE bool is_sound(const struct view *view, uint64_t offset)
{
    return (offset <= view->last) & ((offset & view->misalignment) == 0);
}

/* The lanes of a chunk whose index is not that of lane `leader` plus `stride` for each lane. */
LW_INLINE unsigned strays(const struct view *view, struct shape shape, size_t chunk, size_t leader,
                          unsigned stride)
{
    static const uint32_t iota[LW_CHUNK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint64_t origin = index_of(view, shape, chunk + leader) - leader * stride;
    if (shape.index == LW_INDEX_64) {
        uint64_t flags[LW_CHUNK];
        LW_ACROSS_CHUNK (i)
            flags[i] = -(uint64_t)(index_of(view, shape, chunk + i) !=
                                   origin + (uint64_t)iota[i] * stride);
        return lw_pack_64(flags);
    }
    uint32_t flags[LW_CHUNK];
    LW_ACROSS_CHUNK (i)
        flags[i] = -(uint32_t)((uint32_t)index_of(view, shape, chunk + i) !=
                               (uint32_t)origin + iota[i] * stride);
    return lw_pack_32(flags);
}

typedef uint16_t __attribute__((aligned(1))) unaligned_16;
typedef uint32_t __attribute__((aligned(1))) unaligned_32;
typedef uint64_t __attribute__((aligned(1))) unaligned_64;

LW_INLINE uint64_t get(const void *array, unsigned size, size_t i)
{
    return size == 1   ? ((const uint8_t *)array)[i]
           : size == 2 ? ((const unaligned_16 *)array)[i]
           : size == 4 ? ((const unaligned_32 *)array)[i]
                       : ((const unaligned_64 *)array)[i];
}

LW_INLINE void put(void *array, unsigned size, size_t i, uint64_t value)
{
    if (size == 1)
        ((uint8_t *)array)[i] = value;
    else if (size == 2)
        ((unaligned_16 *)array)[i] = value;
    else if (size == 4)
        ((unaligned_32 *)array)[i] = value;
    else
        ((unaligned_64 *)array)[i] = value;
}

LW_INLINE unsigned element_size(struct shape shape)
{
    return shape.size == 8 ? 8 : 4;
}

/* Moves one lane's value between its register and element i of `memory`. */
LW_INLINE void transfer(void *values, struct shape shape, size_t lane, void *memory, size_t i)
{
    if (shape.is_store)
        put(memory, shape.size, i, get(values, element_size(shape), lane));
    else
        put(values, element_size(shape), lane, get(memory, shape.size, i));
}

/* The values of a chunk. A uniform value has been spread over a single one. */
LW_INLINE void *chunk_values(const struct view *view, struct shape shape, size_t chunk)
{
    return (char *)view->values + (view->values_vary ? chunk * element_size(shape) : 0);
}

LW_INLINE void transfer_row(void *values, struct shape shape, unsigned mask, void *memory)
{
    if (mask == LW_WHOLE_CHUNK) {
        LW_ACROSS_CHUNK (i)
            transfer(values, shape, i, memory, i);
    } else {
        LW_ACROSS_CHUNK (i)
            if (lw_is_on(mask, i))
                transfer(values, shape, i, memory, i);
    }
}

/* Where lanes store to one address, the last of them wins. */
LW_INLINE void transfer_same(void *values, struct shape shape, unsigned mask, void *memory)
{
    if (shape.is_store) {
        transfer(values, shape, 31 - __builtin_clz(mask), memory, 0);
        return;
    }
    uint64_t value = get(memory, shape.size, 0);
    LW_ACROSS_CHUNK (i)
        put(values, element_size(shape), i, value);
}

/* Fills in a chunk's offsets, and returns whether all in the mask are sound. */
LW_INLINE bool check_offsets(const struct view *view, struct shape shape, size_t chunk,
                             unsigned mask, uint64_t *offsets)
{
    uint64_t flags[LW_CHUNK];
    LW_ACROSS_CHUNK (i) {
        offsets[i] = offset_of(view, shape, chunk + i);
        flags[i] = -(uint64_t)is_sound(view, offsets[i]);
    }
    return (mask & ~lw_pack_64(flags)) == 0;
}

/* Each of the next two returns whether it served the chunk. */
LW_INLINE bool access_linear(const struct view *view, struct shape shape, size_t chunk,
                             unsigned mask, unsigned stride)
{
    void *values = chunk_values(view, shape, chunk);
    size_t leader = __builtin_ctz(mask), trailer = 31 - __builtin_clz(mask);
    uint64_t first = offset_of(view, shape, chunk + leader);
    uint64_t last = offset_of(view, shape, chunk + trailer);
    if (!is_sound(view, first) || last > view->last)
        return false;

    if (stride && last - first == (trailer - leader) * shape.size &&
        !(strays(view, shape, chunk, leader, stride) & mask)) {
        transfer_row(values, shape, mask, view->host + first - leader * shape.size);
        return true;
    }
    if (last == first && !(strays(view, shape, chunk, leader, 0) & mask)) {
        transfer_same(values, shape, mask, view->host + first);
        return true;
    }

    uint64_t offsets[LW_CHUNK];
    if (!check_offsets(view, shape, chunk, mask, offsets))
        return false;
    if (mask == LW_WHOLE_CHUNK)
        for (size_t i = 0; i < LW_CHUNK; i++)
            transfer(values, shape, i, view->host + offsets[i], 0);
    else
        for (; mask; mask &= mask - 1)
            transfer(values, shape, __builtin_ctz(mask), view->host + offsets[__builtin_ctz(mask)],
                     0);
    return true;
}

LW_INLINE bool access_private(const struct view *view, struct shape shape,
                              const struct lw_wave *wave, size_t chunk, unsigned mask)
{
    void *values = chunk_values(view, shape, chunk);
    uint64_t base = view->region->offset, offsets[LW_CHUNK];
    if (shape.index == LW_NO_INDEX && shape.size == 4 && is_sound(view, view->start)) {
        transfer_row(values, shape, shape.is_store ? mask : LW_WHOLE_CHUNK,
                     lw_private_byte(wave, chunk, base + view->start));
        return true;
    }
    if (!check_offsets(view, shape, chunk, mask, offsets))
        return false;

    /* Eight bytes are two words, in two rows. */
    struct shape word = {shape.is_store, shape.size == 8 ? 4 : shape.size, shape.index};
    size_t words = element_size(shape) / 4;
    for (; mask; mask &= mask - 1) {
        size_t i = __builtin_ctz(mask);
        for (size_t n = 0; n < words; n++)
            transfer(values, word, i * words + n,
                     lw_private_byte(wave, chunk + i, base + offsets[i] + 4 * n), 0);
    }
    return true;
}

/* Returns whether the instruction has one region that the short cuts can serve. */
LW_INLINE bool resolve(const struct lw_step *step, struct lw_wave *wave, struct shape shape,
                       struct view *view)
{
    if (lw_is_varying(step, 0))
        return false;
    struct lw_access access = step->instruction.detail.access;
    uint32_t id = *(const uint32_t *)lw_operand(step, wave, 0);
    uint64_t base = *(const uint64_t *)lw_operand(step, wave, 1) + step->instruction.displacement;
    view->index = lw_operand(step, wave, 2);
    view->scale = access.scale;
    view->values = shape.is_store ? (void *)lw_operand(step, wave, 3) : lw_result(step, wave);
    view->values_vary = !shape.is_store || lw_is_varying(step, 3);

    /* Without an origin, any region that holds an address is right for it. */
    const struct lw_region *region = &wave->regions[id];
    if (id == LW_UNKNOWN_REGION) {
        uint64_t index = index_of(view, shape, lw_first_lane(wave->active));
        region = lw_find_region(wave, base + index * view->scale, shape.size);
        if (!region || (!region->host && !step->instruction.varying))
            return false;
    }
    view->region = region;
    view->host = region->host;
    view->start = base - region->address;
    view->last = region->size - shape.size;
    view->misalignment = ((uint64_t)1 << access.alignment_log2) - 1;
    if (!region->host) /* so that no element straddles two rows */
        view->misalignment |= (shape.size - 1) & 3;
    return region->size >= shape.size && (region->address & view->misalignment) == 0;
}

/* Returns the lanes that are left to do. */
LW_INLINE lw_mask access_chunks(const struct lw_step *step, struct lw_wave *wave,
                                struct shape shape)
{
    struct view view;
    if (!resolve(step, wave, shape, &view))
        return wave->active;

    if (shape.index == LW_NO_INDEX && view.host) {
        if (!is_sound(&view, view.start))
            return wave->active;
        if (shape.is_store || !(step->instruction.varying & LW_VARYING_RESULT)) {
            transfer(view.values, shape,
                     shape.is_store && view.values_vary ? lw_last_lane(wave->active) : 0,
                     view.host + view.start, 0);
            return 0;
        }
    }

    alignas(64) uint64_t spread[LW_CHUNK];
    if (!view.values_vary) {
        transfer_same(spread, (struct shape){false, element_size(shape), shape.index}, 1,
                      view.values);
        view.values = spread;
    }
    /* How far the index moves from lane to lane in a consecutive access; 0 if there is none. */
    unsigned stride = view.misalignment >= shape.size ? 0
                      : view.scale == shape.size      ? 1
                      : view.scale == 1               ? shape.size
                                                      : 0;
    lw_mask left = 0;
    LW_EACH_CHUNK (chunk, wave) {
        unsigned mask = lw_chunk_mask(&wave->active, chunk);
        /* Stores keep their lane order: after one chunk is left, so are the rest. */
        if (mask && ((shape.is_store && left) ||
                     !(view.host ? access_linear(&view, shape, chunk, mask, stride)
                                 : access_private(&view, shape, wave, chunk, mask))))
            left |= (lw_mask)mask << chunk;
    }
    return left;
}

LW_INLINE void access(const struct lw_step *step, struct lw_wave *wave, struct shape shape)
{
    lw_mask left = access_chunks(step, wave, shape);
    if (left)
        (shape.is_store ? lw_store_lanes : lw_load_lanes)(step, wave, left);
}

#define INDICES(EACH, ...)         \
    EACH(__VA_ARGS__, LW_NO_INDEX) \
    EACH(__VA_ARGS__, LW_INDEX_S32) EACH(__VA_ARGS__, LW_INDEX_U32) EACH(__VA_ARGS__, LW_INDEX_64)
#define SIZES(EACH, is_store)  \
    INDICES(EACH, is_store, 1) \
    INDICES(EACH, is_store, 2) INDICES(EACH, is_store, 4) INDICES(EACH, is_store, 8)
#define SHAPES(EACH) SIZES(EACH, 0) SIZES(EACH, 1)

#define DEFINE_SHAPE(is_store, size, index) \
    LW_HANDLER(access_##is_store##_##size##_##index, access, (struct shape){is_store, size, index})
SHAPES(DEFINE_SHAPE)

lw_handler *LW_FOR_ISA(lw_bind_access)(const struct lw_instruction *instruction)
{
#define LIST_SHAPE(is_store, size, index) \
    [is_store][size][index] = access_##is_store##_##size##_##index,
    static lw_handler *const handlers[2][8 + 1][LW_INDEX_KINDS] = {SHAPES(LIST_SHAPE)};
    struct lw_access access = instruction->detail.access;
    if (instruction->opcode != LW_OP_load && instruction->opcode != LW_OP_store)
        return NULL;
    return handlers[instruction->opcode == LW_OP_store][access.size][access.index];
}
