/* Files are read as streams, so a pipe serves as well as a plain file. */
#include "runtime/support/text.h"

#include "runtime/support/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT_BYTES = 256 << 20 };

void lw_note_input(const char *path)
{
    if (lw_is_superseded(path))
        lw_reject("an output would replace %s, which is an input", path);
}

char *lw_read_file(const char *path, size_t limit, size_t *size)
{
    lw_note_input(path);
    struct lw_note *note = lw_new_note();
    FILE *in = fopen(path, "rbe");
    if (!in)
        lw_reject("cannot read %s: %s", path, strerror(errno));
    char block[1 << 16];
    size_t count;
    *size = 0;
    do {
        count = fread(block, 1, sizeof block, in);
        *size += count;
    } while (fwrite(block, 1, count, note->out) == sizeof block && !ferror(in) && !feof(in) &&
             *size <= limit);
    int error = ferror(in) || ferror(note->out) || fflush(note->out) != 0 ? errno : 0;
    fclose(in);
    if (error)
        lw_reject("cannot read %s: %s", path, strerror(error));
    if (*size > limit)
        lw_reject("%s has more than %zu bytes", path, limit);
    return note->text;
}

char *lw_read_text_file(const char *path)
{
    size_t size;
    char *text = lw_read_file(path, MAX_TEXT_BYTES, &size), *out = text;
    if (memchr(text, '\0', size))
        lw_reject("%s has NUL bytes, so it is binary or UTF-16; save it as UTF-8", path);
    for (const char *in = text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0); *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = *in == '\r' ? '\n' : *in;
    *out = '\0';
    return text;
}

const char *lw_path_beside(const char *from, const char *path)
{
    const char *slash = from && *path != '/' ? strrchr(from, '/') : NULL;
    return slash ? lw_sprintf("%.*s/%s", (int)(slash - from), from, path) : path;
}

static const char *without_dot(const char *path)
{
    while (strncmp(path, "./", 2) == 0)
        path += 1 + strspn(path + 1, "/");
    return path;
}

bool lw_is_same_path(const char *a, const char *b)
{
    return strcmp(without_dot(a), without_dot(b)) == 0;
}

lw_strings lw_split_command(const char *text)
{
    lw_strings words = {0};
    for (char *out = lw_new(strlen(text) + 1); !lw_at_end(&text); out++) {
        char quote = '\0';
        LW_APPEND(words, out);
        for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
            if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = quote ? '\0' : *text;
            else
                *out++ = *text;
        }
        if (quote)
            lw_reject("a %c is not closed", quote);
    }
    return words;
}

const char *lw_shell_word(const char *text)
{
    const char *quoted = "";
    bool is_plain = *text;
    for (const char *at = text; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("-_./", *at);
        quoted = lw_sprintf(*at == '\'' ? "%s'\\%c'" : "%s%c", quoted, *at);
    }
    return is_plain ? text : lw_sprintf("'%s'", quoted);
}

const char *lw_trimmed(const char *start, const char *end)
{
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return lw_defer(free, strndup(start, end - start));
}

bool lw_at_end(const char **text)
{
    while (isspace((unsigned char)**text))
        ++*text;
    return **text == '\0';
}

/* Bytes past ASCII are parts of UTF-8 letters, which identifiers may have. */
static bool is_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c & 0x80;
}

bool lw_take(const char **text, const char *token)
{
    size_t length = strlen(token);
    if (lw_at_end(text) || strncmp(*text, token, length) != 0 ||
        (is_letter(token[length - 1]) && is_letter((*text)[length])))
        return false;
    *text += length;
    return true;
}

void lw_need(const char **text, const char *token)
{
    if (!lw_take(text, token))
        lw_reject_token(*text, lw_sprintf("'%s'", token));
}

void lw_need_end(const char **text)
{
    if (!lw_at_end(text))
        lw_reject_token(*text, "nothing more");
}

const char *lw_take_word(const char **text, const char *others)
{
    const char *start = *text;
    lw_at_end(text);
    while (is_letter(**text) || (**text && strchr(others, **text)))
        ++*text;
    return lw_trimmed(start, *text);
}

const char *lw_take_quoted(const char **text)
{
    if (!lw_take(text, "\""))
        return NULL;
    const char *start = *text, *end = strrchr(start, '"');
    if (!end)
        lw_reject("a \" is not closed");
    *text = end + 1;
    return lw_defer(free, strndup(start, end - start));
}

uint64_t lw_need_count(const char **text, const char *what)
{
    char *end;
    if (lw_at_end(text) || !isdigit((unsigned char)**text))
        lw_reject_token(*text, what);
    errno = 0;
    uint64_t count = strtoull(*text, &end, strncasecmp(*text, "0x", 2) == 0 ? 16 : 10);
    if (errno)
        lw_reject("%.*s is too large for %s", (int)(end - *text), *text, what);
    *text = end;
    return count;
}

void lw_reject_token(const char *text, const char *wanted)
{
    enum { SHOWN = 24 };
    if (lw_at_end(&text))
        lw_reject("expected %s at the end", wanted);
    size_t length = strcspn(text, "\n");
    lw_reject("expected %s, but found '%.*s%s'", wanted, length > SHOWN ? SHOWN : (int)length, text,
              length > SHOWN ? "..." : "");
}
