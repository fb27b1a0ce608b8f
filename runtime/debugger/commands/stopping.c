/* The commands that set and change breakpoints and watchpoints. */
#include "runtime/core/filter.h"
#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/values/expression.h"
#include "runtime/debugger/values/format.h"

#include <inttypes.h>

static const char *describe(const struct lw_breakpoint *breakpoint)
{
    const char *place =
        breakpoint->line ? lw_sprintf(" at %s:%u", breakpoint->name, breakpoint->line) : "";
    const char *what = breakpoint->kind == LW_ON_LINE   ? place
                       : breakpoint->kind == LW_ON_CALL ? lw_sprintf(" in %s", breakpoint->name)
                       : breakpoint->kind == LW_ON_DIVERGENCE
                           ? lw_sprintf(" on divergence%s", place)
                           : lw_sprintf(" on %s", breakpoint->name);
    return lw_sprintf("%s %u%s%s%s",
                      breakpoint->kind == LW_ON_CHANGE ? "Watchpoint"
                      : breakpoint->is_temporary       ? "Temporary breakpoint"
                                                       : "Breakpoint",
                      breakpoint->number, what, breakpoint->condition ? " if " : "",
                      breakpoint->condition ? breakpoint->condition : "");
}

/* The first site of the first line that has code, from `line` of the file of `near` on. */
static uint32_t site_of_line(const struct lw_replay *replay, uint32_t near, uint32_t line)
{
    const struct lw_site *sites = replay->sites;
    struct lw_range rows = replay->launch.kernel->instructions;
    uint32_t best = 0;
    for (uint32_t i = rows.first; i < rows.first + rows.count; i++) {
        const struct lw_instruction *instruction = &lw_bytecode_instructions(replay->code)[i];
        const struct lw_site *site = &sites[instruction->site];
        if (instruction->opcode == LW_OP_line && site->file == sites[near].file &&
            site->line >= line && (!best || site->line < sites[best].line))
            best = instruction->site;
    }
    if (!best)
        lw_reject("this kernel has no code at or after line %u of %s", line,
                  lw_string(replay->code, sites[near].file));
    return best;
}

/* Returns the site at which the plan will stop. */
static uint32_t read_place(const struct lw_session *session, const char **text,
                           struct lw_breakpoint *plan)
{
    const struct lw_replay *replay = session->replay;
    const char *rest = *text;
    bool is_here = lw_at_end(&rest) || lw_take(&rest, "if");
    uint32_t line = 0;
    uint32_t site =
        is_here ? lw_selected_frame(session).site : lw_need_location(session, text, &line);
    if (is_here || line)
        site = site_of_line(replay, site, is_here ? replay->sites[site].line : line);
    const struct lw_site *place = &replay->sites[site];
    plan->kind = is_here || line ? LW_ON_LINE : LW_ON_CALL;
    plan->line = plan->kind == LW_ON_LINE ? place->line : 0;
    plan->name = (char *)lw_string(replay->code, plan->line ? place->file : place->function);
    plan->kernel = (char *)lw_string(replay->code, replay->launch.kernel->name);
    return site;
}

static void read_kind(const char **text, struct lw_breakpoint *plan)
{
    const char *rest = *text, *name = lw_take_word(&rest, "-");
    *plan =
        (struct lw_breakpoint){.kind = LW_ON_FINDING, .name = "any finding", .kinds = LW_ALL_KINDS};
    if (!*name || strcmp(name, "if") == 0)
        return;
    enum lw_finding_kind kind = lw_find_kind(name);
    if (kind == LW_FINDING_KINDS)
        lw_reject("there is no kind of finding called '%s'", name);
    plan->name = (char *)name;
    plan->kinds = LW_KIND(kind);
    *text = rest;
}

/* Where it is known where a condition will be evaluated, its mistakes show at once. */
static char *read_condition(const struct lw_session *session, const char *text, uint32_t site)
{
    const struct lw_replay *replay = session->replay;
    if (lw_at_end(&text))
        return NULL;
    lw_need(&text, "if");
    struct lw_frame frame = {replay, &replay->subgroups[replay->subgroup], site};
    if (site || lw_at_end(&text))
        lw_true_lanes(frame, lw_evaluate_text(frame, text));
    return (char *)lw_trimmed(text, strchr(text, '\0'));
}

static void set_breakpoint(struct lw_session *session, const char *text, bool is_temporary)
{
    struct lw_breakpoint plan = {0};
    uint32_t site = 0;
    if (lw_take(&text, "finding")) {
        read_kind(&text, &plan);
    } else if (lw_take(&text, "divergence")) {
        if (lw_take(&text, "at") && (site = read_place(session, &text, &plan)) && !plan.line)
            lw_reject("divergence is at a line, not at a function");
        plan.kind = LW_ON_DIVERGENCE;
    } else {
        site = read_place(session, &text, &plan);
    }
    plan.condition = read_condition(session, text, site);
    plan.is_temporary = is_temporary;
    printf("%s.\n", describe(lw_add_breakpoint(&session->breakpoints, plan)));
}

