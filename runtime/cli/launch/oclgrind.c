/* An argument is a header such as <size=16 int fill=0 dump>, and then its values unless the header
 * gives them. Its type may be left to the parameter, so it stays text until the kernel is built. */
#include "runtime/cli/launch/oclgrind.h"

#include "runtime/cli/data/array.h"
#include "runtime/cli/support/system.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const char blanks[] = " \t\n";

bool lw_is_sim_name(const char *name)
{
    return lw_has_ending(name, ".sim");
}

static char *take_token(const char **text)
{
    *text += strspn(*text, blanks);
    const char *start = *text;
    *text += strcspn(start, blanks);
    return lw_sprintf("%.*s", (int)(*text - start), start);
}

/* Also blames the place. */
static struct lw_phrase phrase_at(struct lw_phrase from, const char *text)
{
    text += strspn(text, blanks);
    for (; from.text < text; from.text++)
        from.line += *from.text == '\n';
    lw_blame(lw_origin(&from));
    return from;
}

static struct lw_extent read_extent(struct lw_phrase start, const char **text, const char *what)
{
    struct lw_extent extent = {.dimensions = 3};
    for (unsigned d = 0; d < 3; d++) {
        phrase_at(start, *text);
        if ((extent.size[d] = lw_need_count(text, what)) == 0)
            lw_reject("%s cannot be 0", what);
    }
    return extent;
}

struct lw_description lw_read_sim_file(const char *path, const char **source_path)
{
    char *whole = lw_read_text_file(path);
    for (char *comment = whole; (comment = strchr(comment, '#'));)
        memset(comment, ' ', strcspn(comment, "\n"));
    const char *text = whole;
    struct lw_phrase start = {.text = whole, .file = path, .line = 1};
    struct lw_description launch = {.start = phrase_at(start, text)};
    launch.start.text = "";

    /* Oclgrind looks in the working directory. */
    const char *name = take_token(&text), *beside = lw_path_beside(path, name);
    *source_path = access(beside, F_OK) != 0 && access(name, F_OK) == 0 ? name : beside;
    if (!*(launch.kernel = take_token(&text)))
        lw_reject("a .sim file starts with the names of a source file and a kernel");
    launch.global = read_extent(start, &text, "a global size");
    launch.local = read_extent(start, &text, "a local size");

    for (struct lw_phrase argument = start; !lw_at_end(&text);) {
        argument = phrase_at(argument, text);
        lw_need(&text, "<");
        text = strchrnul(text, '<');
        LW_APPEND(launch.sim_arguments, argument);
        launch.sim_arguments.items[launch.sim_arguments.count - 1].text =
            lw_trimmed(argument.text + 1, text);
    }
    launch.has_sim_arguments = true;
    return launch;
}

struct header {
    const char *type, *fill, *range, *attributes;
    uint64_t size;
    bool is_hex, is_null, is_dumped, is_unset;
};

static void read_word(struct header *header, const char *word)
{
    const char *rest = word;
    if (lw_take(&rest, "size=")) {
        header->size = lw_need_count(&rest, "a size in bytes");
        lw_need_end(&rest);
    } else if (lw_take(&rest, "fill=")) {
        header->fill = rest;
    } else if (lw_take(&rest, "range=")) {
        header->range = rest;
    } else if (strcmp(word, "ro") == 0 || strcmp(word, "wo") == 0) {
        header->attributes = *word == 'r' ? "read-only " : "write-only ";
    } else if (strcmp(word, "hex") == 0) {
        header->is_hex = true;
    } else if (strcmp(word, "null") == 0) {
        header->is_null = true;
    } else if (strcmp(word, "dump") == 0) {
        header->is_dumped = true;
    } else if (strcmp(word, "noinit") == 0) {
        header->is_unset = true;
    } else if (lw_take_layout(&rest) && !*rest) {
        header->type = word;
    } else {
        lw_reject_token(word, "size, fill, range, a type, ro, wo, hex, null, dump or noinit");
    }
}

static const char *number(const struct header *header, const char *text)
{
    return header->is_hex && strncasecmp(text, "0x", 2) != 0 ? lw_sprintf("0x%s", text) : text;
}

static const char *translate_range(const struct header *header)
{
    char *rest = lw_sprintf("%s", header->range);
    const char *first = strsep(&rest, ":"), *step = strsep(&rest, ":");
    if (!rest)
        lw_reject("a range is START:STEP:END");
    return lw_sprintf("%s..%s by %s", number(header, first), number(header, rest),
                      number(header, step));
}

static const char *translate_list(const struct header *header, const char *text, uint64_t count)
{
    struct lw_note *list = lw_new_note();
    uint64_t found = 0;
    for (; !lw_at_end(&text); found++)
        fprintf(list->out, "%s%s", found ? ", " : "", number(header, take_token(&text)));
    if (found != 0 && found != count)
        lw_reject("the size is that of %" PRIu64 " values, but %" PRIu64 " follow", count, found);
    fflush(list->out);
    return list->text;
}

const char *lw_translate_sim_argument(const char *text, const char *layout, bool *is_dumped)
{
    const char *end = strchr(text, '>');
    if (!end)
        lw_reject("the header has no '>'");
    struct header header = {.attributes = "", .size = UINT64_MAX};
    for (const char *words = lw_trimmed(text, end); !lw_at_end(&words);)
        read_word(&header, take_token(&words));
    *is_dumped = header.is_dumped && header.size > 0;
    if (header.is_null || header.size == 0)
        return "null";

    /* The default is the scalar of the parameter's vector, or else bytes. */
    size_t letters = strspn(layout, "abcdefghijklmnopqrstuvwxyz");
    const char *type = header.type ? header.type
                       : letters   ? lw_sprintf("%.*s", (int)letters, layout)
                                   : "uchar";
    size_t unit = lw_layout_named(type)->size;
    if (header.size == UINT64_MAX || header.size % unit != 0)
        lw_reject("the header needs a size, in bytes, of a whole number of %ss", type);

    bool is_given = header.fill || header.range || header.is_unset;
    const char *list = end + 1;
    if (is_given)
        lw_need_end(&list);
    const char *values = header.fill       ? number(&header, header.fill)
                         : header.range    ? translate_range(&header)
                         : header.is_unset ? ""
                                           : translate_list(&header, list, header.size / unit);
    return lw_sprintf("%s%s%s[%" PRIu64 "]%s%s", header.attributes,
                      header.is_unset ? "undefined " : "", type, header.size / unit,
                      *values ? " = " : "", values);
}
