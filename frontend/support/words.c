/* Build options are one string, which programs quote as they would for a shell. */
#include "frontend/support/words.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

/* Single quotes group as in a shell when they are around a word, a folder or a macro's value. They
 * are otherwise an apostrophe in a path or a character constant, as in -DC='a' and -DFORMAT='RGBA'.
 * Returns the closing one, or NULL. */
static const char *end_of_quotation(const char *word, const char *quote)
{
    if (*quote != '\'')
        return NULL;
    const char *end = strchr(quote + 1, '\'');
    if (!end || (end[1] && !isspace((unsigned char)end[1])))
        return NULL;
    if (quote == word || (quote == word + 2 && *word == '-'))
        return end;
    size_t length = end - quote - 1;
    bool is_constant =
        quote[1] == '\\' || length == 1 || (length <= 4 && !memchr(quote, ' ', length + 1));
    return quote[-1] == '=' && !is_constant ? end : NULL;
}

lw_words lw_split_words(const char *text)
{
    lw_words words = {0};
    char *out = lw_allocate(strlen(text) + 1);
    for (;;) {
        while (isspace((unsigned char)*text))
            text++;
        if (!*text)
            return words;
        LW_PUSH(words, out);
        const char *word = text, *end;
        for (bool is_quoted = false; *text && (is_quoted || !isspace((unsigned char)*text));
             text++) {
            if (!is_quoted && (end = end_of_quotation(word, text))) {
                out = mempcpy(out, text + 1, end - text - 1);
                text = end;
            } else if (!is_quoted && text[0] == '\'' && text[1] && text[2] == '\'' && text > word &&
                       text[-1] == '=') {
                out = mempcpy(out, text, 3); /* which may be ' ' or '"' */
                text += 2;
            } else if (*text == '\\' && (text[1] == '"' || text[1] == ' '))
                *out++ = *++text;
            else if (*text == '"')
                is_quoted = !is_quoted;
            else
                *out++ = *text;
        }
        out++;
    }
}
