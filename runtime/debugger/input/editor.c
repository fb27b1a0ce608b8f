/* Uses libedit's own interface, whose names cannot clash with a host program's readline. */
#include "runtime/debugger/input/editor.h"

#include <errno.h>
#include <histedit.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { REMEMBERED_LINES = 1000 };

static EditLine *editor;
static History *past;
static const char *current_prompt;
static lw_vocabulary *words;

static char *give_prompt(EditLine *unused)
{
    (void)unused;
    return (char *)current_prompt;
}

/* Adds what all the words that start with the line have in common. */
static unsigned char complete(EditLine *line_editor, int key)
{
    (void)key;
    const LineInfo *line = el_line(line_editor);
    size_t typed = line->cursor - line->buffer, matches = 0;
    char common[32] = "";
    for (size_t i = 0; words(i); i++) {
        if (strncmp(words(i), line->buffer, typed) != 0)
            continue;
        if (matches++ == 0)
            snprintf(common, sizeof common, "%s ", words(i) + typed);
        size_t same = 0;
        while (common[same] && common[same] == words(i)[typed + same])
            same++;
        if (matches > 1)
            common[same] = '\0';
    }
    return *common && el_insertstr(line_editor, common) == 0 ? CC_REFRESH : CC_ERROR;
}

static bool start_editor(void)
{
    if (!past && !(past = history_init()))
        return false;
    if (!(editor = el_init("lanewise", stdin, stdout, stderr)))
        return false;
    history(past, &(HistEvent){0}, H_SETSIZE, REMEMBERED_LINES);
    history(past, &(HistEvent){0}, H_SETUNIQUE, 1);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, give_prompt);
    el_set(editor, EL_HIST, history, past);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_ADDFN, "complete", "Complete a command", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_source(editor, NULL);
    return true;
}

char *lw_edit_line(const char *prompt, lw_vocabulary *vocabulary)
{
    current_prompt = prompt;
    words = vocabulary;
    if (!editor && !start_editor())
        return NULL;
    for (;;) {
        int count;
        const char *line = el_gets(editor, &count);
        if (!line)
            putchar('\n');
        if (!line && count < 0 && errno == EINTR)
            continue;
        char *copy = line ? strndup(line, strcspn(line, "\n")) : NULL;
        if (copy && *copy)
            history(past, &(HistEvent){0}, H_ENTER, copy);
        return copy;
    }
}
