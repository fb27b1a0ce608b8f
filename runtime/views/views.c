/* Opens the views, observes the subgroups that any of them wants, and deals the moments out. */
#include "runtime/views/views.h"

#include "runtime/core/filter.h"
#include "runtime/support/output.h"
#include "runtime/views/page.h"
#include "runtime/views/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct views {
    struct lw_viewing *viewing;
    const struct lw_launch *launch;
    struct lw_focus traced, profiled;
    struct lw_narrator *narrator;

    FILE *trace; /* these three, and the page's file, are NULL unless wanted */
    struct lw_profile *profile;
    struct lw_page page;
    struct lw_output *trace_file, *page_file; /* which own the streams, but for the console */
    bool is_trace_json;
    struct lw_text_trace text;
};

static void fail(struct views *views, const char *path, int error)
{
    fprintf(stderr, "lanewise: cannot write to %s: %s\n", path, strerror(error));
    views->viewing->has_failed = true;
}

/* Returns NULL, or what the launch does not have. */
static const char *find_lack(const struct lw_focus *focus, const struct lw_launch *launch)
{
    uint64_t items = 1;
    for (unsigned d = 0; d < 3; d++) {
        uint64_t local = launch->local_size[d], start;
        if (__builtin_mul_overflow(focus->group[d], local, &start) ||
            start >= launch->global_size[d])
            return "group";
        items *= launch->global_size[d] - start < local ? launch->global_size[d] - start : local;
    }
    return (uint64_t)focus->subgroup * launch->width < items ? NULL : "subgroup";
}

static struct lw_focus focus_of(const struct lw_settings *settings, bool takes_first)
{
    const struct lw_ids *group = &settings->group, *subgroup = &settings->subgroup;
    return (struct lw_focus){
        group->count > 0 || (takes_first && !group->is_all),
        {group->id[0], group->id[1], group->id[2]},
        subgroup->count > 0 || (takes_first && !subgroup->is_all),
        subgroup->id[0] < UINT32_MAX ? subgroup->id[0] : UINT32_MAX,
    };
}

static bool is_json_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && (strcmp(dot, ".jsonl") == 0 || strcmp(dot, ".json") == 0);
}

static void drop_trace(struct views *views)
{
    if (views->trace_file)
        lw_discard_output(views->trace_file);
    views->trace_file = NULL;
    views->trace = NULL;
    views->viewing->has_failed = true;
}

/* To be called after each addition, with whether there was the memory for it. */
static void check_trace(struct views *views, bool is_added)
{
    const struct lw_settings *settings = views->viewing->settings;
    int error = !is_added ? ENOMEM : views->trace_file ? lw_output_error(views->trace_file) : 0;
    if (error) {
        fail(views, views->trace_file ? settings->trace : "the console", error);
        drop_trace(views);
    } else if (views->trace_file && lw_output_size(views->trace_file) > settings->trace_limit) {
        fprintf(stderr,
                "lanewise: %s is not written: the trace is past --trace-limit, %" PRIu64
                " bytes; trace less with --group and --subgroup\n",
                settings->trace, settings->trace_limit);
        drop_trace(views);
    }
}

static void open_trace(struct views *views, const char *path)
{
    bool is_console = strcmp(path, "-") == 0;
    if (!is_console && !(views->trace_file = lw_open_output(path, LW_APPENDING))) {
        fail(views, path, errno);
        return;
    }
    views->is_trace_json = is_console ? views->viewing->in_json : is_json_name(path);
    views->trace = is_console ? views->viewing->console : lw_output_stream(views->trace_file);
    views->text = (struct lw_text_trace){.out = views->trace, .launch = views->launch};
    if (views->is_trace_json)
        check_trace(views, lw_write_record(views->trace, lw_launch_record(views->launch)));
    else
        lw_start_text_trace(&views->text);
}

static void open_page(struct views *views, const char *path)
{
    static atomic_flag is_made = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&is_made))
        return;
    if (!(views->page_file = lw_open_output(path, LW_REPLACING))) {
        fail(views, path, errno);
        return;
    }
    views->page =
        (struct lw_page){.out = lw_output_stream(views->page_file), .launch = views->launch};
    lw_start_page(&views->page);
}

/* `is_whole` is false if memory ran out. */
static void close_file(struct views *views, struct lw_output *file, const char *path, bool is_whole)
{
    if (file && !is_whole) {
        lw_discard_output(file);
        fail(views, path, ENOMEM);
    } else if (file && lw_commit_output(file) < 0) {
        fail(views, path, errno);
    }
}

