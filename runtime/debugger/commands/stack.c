/* Where a subgroup is in the source. All calls are inlined, so its frames are a chain of sites. */
#include "runtime/core/diagnostic.h"
#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/values/format.h"
#include "runtime/views/text.h"

#include <ctype.h>
#include <inttypes.h>

enum { LISTED_LINES = 10, LONGEST_ARGUMENT = 32 };

static struct lw_frame frame_at(const struct lw_session *session, uint32_t level)
{
    const struct lw_replay *replay = session->replay;
    const struct lw_subgroup *subgroup = &replay->subgroups[session->subgroup];
    if (!subgroup->site)
        lw_reject("subgroup %u has not started; 'step' runs to its first line", session->subgroup);
    struct lw_frame frame = {replay, subgroup, subgroup->site};
    for (; level > 0 && frame.site; level--)
        frame.site = replay->sites[frame.site].caller;
    return frame;
}

struct lw_frame lw_selected_frame(const struct lw_session *session)
{
    return frame_at(session, session->level);
}

static void print_call(struct lw_frame frame)
{
    const struct lw_bytecode *code = frame.replay->code;
    const struct lw_site *site = &frame.replay->sites[frame.site];
    const char *separator = "";
    printf("%s (", lw_string(code, site->function));
    for (const struct lw_source_symbol *symbol = NULL; (symbol = lw_next_symbol(frame, symbol));) {
        if (symbol->kind != LW_NAMES_PARAMETER)
            continue;
        struct lw_cells cells = lw_format_datum(frame, lw_symbol_datum(frame, symbol), 0);
        const char *value = lw_common_cell(&cells, frame.subgroup->event.mask);
        printf("%s%s=%s", separator, lw_string(code, symbol->name),
               !value                             ? "<varies>"
               : strlen(value) > LONGEST_ARGUMENT ? "..."
                                                  : value);
        separator = ", ";
    }
    printf(") at %s:%u\n", lw_string(code, site->file), site->line);
}

static void print_line(struct lw_session *session, struct lw_frame frame)
{
    const struct lw_site *site = &frame.replay->sites[frame.site];
    lw_print_masked_line(stdout, &frame.subgroup->event, frame.replay->launch.width, site->line,
                         lw_source_line(frame.replay->code, site));
    session->listed_site = frame.site;
    session->next_listed_line = 0;
}

void lw_announce_place(struct lw_session *session)
{
    const struct lw_replay *replay = session->replay;
    if (!replay->subgroups[session->subgroup].site)
        return;
    struct lw_frame frame = lw_selected_frame(session);
    bool is_new_subgroup = !session->announced.site ||
                           session->announced.group != replay->now.group ||
                           session->announced.subgroup != session->subgroup;
    if (is_new_subgroup)
        printf("[group %s, subgroup %u]\n", lw_name_group(replay), session->subgroup);
    if (is_new_subgroup ||
        replay->sites[session->announced.site].caller != replay->sites[frame.site].caller)
        print_call(frame);
    print_line(session, frame);
    session->announced.group = replay->now.group;
    session->announced.subgroup = session->subgroup;
    session->announced.site = frame.site;
}

void lw_do_backtrace(struct lw_session *session, const char *text)
{
    lw_need_end(&text);
    struct lw_frame frame;
    for (uint32_t level = 0; (frame = frame_at(session, level)).site; level++) {
        printf("#%-2u ", level);
        print_call(frame);
    }
}

static void select_level(struct lw_session *session, uint64_t level)
{
    if (level > UINT32_MAX || !frame_at(session, level).site)
        lw_reject("there is no such frame; 'backtrace' lists them");
    session->level = level;
    printf("#%-2u ", session->level);
    print_call(lw_selected_frame(session));
    print_line(session, lw_selected_frame(session));
}

static uint64_t number_or(const char *text, uint64_t fallback)
{
    uint64_t number = lw_at_end(&text) ? fallback : lw_need_count(&text, "a number");
    lw_need_end(&text);
    return number;
}

void lw_do_frame(struct lw_session *session, const char *text)
{
    select_level(session, number_or(text, session->level));
}

void lw_do_up(struct lw_session *session, const char *text)
{
    select_level(session, session->level + number_or(text, 1));
}

void lw_do_down(struct lw_session *session, const char *text)
{
    select_level(session, session->level - number_or(text, 1));
}

