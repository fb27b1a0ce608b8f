/* The commands about lanes and subgroups: who is where, and why. */
#include "runtime/core/diagnostic.h"
#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/values/format.h"

#include <inttypes.h>

const char *lw_name_group(const struct lw_replay *replay)
{
    const uint64_t *ids = replay->subgroups[replay->subgroup].event.group;
    const char *text = lw_sprintf("%" PRIu64, ids[0]);
    for (unsigned d = 1; d < replay->launch.dimensions; d++)
        text = lw_sprintf("%s,%" PRIu64, text, ids[d]);
    return text;
}

/* As seen from a frame: the function is named only if it is another. */
static const char *name_site(struct lw_frame from, uint32_t number)
{
    const struct lw_site *site = &from.replay->sites[number];
    if (site->caller == from.replay->sites[from.site].caller)
        return lw_sprintf("line %u", site->line);
    return lw_sprintf("line %u in %s", site->line, lw_string(from.replay->code, site->function));
}

static const char *name_destination(struct lw_frame from, const struct lw_instruction *destination)
{
    return destination->opcode == LW_OP_exit ? "the end of the kernel"
                                             : name_site(from, destination->site);
}

static struct lw_frame innermost_frame(const struct lw_session *session)
{
    struct lw_frame frame = lw_selected_frame(session);
    frame.site = frame.subgroup->site;
    return frame;
}

static void print_party(struct lw_frame frame, uint64_t lanes, const char *state)
{
    printf("  %s  %s: %s\n", lw_hexadecimal(lanes, frame.replay->launch.width).text,
           lw_format_lanes(lanes), state);
}

static const char *name_wait(struct lw_frame frame, struct lw_party party)
{
    const struct lw_instruction *meeting = lw_event_meeting(&frame.subgroup->event, party.lanes);
    return lw_sprintf("parked at %s%s", name_destination(frame, party.destination),
                      !meeting ? ""
                      : meeting == party.destination
                          ? ", to rejoin there"
                          : lw_sprintf(", to rejoin at %s", name_destination(frame, meeting)));
}

void lw_info_lanes(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    struct lw_frame frame = innermost_frame(session);
    const struct lw_event *event = &frame.subgroup->event;
    uint64_t finished = event->present;
    if (!lw_event_is_finished(event)) {
        print_party(frame, event->mask, lw_sprintf("active at %s", name_site(frame, frame.site)));
        finished &= ~event->mask;
    }
    struct lw_party parties[LW_MAX_WIDTH];
    size_t count = lw_event_parked(event, parties);
    for (size_t i = 0; i < count; i++) {
        print_party(frame, parties[i].lanes, name_wait(frame, parties[i]));
        finished &= ~parties[i].lanes;
    }
    if (finished)
        print_party(frame, finished, "finished");
}

void lw_announce_split(const struct lw_session *session)
{
    struct lw_frame frame = innermost_frame(session);
    struct lw_party parties[2];
    if (lw_event_splits(&frame.subgroup->event, parties))
        for (unsigned i = 0; i < 2; i++)
            print_party(frame, parties[i].lanes,
                        lw_sprintf("going to %s", name_destination(frame, parties[i].destination)));
}

/* The word that a written jump starts with, unless a macro or a missing source hides it. */
static const char *name_jump(const struct lw_replay *replay, uint32_t number)
{
    static const char *const words[] = {"return", "break", "continue", "goto"};
    const struct lw_site *site = &replay->sites[number];
    const char *line = lw_source_line(replay->code, site);
    line += strnlen(line, site->column ? site->column - 1 : 0);
    for (size_t i = 0; i < LW_COUNT(words); i++)
        if (lw_take(&line, words[i]))
            return words[i];
    return "jump";
}

static void print_reason(struct lw_frame frame, unsigned lane, struct lw_reason reason)
{
    const struct lw_replay *replay = frame.replay;
    printf("Lane %u is off because the condition at %s was %s for it", lane,
           name_site(frame, reason.branch), reason.condition ? "true" : "false");
    if (reason.jump)
        printf(", so it took the %s at %s", name_jump(replay, reason.jump),
               name_site(frame, reason.jump));
    else if (reason.has_left_loop)
        fputs(", so it left the loop", stdout);
    puts(".");
    lw_quote_site(stdout, replay->code, &replay->sites[reason.branch]);
    if (reason.jump && replay->sites[reason.jump].line != replay->sites[reason.branch].line)
        lw_quote_site(stdout, replay->code, &replay->sites[reason.jump]);
}