static void trace(struct views *views, const struct lw_moment *moment)
{
    if (!views->is_trace_json)
        lw_write_text_moment(&views->text, moment);
    check_trace(views, !views->is_trace_json ||
                           lw_write_record(views->trace, lw_moment_record(views->launch, moment)));
}

static void hear(void *context, const struct lw_moment *moment)
{
    struct views *views = context;
    const struct lw_event *event = moment->event;
    if (views->profile)
        lw_profile_count(views->profile, moment);
    if (moment->kind == LW_AT_ACCESS ||
        !lw_is_in_focus(&views->traced, event->group, event->subgroup))
        return;
    if (views->page.out)
        lw_add_to_page(&views->page, moment);
    if (views->trace)
        trace(views, moment);
}

/* The launch's own observer, if it has one, goes on seeing what it asked for. */
static void observe(void *context, const struct lw_event *event)
{
    const struct views *views = context;
    const struct lw_observer *own = views->launch->observer;
    if (!own || lw_is_in_focus(&views->profiled, event->group, event->subgroup))
        lw_narrate(views->narrator, event);
    if (own && lw_is_in_focus(&own->focus, event->group, event->subgroup))
        own->observe(own->context, event);
}

static void notice(void *context, const struct lw_event *event, enum lw_finding_kind kind)
{
    const struct views *views = context;
    const struct lw_observer *own = views->launch->observer;
    if (!lw_is_site_suppressed(views->viewing->settings, views->launch, kind,
                               event->instruction->site))
        lw_narrate_finding(views->narrator, event, kind);
    if (own && own->notice && lw_is_in_focus(&own->focus, event->group, event->subgroup))
        own->notice(own->context, event, kind);
}

static void finish(struct views *views, const struct lw_findings *findings, bool has_run)
{
    const struct lw_viewing *viewing = views->viewing;
    if (views->profile)
        lw_profile_finish(views->profile);
    if (views->page.out)
        lw_finish_page(&views->page, views->profile, findings);
    if (viewing->settings->profile && !viewing->in_json)
        lw_print_profile(viewing->console, views->profile);
    else if (viewing->settings->profile &&
             !lw_write_record(viewing->console, lw_profile_record(views->profile)))
        fail(views, "the console", ENOMEM);
    close_file(views, views->page_file, viewing->settings->html, has_run && !views->page.is_short);
    close_file(views, views->trace_file, viewing->settings->trace, has_run);
}

static enum lw_outcome launch_observed(struct views *views, struct lw_findings *findings)
{
    const struct lw_settings *settings = views->viewing->settings;
    if (*settings->trace)
        open_trace(views, settings->trace);
    if (*settings->html)
        open_page(views, settings->html);

    struct lw_launch launch = *views->launch;
    struct lw_observer observer = {observe, views, .notice = notice};
    if (!launch.observer)
        observer.focus = views->profiled;
    if (views->trace || views->page.out || settings->profile)
        launch.observer = &observer;
    enum lw_outcome outcome = lw_launch(&launch, findings);
    lw_drop_suppressed(settings, &launch, findings);
    finish(views, findings, outcome != LW_OUT_OF_MEMORY);
    return outcome;
}

enum lw_outcome lw_launch_viewed(struct lw_viewing *viewing, const struct lw_launch *launch,
                                 struct lw_findings *findings)
{
    const struct lw_settings *settings = viewing->settings;
    if (!lw_wants_views(settings))
        return lw_launch(launch, findings);

    struct views views = {viewing, launch, .traced = focus_of(settings, true),
                          .profiled = focus_of(settings, !settings->profile)};
    const char *lack = find_lack(&views.traced, launch);
    if (lack) {
        fprintf(stderr, "lanewise: --%s names a %s that this launch of %s does not have\n", lack,
                lack, lw_string(lw_program_code(launch->program), launch->kernel->name));
        viewing->has_failed = true;
        return lw_launch(launch, findings);
    }

    bool is_profiled = settings->profile || *settings->html;
    views.narrator = lw_narrator_create(launch, (struct lw_listener){hear, &views});
    views.profile = is_profiled ? lw_profile_create(launch) : NULL;
    enum lw_outcome outcome = views.narrator && (views.profile || !is_profiled)
                                  ? launch_observed(&views, findings)
                                  : LW_OUT_OF_MEMORY;
    lw_profile_free(views.profile);
    free(views.narrator);
    return outcome;
}
