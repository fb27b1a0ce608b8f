/* The commands that move through time. Each ends by saying where the launch now is. */
#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/values/format.h"
#include "runtime/views/text.h"

#include <inttypes.h>

static struct lw_goal first_line(uint64_t group, uint32_t subgroup)
{
    return (struct lw_goal){LW_NEWS_LINE, group, subgroup, UINT32_MAX, .is_unconditional = true};
}

/* As --group and --subgroup ask. */
static struct lw_goal starting_line(const struct lw_session *session)
{
    const struct lw_ids *group = &session->settings->group,
                        *subgroup = &session->settings->subgroup;
    const uint64_t *counts = session->replay->groups, *ids = group->id;
    if (ids[0] >= counts[0] || ids[1] >= counts[1] || ids[2] >= counts[2] ||
        subgroup->id[0] >= session->replay->subgroup_count) {
        puts("The launch has no such group or subgroup, so this is its first.");
        return first_line(LW_ANY_GROUP, LW_ANY_SUBGROUP);
    }
    return first_line(group->count ? lw_linear_group(session->replay, ids) : LW_ANY_GROUP,
                      subgroup->count ? subgroup->id[0] : LW_ANY_SUBGROUP);
}

static bool is_at_end(const struct lw_session *session)
{
    return session->replay->news & LW_NEWS_END;
}

static void announce_end(const struct lw_session *session)
{
    size_t count = session->replay->findings->count;
    printf("The launch has finished%s.%s\n",
           count ? lw_sprintf(", with %zu finding%s", count, lw_plural(count)) : "",
           session->is_hosted ? " 'continue' returns to the program." : " 'continue' leaves it.");
}

static bool is_fatal(const struct lw_replay *replay)
{
    return replay->news & LW_NEWS_FINDING &&
           lw_finding_kinds[replay->found.kind].severity == LW_FATAL;
}

static void arrive(struct lw_session *session, enum lw_arrival arrival, struct lw_goal goal)
{
    const struct lw_replay *replay = session->replay;
    if (replay->is_over)
        return;
    session->subgroup = arrival == LW_AT_START && goal.news ? goal.subgroup : replay->subgroup;
    session->level = 0;
    if (arrival == LW_AT_SUCCESSOR)
        printf("Subgroup %u has finished.\n", goal.subgroup);
    if (arrival == LW_AT_INTERRUPT)
        puts("Interrupted.");
    if (arrival == LW_AT_START)
        puts("No more reverse-execution history.");
    lw_announce_breakpoints(session);
    if (is_fatal(replay) || (arrival == LW_AT_BREAKPOINT && replay->news & LW_NEWS_FINDING))
        lw_announce_finding(session);

    if (arrival != LW_AT_END || is_fatal(replay)) {
        lw_announce_place(session);
        if (replay->news & LW_NEWS_SPLIT)
            lw_announce_split(session);
        lw_show_displays(session);
    }
    if (is_fatal(replay))
        puts("The launch cannot go on.");
    else if (is_at_end(session))
        announce_end(session);
}

static struct lw_goal next_line(const struct lw_session *session, uint32_t deepest)
{
    return (struct lw_goal){LW_NEWS_LINE, session->replay->group_id, session->subgroup,
                            .deepest = deepest};
}

static uint32_t selected_depth(const struct lw_session *session)
{
    const struct lw_subgroup *subgroup = &session->replay->subgroups[session->subgroup];
    return subgroup->depth ? subgroup->depth - session->level : UINT32_MAX;
}

static uint64_t need_repeats(const char *text)
{
    uint64_t count = lw_at_end(&text) ? 1 : lw_need_count(&text, "a count");
    lw_need_end(&text);
    if (count == 0)
        lw_reject("the count must be at least 1");
    return count;
}

static enum lw_arrival move(struct lw_session *session, struct lw_goal goal, bool goes_back)
{
    if (goes_back)
        lw_selected_frame(session); /* one that has not started has no past */
    else if (is_at_end(session))
        lw_reject("the launch is over; 'run' starts it again, and 'reverse-step' goes back");
    enum lw_arrival arrival =
        (goes_back ? lw_go_back : lw_go_forward)(session->replay, &session->breakpoints, goal);
    arrive(session, arrival, goal);
    return arrival;
}

static void step(struct lw_session *session, const char *text, bool enters_calls, bool goes_back)
{
    for (uint64_t count = need_repeats(text); count > 0 && !lw_is_motion_interrupted; count--) {
        uint32_t deepest = enters_calls ? UINT32_MAX : selected_depth(session);
        if (move(session, next_line(session, deepest), goes_back) != LW_AT_GOAL)
            return;
    }
}

void lw_do_step(struct lw_session *session, const char *text)
{
    step(session, text, true, false);
}

