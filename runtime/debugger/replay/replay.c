/* Turns the machine's events into moments, and holds the launch at those that the caller wants.
 * While no moment is wanted, the observer's focus is on a group that does not exist. */
#include "runtime/debugger/replay/replay.h"

#include "runtime/views/moment.h"

#include <stdlib.h>

static void wait_for(sem_t *turn)
{
    while (sem_wait(turn) != 0)
        continue;
}

static void offer(struct lw_replay *replay, unsigned news)
{
    if (!replay->stops)
        return;
    replay->news = news;
    replay->now.tick++;
    if (!replay->stops(replay->context) && !(news & LW_NEWS_END))
        return;
    sem_post(&replay->caller_turn);
    wait_for(&replay->launch_turn);
    if (replay->is_abandoned)
        lw_event_abandon(&replay->subgroups[replay->subgroup].event);
}

/* What an instruction did is told before the next is looked at, so that its line still stands. */
static void offer_pending(struct lw_replay *replay, unsigned more)
{
    unsigned news = replay->pending | more;
    replay->pending = 0;
    if (news)
        offer(replay, news);
}

static uint32_t depth_of(const struct lw_site *sites, uint32_t site)
{
    uint32_t depth = 0;
    for (; site; site = sites[site].caller)
        depth++;
    return depth;
}

static unsigned reach_line(const struct lw_replay *replay, struct lw_subgroup *subgroup)
{
    uint32_t site = subgroup->event.instruction->site, depth = depth_of(replay->sites, site);
    struct lw_visit *visit = &subgroup->visits[depth];
    unsigned news = depth > subgroup->depth   ? LW_NEWS_CALL
                    : depth < subgroup->depth ? LW_NEWS_RETURN
                                              : 0;
    /* From a `for` loop's step to its test is a jump back, but to a part not yet visited. */
    bool is_again = subgroup->has_looped && site >= visit->lowest_site;
    if (news == LW_NEWS_CALL || is_again || subgroup->event.mask & ~visit->lanes ||
        !lw_is_same_line(&replay->sites[site], &replay->sites[visit->site])) {
        news |= LW_NEWS_LINE;
        *visit = (struct lw_visit){site, site, subgroup->event.mask};
    }
    visit->lowest_site = site < visit->lowest_site ? site : visit->lowest_site;
    subgroup->site = site;
    subgroup->depth = depth;
    subgroup->has_looped = false;
    return news;
}

static void start_group(struct lw_replay *replay, const uint64_t *group)
{
    replay->now = (struct lw_time){replay->turn, 0};
    replay->group_id = lw_linear_group(replay, group);
    uint64_t *ids = replay->turn == replay->known_turns
                        ? realloc(replay->ids, (replay->turn + 1) * sizeof *ids)
                        : NULL;
    if (ids) {
        ids[replay->known_turns++] = replay->group_id;
        replay->ids = ids;
    }
    for (uint32_t i = 0; i < replay->subgroup_count; i++) {
        struct lw_subgroup *subgroup = &replay->subgroups[i];
        *subgroup = (struct lw_subgroup){.visits = subgroup->visits, .writers = subgroup->writers};
        memset(subgroup->writers, 0,
               replay->launch.kernel->private_bytes * sizeof *subgroup->writers);
    }
}

enum { NEW_GROUP = 1 << 15 }; /* pending, beside the kinds of news */

static void observe(void *context, const struct lw_event *event)
{
    struct lw_replay *replay = context;
    if (replay->pending == NEW_GROUP && replay->stops) {
        replay->pending = 0;
        start_group(replay, event->group);
    }
    offer_pending(replay, 0);
    if (!replay->stops)
        return;

    const struct lw_instruction *instruction = event->instruction;
    struct lw_subgroup *subgroup = &replay->subgroups[event->subgroup];
    subgroup->has_looped |= instruction <= subgroup->event.instruction;
    subgroup->event = *event;
    replay->subgroup = event->subgroup;
    struct lw_party parties[2];
    if (instruction->opcode == LW_OP_line) {
        unsigned news = reach_line(replay, subgroup);
        if (news)
            offer(replay, news);
    } else if (lw_event_splits(event, parties)) {
        subgroup->site = instruction->site;
        offer(replay, LW_NEWS_SPLIT);
    } else if (lw_event_note_writes(event, subgroup->writers)) {
        replay->pending = LW_NEWS_WRITE;
        replay->has_called_host |= instruction->opcode == LW_OP_call_host;
    }
}

static void notice(void *context, const struct lw_event *event, enum lw_finding_kind kind)
{
    struct lw_replay *replay = context;
    if (!(replay->pending & LW_NEWS_FINDING))
        replay->found.kinds = 0;
    if (!replay->found.kinds ||
        lw_finding_kinds[kind].severity > lw_finding_kinds[replay->found.kind].severity) {
        replay->subgroup = event->subgroup;
        replay->found.kind = kind;
        replay->found.lanes = event->mask;
        replay->found.site = event->instruction->site;
        if (replay->found.site)
            replay->subgroups[event->subgroup].site = replay->found.site;
    }
    replay->found.kinds |= LW_KIND(kind);
    replay->pending = (replay->pending & ~NEW_GROUP) | LW_NEWS_FINDING;
}

