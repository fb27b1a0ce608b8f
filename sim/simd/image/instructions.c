/* The image opcodes. An image is the number of its region, which a kernel can forge, so it is
 * checked at each use. A lane that is outside its image, or has none, reads zeros and writes
 * nothing, and is reported. */
#include "sim/machine/bundle.h"
#include "sim/simd/image/chunk.h"

#include <stdio.h>

enum operand { IMAGE, FIRST_AXIS, SAMPLER = FIRST_AXIS + LW_AXES };

/* Those of the lanes that agree with the first of them in an operand. */
static lw_mask agreeing(const struct lw_step *step, const struct lw_wave *wave, unsigned operand,
                        lw_mask lanes)
{
    if (!lw_is_varying(step, operand))
        return lanes;
    const uint32_t *values = lw_operand(step, wave, operand);
    uint32_t first = values[lw_first_lane(lanes)];
    LW_EACH_LANE (lane, lanes)
        if (values[lane] != first)
            lanes &= ~((lw_mask)1 << lane);
    return lanes;
}

static void report(const struct lw_step *step, const struct lw_wave *wave,
                   const struct lw_region *region, lw_mask lanes)
{
    const char *verb = step->instruction.opcode == LW_OP_write_image ? "write" : "read";
    if (!region) {
        lw_report(step, wave, LW_OUT_OF_BOUNDS, lanes, "image %s through a value that is no image",
                  verb);
        return;
    }
    char point[LW_AXES * sizeof ", -2147483648.0"], size[LW_AXES * sizeof " x 2147483648"];
    const struct lw_image *image = region->image;
    for (unsigned d = 0, p = 0, s = 0; d < image->dimensions + image->is_array; d++) {
        uint32_t bits = lw_read(step, wave, FIRST_AXIS + d, LW_32, lw_leading_lane(wave, lanes));
        p += step->instruction.detail.texel.has_real_coordinates
                 ? snprintf(point + p, sizeof point - p, "%s%g", d ? ", " : "", lw_float_of(bits))
                 : snprintf(point + p, sizeof point - p, "%s%d", d ? ", " : "", (int32_t)bits);
        s += snprintf(size + s, sizeof size - s, "%s%zu", d ? " x " : "", image->size[d]);
    }
    lw_report(step, wave, LW_OUT_OF_BOUNDS, lanes, "%s at (%s) of image '%s', which has %s texels",
              verb, point, region->name, size);
}

/* A chunk of one component of the instruction's colour. */
LW_INLINE uint32_t *colour_row(const struct lw_step *step, const struct lw_wave *wave, size_t chunk,
                               unsigned component)
{
    uint32_t offset = wave->regions[step->instruction.detail.texel.colour].offset;
    return (uint32_t *)lw_private_byte(wave, chunk, offset + 4 * component);
}

/* Each of the next two returns the lanes that are at fault. */
LW_INLINE unsigned read_chunk(const struct lw_step *step, struct lw_wave *wave,
                              struct lw_surface surface, const struct lw_coordinates *at,
                              size_t chunk, unsigned mask)
{
    struct lw_colours colours;
    unsigned outside = LW_WHOLE_CHUNK;
    if (!surface.image)
        colours = (struct lw_colours){0};
    else if (step->instruction.opcode == LW_OP_read_image)
        outside = lw_load_texels(surface, at, &colours);
    else
        outside =
            lw_sample(surface, lw_read(step, wave, SAMPLER, LW_32, chunk + __builtin_ctz(mask)), at,
                      !step->instruction.detail.texel.has_real_coordinates, &colours);
    for (unsigned c = 0; c < LW_COMPONENTS; c++) {
        uint32_t *row = colour_row(step, wave, chunk, c);
        LW_ACROSS_CHUNK (i) {
            uint32_t value = colours.component[c][i] & -(uint32_t)!lw_is_on(outside, i);
            row[i] ^= (row[i] ^ value) & -(uint32_t)lw_is_on(mask, i);
        }
    }
    return outside & mask;
}

