/* The commands that show values and types. */
#include "runtime/debugger/commands/session.h"
#include "runtime/debugger/values/expression.h"
#include "runtime/debugger/values/format.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_datum(struct lw_frame frame, const char *title, struct lw_datum datum, char style)
{
    struct lw_cells cells = lw_format_datum(frame, datum, style);
    lw_print_cells(frame, title, &cells);
}

void lw_do_print(struct lw_session *session, const char *text)
{
    const char *style = lw_take(&text, "/") ? lw_take_word(&text, "") : NULL;
    if (style && (strlen(style) != 1 || !strchr(LW_STYLES, *style)))
        lw_reject("the formats are /x, /d, /u and /t");
    struct lw_frame frame = lw_selected_frame(session);
    print_datum(frame, lw_trimmed(text, strchr(text, '\0')), lw_evaluate_text(frame, text),
                style ? *style : '\0');
}

static void print_type(const struct lw_session *session, const char *text, bool expands)
{
    struct lw_datum datum = lw_evaluate_text(lw_selected_frame(session), text);
    printf("type = %s\n", lw_format_type(session->replay->code, datum, expands));
}

void lw_do_whatis(struct lw_session *session, const char *text)
{
    print_type(session, text, false);
}

void lw_do_ptype(struct lw_session *session, const char *text)
{
    print_type(session, text, true);
}

static void print_symbols(const struct lw_session *session, const char *text, enum lw_naming kind)
{
    lw_need_end(&text);
    struct lw_frame frame = lw_selected_frame(session);
    const struct lw_bytecode *code = frame.replay->code;
    bool is_any = false;
    for (const struct lw_source_symbol *symbol = NULL; (symbol = lw_next_symbol(frame, symbol));) {
        if (symbol->kind != kind || lw_is_program_symbol(code, symbol))
            continue;
        print_datum(frame, lw_string(code, symbol->name), lw_symbol_datum(frame, symbol), 0);
        is_any = true;
    }
    if (!is_any)
        puts(kind == LW_NAMES_PARAMETER ? "No arguments." : "No locals.");
}

void lw_info_locals(struct lw_session *session, const char *text)
{
    print_symbols(session, text, LW_NAMES_VARIABLE);
}

void lw_info_args(struct lw_session *session, const char *text)
{
    print_symbols(session, text, LW_NAMES_PARAMETER);
}

struct display {
    struct lw_session *session;
    unsigned index;
};

static void show_display(void *context)
{
    const struct display *display = context;
    const char *text = display->session->displays[display->index];
    lw_do_print(display->session, text);
}

/* One whose variables are out of scope is passed over. */
void lw_show_displays(struct lw_session *session)
{
    for (unsigned i = 0; i < LW_MOST_DISPLAYS; i++)
        if (session->displays[i])
            lw_attempt(show_display, &(struct display){session, i}, lw_new_note()->out);
}

void lw_do_display(struct lw_session *session, const char *text)
{
    if (lw_at_end(&text)) {
        lw_show_displays(session);
        return;
    }
    unsigned index = 0;
    while (session->displays[index])
        if (++index == LW_MOST_DISPLAYS)
            lw_reject("there may be at most %d displays", LW_MOST_DISPLAYS);
    lw_do_print(session, text);
    session->displays[index] = strdup(text);
    printf("Display %u.\n", index + 1);
}

void lw_do_undisplay(struct lw_session *session, const char *text)
{
    bool is_all = lw_at_end(&text);
    uint64_t number = is_all ? 0 : lw_need_count(&text, "a display's number");
    lw_need_end(&text);
    if (!is_all && (number - 1 >= LW_MOST_DISPLAYS || !session->displays[number - 1]))
        lw_reject("there is no display %" PRIu64, number);
    for (unsigned i = 0; i < LW_MOST_DISPLAYS; i++) {
        if (is_all || i + 1 == number) {
            free(session->displays[i]);
            session->displays[i] = NULL;
        }
    }
}