static void end_group(void *context, bool is_last)
{
    struct lw_replay *replay = context;
    if (replay->pending != NEW_GROUP)
        offer_pending(replay, is_last ? LW_NEWS_END : 0);
    replay->pending = NEW_GROUP;
    replay->observer.focus.has_group = ++replay->turn < replay->first_observed_turn;
}

static void *run(void *context)
{
    struct lw_replay *replay = context;
    replay->outcome = lw_launch(&replay->launch, replay->findings);
    replay->is_over = true;
    sem_post(&replay->caller_turn);
    return NULL;
}

void lw_replay_advance(struct lw_replay *replay, lw_stop_test *stops, void *context)
{
    if (replay->is_over || (stops && replay->news & LW_NEWS_END))
        return;
    replay->stops = stops;
    replay->context = context;
    if (replay->has_thread) {
        sem_post(&replay->launch_turn);
    } else if (pthread_create(&replay->thread, NULL, run, replay) != 0) {
        replay->outcome = LW_OUT_OF_MEMORY;
        replay->is_over = true;
        return;
    }
    replay->has_thread = true;
    wait_for(&replay->caller_turn);
}

static void end_run(struct lw_replay *replay, bool completes)
{
    replay->is_abandoned = replay->snapshot.is_muted = !completes;
    replay->observer.focus.has_group = true;
    replay->first_observed_turn = UINT64_MAX;
    if (replay->has_thread || completes)
        lw_replay_advance(replay, NULL, NULL);
    if (replay->has_thread)
        pthread_join(replay->thread, NULL);
    replay->has_thread = false;
}

const char *lw_replay_obstacle(const struct lw_replay *replay)
{
    if (replay->has_called_host)
        return "the launch has called a host function, which would be called again";
    return replay->snapshot.is_whole ? NULL : "there was no room to save the launch's memory";
}

uint64_t lw_replay_turn_of(const struct lw_replay *replay, uint64_t id)
{
    for (uint64_t turn = 0; turn < replay->known_turns; turn++)
        if (replay->ids[turn] == id)
            return turn;
    return UINT64_MAX;
}

void lw_replay_rewind(struct lw_replay *replay, uint64_t group)
{
    end_run(replay, false);
    lw_restore_snapshot(&replay->snapshot);
    lw_findings_free(replay->findings);
    replay->is_over = replay->is_abandoned = false;
    replay->news = 0;
    replay->pending = NEW_GROUP;
    replay->turn = 0;
    replay->first_observed_turn = group;
    replay->observer.focus.has_group = group > 0;
}

static void destroy(struct lw_replay *replay)
{
    for (uint32_t i = 0; replay->subgroups && i < replay->subgroup_count; i++) {
        free(replay->subgroups[i].visits);
        free(replay->subgroups[i].writers);
    }
    free(replay->subgroups);
    free(replay->ids);
    lw_free_snapshot(&replay->snapshot);
    sem_destroy(&replay->launch_turn);
    sem_destroy(&replay->caller_turn);
    free(replay);
}

enum lw_outcome lw_replay_close(struct lw_replay *replay, bool completes)
{
    end_run(replay, completes || replay->news & LW_NEWS_END);
    enum lw_outcome outcome = replay->outcome;
    destroy(replay);
    return outcome;
}

static bool make_subgroups(struct lw_replay *replay)
{
    uint32_t deepest = 0;
    for (uint32_t site = 0; site < replay->code->sites.count; site++) {
        uint32_t depth = depth_of(replay->sites, site);
        deepest = depth > deepest ? depth : deepest;
    }
    replay->subgroups = calloc(replay->subgroup_count, sizeof *replay->subgroups);
    for (uint32_t i = 0; replay->subgroups && i < replay->subgroup_count; i++) {
        struct lw_subgroup *subgroup = &replay->subgroups[i];
        subgroup->visits = calloc(deepest + 1, sizeof *subgroup->visits);
        subgroup->writers =
            calloc(replay->launch.kernel->private_bytes + 1, sizeof *subgroup->writers);
        if (!subgroup->visits || !subgroup->writers)
            return false;
    }
    return replay->subgroups != NULL;
}

struct lw_replay *lw_replay_create(const struct lw_launch *launch, struct lw_findings *findings)
{
    struct lw_replay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    const struct lw_bytecode *code = lw_program_code(launch->program);
    *replay = (struct lw_replay){
        .launch = *launch,
        .code = code,
        .sites = lw_bytecode_sites(code),
        .findings = findings,
        .subgroup_count = lw_subgroups_in_group(launch),
        .observer = {observe, replay, .focus.group = {UINT64_MAX}, .notice = notice,
                     .end_group = end_group},
        .pending = NEW_GROUP,
    };
    sem_init(&replay->launch_turn, false, 0);
    sem_init(&replay->caller_turn, false, 0);
    if (!make_subgroups(replay) || !lw_take_snapshot(&replay->snapshot, launch)) {
        destroy(replay);
        return NULL;
    }
    for (unsigned d = 0; d < 3; d++)
        replay->groups[d] = (launch->global_size[d] - 1) / launch->local_size[d] + 1;
    replay->launch.observer = &replay->observer;
    replay->launch.output = replay->snapshot.output;
    replay->launch.threads = 1;
    replay->launch.timeout = 0;
    replay->launch.is_interrupted = NULL;
    return replay;
}
