/* When to probe, and what a cycle means.
 *
 * A group whose cycle reads global memory may be waiting for a group on another thread. It is then
 * probed without pause, and the launch ends once every thread has proved a cycle since the last one
 * became stuck, joined or left: no write can have come between those proofs. */
#include "sim/checks/progress/progress.h"

#include "sim/checks/progress/probe.h"
#include "sim/checks/progress/whereabouts.h"
#include "sim/machine/flow.h"
#include "sim/system/clock.h"

#include <stdlib.h>

/* Times are in nanoseconds. */
enum {
    FIRST_PROBE = 10000000,
    PATIENCE = 2000000000, /* the gap between probes stops doubling; helpers are given up on */
    PROBE_SHARE = 100,
    STEPS_PER_GLANCE = 32, /* at the clock */
    GROUPS_PER_REVIEW = 64,
};

/* With the lock held. */
static void start_round(struct lw_run *run)
{
    run->stall.round++;
    run->stall.proofs = 0;
}

static void drop_probe(struct lw_progress *progress)
{
    free(progress->probe);
    progress->probe = NULL;
}

void lw_progress_join(struct lw_group *group)
{
    struct lw_run *run = group->run;
    pthread_mutex_lock(&run->lock);
    if (run->stall.joined++ == 0 && run->launch->timeout)
        run->deadline = lw_now() + run->launch->timeout;
    start_round(run);
    pthread_mutex_unlock(&run->lock);
}

void lw_progress_leave(struct lw_group *group)
{
    struct lw_run *run = group->run;
    drop_probe(&group->progress);
    pthread_mutex_lock(&run->lock);
    run->stall.left++;
    start_round(run);
    pthread_mutex_unlock(&run->lock);
}

static void enforce_limits(struct lw_wave *wave, uint64_t time)
{
    const struct lw_run *run = wave->group->run;
    const struct lw_launch *launch = run->launch;
    const struct lw_step *step = lw_next_deed(wave->resume);
    if (launch->is_interrupted && launch->is_interrupted()) {
        if (lw_report(step, wave, LW_INTERRUPTED, wave->active, "the launch was interrupted"))
            lw_note_whereabouts(step, wave, LW_INTERRUPTED, NULL);
    } else if (launch->timeout && time > run->deadline) {
        if (lw_report(step, wave, LW_NO_PROGRESS, wave->active,
                      "the launch ran past its timeout of %g s", (double)launch->timeout / 1e9))
            lw_note_whereabouts(step, wave, LW_NO_PROGRESS, NULL);
    }
}

void lw_progress_start_group(struct lw_group *group)
{
    struct lw_progress *progress = &group->progress;
    if (progress->birth) {
        drop_probe(progress);
        progress->birth = 0;
        progress->is_stuck = false;
    }
    if (++progress->groups % GROUPS_PER_REVIEW == 0)
        enforce_limits(group->waves[0], group->run->launch->timeout ? lw_now() : 0);
}

static void start_probe(struct lw_wave *wave)
{
    struct lw_progress *progress = &wave->group->progress;
    struct lw_run *run = wave->group->run;
    pthread_mutex_lock(&run->lock);
    progress->probe_round = run->stall.round;
    pthread_mutex_unlock(&run->lock);
    progress->probe = lw_probe_create(wave);
    progress->probe_end = lw_now() + progress->gap / PROBE_SHARE;
}

bool lw_review(struct lw_wave *wave)
{
    struct lw_progress *progress = &wave->group->progress;
    uint64_t time = lw_now();
    wave->fuel = LW_FUEL;
    if (!lw_is_stopped(wave->group->run))
        enforce_limits(wave, time);
    if (lw_is_stopped(wave->group->run))
        return false;
    if (!progress->birth) {
        progress->birth = time;
        progress->next_probe = time + FIRST_PROBE;
    }
    if (progress->probe || time < progress->next_probe)
        return true;
    uint64_t age = time - progress->birth;
    progress->gap = age < PATIENCE ? age : age / 4 < PATIENCE ? PATIENCE : age / 4;
    progress->next_probe = time + progress->gap;
    start_probe(wave);
    return true;
}