void lw_do_why(struct lw_session *session, const char *text)
{
    struct lw_frame frame = innermost_frame(session);
    const struct lw_event *event = &frame.subgroup->event;
    lw_take(&text, "lane");
    uint64_t lane = lw_need_count(&text, "a lane's number");
    lw_need_end(&text);
    if (lane >= frame.replay->launch.width)
        lw_reject("a subgroup has lanes 0 to %u", frame.replay->launch.width - 1);

    const char *plain = !(event->present >> lane & 1) ? "has no work-item: the subgroup is partial"
                        : lw_event_is_finished(event) ? "has finished, with its whole subgroup"
                        : event->mask >> lane & 1     ? "is active"
                                                      : NULL;
    struct lw_reason reason = plain ? (struct lw_reason){0} : lw_event_reason(event, lane);
    if (!reason.lanes) {
        printf("Lane %u %s.\n", (unsigned)lane,
               plain ? plain : "left too many branches ago to say");
        return;
    }
    print_reason(frame, lane, reason);
    struct lw_party parties[LW_MAX_WIDTH];
    size_t count = lw_event_parked(event, parties);
    for (size_t i = 0; i < count; i++)
        if (parties[i].lanes >> lane & 1)
            printf("It is %s.\n", name_wait(frame, parties[i]));
}

static uint32_t current_subgroup_count(const struct lw_replay *replay)
{
    uint64_t items = 1;
    for (unsigned d = 0; d < 3; d++)
        items *= lw_event_geometry(&replay->subgroups[replay->subgroup].event, LW_LOCAL_SIZE + d);
    return (items + replay->launch.width - 1) / replay->launch.width;
}

static const char *name_state(const struct lw_replay *replay, uint32_t number)
{
    const struct lw_subgroup *subgroup = &replay->subgroups[number];
    const struct lw_event *event = &subgroup->event;
    if (!subgroup->site || lw_event_is_finished(event))
        return subgroup->site ? "has finished" : "has not started";
    const struct lw_site *site = &replay->sites[subgroup->site];
    bool is_at_barrier = event->instruction->opcode == LW_OP_barrier ||
                         event->instruction->opcode == LW_OP_group_scan;
    return lw_sprintf("is at %sline %u in %s, with mask %s", is_at_barrier ? "the barrier on " : "",
                      site->line, lw_string(replay->code, site->function),
                      lw_hexadecimal(event->mask, replay->launch.width).text);
}

void lw_info_subgroups(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    for (uint32_t i = 0; i < current_subgroup_count(session->replay); i++)
        printf("%c Subgroup %u %s.\n", i == session->subgroup ? '*' : ' ', i,
               name_state(session->replay, i));
}

void lw_do_subgroup(struct lw_session *session, const char *text)
{
    const struct lw_replay *replay = session->replay;
    uint64_t number =
        lw_at_end(&text) ? session->subgroup : lw_need_count(&text, "a subgroup's id");
    lw_need_end(&text);
    if (number >= current_subgroup_count(replay))
        lw_reject("the group's last subgroup is %u", current_subgroup_count(replay) - 1);
    session->subgroup = number;
    session->level = 0;
    printf("Subgroup %u %s%s.\n", session->subgroup, name_state(replay, number),
           replay->subgroups[number].site ? "" : "; 'step' runs to its first line");
    if (replay->subgroups[number].site && !lw_event_is_finished(&replay->subgroups[number].event))
        lw_announce_place(session);
}

/* A finding keeps the details of its first case, so those of a later one are added. */
void lw_announce_finding(const struct lw_session *session)
{
    const struct lw_replay *replay = session->replay;
    const struct lw_finding *finding =
        lw_findings_find(replay->findings, replay->found.kind, replay->found.site);
    if (finding)
        lw_print_finding(stdout, &replay->launch, finding);
    if (!finding || finding->count > (uint64_t)__builtin_popcountll(replay->found.lanes))
        printf("This time, %s is found in %s.\n", lw_finding_kinds[replay->found.kind].name,
               lw_format_lanes(replay->found.lanes));
}

void lw_info_findings(struct lw_session *session, const char *text)
{
    const struct lw_replay *replay = session->replay;
    lw_need_end(&text);
    if (replay->findings->count == 0)
        puts("No findings so far.");
    for (size_t i = 0; i < replay->findings->count; i++)
        lw_print_finding(stdout, &replay->launch, &replay->findings->items[i]);
}
