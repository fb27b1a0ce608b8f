/* Memory instructions that go a lane at a time, in lane order. Only a copy or fill of private
 * memory goes by rows, where the order cannot show. */
#include "sim/handlers/handlers.h"
#include "sim/machine/memory.h"

enum { PIECE = 256, WORD = 4 };

void lw_load_lanes(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_faults faults = {0};
    unsigned components = lw_components(step->instruction.opcode);
    LW_EACH_LANE (lane, wave->active) {
        for (unsigned c = 0; c < components; c++) {
            uint64_t value = 0;
            lw_read_place(wave, lane, lw_locate_access(step, wave, lane, c, "read", &faults),
                          &value, step->instruction.detail.access.size);
            lw_write(step, wave, step->instruction.type, c * LW_WAVE_LANES + lane, value);
        }
    }
    lw_report_faults(step, wave, &faults);
}

void lw_store_lanes(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_faults faults = {0};
    unsigned components = lw_components(step->instruction.opcode);
    LW_EACH_LANE (lane, wave->active) {
        for (unsigned c = 0; c < components; c++) {
            uint64_t value = lw_read(step, wave, LW_VALUE + c, step->instruction.type, lane);
            lw_write_place(wave, lane, lw_locate_access(step, wave, lane, c, "write", &faults),
                           &value, step->instruction.detail.access.size);
        }
    }
    lw_report_faults(step, wave, &faults);
}

/* Where the lanes of one pointer operand find a block: word n of a lane is at its start + n *
 * pitch. */
struct block {
    const struct lw_region *region;
    size_t pitch;
    bool is_uniform;
    unsigned char *starts[LW_WAVE_LANES];
};

/* Returns whether all lanes of the pointer in operands `n` and `n` + 1 are inside one known region,
 * and on whole words if it is private. Inactive lanes get a start that can be read. */
static bool find_block(const struct lw_step *step, const struct lw_wave *wave, unsigned n,
                       uint64_t size, struct block *block)
{
    struct lw_pointer first = lw_read_pointer(step, wave, n, lw_first_lane(wave->active));
    if (lw_is_varying(step, n) || first.region == LW_UNKNOWN_REGION)
        return false;
    const struct lw_region region = *(block->region = &wave->regions[first.region]);
    block->pitch = region.host ? WORD : wave->private_pitch;
    block->is_uniform = !lw_is_varying(step, n + 1);
    const uint64_t *addresses = lw_operand(step, wave, n + 1);
    bool is_dense = wave->is_dense;
    for (size_t lane = wave->first, end = wave->end; lane < end; lane++) {
        bool has_own = !block->is_uniform && (is_dense || wave->active >> lane & 1);
        uint64_t offset = (has_own ? addresses[lane] : first.address) - region.address;
        if (!lw_contains(&region, offset, size) || (!region.host && (offset | size) % WORD != 0))
            return false;
        block->starts[lane] = region.host ? region.host + offset
                                          : lw_private_byte(wave, lane, region.offset + offset);
    }
    return true;
}

LW_INLINE uint32_t word_at(const unsigned char *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, WORD);
    return word;
}

LW_INLINE void copy_words(unsigned char *to, size_t to_pitch, const unsigned char *from,
                          size_t from_pitch, size_t count)
{
#pragma GCC unroll 4
    for (size_t n = 0; n < count; n++)
        memcpy(to + n * to_pitch, from + n * from_pitch, WORD);
}

/* Gives the active lanes of each row of a private block the word of an expression in `lane` and
 * `n`. */
#define SET_ROWS(wave, to, size, word)                                                          \
    do {                                                                                        \
        size_t first = (wave)->first, end = (wave)->end;                                        \
        uint32_t kept[LW_WAVE_LANES] = {0};                                                     \
        if (!(wave)->is_dense)                                                                  \
            LW_EACH_LANE (lane, ~(wave)->active)                                                \
                kept[lane] = UINT32_MAX;                                                        \
        for (size_t n = 0; n < (size) / WORD; n++) {                                            \
            uint32_t *restrict row = (uint32_t *)((to).starts[first] + n * (to).pitch) - first; \
            for (size_t lane = first; lane < end; lane++)                                       \
                row[lane] = (row[lane] & kept[lane]) | ((word) & ~kept[lane]);                  \
        }                                                                                       \
    } while (0)

