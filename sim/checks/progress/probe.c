/* Memory is followed by a checksum of its changes. Registers are compared with a copy, but only
 * those that matter, so that a count of attempts does not pass for progress: each register that is
 * read before it is written gets a bit, and each value carries the bits of those that it came from.
 */
#include "sim/checks/progress/probe.h"

#include "sim/machine/flow.h"
#include "sim/machine/touch.h"

#include <stdlib.h>

enum { MOST_ORIGINS = 1024, LONGEST_WRITE = 1 << 16 };

/* A register of one wave. */
struct value {
    uint64_t origins;
    uint8_t type; /* LW_NONE until it is written */
    bool is_varying;
};

struct lw_probe {
    const struct lw_group *group;
    const struct lw_wave *start;
    const struct lw_step *start_step;
    struct lw_cycle cycle;

    size_t wave_bytes, registers; /* of one wave; a register is an offset in LW_SCALAR_BYTES */
    unsigned char *copies;
    struct value *values;
    uint64_t *bits; /* by register: 0 until it has been read */
    uint32_t origins[MOST_ORIGINS], origin_count;
    uint64_t matters;

    /* The places that the instruction in hand writes. */
    struct written {
        struct lw_place place;
        unsigned lane, size;
    } writes[LW_MAX_COMPONENTS * LW_WAVE_LANES];
    unsigned write_count;
    bool is_atomic;
    uint64_t checksum, global_checksum;
};

struct lw_probe *lw_probe_create(const struct lw_wave *wave)
{
    const struct lw_group *group = wave->group;
    size_t frame_bytes = group->run->launch->kernel->frame_bytes;
    size_t registers = frame_bytes / LW_SCALAR_BYTES + 1, waves = group->wave_count;
    size_t wave_bytes = sizeof *wave + frame_bytes;
    struct lw_probe *probe =
        calloc(1, sizeof *probe + registers * sizeof *probe->bits +
                      waves * (registers * sizeof *probe->values + wave_bytes));
    if (!probe)
        return NULL;
    probe->group = group;
    probe->start = wave;
    probe->start_step = wave->resume;
    probe->wave_bytes = wave_bytes;
    probe->registers = registers;
    probe->bits = (uint64_t *)(probe + 1);
    probe->values = (struct value *)(probe->bits + registers);
    probe->copies = (unsigned char *)(probe->values + waves * registers);
    for (size_t i = 0; i < waves; i++)
        memcpy(probe->copies + i * wave_bytes, group->waves[i], wave_bytes);
    return probe;
}

/* Registers */

static uint64_t origins_of(struct lw_probe *probe, const struct value *values, uint32_t offset)
{
    uint32_t number = offset / LW_SCALAR_BYTES;
    if (values[number].type != LW_NONE)
        return values[number].origins;
    if (!probe->bits[number] && probe->origin_count == MOST_ORIGINS) {
        probe->cycle.verdict = LW_MAY_PROGRESS;
    } else if (!probe->bits[number]) {
        probe->bits[number] = (uint64_t)1 << probe->origin_count % 64;
        probe->origins[probe->origin_count++] = number;
    }
    return probe->bits[number];
}

static void follow_registers(struct lw_probe *probe, const struct lw_instruction *instruction,
                             struct value *values)
{
    unsigned opcode = instruction->opcode;
    uint64_t origins = opcode == LW_OP_merge ? origins_of(probe, values, instruction->result) : 0;
    for (unsigned n = 0; n < lw_opcodes[opcode].operands; n++)
        origins |= origins_of(probe, values, instruction->operand[n]);
    if (!(lw_opcodes[opcode].traits & LW_PURE) && opcode != LW_OP_copy && opcode != LW_OP_merge)
        probe->matters |= origins;

    struct value value = {origins, lw_result_type(opcode, instruction->type),
                          instruction->varying & LW_VARYING_RESULT};
    for (unsigned c = 0; value.type != LW_NONE && c < lw_components(opcode); c++)
        values[(instruction->result + c * lw_register_bytes(value.type, value.is_varying)) /
               LW_SCALAR_BYTES] = value;
}

/* Lanes that have not run hold whatever their neighbours' instructions left there. */
static bool is_same_value(const unsigned char *now, const unsigned char *then, struct value value,
                          lw_mask lanes)
{
    size_t size = value.type == LW_64 ? sizeof(uint64_t) : sizeof(uint32_t);
    if (value.type == LW_BOOL) {
        lw_mask old;
        memcpy(&old, then, sizeof old);
        return !((old ^ *(const lw_mask *)now) & lanes);
    }
    LW_EACH_LANE (lane, value.is_varying ? lanes : 1)
        if (memcmp(now + lane * size, then + lane * size, size) != 0)
            return false;
    return true;
}

static bool has_same_registers(const struct lw_probe *probe)
{
    /* What a register that matters was made from matters the next time round. */
    for (uint64_t matters = probe->matters, done = 0; matters != done;) {
        uint64_t due = matters & ~done;
        done = matters;
        for (uint32_t i = 0; i < probe->origin_count; i++) {
            uint32_t number = probe->origins[i], offset = number * LW_SCALAR_BYTES;
            for (uint32_t w = 0; due & probe->bits[number] && w < probe->group->wave_count; w++) {
                struct value value = probe->values[w * probe->registers + number];
                const unsigned char *then =
                    probe->copies + w * probe->wave_bytes + offsetof(struct lw_wave, frame);
                if (value.type != LW_NONE &&
                    !is_same_value(probe->group->waves[w]->frame + offset, then + offset, value,
                                   probe->cycle.lanes[w]))
                    return false;
                matters |= value.origins;
            }
        }
    }
    return true;
}

