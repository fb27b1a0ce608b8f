/* Memory instructions that go a lane at a time, in lane order. */
#include "sim/handlers/handlers.h"
#include "sim/machine/memory.h"

enum { PIECE = 256 };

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

static struct lw_place advance(struct lw_place place, uint64_t bytes)
{
    return (struct lw_place){place.region, place.offset + bytes};
}

const struct lw_step *lw_run_copy_memory(const struct lw_step *step, struct lw_wave *wave)
{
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
            lw_read_place(wave, lane, advance(from, at), bytes, piece);
            lw_write_place(wave, lane, advance(to, at), bytes, piece);
        }
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}

const struct lw_step *lw_run_fill_memory(const struct lw_step *step, struct lw_wave *wave)
{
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
            lw_write_place(wave, lane, advance(to, at), bytes,
                           size - at < PIECE ? size - at : PIECE);
    }
    lw_report_faults(step, wave, &faults);
    return step + 1;
}
