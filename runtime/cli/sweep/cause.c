/* First finds the work-item that last changed the differing element. Then follows that work-item
 * through both trials, to the first value from outside itself that is not the same in both: what it
 * computes from there on is only a consequence. */
#include "runtime/cli/sweep/cause.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_READINGS = 1 << 20 };

static struct lw_clue clue_at(const struct lw_job *job, uint32_t site, const char *remark)
{
    return (struct lw_clue){lw_program_code(job->launch.program), site, remark};
}

static bool are_at_one_place(struct lw_clue a, struct lw_clue b)
{
    const struct lw_site *x = &lw_bytecode_sites(a.code)[a.site],
                         *y = &lw_bytecode_sites(b.code)[b.site];
    return x->line == y->line && x->column == y->column;
}

struct writer {
    uint32_t site; /* 0 if there is none */
    uint64_t group[3];
    uint32_t item; /* its local linear id */
};

struct vigil {
    const struct lw_job *job;
    const unsigned char *element;
    unsigned char *before;
    size_t size;
    uint64_t offset; /* in its buffer */
    struct writer latest, last_to_change;
};

/* Of several lanes that write one place, the highest is the last. */
static unsigned writing_lane(const struct vigil *vigil, const struct lw_event *event)
{
    unsigned opcode = event->instruction->opcode, found = __builtin_ctzll(event->mask);
    if (opcode != LW_OP_atomic &&
        (!(lw_opcodes[opcode].traits & LW_ACCESSES) || lw_opcodes[opcode].result != LW_NONE))
        return found;
    for (uint64_t lanes = event->mask; lanes; lanes &= lanes - 1) {
        struct lw_footprint reach = lw_event_footprint(event, __builtin_ctzll(lanes));
        if (reach.offset < vigil->offset + vigil->size && vigil->offset < reach.offset + reach.size)
            found = __builtin_ctzll(lanes);
    }
    return found;
}

/* What an instruction did shows at the next event, and an `exit` follows them all. */
static void keep_vigil(void *context, const struct lw_event *event)
{
    struct vigil *vigil = context;
    if (memcmp(vigil->before, vigil->element, vigil->size) != 0) {
        memcpy(vigil->before, vigil->element, vigil->size);
        vigil->last_to_change = vigil->latest;
    }
    vigil->latest.site = event->instruction->site;
    vigil->latest.item = event->subgroup * vigil->job->launch.width + writing_lane(vigil, event);
    memcpy(vigil->latest.group, event->group, sizeof vigil->latest.group);
}

/* The writer's site is one of the trial's program, since the same settings give the same code. */
static struct writer find_writer(const struct lw_subject *subject, const struct lw_trial *like,
                                 const struct lw_difference *difference)
{
    struct lw_trial trial = lw_prepare_trial(subject, &like->job->settings, false);
    const struct lw_view *view = &trial.outputs.items[difference->output];
    size_t size = view->array.layout->size;
    struct vigil vigil = {
        .job = trial.job,
        .element = view->array.bytes + difference->element * size,
        .before = lw_new(size),
        .size = size,
        .offset = (view->first + difference->element) * size,
    };
    memcpy(vigil.before, vigil.element, size);
    trial.job->launch.observer = &(struct lw_observer){.observe = keep_vigil, .context = &vigil};
    lw_run_job(trial.job);
    return vigil.last_to_change;
}

/* A value that came to a work-item from memory or from other lanes. */
struct reading {
    const struct lw_instruction *instruction;
    uint64_t mask, value;
};

struct diary {
    const struct lw_job *job;
    unsigned lane;
    bool awaits_value;
    size_t count;
    struct reading *readings;
};

static bool is_reading(const struct diary *diary, const struct lw_event *event)
{
    switch (event->instruction->opcode) {
    case LW_OP_ballot:
    case LW_OP_shuffle:
    case LW_OP_subgroup_scan:
    case LW_OP_group_scan:
        return true;
    case LW_OP_load:
        return lw_event_footprint(event, diary->lane).space != LW_PRIVATE;
    case LW_OP_atomic:
        return lw_find_site(&diary->job->launch, LW_OP_atomic, event->instruction->site);
    default:
        return false;
    }
}