/* Adds this thread's proof. Returns whether no thread is left that could end its wait. */
static bool is_deadlocked(struct lw_group *group, const struct lw_cycle *cycle)
{
    struct lw_progress *progress = &group->progress;
    struct lw_run *run = group->run;
    pthread_mutex_lock(&run->lock);
    unsigned threads = run->stall.joined - run->stall.left;
    /* What others see of memory that changes back and forth depends on when they look. */
    bool is_stuck = !cycle->changes_global || threads == 1;
    if (is_stuck && !progress->is_stuck) {
        start_round(run);
    } else if (is_stuck && progress->probe_round == run->stall.round &&
               progress->proved_round != run->stall.round) {
        progress->proved_round = run->stall.round;
        run->stall.proofs++;
    }
    progress->is_stuck = is_stuck;
    bool expects_help = run->stall.joined < run->threads && run->next_bundle < run->bundle_count &&
                        lw_now() - progress->birth < PATIENCE;
    bool is_hopeless = run->stall.proofs == threads && !expects_help;
    pthread_mutex_unlock(&run->lock);
    return is_hopeless;
}

/* A `yield` stands for the access that its loop polls, or for the test that follows at once. */
static const struct lw_step *place_of(const struct lw_run *run, const struct lw_step *landmark)
{
    if (landmark->instruction.opcode != LW_OP_yield)
        return landmark;
    const struct lw_step *step = landmark;
    while (step > run->steps && !(lw_opcodes[step->instruction.opcode].traits & LW_ACCESSES &&
                                  step->instruction.site == landmark->instruction.site))
        step--;
    const struct lw_step *branch = lw_next_deed(step + 1), *test = branch - 1;
    while (test > step && lw_opcodes[test->instruction.opcode].traits & LW_MARKS)
        test--;
    bool is_test = branch->instruction.opcode == LW_OP_branch &&
                   test->instruction.result == branch->instruction.branch.condition;
    return is_test ? test : landmark;
}

static void report_cycle(const struct lw_group *group, const struct lw_cycle *cycle)
{
    const struct lw_wave *wave = cycle->wave;
    const struct lw_step *step = place_of(group->run, cycle->step);
    lw_mask lanes = cycle->lanes[lw_wave_number(wave)];
    if (!lw_report(
            step, wave, LW_NO_PROGRESS, lanes,
            "this loop can never end: it has come back to where it was, with nothing changed"))
        return;
    lw_note_whereabouts(step, wave, LW_NO_PROGRESS, cycle->lanes);
    if (cycle->reads_global && group->run->group_count > group->run->threads)
        lw_report_note(step, wave, LW_NO_PROGRESS, 0,
                       "if it waits for another work-group, that may not have started: OpenCL does "
                       "not promise that groups run at the same time");
}

void lw_progress_before(const struct lw_step *step, struct lw_wave *wave)
{
    lw_probe_before(wave->group->progress.probe, step, wave);
}

bool lw_progress_after(struct lw_wave *wave, const struct lw_step *next)
{
    struct lw_group *group = wave->group;
    struct lw_progress *progress = &group->progress;
    const struct lw_cycle *cycle =
        lw_probe_after(progress->probe, wave, wave->fuel ? next : wave->resume);
    if (cycle->verdict == LW_UNDECIDED &&
        (++progress->steps % STEPS_PER_GLANCE != 0 || lw_now() < progress->probe_end))
        return true;

    if (cycle->verdict != LW_CYCLES) {
        progress->is_stuck = false;
    } else {
        wave->resume = wave->fuel ? next : wave->resume;
        if (!cycle->reads_global || is_deadlocked(group, cycle))
            report_cycle(group, cycle);
    }
    drop_probe(progress);
    if (progress->is_stuck)
        start_probe(wave);
    progress->is_stuck &= progress->probe != NULL;
    return !lw_is_stopped(group->run);
}
