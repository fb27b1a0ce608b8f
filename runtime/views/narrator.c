/* A line is told when a subgroup comes to it from another, or its mask changes. Lanes rejoin when
 * they come to a line together that were last seen apart. */
#include "runtime/views/moment.h"

#include <stdlib.h>

enum {
    MOST_ROWS = 3 * 16 + 2, /* two vectors in and one out, a distance and a source */
    MOST_NESTED_LOOPS = 64, /* deeper ones are not told */
};

/* The story of one subgroup so far. */
struct strand {
    uint64_t group[3];
    const struct lw_site *line; /* the last told; NULL at the start of an iteration */
    uint64_t mask;
    uint64_t parties[LW_MAX_WIDTH]; /* the lanes, by the line at which they were last seen */
    size_t party_count;
    struct {
        uint32_t loop;
        uint64_t count;
    } iterations[MOST_NESTED_LOOPS + 2]; /* by depth */
};

struct fault {
    uint32_t site;
    uint64_t lanes;
};

struct lw_narrator {
    const struct lw_bytecode *code;
    const struct lw_site *sites;
    struct lw_listener listener;
    struct lw_row rows[MOST_ROWS];
    size_t row_count;
    struct fault faults[LW_FINDING_KINDS]; /* the last of each kind, on the line being told */
    struct strand strands[];
};

struct lw_narrator *lw_narrator_create(const struct lw_launch *launch, struct lw_listener listener)
{
    struct lw_narrator *narrator =
        calloc(1, sizeof *narrator + lw_subgroups_in_group(launch) * sizeof *narrator->strands);
    if (!narrator)
        return NULL;
    narrator->code = lw_program_code(launch->program);
    narrator->sites = lw_bytecode_sites(narrator->code);
    narrator->listener = listener;
    return narrator;
}

static struct strand *strand_of(struct lw_narrator *narrator, const struct lw_event *event)
{
    struct strand *strand = &narrator->strands[event->subgroup];
    if (memcmp(strand->group, event->group, sizeof strand->group) != 0) {
        memcpy(strand->group, event->group, sizeof strand->group);
        strand->line = NULL;
        strand->mask = strand->party_count = strand->iterations[1].loop = 0;
    }
    return strand;
}

static void tell(const struct lw_narrator *narrator, const struct lw_event *event,
                 struct lw_moment *moment)
{
    moment->event = event;
    moment->site = &narrator->sites[event->instruction->site];
    narrator->listener.hear(narrator->listener.context, moment);
}

static void change_mask(struct lw_narrator *narrator, struct strand *strand,
                        const struct lw_event *event)
{
    struct lw_party joined[LW_MAX_WIDTH];
    size_t count = 0, kept = 0;
    for (size_t i = 0; i < strand->party_count; i++) {
        uint64_t lanes = strand->parties[i];
        if (lanes & event->mask)
            joined[count++] = (struct lw_party){.lanes = lanes & event->mask};
        if (lanes & ~event->mask)
            strand->parties[kept++] = lanes & ~event->mask;
    }
    strand->parties[kept] = strand->mask = event->mask;
    strand->party_count = kept + 1;
    if (count > 1)
        tell(narrator, event,
             &(struct lw_moment){LW_AT_REJOIN, .parties = joined, .party_count = count});
}

/* Whether `inner` is on the line of `site`, or in a call from there. */
static bool is_within(const struct lw_narrator *narrator, const struct lw_site *inner,
                      const struct lw_site *site)
{
    while (inner != narrator->sites && !lw_is_same_line(inner, site))
        inner = &narrator->sites[inner->caller];
    return inner != narrator->sites;
}