static void write_diary(void *context, const struct lw_event *event)
{
    struct diary *diary = context;
    if (diary->awaits_value) {
        struct reading *reading = &diary->readings[diary->count++];
        const struct lw_instruction *source = reading->instruction;
        reading->value =
            lw_event_register(event, source->result, lw_result_type(source->opcode, source->type),
                              source->varying & LW_VARYING_RESULT, diary->lane);
    }
    diary->awaits_value =
        diary->count < MOST_READINGS && event->mask >> diary->lane & 1 && is_reading(diary, event);
    if (diary->awaits_value)
        diary->readings[diary->count] = (struct reading){event->instruction, event->mask, 0};
}

static struct diary follow(const struct lw_subject *subject, const struct lw_trial *like,
                           const struct writer *writer)
{
    struct lw_job *job = lw_prepare_trial(subject, &like->job->settings, false).job;
    struct diary diary = {.job = job,
                          .lane = writer->item % job->launch.width,
                          .readings = lw_new(MOST_READINGS * sizeof *diary.readings)};
    struct lw_observer observer = {
        .observe = write_diary,
        .context = &diary,
        .focus = {.has_group = true,
                  .has_subgroup = true,
                  .subgroup = writer->item / job->launch.width},
    };
    memcpy(observer.focus.group, writer->group, sizeof writer->group);
    job->launch.observer = &observer;
    lw_run_job(job);
    return diary;
}

static const char *describe_reading(const struct reading *usual, const struct reading *varied)
{
    unsigned opcode = usual->instruction->opcode;
    if (opcode == LW_OP_load || opcode == LW_OP_atomic)
        return "reads another value from memory here";
    if (usual->mask == varied->mask)
        return "gets another value from its subgroup here";
    return lw_sprintf("gets another value here, where the mask is 0x%" PRIx64 " and not 0x%" PRIx64,
                      varied->mask, usual->mask);
}

static void add_first_reading(lw_clues *clues, struct diary usual, struct diary varied,
                              const char *who)
{
    for (size_t i = 0; i < usual.count && i < varied.count; i++) {
        const struct reading *a = &usual.readings[i], *b = &varied.readings[i];
        struct lw_clue clue = clue_at(usual.job, a->instruction->site, NULL);
        if (!are_at_one_place(clue, clue_at(varied.job, b->instruction->site, NULL)))
            return; /* its place in the subgroup has sent it another way */
        if (a->value != b->value) {
            clue.remark = lw_sprintf("%s %s", who, describe_reading(a, b));
            LW_APPEND(*clues, clue);
            return;
        }
    }
}

static const char *name_writer(const struct lw_launch *launch, const struct writer *writer)
{
    const char *name =
        lw_sprintf("work-item %" PRIu32 " of group %" PRIu64, writer->item, writer->group[0]);
    for (unsigned d = 1; d < launch->dimensions; d++)
        name = lw_sprintf("%s,%" PRIu64, name, writer->group[d]);
    return name;
}

lw_clues lw_find_cause(const struct lw_subject *subject, const struct lw_trial *usual,
                       const struct lw_trial *varied, const struct lw_difference *difference)
{
    const struct lw_launch *launch = &varied->job->launch;
    lw_clues clues = {0};
    if (difference->kind != LW_IN_MEMORY) {
        /* The first `printf` stands for them all. */
        uint32_t site =
            difference->finding ? difference->finding->site : lw_find_site(launch, LW_OP_print, 0);
        LW_APPEND(clues, clue_at(varied->job, site, NULL));
        return clues;
    }

    const struct lw_trial *changing = varied;
    struct writer writer = find_writer(subject, changing, difference);
    if (!writer.site)
        writer = find_writer(subject, changing = usual, difference);
    if (!writer.site) {
        LW_APPEND(clues, clue_at(varied->job, launch->kernel->site, NULL));
        return clues;
    }
    const char *who = name_writer(launch, &writer);
    add_first_reading(&clues, follow(subject, usual, &writer), follow(subject, varied, &writer),
                      who);
    LW_APPEND(clues, clue_at(changing->job, writer.site,
                             lw_sprintf("%s %swrites the element here", clues.count ? "it" : who,
                                        changing == usual && !clues.count ? "usually " : "")));
    return clues;
}