/* A name stands for any path that ends in it. */
static bool is_file_named(const char *path, const char *name)
{
    size_t length = strlen(path), wanted = strlen(name);
    return lw_is_same_path(path, name) || (wanted < length && path[length - wanted - 1] == '/' &&
                                           strcmp(path + length - wanted, name) == 0);
}

/* Of the launch's own kernel, the first marker of a line in that file or function. */
static uint32_t need_site(const struct lw_replay *replay, const char *name, bool is_file)
{
    struct lw_range rows = replay->launch.kernel->instructions;
    for (uint32_t i = rows.first; i < rows.first + rows.count; i++) {
        const struct lw_instruction *instruction = &lw_bytecode_instructions(replay->code)[i];
        const struct lw_site *site = &replay->sites[instruction->site];
        if (instruction->opcode == LW_OP_line &&
            (is_file ? is_file_named(lw_string(replay->code, site->file), name)
                     : strcmp(lw_string(replay->code, site->function), name) == 0))
            return instruction->site;
    }
    lw_reject("this kernel has no code from a %s called '%s'", is_file ? "file" : "function", name);
}

uint32_t lw_need_location(const struct lw_session *session, const char **text, uint32_t *line)
{
    const char *colon = strchr(*text, ':'), *condition = strstr(*text, " if ");
    uint32_t site = session->listed_site;
    *line = 0;
    lw_at_end(text);
    if (colon && (!condition || colon < condition)) {
        bool is_quoted = **text == '"' || **text == '\'';
        site = need_site(session->replay, lw_trimmed(*text + is_quoted, colon - is_quoted), true);
        *text = colon + 1;
    } else if (!isdigit((unsigned char)**text)) {
        return need_site(session->replay, lw_take_word(text, ""), false);
    }
    uint64_t number = lw_need_count(text, "a line");
    if (number == 0 || number > INT32_MAX)
        lw_reject("there is no line %" PRIu64, number);
    *line = number;
    return site;
}

static uint32_t start_around(uint32_t line)
{
    return line > LISTED_LINES / 2 ? line - LISTED_LINES / 2 : 1;
}

/* Each line is marked for the lanes that are at it: '>' for the active ones, '.' for parked ones.
 */
static char mark_of(const struct lw_session *session, const struct lw_site *line)
{
    const struct lw_replay *replay = session->replay;
    const struct lw_subgroup *subgroup = &replay->subgroups[session->subgroup];
    struct lw_party parties[LW_MAX_WIDTH];
    size_t count = subgroup->site ? lw_event_parked(&subgroup->event, parties) : 0;
    for (size_t i = 0; subgroup->site && i <= count; i++) {
        const struct lw_site *site =
            &replay->sites[i ? parties[i - 1].destination->site : lw_selected_frame(session).site];
        if (site->file == line->file && site->line == line->line)
            return i ? '.' : '>';
    }
    return ' ';
}

void lw_do_list(struct lw_session *session, const char *text)
{
    const struct lw_replay *replay = session->replay;
    uint32_t site = session->listed_site, first = session->next_listed_line, last = 0;
    if (lw_take(&text, "-")) {
        first = first ? first : start_around(replay->sites[site].line) + LISTED_LINES;
        first = first > 2 * LISTED_LINES ? first - 2 * LISTED_LINES : 1;
    } else if (!lw_at_end(&text)) {
        site = lw_need_location(session, &text, &first);
        first = first ? first : replay->sites[site].line;
        if (!lw_take(&text, ","))
            first = start_around(first);
        else if (!lw_at_end(&text))
            last = lw_need_count(&text, "a line");
    }
    lw_need_end(&text);

    struct lw_site line = replay->sites[site];
    line.line = first ? first : start_around(line.line);
    if (!*lw_source_line(replay->code, &line))
        lw_reject(line.source ? "%s ends before that line" : "the text of %s is not known",
                  lw_string(replay->code, line.file));
    for (last = last ? last : line.line + LISTED_LINES - 1;
         line.line <= last && *lw_source_line(replay->code, &line); line.line++) {
        const char *source = lw_source_line(replay->code, &line);
        printf("%5u %c %.*s", line.line, mark_of(session, &line), (int)strspn(source, " \t"),
               source);
        lw_print_source_line(stdout, source);
        putchar('\n');
    }
    session->listed_site = site;
    session->next_listed_line = line.line;
}