LW_INLINE unsigned write_chunk(const struct lw_step *step, struct lw_wave *wave,
                               struct lw_surface surface, const struct lw_coordinates *at,
                               size_t chunk, unsigned mask)
{
    if (!surface.image)
        return mask;
    struct lw_colours colours;
    for (unsigned c = 0; c < LW_COMPONENTS; c++)
        memcpy(colours.component[c], colour_row(step, wave, chunk, c), sizeof colours.component[c]);
    return lw_store_texels(surface, at, &colours, mask) & mask;
}

/* Serves lanes that have one image and one sampler. */
static void access_lanes(const struct lw_step *step, struct lw_wave *wave, lw_mask lanes)
{
    const struct lw_region *region =
        lw_find_image(wave, lw_read(step, wave, IMAGE, LW_32, lw_first_lane(lanes)));
    struct lw_surface surface = {0};
    if (region)
        surface = (struct lw_surface){region->image, region->host};

    alignas(64) uint32_t spread[LW_AXES][LW_CHUNK];
    for (unsigned d = 0; d < LW_AXES; d++) {
        uint32_t uniform = *(const uint32_t *)lw_operand(step, wave, FIRST_AXIS + d);
        LW_ACROSS_CHUNK (i)
            spread[d][i] = uniform;
    }
    lw_mask faulty = 0;
    LW_EACH_CHUNK (chunk, wave) {
        unsigned mask = lw_chunk_mask(&lanes, chunk);
        if (!mask)
            continue;
        struct lw_coordinates at;
        for (unsigned d = 0; d < LW_AXES; d++)
            at.axis[d] = lw_is_varying(step, FIRST_AXIS + d)
                             ? (const uint32_t *)lw_operand(step, wave, FIRST_AXIS + d) + chunk
                             : spread[d];
        mask = step->instruction.opcode == LW_OP_write_image
                   ? write_chunk(step, wave, surface, &at, chunk, mask)
                   : read_chunk(step, wave, surface, &at, chunk, mask);
        faulty |= (lw_mask)mask << chunk;
    }
    if (faulty)
        report(step, wave, region, faulty);
}

static const struct lw_step *access_image(const struct lw_step *step, struct lw_wave *wave)
{
    for (lw_mask left = wave->active, lanes; left; left &= ~lanes) {
        lanes = agreeing(step, wave, IMAGE, left);
        if (step->instruction.opcode == LW_OP_sample_image)
            lanes = agreeing(step, wave, SAMPLER, lanes);
        access_lanes(step, wave, lanes);
    }
    return step + 1;
}

static uint32_t property_of(const struct lw_image *image, enum lw_image_property property)
{
    switch (property) {
    case LW_IMAGE_LAYERS:
        return image->is_array ? image->size[image->dimensions] : 1;
    case LW_IMAGE_ORDER:
        return image->format.order;
    case LW_IMAGE_TYPE:
        return image->format.type;
    default:
        return image->size[property];
    }
}

static const struct lw_step *query_image(const struct lw_step *step, struct lw_wave *wave)
{
    LW_EACH_LANE (lane, lw_is_varying(step, IMAGE) ? wave->active : 1) {
        const struct lw_region *region =
            lw_find_image(wave, lw_read(step, wave, IMAGE, LW_32, lane));
        lw_write(step, wave, LW_32, lane,
                 region ? property_of(region->image, step->instruction.detail.immediate) : 0);
    }
    return step + 1;
}

lw_handler *LW_FOR_ISA(lw_bind_image)(const struct lw_instruction *instruction)
{
    switch (instruction->opcode) {
    case LW_OP_sample_image:
    case LW_OP_read_image:
    case LW_OP_write_image:
        return access_image;
    case LW_OP_query_image:
        return query_image;
    default:
        return NULL;
    }
}