void lw_do_break(struct lw_session *session, const char *text)
{
    set_breakpoint(session, text, false);
}

void lw_do_tbreak(struct lw_session *session, const char *text)
{
    set_breakpoint(session, text, true);
}

void lw_do_watch(struct lw_session *session, const char *text)
{
    struct lw_frame frame = lw_selected_frame(session);
    if (!lw_take(&text, "-l"))
        lw_take(&text, "-location");
    const char *end = strstr(text, " if ");
    end = end ? end : strchr(text, '\0');
    struct lw_breakpoint plan = {.kind = LW_ON_CHANGE,
                                 .name = (char *)lw_trimmed(text, end),
                                 .condition = read_condition(session, end, frame.site)};
    plan.watched = lw_start_watching(frame, lw_evaluate_text(frame, plan.name));
    printf("%s.\n", describe(lw_add_breakpoint(&session->breakpoints, plan)));
}

static struct lw_breakpoint *need_breakpoint(const struct lw_session *session, const char **text)
{
    uint64_t number = lw_need_count(text, "a breakpoint's number");
    for (struct lw_breakpoint *each = session->breakpoints.first; each; each = each->next)
        if (each->number == number)
            return each;
    lw_reject("there is no breakpoint %" PRIu64, number);
}

enum change { DELETE, ENABLE, DISABLE };

static void change_one(struct lw_session *session, struct lw_breakpoint *breakpoint,
                       enum change change)
{
    if (change == DELETE)
        lw_delete_breakpoint(&session->breakpoints, breakpoint);
    else
        breakpoint->is_disabled = change == DISABLE;
}

/* Those that the text numbers, or else all. */
static void change_each(struct lw_session *session, const char *text, enum change change)
{
    for (struct lw_breakpoint *each = lw_at_end(&text) ? session->breakpoints.first : NULL, *next;
         each; each = next) {
        next = each->next;
        change_one(session, each, change);
    }
    while (!lw_at_end(&text))
        change_one(session, need_breakpoint(session, &text), change);
}

void lw_do_delete(struct lw_session *session, const char *text)
{
    change_each(session, text, DELETE);
}

void lw_do_enable(struct lw_session *session, const char *text)
{
    change_each(session, text, ENABLE);
}

void lw_do_disable(struct lw_session *session, const char *text)
{
    change_each(session, text, DISABLE);
}

void lw_do_clear(struct lw_session *session, const char *text)
{
    struct lw_breakpoint plan = {0};
    read_place(session, &text, &plan);
    lw_need_end(&text);
    bool is_any = false;
    for (struct lw_breakpoint *each = session->breakpoints.first, *next; each; each = next) {
        next = each->next;
        if (each->kind != plan.kind || each->line != plan.line ||
            strcmp(each->name, plan.name) != 0)
            continue;
        printf("Deleted breakpoint %u.\n", each->number);
        lw_delete_breakpoint(&session->breakpoints, each);
        is_any = true;
    }
    if (!is_any)
        lw_reject("there is no breakpoint there");
}

void lw_do_condition(struct lw_session *session, const char *text)
{
    struct lw_breakpoint *breakpoint = need_breakpoint(session, &text);
    lw_set_condition(breakpoint, lw_at_end(&text) ? NULL : text);
    printf("%s.\n", describe(breakpoint));
}

void lw_do_ignore(struct lw_session *session, const char *text)
{
    struct lw_breakpoint *breakpoint = need_breakpoint(session, &text);
    uint64_t count = lw_need_count(&text, "a count");
    lw_need_end(&text);
    breakpoint->hits_to_ignore = count;
    printf("Will ignore the next %" PRIu64 " hit%s of breakpoint %u.\n", count, lw_plural(count),
           breakpoint->number);
}

void lw_info_breakpoints(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    if (!session->breakpoints.first)
        puts("No breakpoints or watchpoints.");
    for (const struct lw_breakpoint *each = session->breakpoints.first; each; each = each->next)
        printf("%s: %shit %" PRIu64 " time%s\n", describe(each),
               each->is_disabled ? "disabled, " : "", each->hits, lw_plural(each->hits));
}

void lw_announce_breakpoints(struct lw_session *session)
{
    for (struct lw_breakpoint *each = session->breakpoints.first, *next; each; each = next) {
        next = each->next;
        if (!each->lanes)
            continue;
        printf("%s, hit%s%s\n", describe(each), each->condition ? " by " : "",
               each->condition ? lw_format_lanes(each->lanes) : "");
        if (each->watched)
            lw_print_change(each->watched, session->replay);
        if (each->is_temporary)
            lw_delete_breakpoint(&session->breakpoints, each);
    }
}
