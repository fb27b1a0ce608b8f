/* To go back is to run twice: once to learn the last moment that will do, and once to stop there.
 * Only the current group is searched, unless that finds no breakpoint. */
#include "runtime/debugger/execution/motion.h"

atomic_bool lw_is_motion_interrupted;

struct search {
    struct lw_replay *replay;
    struct lw_breakpoints *breakpoints;
    struct lw_goal goal;
    enum lw_arrival arrival;
    struct lw_time limit, best; /* going back; `best` has no tick until there is one */
};

static bool is_in_goal_subgroup(const struct search *search)
{
    const struct lw_replay *replay = search->replay;
    return (search->goal.group == replay->group_id || search->goal.group == LW_ANY_GROUP) &&
           (search->goal.subgroup == replay->subgroup || search->goal.subgroup == LW_ANY_SUBGROUP);
}

static bool is_at_breakpoint(const struct search *search, bool counts)
{
    unsigned news = search->replay->news;
    if (search->goal.news && !is_in_goal_subgroup(search))
        news &= LW_NEWS_FINDING | LW_NEWS_WRITE;
    return lw_test_breakpoints(search->breakpoints, search->replay,
                               search->goal.is_unconditional ? 0 : news, counts);
}

static bool is_at_goal(const struct search *search)
{
    const struct lw_replay *replay = search->replay;
    const struct lw_subgroup *subgroup = &replay->subgroups[replay->subgroup];
    return replay->news & search->goal.news && is_in_goal_subgroup(search) &&
           (!search->goal.after || subgroup->event.instruction > search->goal.after) &&
           (subgroup->depth < search->goal.deepest ||
            (subgroup->depth == search->goal.deepest &&
             replay->sites[subgroup->site].line >= search->goal.lowest_line));
}

static bool is_at_successor(const struct search *search)
{
    const struct lw_replay *replay = search->replay;
    if (!search->goal.news || search->goal.is_unconditional || !(replay->news & LW_NEWS_LINE))
        return false;
    const struct lw_event *event = &replay->subgroups[search->goal.subgroup].event;
    return replay->group_id != search->goal.group ||
           (event->instruction && lw_event_is_finished(event));
}

static bool stops_forward(void *context)
{
    struct search *search = context;
    search->arrival = is_at_breakpoint(search, true) ? LW_AT_BREAKPOINT
                      : is_at_goal(search)           ? LW_AT_GOAL
                      : is_at_successor(search)      ? LW_AT_SUCCESSOR
                      : lw_is_motion_interrupted && search->replay->news & LW_NEWS_LINE
                          ? LW_AT_INTERRUPT
                          : LW_AT_END;
    return search->arrival != LW_AT_END;
}

enum lw_arrival lw_go_forward(struct lw_replay *replay, struct lw_breakpoints *breakpoints,
                              struct lw_goal goal)
{
    struct search search = {replay, breakpoints, goal, .arrival = LW_AT_END};
    lw_replay_advance(replay, stops_forward, &search);
    return search.arrival;
}

void lw_go_to_start(struct lw_replay *replay, uint64_t group)
{
    const char *obstacle = lw_replay_obstacle(replay);
    if (obstacle)
        lw_reject("cannot go back: %s", obstacle);
    lw_replay_rewind(replay, group);
}

static bool stops_at_limit(void *context)
{
    struct search *search = context;
    const struct lw_replay *replay = search->replay;
    bool is_hit = is_at_breakpoint(search, false);
    if (!lw_is_before(replay->now, search->limit))
        return true;
    bool is_first = !search->best.tick && replay->news & LW_NEWS_LINE &&
                    (!search->goal.news || is_in_goal_subgroup(search));
    if (is_hit || is_at_goal(search) || is_first) {
        search->best = replay->now;
        search->arrival = is_hit ? LW_AT_BREAKPOINT : is_at_goal(search) ? LW_AT_GOAL : LW_AT_START;
    }
    return false;
}

static void run_to_limit(struct search *search, uint64_t first_group)
{
    lw_go_to_start(search->replay, first_group);
    search->best = (struct lw_time){0};
    search->arrival = LW_AT_START;
    lw_replay_advance(search->replay, stops_at_limit, search);
}

enum lw_arrival lw_go_back(struct lw_replay *replay, struct lw_breakpoints *breakpoints,
                           struct lw_goal goal)
{
    struct search search = {replay, breakpoints, goal, .limit = replay->now};
    run_to_limit(&search, search.limit.group);
    if (!goal.news && search.arrival == LW_AT_START && search.limit.group > 0)
        run_to_limit(&search, 0);

    enum lw_arrival arrival = search.arrival;
    if (search.best.tick) {
        search.limit = search.best;
        run_to_limit(&search, search.limit.group);
    }
    if (arrival == LW_AT_START)
        lw_test_breakpoints(breakpoints, replay, 0, false);
    return arrival;
}
