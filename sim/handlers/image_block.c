/* The raw words of a 2D image, for the block functions of cl_intel_subgroups. As that extension
 * says, a read outside the image gives its edge and a write there is dropped; neither is a fault.
 */
#include "sim/handlers/handlers.h"
#include "sim/machine/group.h"

enum operand { IMAGE, BYTE, ROW, VALUE };
enum { WORD = sizeof(uint32_t) };

static int64_t clamp(int64_t value, int64_t size)
{
    return value < 0 ? 0 : value < size ? value : size - 1;
}

/* Byte `i` of a lane's word, or the same byte of the nearest texel. NULL for a write outside. */
static unsigned char *locate(const struct lw_step *step, const struct lw_wave *wave, unsigned lane,
                             const struct lw_region *region, unsigned i)
{
    const struct lw_image *image = region->image;
    int64_t byte = (int64_t)(int32_t)lw_read(step, wave, BYTE, LW_32, lane) + i;
    int64_t row = (int32_t)lw_read(step, wave, ROW, LW_32, lane);
    int64_t texel = image->format.bytes, within = byte & (texel - 1);
    int64_t x = clamp((byte - within) / texel, (int64_t)image->size[0]) * texel + within;
    int64_t y = clamp(row, (int64_t)image->size[1]);
    if (step->instruction.opcode == LW_OP_write_image_word && (x != byte || y != row))
        return NULL;
    return region->host + y * image->pitch[1] + x;
}

static const struct lw_step *access_words(const struct lw_step *step, struct lw_wave *wave)
{
    bool writes = step->instruction.opcode == LW_OP_write_image_word;
    lw_mask faulty = 0;
    LW_EACH_LANE (lane, wave->active) {
        const struct lw_region *region =
            lw_find_image(wave, lw_read(step, wave, IMAGE, LW_32, lane));
        uint32_t word = writes ? lw_read(step, wave, VALUE, LW_32, lane) : 0;
        for (unsigned i = 0; region && i < WORD; i++) {
            unsigned char *byte = locate(step, wave, lane, region, i);
            if (!writes)
                word |= (uint32_t)*byte << 8 * i;
            else if (byte)
                *byte = word >> 8 * i;
        }
        if (!writes)
            lw_write(step, wave, LW_32, lane, word);
        faulty |= (lw_mask)!region << lane;
    }
    if (faulty)
        lw_report(step, wave, LW_OUT_OF_BOUNDS, faulty,
                  "image block access through a value that is no image");
    return step + 1;
}

const struct lw_step *lw_run_read_image_word(const struct lw_step *step, struct lw_wave *wave)
{
    return access_words(step, wave);
}

const struct lw_step *lw_run_write_image_word(const struct lw_step *step, struct lw_wave *wave)
{
    return access_words(step, wave);
}
