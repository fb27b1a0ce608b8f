/* A condition that cannot be evaluated says why and stops the launch, as in gdb. */
#include "runtime/debugger/execution/breakpoints.h"

#include "runtime/debugger/values/expression.h"

#include <stdlib.h>

static char *kept_text(const char *text)
{
    char *copy = text ? strdup(text) : NULL;
    if (text && !copy)
        lw_reject("out of memory");
    return copy;
}

struct lw_breakpoint *lw_add_breakpoint(struct lw_breakpoints *list, struct lw_breakpoint plan)
{
    struct lw_breakpoint **end = &list->first;
    while (*end)
        end = &(*end)->next;
    plan.name = kept_text(plan.name);
    plan.kernel = kept_text(plan.kernel);
    plan.condition = kept_text(plan.condition);
    plan.number = ++list->last_number;
    if (!(*end = malloc(sizeof plan)))
        lw_reject("out of memory");
    **end = plan;
    return *end;
}

void lw_delete_breakpoint(struct lw_breakpoints *list, struct lw_breakpoint *breakpoint)
{
    struct lw_breakpoint **link = &list->first;
    while (*link != breakpoint)
        link = &(*link)->next;
    *link = breakpoint->next;
    free(breakpoint->name);
    free(breakpoint->kernel);
    free(breakpoint->condition);
    free(breakpoint->watched);
    free(breakpoint);
}

void lw_set_condition(struct lw_breakpoint *breakpoint, const char *condition)
{
    char *copy = kept_text(condition);
    free(breakpoint->condition);
    breakpoint->condition = copy;
}

bool lw_is_armed(const struct lw_breakpoint *breakpoint, const struct lw_replay *replay)
{
    return !breakpoint->is_disabled &&
           (!breakpoint->kernel ||
            strcmp(breakpoint->kernel, lw_string(replay->code, replay->launch.kernel->name)) == 0);
}

static bool matches(struct lw_breakpoint *breakpoint, const struct lw_replay *replay, unsigned news)
{
    const struct lw_site *site = &replay->sites[replay->subgroups[replay->subgroup].site];
    bool is_on_line = site->line == breakpoint->line && breakpoint->line != 0 &&
                      strcmp(breakpoint->name, lw_string(replay->code, site->file)) == 0;
    switch (breakpoint->kind) {
    case LW_ON_LINE:
        return news & LW_NEWS_LINE && is_on_line;
    case LW_ON_CALL:
        return news & LW_NEWS_CALL &&
               strcmp(breakpoint->name, lw_string(replay->code, site->function)) == 0;
    case LW_ON_DIVERGENCE:
        return news & LW_NEWS_SPLIT && (is_on_line || breakpoint->line == 0);
    case LW_ON_FINDING:
        return news & LW_NEWS_FINDING && breakpoint->kinds & replay->found.kinds;
    default:
        return lw_has_changed(breakpoint->watched, replay) && news & LW_NEWS_WRITE;
    }
}

struct trial {
    struct lw_breakpoint *breakpoint;
    const struct lw_replay *replay;
};

static void apply_condition(void *context)
{
    const struct trial *trial = context;
    const struct lw_subgroup *subgroup = &trial->replay->subgroups[trial->replay->subgroup];
    struct lw_frame frame = {trial->replay, subgroup, subgroup->site};
    lw_blame("in a breakpoint's condition");
    trial->breakpoint->lanes &=
        lw_true_lanes(frame, lw_evaluate_text(frame, trial->breakpoint->condition));
}

bool lw_test_breakpoints(struct lw_breakpoints *list, const struct lw_replay *replay, unsigned news,
                         bool counts)
{
    bool is_hit = false;
    for (struct lw_breakpoint *breakpoint = list->first; breakpoint;
         breakpoint = breakpoint->next) {
        breakpoint->lanes = 0;
        if (!matches(breakpoint, replay, news) || !lw_is_armed(breakpoint, replay))
            continue;
        breakpoint->lanes = breakpoint->kind == LW_ON_FINDING
                                ? replay->found.lanes
                                : replay->subgroups[replay->subgroup].event.mask;
        if (breakpoint->condition)
            lw_attempt(apply_condition, &(struct trial){breakpoint, replay}, stderr);
        breakpoint->hits += counts && breakpoint->lanes;
        if (counts && breakpoint->lanes && breakpoint->hits_to_ignore > 0) {
            breakpoint->hits_to_ignore--;
            breakpoint->lanes = 0;
        }
        is_hit |= breakpoint->lanes != 0;
    }
    return is_hit;
}