/* Returns false, having done nothing, unless both sides are blocks. */
static bool copy_blocks(const struct lw_step *step, const struct lw_wave *wave)
{
    struct block to, from;
    uint64_t size = lw_read(step, wave, 4, LW_64, 0);
    if (lw_is_varying(step, 4) || !find_block(step, wave, 0, size, &to) ||
        !find_block(step, wave, 2, size, &from) || (!to.region->host && to.region == from.region))
        return false;
    const unsigned char *source = from.starts[wave->first];
    if (to.region->host && from.region->host)
        LW_EACH_LANE (lane, wave->active)
            memmove(to.starts[lane], from.starts[lane], size);
    else if (to.region->host || !to.is_uniform || !from.is_uniform)
        LW_EACH_LANE (lane, wave->active)
            copy_words(to.starts[lane], to.pitch, from.starts[lane], from.pitch, size / WORD);
    else if (from.region->host)
        SET_ROWS(wave, to, size, word_at(source + n * WORD));
    else
        SET_ROWS(wave, to, size, word_at(source + n * from.pitch + (lane - first) * WORD));
    return true;
}

const struct lw_step *lw_run_copy_memory(const struct lw_step *step, struct lw_wave *wave)
{
    if (copy_blocks(step, wave))
        return step + 1;
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        uint64_t size = lw_read(step, wave, 4, LW_64, lane);
        if (size == 0)
            continue;
        struct lw_place from =
            lw_locate(wave, lane, lw_read_pointer(step, wave, 2, lane), size, 1, "read", &faults);
        struct lw_place to =
            lw_locate(wave, lane, lw_read_pointer(step, wave, 0, lane), size, 1, "write", &faults);

        /* The two may overlap. */
        bool goes_backwards = to.offset > from.offset;
        for (uint64_t done = 0, piece; to.region && done < size; done += piece) {
            unsigned char bytes[PIECE];
            piece = size - done < PIECE ? size - done : PIECE;
            uint64_t at = goes_backwards ? size - done - piece : done;
            lw_read_place(wave, lane, lw_further(from, at), bytes, piece);
            lw_write_place(wave, lane, lw_further(to, at), bytes, piece);
        }
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}

/* Returns false, having done nothing, unless all lanes fill the same private block alike. */
static bool fill_rows(const struct lw_step *step, const struct lw_wave *wave)
{
    struct block to;
    uint64_t size = lw_read(step, wave, 3, LW_64, 0);
    if (step->instruction.varying % LW_VARYING_RESULT != 0 ||
        !find_block(step, wave, 0, size, &to) || to.region->host)
        return false;
    uint32_t word = UINT32_MAX / UINT8_MAX * (uint8_t)lw_read(step, wave, 2, LW_32, 0);
    SET_ROWS(wave, to, size, word);
    return true;
}

const struct lw_step *lw_run_fill_memory(const struct lw_step *step, struct lw_wave *wave)
{
    if (fill_rows(step, wave))
        return step + 1;
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        uint64_t size = lw_read(step, wave, 3, LW_64, lane);
        if (size == 0)
            continue;
        struct lw_place to =
            lw_locate(wave, lane, lw_read_pointer(step, wave, 0, lane), size, 1, "write", &faults);
        unsigned char bytes[PIECE];
        memset(bytes, (int)lw_read(step, wave, 2, LW_32, lane), PIECE);
        for (uint64_t at = 0; to.region && at < size; at += PIECE)
            lw_write_place(wave, lane, lw_further(to, at), bytes,
                           size - at < PIECE ? size - at : PIECE);
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}