/* Memory */

static void note_touch(void *context, const struct lw_touch *touch)
{
    struct lw_probe *probe = context;
    const struct lw_region *region = touch->place.region;
    bool is_global = region->host && region->space != LW_LOCAL;
    if (is_global && (!touch->writes || probe->is_atomic)) {
        probe->cycle.reads_global |= region->space != LW_CONSTANT;
        /* The host may change shared virtual memory at any time. */
        if (lw_find_shared(probe->group->run, region->address + touch->place.offset, 1))
            probe->cycle.verdict = LW_MAY_PROGRESS;
    }
    if (!touch->writes)
        return;
    /* Lanes that write one place count once, or its changes would not cancel. */
    for (unsigned i = probe->write_count; region->host && i-- > 0;)
        if (probe->writes[i].place.region == region &&
            probe->writes[i].place.offset == touch->place.offset)
            return;
    if (touch->size > LONGEST_WRITE ||
        probe->write_count == sizeof probe->writes / sizeof *probe->writes)
        probe->cycle.verdict = LW_MAY_PROGRESS;
    else
        probe->writes[probe->write_count++] =
            (struct written){touch->place, touch->lane, touch->size};
}

/* Adds what the places hold to the checksums, or with a sign of -1 takes it away. */
static void weigh_writes(struct lw_probe *probe, const struct lw_wave *wave, uint64_t sign)
{
    for (const struct written *write = probe->writes; write < probe->writes + probe->write_count;
         write++) {
        const struct lw_region *region = write->place.region;
        uint64_t owner = region->host ? 0 : lw_mix(wave->first_item + write->lane + 1), sum = 0;
        for (uint64_t at = write->place.offset; at < write->place.offset + write->size; at++) {
            unsigned char byte;
            lw_read_place(wave, write->lane, (struct lw_place){region, at}, &byte, 1);
            sum += lw_mix(owner + region->address + at) * byte;
        }
        probe->checksum += sign * sum;
        probe->global_checksum += region->host && region->space != LW_LOCAL ? sign * sum : 0;
    }
}

static bool has_outside_effect(unsigned opcode)
{
    return opcode == LW_OP_print || opcode == LW_OP_call_host || opcode == LW_OP_write_image ||
           opcode == LW_OP_write_image_word;
}

/* Places */

static bool is_in_same_place(const struct lw_wave *wave, const unsigned char *copy, bool is_running)
{
    struct lw_wave old;
    memcpy(&old, copy, offsetof(struct lw_wave, splits));
    bool is_same = wave->state == old.state && wave->polls == old.polls &&
                   wave->active == old.active && wave->top == old.top &&
                   (is_running || wave->resume == old.resume);
    for (ptrdiff_t i = 1; is_same && i <= wave->top - wave->parked; i++)
        is_same =
            wave->parked[i].at == old.parked[i].at && wave->parked[i].lanes == old.parked[i].lanes;
    return is_same;
}

static bool has_come_back(const struct lw_probe *probe)
{
    for (uint32_t i = 0; i < probe->group->wave_count; i++) {
        const struct lw_wave *wave = probe->group->waves[i];
        if (!is_in_same_place(wave, probe->copies + i * probe->wave_bytes, wave == probe->start))
            return false;
    }
    return probe->checksum == 0 && has_same_registers(probe);
}

/* The access that a loop polls, or else the end of the outermost loop. */
static void choose_landmark(struct lw_cycle *cycle, const struct lw_step *step,
                            const struct lw_wave *wave)
{
    bool polls = step->instruction.opcode == LW_OP_yield;
    if (!polls && !lw_goes_back(step))
        return;
    if (cycle->wave &&
        (wave != cycle->wave ? wave->first_item > cycle->wave->first_item
         : polls != (cycle->step->instruction.opcode == LW_OP_yield) ? !polls
                                                                     : step < cycle->step))
        return;
    cycle->wave = wave;
    cycle->step = step;
}

void lw_probe_before(struct lw_probe *probe, const struct lw_step *step, const struct lw_wave *wave)
{
    probe->cycle.lanes[lw_wave_number(wave)] |= wave->active;
    choose_landmark(&probe->cycle, step, wave);
    follow_registers(probe, &step->instruction,
                     probe->values + lw_wave_number(wave) * probe->registers);
    if (has_outside_effect(step->instruction.opcode))
        probe->cycle.verdict = LW_MAY_PROGRESS;
    probe->write_count = 0;
    probe->is_atomic = step->instruction.opcode == LW_OP_atomic;
    if (lw_touches_memory(&step->instruction))
        lw_visit_touches(step, wave, wave->active, note_touch, probe);
    weigh_writes(probe, wave, -1);
}

const struct lw_cycle *lw_probe_after(struct lw_probe *probe, const struct lw_wave *wave,
                                      const struct lw_step *next)
{
    weigh_writes(probe, wave, 1);
    probe->cycle.changes_global |= probe->global_checksum != 0;
    if (probe->cycle.verdict == LW_UNDECIDED && wave == probe->start && next == probe->start_step &&
        has_come_back(probe))
        probe->cycle.verdict = LW_CYCLES;
    return &probe->cycle;
}