/* A call's return has no marker, so whatever else happens on a line also comes to it. */
static void come_to_line(struct lw_narrator *narrator, const struct lw_event *event)
{
    struct strand *strand = strand_of(narrator, event);
    const struct lw_site *site = &narrator->sites[event->instruction->site], *last = strand->line;
    if (strand->mask != event->mask)
        change_mask(narrator, strand, event);
    else if (last && lw_is_same_line(last, site))
        return;
    strand->line = site;
    memset(narrator->faults, 0, sizeof narrator->faults);
    bool is_continued =
        event->instruction->opcode != LW_OP_line || (last && is_within(narrator, last, site));
    tell(narrator, event, &(struct lw_moment){LW_AT_LINE, .is_continued = is_continued});
}

static void start_iteration(struct lw_narrator *narrator, const struct lw_event *event)
{
    struct strand *strand = strand_of(narrator, event);
    struct lw_nesting nesting = event->instruction->detail.nesting;
    if (nesting.depth > MOST_NESTED_LOOPS)
        return;
    uint64_t *count = &strand->iterations[nesting.depth].count;
    *count = strand->iterations[nesting.depth].loop == nesting.loop ? *count + 1 : 1;
    strand->iterations[nesting.depth].loop = nesting.loop;
    strand->iterations[nesting.depth + 1].loop = 0;
    strand->line = NULL;
    tell(narrator, event, &(struct lw_moment){LW_AT_ITERATION, .iteration = *count});
}

static void add_row(struct lw_narrator *narrator, const struct lw_event *event)
{
    if (narrator->row_count == MOST_ROWS)
        return;
    struct lw_row *row = &narrator->rows[narrator->row_count++];
    row->shown = event->instruction->detail.shown;
    LW_EACH_BIT (lane, event->mask)
        row->values[lane] = lw_event_operand(event, 0, event->instruction->type, lane);
}

static void tell_on_line(struct lw_narrator *narrator, const struct lw_event *event,
                         struct lw_moment moment)
{
    come_to_line(narrator, event);
    tell(narrator, event, &moment);
}

void lw_narrate(struct lw_narrator *narrator, const struct lw_event *event)
{
    const struct lw_instruction *instruction = event->instruction;
    struct lw_party ways[2];
    switch (instruction->opcode) {
    case LW_OP_line:
        come_to_line(narrator, event);
        break;
    case LW_OP_loop:
        start_iteration(narrator, event);
        break;
    case LW_OP_branch:
        if (lw_event_splits(event, ways))
            tell_on_line(narrator, event,
                         (struct lw_moment){LW_AT_SPLIT, .parties = ways, .party_count = 2});
        break;
    case LW_OP_barrier:
    case LW_OP_group_scan:
        tell_on_line(narrator, event, (struct lw_moment){LW_AT_BARRIER_CALL, .name = "work-group"});
        break;
    case LW_OP_subgroup_barrier:
        tell_on_line(narrator, event, (struct lw_moment){LW_AT_BARRIER_CALL, .name = "subgroup"});
        break;
    case LW_OP_show:
        add_row(narrator, event);
        break;
    case LW_OP_operation:
        tell_on_line(narrator, event,
                     (struct lw_moment){
                         LW_AT_OPERATION,
                         .name = lw_string(narrator->code, instruction->detail.operation.name),
                         .rows = narrator->rows, .row_count = narrator->row_count});
        narrator->row_count = 0;
        break;
    default:
        if (lw_opcodes[instruction->opcode].traits & LW_ACCESSES)
            tell(narrator, event, &(struct lw_moment){.kind = LW_AT_ACCESS});
    }
}

/* Each component of a vector has the same fault, which is told once. */
void lw_narrate_finding(struct lw_narrator *narrator, const struct lw_event *event,
                        enum lw_finding_kind kind)
{
    struct fault *last = &narrator->faults[kind];
    if (last->site == event->instruction->site && last->lanes == event->mask)
        return;
    *last = (struct fault){event->instruction->site, event->mask};
    tell(narrator, event, &(struct lw_moment){LW_AT_FINDING, .name = lw_finding_kinds[kind].name});
}
