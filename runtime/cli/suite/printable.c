/* The text is taken for UTF-8 whatever the user's locale, so that all shards name a test alike. */
#include "runtime/cli/suite/printable.h"

#include "runtime/support/scope.h"

#include <ctype.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

/* The bytes of the character at `at`, or 0 if it is a control or XML does not allow it. */
static size_t character_length(const char *at, const char *end)
{
    wchar_t code;
    size_t length = mbrtowc(&code, at, end - at, &(mbstate_t){0});
    if (length > (size_t)(end - at))
        return 0;
    bool is_allowed = (code >= 0x20 && code < 0x7f) || (code >= 0xa0 && code < 0xd800) ||
                      (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
    return is_allowed ? length : 0;
}

/* The bytes of the colour's escape sequence or the CR of a CRLF at `at`, or 0. */
static size_t decoration_length(const char *at, const char *end)
{
    if (end - at >= 2 && memcmp(at, "\r\n", 2) == 0)
        return 1;
    if (end - at < 2 || memcmp(at, "\033[", 2) != 0)
        return 0;
    const char *last = at + 2;
    while (last < end && (isdigit((unsigned char)*last) || *last == ';'))
        last++;
    return last < end && *last == 'm' ? last + 1 - at : 0;
}

static const char *printable(const char *at, size_t size, bool has_lines)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    char *text = lw_new(size * strlen("\\xNN") + 1), *out = text;
    locale_t before = uselocale(utf8);
    for (const char *end = at + size; at < end;) {
        size_t length = has_lines && (*at == '\n' || *at == '\t') ? 1 : character_length(at, end);
        if (length)
            out = mempcpy(out, at, length);
        else if (!has_lines || !(length = decoration_length(at, end)))
            out += sprintf(out, "\\x%02x", (unsigned char)*at++);
        at += length;
    }
    uselocale(before);
    return text;
}

const char *lw_printable_text(const char *bytes, size_t size)
{
    return printable(bytes, size, true);
}

const char *lw_printable_name(const char *name)
{
    return printable(name, strlen(name), false);
}