void lw_do_next(struct lw_session *session, const char *text)
{
    step(session, text, false, false);
}

void lw_do_reverse_step(struct lw_session *session, const char *text)
{
    step(session, text, true, true);
}

void lw_do_reverse_next(struct lw_session *session, const char *text)
{
    step(session, text, false, true);
}

void lw_do_until(struct lw_session *session, const char *text)
{
    struct lw_goal goal = next_line(session, selected_depth(session));
    if (lw_at_end(&text))
        goal.after = lw_selected_frame(session).subgroup->event.instruction;
    else
        goal.lowest_line = lw_need_count(&text, "a line");
    lw_need_end(&text);
    move(session, goal, false);
}

static struct lw_goal caller_line(const struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    if (!session->replay->sites[lw_selected_frame(session).site].caller)
        lw_reject("the kernel is the outermost frame");
    return next_line(session, selected_depth(session) - 1);
}

void lw_do_finish(struct lw_session *session, const char *text)
{
    struct lw_goal goal = caller_line(session, text);
    struct lw_frame callee = lw_selected_frame(session);
    goal.news |= LW_NEWS_RETURN;
    if (move(session, goal, false) != LW_AT_GOAL)
        return;
    for (const struct lw_source_symbol *symbol = NULL; (symbol = lw_next_symbol(callee, symbol));) {
        if (symbol->kind != LW_NAMES_RESULT)
            continue;
        struct lw_cells cells = lw_format_datum(callee, lw_symbol_datum(callee, symbol), 0);
        lw_print_cells(callee, "Value returned", &cells);
    }
}

void lw_do_reverse_finish(struct lw_session *session, const char *text)
{
    move(session, caller_line(session, text), true);
}

void lw_do_continue(struct lw_session *session, const char *text)
{
    uint64_t count = need_repeats(text);
    for (struct lw_breakpoint *hit = session->breakpoints.first; hit; hit = hit->next)
        if (hit->lanes && count > 1)
            hit->hits_to_ignore = count - 1;
    if (is_at_end(session))
        session->intent = LW_MOVING_ON;
    else
        move(session, (struct lw_goal){0}, false);
}

void lw_do_reverse_continue(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    session->subgroup = session->replay->subgroup;
    move(session, (struct lw_goal){0}, true);
}

static void restart(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    lw_go_to_start(session->replay, 0);
    session->announced.site = 0;
    for (struct lw_breakpoint *each = session->breakpoints.first; each; each = each->next)
        each->hits = 0;
}

void lw_do_run(struct lw_session *session, const char *text)
{
    restart(session, text);
    move(session, (struct lw_goal){0}, false);
}

void lw_do_start(struct lw_session *session, const char *text)
{
    restart(session, text);
    move(session, starting_line(session), false);
}

void lw_do_group(struct lw_session *session, const char *text)
{
    struct lw_replay *replay = session->replay;
    if (lw_at_end(&text)) {
        printf("Group %s is current.\n", lw_name_group(replay));
        return;
    }
    uint64_t ids[3] = {0};
    unsigned d = 0;
    do {
        ids[d] = lw_need_count(&text, "a group's id");
        if (ids[d] >= replay->groups[d])
            lw_reject("the last group in dimension %u is %" PRIu64, d, replay->groups[d] - 1);
    } while (++d < 3 && lw_take(&text, ","));
    lw_need_end(&text);
    uint64_t group = lw_linear_group(replay, ids), turn = lw_replay_turn_of(replay, group);
    if (turn <= replay->now.group)
        lw_go_to_start(replay, turn);
    session->announced.site = 0;
    move(session, first_line(group, LW_ANY_SUBGROUP), false);
}

void lw_do_quit(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    session->intent = LW_QUITTING;
}

bool lw_enter_launch(struct lw_session *session)
{
    struct lw_replay *replay = session->replay;
    bool is_armed = false;
    for (const struct lw_breakpoint *each = session->breakpoints.first; each; each = each->next)
        is_armed |= lw_is_armed(each, replay);
    struct lw_goal goal = is_armed ? (struct lw_goal){0} : starting_line(session);
    enum lw_arrival arrival = lw_go_forward(replay, &session->breakpoints, goal);
    if (replay->is_over || (is_armed && arrival == LW_AT_END && !is_fatal(replay)))
        return false;

    if (session->is_hosted)
        printf("Launch %" PRIu64 ": ",
               session->settings->launch ? session->settings->launch : session->launches);
    lw_start_text_trace(&(struct lw_text_trace){.out = stdout, .launch = &replay->launch});
    session->announced.site = session->next_listed_line = 0;
    session->listed_site = replay->launch.kernel->site; /* the last may be another program's */
    arrive(session, arrival, goal);
    return true;
}
